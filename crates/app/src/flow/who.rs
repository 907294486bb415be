//! Asking who is there, or whom they challenge.

use damier_rules::GameKind;
use fastrand::Rng;

use super::{Route, pair};
use crate::control::puzzles::Plan;
use crate::control::{Learner, Services};
use crate::people::{Roster, names};
use crate::table::PersonId;
use crate::text::{Lang, clean, msg, people, say};

/// So many names at most are offered in place of a new one.
const DOUBTS: usize = 4;
/// So many names come before the other answers, which are then in view in the smallest window.
const FIRST_NAMES: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Learner,
    /// The other side of a duel of puzzles.
    Rival(GameKind),
}

/// An answer that is offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Known(PersonId),
    /// A name is to be typed. With `renames`, it is for all that was done without one.
    Unnamed {
        renames: bool,
    },
    /// A name that has been typed. Unless it `is_sure`, it may be a slip for a known one.
    Named {
        name: String,
        renames: bool,
        is_sure: bool,
    },
    Progress,
    /// The page of the pair that they last played in.
    Pair,
    Everyone,
}

/// What comes of an answer.
pub enum Reply {
    /// The question is settled, and may lead somewhere.
    Done(Option<Box<Route>>),
    AskName {
        renames: bool,
    },
    Ask(Question<Pick>),
    Refused(String),
}

/// A question, and its answers with their words.
pub struct Question<T> {
    pub title: String,
    pub text: String,
    pub answers: Vec<(T, String)>,
}

/// "Zoé?", if `name` is nobody's but close to someone's. The last answer is that it is a new one.
pub fn doubt(roster: &Roster, name: &str, lang: Lang) -> Option<Question<Option<PersonId>>> {
    let (close, typed) = (roster.close_to(name), names::tidy(name));
    let known = close.iter().take(DOUBTS).map(|card| (Some(card.id), clean(&card.name)));
    let new = (None, say!(lang, "who-is-new", name = typed.as_str()));
    Some(Question {
        title: say!(lang, "who-doubt", name = clean(&close.first()?.name)),
        text: say!(lang, "who-unknown", name = typed.as_str()),
        answers: known.chain([new]).collect(),
    })
}

impl Who {
    /// What to ask before a menu that keeps progress: nothing, unless several people are known
    /// and none has been greeted or named yet.
    pub fn if_in_doubt(services: &Services) -> Option<Who> {
        let is_shared = |id| services.people.roster().cards.iter().any(|card| card.id != id);
        (!services.knows_learner() && is_shared(services.learner().id)).then_some(Who::Learner)
    }

    pub fn question(self, lang: Lang) -> String {
        match self {
            Who::Learner => say!(lang, "who-is-there"),
            Who::Rival(_) => say!(lang, "puzzle-against"),
        }
    }

    /// The answers that go with what has been `typed`. With nothing typed, whoever is there now
    /// comes first, so that the first answer changes nothing.
    pub fn picks(self, typed: &str, services: &Services, lang: Lang) -> Vec<(Pick, String)> {
        let (own, roster) = (services.learner().card(), services.people.roster());
        let (typed, is_learner) = (names::tidy(typed), self == Who::Learner);
        let guest = services.people.card(PersonId::GUEST);
        let mut cards = roster.matching(&typed);
        cards.retain(|card| card.id != own.id || is_learner && !typed.is_empty());
        if is_learner && typed.is_empty() {
            cards.insert(0, &own);
            cards.extend((!own.is_guest() && guest.is_begun()).then_some(&guest));
        }
        let known = cards.into_iter().map(|card| (Pick::Known(card.id), people::name(lang, card)));
        let mut picks: Vec<_> = known.collect();
        let later = picks.split_off(if typed.is_empty() {
            picks.len().min(FIRST_NAMES)
        } else {
            picks.len()
        });

        // The first name that is given takes over the little that was kept without one.
        let can_rename = is_learner && own.is_guest();
        let is_first = can_rename && !own.is_begun() && roster.cards.is_empty();
        let new = [
            (can_rename && own.is_begun(), true, msg!("who-give-name"), msg!("who-give-typed")),
            (is_first, true, msg!("who-first-name"), msg!("who-new-typed")),
            (!is_first, false, msg!("who-new"), msg!("who-new-typed")),
        ];
        for (_, renames, blank, named) in new.into_iter().filter(|row| row.0) {
            if typed.is_empty() {
                picks.push((Pick::Unnamed { renames }, say!(lang, blank)));
            } else if roster.named(&typed).is_none() {
                let label = say!(lang, named, name = typed.as_str());
                picks.push((Pick::Named { name: typed.clone(), renames, is_sure: false }, label));
            }
        }
        if is_learner && typed.is_empty() {
            picks.extend(own.is_begun().then(|| (Pick::Progress, say!(lang, "progress-mine"))));
            let names = services.people.last_pair(&own).map(|it| pair::title(&it, lang));
            picks.extend(names.map(|names| (Pick::Pair, say!(lang, "pair-page", names = names))));
            picks.push((Pick::Everyone, say!(lang, "who-everyone")));
        }
        picks.into_iter().chain(later).collect()
    }

    pub fn answer(self, pick: Pick, services: &Services, lang: Lang, rng: &mut Rng) -> Reply {
        let (own, go) = (services.learner().id, |route| Reply::Done(Some(Box::new(route))));
        let id = match pick {
            Pick::Known(id) => id,
            Pick::Unnamed { renames } => return Reply::AskName { renames },
            Pick::Progress => return go(Route::Progress(None, own)),
            Pick::Pair => {
                let last = services.people.last_pair(&services.people.card(own));
                return Reply::Done(last.map(|it| Box::new(pair::page(&it))));
            }
            Pick::Everyone => return go(Route::People),
            Pick::Named { name, renames, is_sure } => {
                if let Some(doubt) =
                    doubt(&services.people.roster(), &name, lang).filter(|_| !is_sure)
                {
                    let new = Pick::Named { name, renames, is_sure: true };
                    return Reply::Ask(doubt.map(|id| id.map_or(new.clone(), Pick::Known)));
                }
                match renames.then(|| services.people.rename(own, &name)) {
                    Some(Ok(id)) => id,
                    Some(Err(why)) => return Reply::Refused(people::unmoved(lang, &why)),
                    None => services.admit(&name).id,
                }
            }
        };
        match self {
            Who::Learner => services.welcome(id),
            Who::Rival(_) if id == own => return Reply::Refused(say!(lang, "puzzle-same-rival")),
            Who::Rival(game) => return go(Route::PuzzleRound(game, Plan::Duel(id), rng.fork())),
        }
        Reply::Done(None)
    }
}

impl<T> Question<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Question<U> {
        let answers = self.answers.into_iter().map(|(it, label)| (change(it), label)).collect();
        Question { title: self.title, text: self.text, answers }
    }
}

/// Whether a menu has any need to say who is learning.
pub fn is_anyone_named(services: &Services) -> bool {
    !services.people.roster().cards.is_empty()
}

/// "Learner: Ada", the row of a menu that leads to the question.
pub fn learner_row(learner: &Learner, lang: Lang) -> String {
    say!(lang, "learn-learner", name = people::name(lang, &learner.card()))
}
