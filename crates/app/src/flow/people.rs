//! The page of everyone, and what can be done with each.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use damier_record::search_key;

use super::who::Question;
use crate::control::Services;
use crate::people::{Card, Roster, Unmoved};
use crate::store::{Access, parcel};
use crate::table::PersonId;
use crate::text::{Lang, msg, people, say, system};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonAction {
    /// Gives them the keyboard.
    Choose,
    Progress,
    Rename,
    Merge,
    Export,
    Remove,
}

/// Each change gives the sentence that tells of it, or why it has not been made.
pub struct PeoplePage {
    /// The guest comes last, if they have done anything.
    pub cards: Vec<Arc<Card>>,
    roster: Roster,
    services: Services,
    lang: Lang,
}

impl PeoplePage {
    pub fn open(services: &Services, lang: Lang) -> PeoplePage {
        let roster = services.people.roster();
        let guest = services.people.follow(PersonId::GUEST).map(|id| services.people.card(id));
        let cards = roster.cards.iter().cloned().chain(guest.filter(|it| it.is_begun())).collect();
        PeoplePage { cards, roster, services: services.clone(), lang }
    }

    pub fn title(&self) -> String {
        say!(self.lang, "people-title", count = self.roster.cards.len())
    }

    /// Who has this name.
    pub fn find(&self, name: &str) -> Result<Arc<Card>, String> {
        let found = self.roster.named(name).cloned();
        found.ok_or_else(|| people::nobody(self.lang, name, &self.roster))
    }

    fn name(&self, card: &Card) -> String {
        people::name(self.lang, card)
    }

    pub fn actions(&self, card: &Card) -> Question<PersonAction> {
        let all = [
            (PersonAction::Choose, msg!("people-choose"), true),
            (PersonAction::Progress, msg!("people-progress"), true),
            (PersonAction::Rename, msg!("people-rename"), true),
            (PersonAction::Merge, msg!("people-merge"), !self.others(card, "").is_empty()),
            (PersonAction::Export, msg!("people-export"), !card.is_guest()),
            (PersonAction::Remove, msg!("people-remove"), true),
        ];
        let offered = all.into_iter().filter(|&(.., is_offered)| is_offered);
        let answers = offered.map(|(action, id, _)| (action, say!(self.lang, id))).collect();
        Question { title: self.name(card), text: String::new(), answers }
    }

    /// Those whom someone could be merged into, and whose names hold `typed`.
    pub fn others(&self, card: &Card, typed: &str) -> Vec<(Arc<Card>, String)> {
        let others = self.roster.matching(typed).into_iter().filter(|other| other.id != card.id);
        others.map(|other| (other.clone(), self.name(other))).collect()
    }

    pub fn merge_question(&self, from: &Card, into: &Card) -> Question<bool> {
        let (lang, from, into) = (self.lang, self.name(from), self.name(into));
        Question {
            title: say!(lang, "people-merge-title"),
            text: say!(lang, "people-merge-text", from = from, into = into),
            answers: vec![
                (false, say!(lang, "people-merge-no")),
                (true, say!(lang, "people-merge-yes")),
            ],
        }
    }

    pub fn remove_question(&self, card: &Card) -> Question<bool> {
        let lang = self.lang;
        Question {
            title: say!(lang, "people-remove-title", name = self.name(card)),
            text: say!(lang, "people-remove-text"),
            answers: vec![
                (false, say!(lang, "people-remove-no")),
                (true, say!(lang, "people-remove-yes")),
            ],
        }
    }

    pub fn rename(&mut self, card: &Card, name: &str) -> Result<String, String> {
        let id = self.after(self.services.people.rename(card.id, name))?;
        let (old, new) = (self.name(card), self.name(&self.services.people.card(id)));
        Ok(say!(self.lang, "people-renamed", old = old, new = new))
    }

    pub fn merge(&mut self, from: &Card, into: &Card) -> Result<String, String> {
        self.after(self.services.people.merge(from.id, into.id))?;
        Ok(say!(self.lang, "people-merged", from = self.name(from), into = self.name(into)))
    }

    pub fn remove(&mut self, card: &Card) -> Result<String, String> {
        self.after(self.services.people.remove(card.id))?;
        Ok(say!(self.lang, "people-removed", name = self.name(card)))
    }

    /// Writes a new file in the folder that the program was started in.
    pub fn export(&mut self, card: &Card) -> Result<String, String> {
        let text = self.after(self.services.people.export(card.id))?;
        let stem = search_key(&card.name).replace(|sign: char| !sign.is_ascii_alphanumeric(), "-");
        let name = format!("damier-{stem:.40}.{}", parcel::EXTENSION);
        let folder = &self.services.folder;
        let file = Access::default().create_numbered(&folder.join(name), text.as_bytes());
        let file = file.map_err(|error| system::unwritable(self.lang, folder, &error))?;
        Ok(people::exported(self.lang, card, &file))
    }

    /// The files of that folder that carry someone, and whose names hold `typed`. Whatever has been
    /// typed is offered too, as a path.
    pub fn parcels(&self, typed: &str) -> Vec<(PathBuf, String)> {
        let entries = self.services.folder.read_dir().into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| PathBuf::from(entry.file_name())).collect();
        files.retain(|file| {
            file.extension().is_some_and(|end| end == parcel::EXTENSION)
                && search_key(&file.to_string_lossy()).contains(&search_key(typed))
        });
        files.sort();
        let typed = PathBuf::from(typed.trim().trim_matches(['"', '\'']));
        files.extend((!typed.as_os_str().is_empty() && !files.contains(&typed)).then_some(typed));
        files.into_iter().map(|file| (file.clone(), system::path(&file))).collect()
    }

    pub fn import(&mut self, path: &Path) -> Result<String, String> {
        let home = std::env::home_dir().zip(path.strip_prefix("~").ok());
        let path = home.map_or(path.into(), |(home, rest)| home.join(rest));
        let arrival = self.after(self.services.people.import(&self.services.folder.join(path)))?;
        let name = self.name(&self.services.people.card(arrival.id));
        Ok(match arrival.entries {
            _ if arrival.is_new => say!(self.lang, "people-imported-new", name = name),
            0 => say!(self.lang, "people-imported-nothing", name = name),
            _ => say!(self.lang, "people-imported-more", name = name),
        })
    }

    /// Reads everyone again after a change.
    fn after<T>(&mut self, result: Result<T, Unmoved>) -> Result<T, String> {
        *self = PeoplePage::open(&self.services, self.lang);
        result.map_err(|why| people::unmoved(self.lang, &why))
    }
}
