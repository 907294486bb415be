//! The look back at a game: who stood better, the good moves, the mistakes and the turning point.

mod findings;
mod survey;

use damier_rules::{Game, Side};
use survey::{Pass, Survey};

use super::adviser::chance;
use super::{Combination, Effort, Hint, Prize, Reason};
use crate::score::Score;
use crate::{Analyst, Engine, EngineFault, Playable, Stop};

/// How many of a side's good moves, and of its mistakes, are picked out.
const BEST_KEPT: usize = 2;
const WORST_KEPT: usize = 3;
/// The least that a lost or missed piece weighs among them, as a part of the expected result.
const A_PIECE: f32 = 0.22;

/// What the adviser makes of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review<R: Playable> {
    /// For the start, then after each move.
    pub standings: Vec<Standing>,
    /// For each move.
    pub assessments: Vec<Assessment<R>>,
    /// Who lost the game, or stands lost at its end.
    pub loser: Option<Side>,
    /// The ply at which the loser's game went wrong. There is none if no move of theirs cost
    /// anything: the game was lost from its start, or not on the board.
    pub turning_point: Option<usize>,
    /// Whether no deeper review will follow.
    pub is_final: bool,
}

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// White's lead.
    pub score: Score,
    /// White's expected result, from 0 to 1.
    pub chance: f32,
}

/// The judgement of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment<R: Playable> {
    pub side: Side,
    /// The best move in its place, which may be the move itself.
    pub best: R::Move,
    /// Its expected result minus that of the best other move. It is negative for a mistake.
    pub margin: f32,
    pub finding: Option<Finding<R>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding<R: Playable> {
    /// It won or saved something that the other moves did not.
    Good(Reason<R>),
    Bad(Mistake<R>),
}

/// A move that was worse than another.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<R: Playable> {
    /// There is none for the turning point of a game that slipped away in small steps.
    pub severity: Option<Severity>,
    pub cost: Cost<R>,
    /// How much lower its score is than that of the better move.
    pub loss: Score,
    pub better: Hint<R>,
    /// The better move, and what follows it.
    pub better_line: Vec<R::Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// What a mistake cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cost<R: Playable> {
    /// The other side has this combination, in the position after the move.
    Allows(Combination<R>),
    /// The better move had a combination.
    Misses,
    /// It ended the game in a draw.
    Draws,
    /// It let the other side claim a draw, by repetition or by the fifty moves.
    AllowsClaim,
    /// None of those can be shown, but the position is worse.
    Ground,
}

impl Standing {
    /// From a score for `side`.
    pub fn new<R: Playable>(score: Score, side: Side) -> Standing {
        let score = side.pick(score, -score);
        Standing { score, chance: chance::<R>(score) }
    }

    /// A side's expected result.
    pub fn chance_of(self, side: Side) -> f32 {
        side.pick(self.chance, 1.0 - self.chance)
    }

    /// Whether a side stands clearly worse.
    pub fn is_in_trouble(self, side: Side) -> bool {
        self.chance_of(side) < findings::IN_TROUBLE
    }
}

impl Severity {
    /// Its name for programs.
    pub const fn id(self) -> &'static str {
        match self {
            Severity::Inaccuracy => "inaccuracy",
            Severity::Mistake => "mistake",
            Severity::Blunder => "blunder",
        }
    }
}

impl<R: Playable> Assessment<R> {
    pub fn mistake(&self) -> Option<&Mistake<R>> {
        match &self.finding {
            Some(Finding::Bad(mistake)) => Some(mistake),
            _ => None,
        }
    }

    pub fn severity(&self) -> Option<Severity> {
        self.mistake()?.severity
    }

    pub fn is_good(&self) -> bool {
        matches!(self.finding, Some(Finding::Good(_)))
    }
}

impl<R: Playable> Mistake<R> {
    /// The moves that punish it.
    pub fn punishment(&self) -> &[R::Move] {
        match &self.cost {
            Cost::Allows(combination) => &combination.line,
            _ => &[],
        }
    }

    /// The combination that it allows, if that wins a piece or the game.
    pub fn allowed(&self) -> Option<&Combination<R>> {
        let Cost::Allows(combination) = &self.cost else { return None };
        combination.wins(R::BLUNDER).then_some(combination)
    }

    /// The one that it passes over, if that does and the move wins nothing like as much.
    pub fn missed(&self) -> Option<&Combination<R>> {
        let Some(Reason::Wins(combination)) = &self.better.reason else { return None };
        let worth = if let Prize::Material(gain) = &combination.prize { gain.worth() } else { 0 };
        (combination.wins(R::BLUNDER) && self.loss >= worth * 2 / 3).then_some(combination)
    }
}

impl<R: Playable> Review<R> {
    /// The plies that `sides` should look at: the best moves in the order of play, and then the
    /// turning point and the worst moves in the order of play.
    pub fn highlights(&self, sides: &[Side]) -> Vec<usize> {
        let pick = |kept: usize, is_wanted: &dyn Fn(usize) -> bool| {
            let weight = |ply: usize| {
                let it = &self.assessments[ply];
                let piece = it.mistake().and_then(|it| it.allowed().or(it.missed()));
                it.margin.abs().max(piece.map_or(0.0, |_| A_PIECE))
                    + f32::from(self.turning_point == Some(ply))
            };
            let of_side = |&side: &Side| {
                let is_own = |&ply: &usize| self.assessments[ply].side == side && is_wanted(ply);
                let mut plies: Vec<usize> = (0..self.assessments.len()).filter(is_own).collect();
                plies.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
                plies.into_iter().take(kept)
            };
            let mut plies: Vec<usize> = sides.iter().flat_map(of_side).collect();
            plies.sort();
            plies
        };
        let is_bad = |ply: usize| {
            self.turning_point == Some(ply)
                || self.assessments[ply].severity() >= Some(Severity::Mistake)
        };
        [pick(BEST_KEPT, &|ply| self.assessments[ply].is_good()), pick(WORST_KEPT, &is_bad)]
            .concat()
    }

    /// Takes the praise from the moves at `plies`, which the player did not find alone.
    pub fn withhold_praise(&mut self, plies: &[usize]) {
        for (_, it) in self.assessments.iter_mut().enumerate().filter(|it| plies.contains(&it.0)) {
            it.finding.take_if(|finding| matches!(finding, Finding::Good(_)));
        }
    }

    /// Whether a side played a real game, made no mistake, and did not lose.
    pub fn is_well_played(&self, side: Side) -> bool {
        const A_REAL_GAME: usize = 10;
        let own = || self.assessments.iter().filter(|it| it.side == side);
        self.is_final
            && self.loser != Some(side)
            && (own().count() >= A_REAL_GAME || self.loser.is_some() && own().count() > 0)
            && own().all(|it| it.severity() < Some(Severity::Mistake))
    }
}

/// Looks back at the moves played, ever deeper, until `stop` is raised. `report` is given a first
/// review within a second, and then each deeper one. `loser` is who lost, if the result is known.
pub fn look_back<R: Playable>(
    game: &Game<R>,
    loser: Option<Side>,
    analyst: &mut dyn Analyst<R>,
    effort: Effort,
    stop: &Stop,
    mut report: impl FnMut(Review<R>),
) -> Result<(), EngineFault> {
    let mut survey = Survey::new(game, loser, analyst, effort, stop);
    for pass in Pass::all(effort, game.moves().len()) {
        survey.deepen(pass)?;
        let review = survey.review(pass);
        if stop.is_raised() {
            break;
        }
        report(review);
    }
    Ok(())
}

/// The deepest review alone, or `None` if `stop` was raised.
pub fn review<R: Playable>(
    game: &Game<R>,
    loser: Option<Side>,
    analyst: &mut dyn Analyst<R>,
    effort: Effort,
    stop: &Stop,
) -> Result<Option<Review<R>>, EngineFault> {
    let (mut survey, pass) = (Survey::new(game, loser, analyst, effort, stop), Pass::last(effort));
    survey.deepen(pass)?;
    Ok(Some(survey.review(pass)).filter(|_| !stop.is_raised()))
}

/// A short review for the record, or `None` if `stop` was raised.
pub fn audit<R: Playable>(
    game: &Game<R>,
    loser: Option<Side>,
    effort: Effort,
    stop: &Stop,
) -> Option<Review<R>> {
    let (mut engine, pass) = (Engine::default(), Pass::audit(effort, game.moves().len()));
    let mut survey = Survey::new(game, loser, &mut engine, effort, stop);
    survey.deepen(pass).ok()?;
    Some(survey.review(pass)).filter(|_| !stop.is_raised())
}
