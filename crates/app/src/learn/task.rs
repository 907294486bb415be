//! A task: a position, and what the learner is asked to do with it.

use damier_engine::Playable;
use damier_rules::{Entry, Game, Kind, Refusal, Rules, Side, Square, Squares, Status};

use super::Goal;
use super::puzzles::Puzzle;

/// One exercise on the board.
#[derive(Clone, Debug)]
pub struct Task<R: Playable> {
    /// The position, after any moves that led to it. The last of those is shown.
    pub game: Game<R>,
    pub challenge: Challenge<R>,
    /// Squares that the question is about.
    pub shown: Squares,
    /// Arrows that the question is about.
    pub arrows: Vec<(Square, Square)>,
    /// Whether the next step of the answer is always on show, for those who cannot read yet.
    pub guided: bool,
    /// Whether the board hides the names of its squares until help is needed.
    pub hides_names: bool,
}

/// The kinds of exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Challenge<R: Playable> {
    /// Reach the goal while the other side stands still. More moves than the `fewest` cost stars.
    /// Where it is `guarded`, the other side takes whatever it can.
    Solo { goal: Goal, fewest: usize, guarded: bool },
    /// Reach the goal within so many `moves`, whatever the other side replies. While play follows
    /// `line`, which holds the moves of both sides and may be empty, the replies come from it.
    Line { goal: Goal, moves: usize, line: Vec<R::Move> },
    /// Reach the goal against the computer. More moves than `par` cost stars.
    PlayOut { goal: Goal, par: usize },
    /// Find the puzzle's solution, or moves that the engine finds as good.
    Puzzle(Box<Puzzle<R>>),
    /// Point at this square.
    Point(Square),
    /// Point at each of `squares`. With a `piece`, they are where it can go.
    Mark { squares: Squares, piece: Option<Square> },
    /// Say whether pointing at `route` makes a legal move, and if not, why not.
    Judge { route: Vec<Square>, options: Vec<Choice> },
    /// Pick the option whose index is `right`.
    Choose { options: Vec<Choice>, right: usize },
}

/// An answer that is offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
    /// The move is legal.
    Legal,
    /// The move breaks the rule with this id.
    Breaks(String),
    Number(usize),
    Square(Square),
    Piece(Kind),
    Status(Status),
    /// The sentence with this key in the course's language files.
    Phrase(String),
}

impl<R: Playable> Task<R> {
    /// A task at the end of `game`.
    pub fn after(game: Game<R>, challenge: Challenge<R>) -> Self {
        Task {
            game,
            challenge,
            shown: Squares::NONE,
            arrows: Vec::new(),
            guided: false,
            hides_names: false,
        }
    }

    /// The position that the learner starts from.
    pub fn position(&self) -> &R {
        self.game.position()
    }

    /// The side that is nearest the learner: the one that they play, where they play one.
    pub fn bottom(&self) -> Side {
        match self.challenge {
            Challenge::Point(_) | Challenge::Mark { piece: None, .. } => Side::White,
            Challenge::Choose { .. } => Side::White,
            _ => self.position().turn(),
        }
    }

    /// The answers on offer. There are none where the answer is given on the board.
    pub fn options(&self) -> &[Choice] {
        match &self.challenge {
            Challenge::Judge { options, .. } | Challenge::Choose { options, .. } => options,
            _ => &[],
        }
    }

    /// The index of the right one among [`options`](Self::options).
    pub fn right_option(&self) -> Option<usize> {
        match &self.challenge {
            Challenge::Choose { right, .. } => Some(*right),
            Challenge::Judge { options, .. } => {
                let right = match self.refusal() {
                    Some(refusal) => Choice::Breaks(refusal.id().to_owned()),
                    None => Choice::Legal,
                };
                options.iter().position(|option| *option == right)
            }
            _ => None,
        }
    }

    /// Why the referee refuses the move that is to be judged, if there is one and it does.
    pub fn refusal(&self) -> Option<Refusal> {
        refusal_of(self.position(), self.challenge.route()?)
    }
}

impl<R: Playable> Challenge<R> {
    /// Reach `goal` with one move.
    pub fn in_one(goal: Goal) -> Self {
        Challenge::Line { goal, moves: 1, line: Vec::new() }
    }

    /// Mark every square where the piece on `from` can end a move.
    pub fn reach(position: &R, from: Square) -> Self {
        let moves = position.moves();
        let ends = moves.iter().map(|&mv| R::ends(mv));
        let squares = ends.filter(|ends| ends.0 == from).map(|ends| ends.1).collect();
        Challenge::Mark { squares, piece: Some(from) }
    }

    /// Judge `route`, choosing among "legal" and the rule ids of `reasons`.
    pub fn judge(route: Vec<Square>, reasons: &[impl AsRef<str>]) -> Self {
        let reasons = reasons.iter().map(|id| Choice::Breaks(id.as_ref().to_owned()));
        Challenge::Judge { route, options: [Choice::Legal].into_iter().chain(reasons).collect() }
    }

    /// The squares of the move that is to be judged.
    pub fn route(&self) -> Option<&[Square]> {
        if let Challenge::Judge { route, .. } = self { Some(route) } else { None }
    }

    /// Whether the answer is given by moving.
    pub fn takes_moves(&self) -> bool {
        self.goal().is_some() || matches!(self, Challenge::Puzzle(_))
    }

    /// The goal that the moves must reach. A puzzle has a solution instead.
    pub fn goal(&self) -> Option<Goal> {
        match *self {
            Challenge::Solo { goal, .. }
            | Challenge::Line { goal, .. }
            | Challenge::PlayOut { goal, .. } => Some(goal),
            _ => None,
        }
    }
}

/// Why `route`, taken as a whole move, is refused. Stopping in mid-capture is a refusal too.
pub(crate) fn refusal_of<R: Rules>(position: &R, route: &[Square]) -> Option<Refusal> {
    match position.enter(route) {
        Entry::Refused(refusal) => Some(refusal),
        Entry::Done(_) | Entry::Choose(_) => None,
        Entry::Continue { .. } => {
            let names: Vec<String> = route.iter().map(|&at| R::GAME.square_name(at)).collect();
            position.read_move(&names.join("x"), Default::default()).err()
        }
    }
}
