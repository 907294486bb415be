//! The look back at a study's main line, and the way through its findings. A punishment or a
//! better move is a variation, and what is shown follows from the cursor.

use damier_engine::advice::{self, Mistake, Review};
use damier_engine::{EngineFault, Playable};
use damier_record::tree::{NodeId, Tree};
use damier_record::{Outcome, Record};
use damier_rules::{Game, Side};

use crate::control::{Job, Services};
use crate::table::Setup;

pub struct LookBack<R: Playable> {
    game: Game<R>,
    /// The node of each of the game's positions.
    nodes: Vec<NodeId>,
    /// The sides that people played. The computer's own slips teach nobody anything.
    sides: Vec<Side>,
    job: Job<Result<(), EngineFault>, Review<R>>,
    review: Option<Review<R>>,
    /// The plies of the findings that are listed.
    highlights: Vec<usize>,
    /// Where the cursor was at the start, or where a review put it. Until the user moves it, each
    /// new review moves it to the first finding, unless it is on one.
    left_at: NodeId,
    branch: Option<Variations>,
}

/// The variations of the mistake at `ply`, while the cursor is in one of them.
struct Variations {
    ply: usize,
    punishment: Vec<NodeId>,
    better: NodeId,
}

/// The parts of a finding, in the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The position in which the move was played.
    Played,
    /// The position after this many plies of its punishment.
    Punished(usize),
    /// The position after the better move.
    Better,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingStep {
    /// To the next stage of this finding, or else to the next finding.
    Onward,
    /// To the better move, or back from it.
    Better,
    Next,
    Previous,
    /// To this row of the list.
    Row(usize),
}

impl<R: Playable> LookBack<R> {
    pub(super) fn start(
        record: &Record<R>,
        setup: &Setup,
        hinted: Vec<usize>,
        services: &Services,
    ) -> Self {
        let (game, tree) = (record.game(), &record.tree);
        let mut nodes: Vec<_> = tree.behind(tree.end()).take(game.positions().len()).collect();
        nodes.reverse();
        let loser = if let Outcome::Win(side) = record.outcome { Some(!side) } else { None };
        let its_game = game.clone();
        let (mut analyst, effort) = (services.analyst(), services.effort);
        let job = services.jobs.start_reporting(move |stop, report| {
            advice::look_back(&its_game, loser, &mut *analyst, effort, stop, |mut review| {
                review.withhold_praise(&hinted);
                report(review)
            })
        });
        LookBack {
            game,
            nodes,
            sides: Side::BOTH.into_iter().filter(|&side| !setup.is_computer(side)).collect(),
            job,
            review: None,
            highlights: Vec::new(),
            left_at: tree.cursor(),
            branch: None,
        }
    }

    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    pub fn review(&self) -> Option<&Review<R>> {
        self.review.as_ref()
    }

    pub fn highlights(&self) -> &[usize] {
        &self.highlights
    }

    pub fn mistake(&self, ply: usize) -> Option<&Mistake<R>> {
        self.review()?.assessments.get(ply)?.mistake()
    }

    /// How many of the game's moves lead to the cursor, or to the variation that it is in.
    pub fn ply(&self, tree: &Tree<R>) -> usize {
        let skipped = tree.plies(self.nodes[0]);
        let on_the_line = || tree.plies(tree.main_ancestor(tree.cursor())).saturating_sub(skipped);
        self.branch.as_ref().map_or_else(on_the_line, |branch| branch.ply)
    }

    /// What the cursor shows of the listed finding at [`ply`](Self::ply), if there is one.
    pub fn stage(&self, tree: &Tree<R>) -> Option<Stage> {
        let (here, ply) = (tree.cursor(), self.ply(tree));
        match &self.branch {
            Some(branch) if branch.better == here => Some(Stage::Better),
            Some(branch) => {
                Some(Stage::Punished(branch.punishment.iter().position(|&id| id == here)? + 1))
            }
            None => {
                (self.nodes[ply] == here && self.highlights.contains(&ply)).then_some(Stage::Played)
            }
        }
    }

    /// The stage of this finding that [`FindingStep::Onward`] leads to, unless it has been seen whole.
    pub fn next_stage(&self, tree: &Tree<R>) -> Option<Stage> {
        let shown = match self.stage(tree)? {
            Stage::Played => 0,
            Stage::Punished(plies) => plies,
            Stage::Better => return None,
        };
        let goes_on = shown < self.mistake(self.ply(tree))?.punishment().len();
        Some(if goes_on { Stage::Punished(shown + 1) } else { Stage::Better })
    }

    pub(super) fn step(&mut self, step: FindingStep, tree: &mut Tree<R>) {
        let (ply, stage, count) = (self.ply(tree), self.stage(tree), self.highlights.len());
        let listed = self.highlights.iter().position(|&other| other == ply);
        let row = match (step, self.next_stage(tree)) {
            (FindingStep::Onward, Some(next)) => return self.enter(ply, next, tree),
            (FindingStep::Better, Some(_)) => return self.enter(ply, Stage::Better, tree),
            (FindingStep::Better, None) => listed.filter(|_| stage.is_some()),
            (FindingStep::Row(row), _) => Some(row),
            (FindingStep::Onward | FindingStep::Next, _) => {
                let later = || self.highlights.iter().position(|&other| other > ply);
                Some(listed.map(|row| (row + 1) % count).or_else(later).unwrap_or(0))
            }
            (FindingStep::Previous, _) => {
                let earlier = || self.highlights.iter().rposition(|&other| other < ply);
                listed
                    .map(|row| (row + count - 1) % count)
                    .or_else(earlier)
                    .or(count.checked_sub(1))
            }
        };
        if let Some(&ply) = row.and_then(|row| self.highlights.get(row)) {
            self.enter(ply, Stage::Played, tree);
        }
    }

    /// Moves the cursor to a stage, and adds the mistake's variations if it lies in them.
    fn enter(&mut self, ply: usize, stage: Stage, tree: &mut Tree<R>) {
        let before = self.nodes[ply];
        self.branch = self.mistake(ply).filter(|_| stage != Stage::Played).map(|mistake| {
            let better = tree.add_variation(before, mistake.better_line.iter().copied());
            let punishment =
                tree.add_variation(self.nodes[ply + 1], mistake.punishment().iter().copied());
            Variations { ply, punishment, better: better.first().copied().unwrap_or(before) }
        });
        tree.go_to(match (&self.branch, stage) {
            (Some(branch), Stage::Punished(plies)) => branch.punishment[plies - 1],
            (Some(branch), _) => branch.better,
            (None, _) => before,
        });
    }

    /// Takes a deeper review if one has come, and says whether it is the last.
    pub(super) fn poll(&mut self, tree: &mut Tree<R>, may_move: bool) -> Result<bool, EngineFault> {
        self.job.take().transpose()?;
        let Some(review) = self.job.reports().last() else { return Ok(false) };
        let is_final = review.is_final;
        self.take_up(review, tree, may_move);
        Ok(is_final)
    }

    pub(super) fn take_up(&mut self, review: Review<R>, tree: &mut Tree<R>, may_move: bool) {
        self.highlights = review.highlights(&self.sides);
        let earlier = self.review.replace(review);
        // A deeper review may refute the move differently from the variation on the board.
        let is_stale = |&ply: &usize| {
            earlier.as_ref().and_then(|it| it.assessments[ply].mistake()) != self.mistake(ply)
        };
        if let Some(ply) = self.branch.as_ref().map(|branch| branch.ply).filter(is_stale) {
            self.branch = None;
            if may_move {
                self.enter(ply, Stage::Played, tree);
            }
        } else if may_move && tree.cursor() == self.left_at && self.stage(tree).is_none() {
            self.step(FindingStep::Row(0), tree);
            self.left_at = tree.cursor();
        }
    }

    /// Follows the cursor, and says whether the main line is still the game that was analysed.
    pub(super) fn follow(&mut self, tree: &Tree<R>) -> bool {
        let here = tree.cursor();
        self.branch.take_if(|branch| branch.better != here && !branch.punishment.contains(&here));
        self.nodes.last() == Some(&tree.end())
    }
}
