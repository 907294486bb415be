//! What the entries of one log add up to.

use std::collections::HashSet;
use std::sync::Arc;

use damier_rules::GameKind;
use jiff::Timestamp;
use jiff::civil::Date;

use super::{Card, Games};
use crate::learn::puzzles::History;
use crate::store::events::{Deed, Entry, EntryId, Event, KeptMistake, Rival};
use crate::table::PersonId;

#[derive(Clone)]
pub struct Record {
    /// Less the totals, which [`card`](Self::card) fills in.
    card: Card,
    seen: HashSet<EntryId>,
    latest: i64,
    puzzles: [Arc<History>; 2],
    games: [Games; 2],
    /// The moves that the coach stopped, until each has become a puzzle.
    stopped: [Vec<KeptMistake>; 2],
}

impl Record {
    pub(super) fn of(id: PersonId, mut entries: Vec<Entry>) -> Record {
        let mut record = Record {
            card: Card { id, ..Card::default() },
            seen: HashSet::with_capacity(entries.len()),
            latest: 0,
            puzzles: GameKind::BOTH.map(|game| History::new(game).into()),
            games: GameKind::BOTH.map(Games::new),
            stopped: Default::default(),
        };
        entries.sort_by_key(|entry| (entry.at, entry.id));
        // Every id is read first: a later merge can show that an opponent was this person.
        entries.iter().for_each(|entry| record.learn_name(entry));
        entries.iter().for_each(|entry| _ = record.add(entry));
        record
    }

    pub fn puzzles(&self, game: GameKind) -> &Arc<History> {
        &self.puzzles[game as usize]
    }

    pub fn games(&self, game: GameKind) -> &Games {
        &self.games[game as usize]
    }

    pub fn stopped(&self, game: GameKind) -> &[KeptMistake] {
        &self.stopped[game as usize]
    }

    /// The time for a new entry: now, or just after the last if a clock has been wrong.
    pub(super) fn next_moment(&self) -> i64 {
        Timestamp::now().as_microsecond().max(self.latest.saturating_add(1))
    }

    /// Takes in an entry that is later than the others, and says whether it is new.
    pub(super) fn add(&mut self, entry: &Entry) -> bool {
        if !self.seen.insert(entry.id) {
            return false;
        }
        self.latest = self.latest.max(entry.at);
        self.learn_name(entry);
        if let Some((game, deed)) = entry.what.deed() {
            self.add_deed(game, deed, entry);
        }
        true
    }

    fn learn_name(&mut self, entry: &Entry) {
        let Event::Named { person, name } = &entry.what else { return };
        self.card.name.clone_from(name);
        let alias = (*person, name.clone());
        if !self.card.aliases.contains(&alias) {
            self.card.aliases.push(alias);
        }
    }

    fn add_deed(&mut self, game: GameKind, deed: &Deed, entry: &Entry) {
        let (at, day) = (game as usize, entry.day.unwrap_or(Date::ZERO));
        if let Deed::Played(played) = deed {
            self.games[at].add(entry, played, &self.card);
        }
        let (card, puzzles) = (&mut self.card.games[at], Arc::make_mut(&mut self.puzzles[at]));
        match deed {
            Deed::Solved { lesson, task, stars } => card.progress.solve(lesson, task, *stars),
            Deed::Refused { rule } => card.progress.refuse(rule, day),
            Deed::Drilled { rule, right } => card.progress.drill(rule, *right, day),
            Deed::Progress(totals) => card.progress.add(totals),
            Deed::Placed(placement) => {
                card.placement = Some(placement.clone());
                self.games[at].place(placement.rating);
            }
            Deed::Answer(_) => card.has_new_mistakes = false,
            Deed::Run { .. } => {}
            Deed::Mistake(mistake) => {
                card.has_new_mistakes |= !puzzles.has_mistake(&mistake.id);
                self.stopped[at].retain(|it| it.id != mistake.id);
            }
            Deed::Stopped(mistake) if puzzles.has_mistake(&mistake.id) => {}
            Deed::Stopped(mistake) => self.stopped[at].push(mistake.clone()),
            Deed::Habits(habits) => {
                (card.habits, self.card.last_played) = (Some(habits.clone()), at);
                if let Some((id, _)) = habits.partner {
                    let rivalry = card.rivals.entry(id).or_default();
                    (rivalry.last, rivalry.terms) = (entry.at, habits.clone());
                }
            }
            Deed::Played(played) => {
                card.played_after.clone_from(&card.progress.lesson);
                card.beaten.extend(played.level_beaten());
                card.small_wins.extend(played.small_game_won());
                if let (Rival::Person { id, .. }, None, false) =
                    (played.against, &played.small, played.unrated)
                {
                    let rivalry = card.rivals.entry(id).or_default();
                    (rivalry.last, rivalry.terms.white) = (entry.at, played.white);
                }
            }
            Deed::Reviewed(review) => self.games[at].add_review(review),
            Deed::Ladder { beaten, after } => {
                card.beaten.extend(*beaten);
                card.played_after = after.clone().or(card.played_after.take());
            }
        }
        puzzles.add(day, deed);
        // Entries that Damier adds by itself do not count as activity.
        if !matches!(deed, Deed::Mistake(_) | Deed::Reviewed(_) | Deed::Ladder { .. }) {
            (self.card.latest, self.card.last_day) = (at, self.card.last_day.max(entry.day));
        }
    }

    pub(super) fn card(&self) -> Card {
        let mut whole = self.card.clone();
        // Someone whose name is lost to a damaged line can still be found, and renamed.
        if whole.name.is_empty() && !whole.is_guest() {
            whole.name = whole.id.to_string();
        }
        for (at, card) in whole.games.iter_mut().enumerate() {
            let (puzzles, games) = (&self.puzzles[at], &self.games[at]);
            (card.finished, card.rating) = (games.all().len(), games.rating());
            let last = games.all().iter().rfind(|it| matches!(it.played.against, Rival::Level(_)));
            card.won_last = last.and_then(|it| it.played.won());
            (card.answers, card.last_answer) = (puzzles.answers, puzzles.last_day);
            card.puzzle_rating = puzzles.curve.last().map(|&(_, rating)| rating);
            for played in games.all().iter().map(|it| &it.played).filter(|it| !it.unrated) {
                if let Rival::Person { id, .. } = played.against {
                    card.rivals.entry(id).or_default().results
                        [usize::from(played.points.min(2))] += 1;
                }
            }
            card.mistakes_from = puzzles.mistakes_from();
            card.awaits_review = games.unreviewed().is_some() || !self.stopped[at].is_empty();
        }
        whole
    }
}
