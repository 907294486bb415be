//! What follows the end of a game: each player's best moment and one thing to learn, and the next
//! game.

use damier_engine::advice::{self, Assessment, Cost, Review};
use damier_engine::{Level, Playable};
use damier_rules::{Game, Side};

use super::{Effect, GameControl};
use crate::control::{Job, reviewer};
use crate::table::{Odds, Table, Verdict};

/// By how many rating points a game against the first level is eased for someone who has lost it.
const EASED: i32 = 500;

/// A move that is worth seeing again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub side: Side,
    pub ply: usize,
    /// Whether it is praised, or else the thing to learn.
    pub is_best: bool,
}

/// The look back at a game that has just ended.
pub(super) struct Ending<R: Playable> {
    job: Option<Job<Option<Review<R>>>>,
    review: Option<Review<R>>,
    moments: Vec<Moment>,
    /// The moment that is on show, or is wanted as soon as there is one.
    shown: Option<usize>,
}

impl<R: Playable> GameControl<R> {
    /// Follows a change of the game. In one that the players did not play alone, whose move was whose
    /// is not known.
    pub(super) fn look_back(&mut self) {
        let (table, effort) = (&self.table, self.services.effort);
        let is_own = table.setup.small.is_none() && !table.setup.is_unrated;
        let verdict = table.verdict().filter(|_| is_own && table.game().moves().len() > 1);
        let (game, loser) = (table.game(), verdict.and_then(Verdict::winner).map(|side| !side));
        self.ending = verdict.map(|_| game.clone()).map(|game| {
            let job =
                self.services.jobs.start(move |stop| advice::audit(&game, loser, effort, stop));
            Ending { job: Some(job), review: None, moments: Vec::new(), shown: None }
        });
    }

    pub(super) fn take_review(&mut self) -> Option<()> {
        let players = Side::BOTH.map(|side| self.player(side));
        let ending = self.ending.as_mut()?;
        let mut review = ending.job.as_ref()?.take().inspect(|_| ending.job = None)??;
        for learner in players.iter().flatten() {
            reviewer::keep(learner, self.keeper.saver.game().0, self.table.game(), &review);
        }
        review.withhold_praise(&self.table.hinted);
        // The loser's moments come first.
        let first = review.loser.unwrap_or(Side::White);
        let sides = [first, !first].into_iter().filter(|&side| !self.table.setup.is_computer(side));
        ending.moments = sides.flat_map(|side| moments(&self.table, &review, side)).collect();
        ending.review = Some(review);
        match ending.shown.take() {
            Some(_) => self.show_moment(0),
            None => self.effects.push(Effect::Reviewed),
        }
        Some(())
    }

    /// Shows the moment with this index or, after the last, the end of the game.
    pub(super) fn show_moment(&mut self, index: usize) {
        let Some(ending) = &mut self.ending else { return };
        let ply = ending.moments.get(index).map(|moment| moment.ply);
        ending.shown = (ply.is_some() || ending.job.is_some()).then_some(index);
        if ending.job.is_none() {
            self.look(ply.unwrap_or(usize::MAX));
        }
    }

    /// Leaves the moment on show, and gives the index of the next.
    pub(super) fn leave_moment(&mut self) -> usize {
        self.ending.as_mut().and_then(|it| it.shown.take()).map_or(0, |index| index + 1)
    }

    /// Whether there are moments to see, or soon may be.
    pub fn has_moments(&self) -> bool {
        self.ending.as_ref().is_some_and(|it| it.job.is_some() || !it.moments.is_empty())
    }

    pub fn is_reviewing(&self) -> bool {
        self.ending.as_ref().is_some_and(|it| it.job.is_some())
    }

    /// Whether a moment has been asked for, and is still being looked for.
    pub fn awaits_moment(&self) -> bool {
        self.ending.as_ref().is_some_and(|it| it.job.is_some() && it.shown.is_some())
    }

    /// Every moment, with the review that they come from.
    pub fn moments(&self) -> Option<(&[Moment], &Review<R>)> {
        self.ending.as_ref().and_then(|it| Some((&it.moments[..], it.review.as_ref()?)))
    }

    /// The one on show.
    pub fn moment(&self) -> Option<(Moment, &Review<R>)> {
        let (moments, review) = self.moments()?;
        Some((*moments.get(self.ending.as_ref()?.shown?)?, review))
    }

    /// Once a fair game is over, the odds that the player who had White gives in the next.
    pub fn next_odds(&self) -> Option<Odds> {
        self.next_odds
    }

    /// The same players with the colours swapped. In a fair game the odds follow the result.
    pub fn rematch(&self, seed: u64) -> Table<R> {
        let next = self.table.rematch(seed);
        match self.next_odds {
            Some(odds) => {
                Table::new(Game::new(odds.start(Side::Black), next.game().house()), next.setup)
            }
            None => next,
        }
    }

    /// Against the computer, the game that suits the result: the next level after a win, and after a
    /// loss the one below, or odds from the first.
    pub fn next_opponent(&self, seed: u64) -> Option<Table<R>> {
        let (table, setup) = (&self.table, &self.table.setup);
        let computer = setup.character()?;
        let has_won = table.verdict()?.winner()? != computer.side;
        let below = Level::new(computer.level.get() - 1);
        if let Some(level) = if has_won { computer.level.next() } else { below } {
            return Some(table.against(level, seed));
        }
        let white = Odds::of(table.tree().start()).filter(|_| !has_won && setup.small.is_none())?;
        let given = computer.side.pick(white, -white);
        let more =
            Some(Odds::for_gap(R::GAME, given.worth(R::GAME) + EASED)).filter(|&it| it > given)?;
        let game = Game::new(more.start(computer.side), table.game().house());
        Some(Table::new(game, table.against(computer.level, seed).setup))
    }
}

/// A side's best move, and then its worst. Where the review praises none, the best is the greatest
/// sound capture, or else the move that it agrees with most. A compulsory capture comes last, and a
/// hinted move is none of these.
fn moments<R: Playable>(table: &Table<R>, review: &Review<R>, side: Side) -> Vec<Moment> {
    let (positions, moves) = (table.game().positions(), table.game().moves());
    let own = || review.assessments.iter().enumerate().filter(|(_, it)| it.side == side);
    let by_margin = |a: &Assessment<R>, b: &Assessment<R>| a.margin.total_cmp(&b.margin);
    let merit = |(ply, it): (usize, &Assessment<R>)| {
        let gain = positions[ply].gain(moves[ply]);
        (it.is_good(), if R::MUST_CAPTURE { -gain } else { gain })
    };
    let is_sound = |&(ply, it): &(usize, &Assessment<R>)| {
        let is_chosen = positions[ply].moves().len() > 1 && !table.hinted.contains(&ply);
        is_chosen
            && it.mistake().is_none()
            && (merit((ply, it)) > (false, 0) || it.best == moves[ply])
    };
    let best =
        own().filter(is_sound).max_by(|&a, &b| merit(a).cmp(&merit(b)).then(by_margin(a.1, b.1)));
    // A mistake that can be shown on the board teaches more than one that only loses ground.
    let is_vague = |it: &Assessment<R>| it.mistake().is_some_and(|it| it.cost == Cost::Ground);
    let mistakes = own().filter(|(_, it)| it.severity().is_some());
    let worst = mistakes.min_by(|a, b| is_vague(a.1).cmp(&is_vague(b.1)).then(by_margin(a.1, b.1)));
    let moment =
        |(found, is_best): (Option<(usize, _)>, _)| Some(Moment { side, ply: found?.0, is_best });
    [(best, true), (worst, false)].into_iter().filter_map(moment).collect()
}
