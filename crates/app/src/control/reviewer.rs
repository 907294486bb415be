//! Looks back on finished games in the background, and on the moves that the coach stopped. What is
//! left to do follows from the logs, so it goes on after the program has been closed.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, Weak};

use damier_engine::advice::{self, Combination, Effort, Prize, Review, motifs};
use damier_engine::score::UNIT;
use damier_engine::{Playable, Stop};
use damier_record::with_rules;
use damier_rules::{Game, GameKind, Side};

use super::{Job, Jobs, Learner, Services};
use crate::learn::puzzles::{mistakes, solved};
use crate::lock;
use crate::store::events::{Deed, EntryId, Reviewed, Rival};
use crate::table::PersonId;

/// The most that one call takes on for people other than the one at the keyboard.
const OTHERS: usize = 20;
/// What allowing or missing the end of the game costs, in points: as much as a queen.
const GAME: u16 = 9;

/// One thread at most works, a game at a time. Dropping the last clone stops it.
#[derive(Clone, Default)]
pub struct Reviewer(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    job: Option<Job<()>>,
    /// Whether more may have come since the job last looked.
    has_news: bool,
    /// Who has asked, and so goes first.
    first: PersonId,
}

impl Reviewer {
    /// Starts on whatever is left to do, that of `first` first. The front end is woken after each.
    pub fn start(&self, first: &Learner, services: &Services) {
        let mut state = lock(&self.0);
        (state.has_news, state.first) = (true, first.id);
        if state.job.is_none() {
            let (state_of, anyone) = (Arc::downgrade(&self.0), first.clone());
            let (effort, jobs) = (services.effort, services.jobs.clone());
            state.job = Some(services.jobs.start(move |stop| {
                work(&state_of, &anyone, effort, &jobs, stop);
                jobs.wake();
            }));
        }
    }

    /// Whether something of someone's is being looked back on, or soon will be.
    pub fn is_busy_with(&self, learner: &Learner, game: GameKind) -> bool {
        lock(&self.0).job.is_some() && learner.card().of(game).awaits_review
    }
}

fn work(state: &Weak<Mutex<State>>, anyone: &Learner, effort: Effort, jobs: &Jobs, stop: &Stop) {
    let (mut others, mut failed) = (0, HashSet::new());
    while let Some(first) = state.upgrade().map(|state| lock(&state).take_news()) {
        // This also has the log read before a key needs it.
        anyone.people.record(first);
        let waiting = |id: PersonId| {
            let is_due = |&game: &GameKind| {
                anyone.people.card(id).of(game).awaits_review && !failed.contains(&(id, game))
            };
            Some((id, GameKind::BOTH.into_iter().find(is_due)?))
        };
        let next = waiting(first).or_else(|| {
            let everyone = anyone.people.roster().cards.into_iter().map(|card| card.id);
            others += 1;
            everyone.chain([PersonId::GUEST]).find_map(waiting).filter(|_| others <= OTHERS)
        });
        let Some((id, game)) = next else {
            let Some(state) = state.upgrade() else { return };
            let mut state = lock(&state);
            if !state.has_news {
                state.job = None;
                return;
            }
            others = 0;
            continue;
        };
        let learner = Learner { id, ..anyone.clone() };
        if with_rules!(game, R => review_one::<R>(&learner, effort, stop)).is_none() {
            failed.insert((id, game));
        }
        jobs.wake();
    }
}

impl State {
    fn take_news(&mut self) -> PersonId {
        self.has_news = false;
        self.first
    }
}

/// Gives nothing if it was stopped, or could not be done.
fn review_one<R: Playable>(learner: &Learner, effort: Effort, stop: &Stop) -> Option<()> {
    learner.people.follow(learner.id).filter(|&id| id == learner.id)?;
    let record = learner.record();
    let Some(past) = record.games(R::GAME).unreviewed().cloned() else {
        let mistake = solved::<R>(record.stopped(R::GAME).last()?, effort, stop)?;
        drop(record);
        learner.note(R::GAME, Deed::Mistake(mistake.clone()));
        return learner.record().puzzles(R::GAME).has_mistake(&mistake.id).then_some(());
    };
    drop(record);
    let (game, side) = (past.played.replay::<R>(), past.played.side());
    let loser = [Some(side), None, Some(!side)].get(usize::from(past.played.points)).copied();
    let review = advice::audit(&game, loser.flatten(), effort, stop)?;
    keep(learner, &past.played.game, &game, &review);
    // The other player's half of the game needs no second search.
    if let Rival::Person { id, .. } = past.played.against
        && let Some(id) = learner.people.follow(id)
    {
        keep(&Learner { id, ..learner.clone() }, &past.played.game, &game, &review);
    }
    let next = learner.record().games(R::GAME).unreviewed().map(|it| it.id);
    (next != Some(past.id)).then_some(())
}

/// Keeps the review of a game that `learner` has finished. `id` is that of its saves.
pub(super) fn keep<R: Playable>(learner: &Learner, id: &str, game: &Game<R>, review: &Review<R>) {
    let past = learner.record().games(R::GAME).find(id).cloned();
    if let Some(past) = past.filter(|it| it.played.replay::<R>().moves() == game.moves()) {
        keep_mistakes(learner, past.played.side(), game, review);
        learner.note(R::GAME, Deed::Reviewed(tally(past.id, past.played.side(), game, review)));
    }
}

/// Makes puzzles for `learner` of what a look back has found in the moves of `side`.
pub(super) fn keep_mistakes<R: Playable>(
    learner: &Learner,
    side: Side,
    game: &Game<R>,
    review: &Review<R>,
) {
    for mistake in mistakes(game, review, side) {
        learner.note(R::GAME, Deed::Mistake(mistake));
    }
}

/// Counts the moves of `side` that lost material or missed some. A piece that stays there to be
/// taken for several moves counts once.
fn tally<R: Playable>(of: EntryId, side: Side, game: &Game<R>, review: &Review<R>) -> Reviewed {
    let (mut tally, mut last) = (Reviewed { of, lost: 0, missed: 0, costs: Vec::new() }, None);
    for (ply, assessment) in review.assessments.iter().enumerate().filter(|(_, it)| it.side == side)
    {
        let allowed = assessment.mistake().and_then(|it| it.allowed());
        let found = allowed.or_else(|| assessment.mistake()?.missed());
        let before = std::mem::replace(&mut last, found.map(Combination::first));
        let Some(combination) = found.filter(|it| Some(it.first()) != before) else { continue };
        let points = match &combination.prize {
            Prize::Game { .. } => GAME,
            Prize::Material(gain) => {
                *if allowed.is_some() { &mut tally.lost } else { &mut tally.missed } += 1;
                (gain.worth() / UNIT) as u16
            }
        };
        let start = &game.positions()[ply + usize::from(allowed.is_some())];
        let motif = combination.tactic.and_then(|it| it.tactic.motif());
        let motif = motif.or_else(|| motifs(start, &combination.line).first().copied());
        tally.costs.extend(motif.map(|motif| (motif.id().to_owned(), points)));
    }
    tally
}
