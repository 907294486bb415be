//! What is marked on the board for a position, a move or a refusal, and the signs that show it.

use damier_rules::{Refusal, Rules, Square, Squares, chess, draughts};

use super::{Arrow, Meaning};

/// What is highlighted on the board. Any of these may share a square.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub cursor: Option<Square>,
    pub picked: Option<Square>,
    /// Where the picked piece may go without taking.
    pub moves: Squares,
    /// Where it may go by taking: an occupied square in chess, a landing in draughts.
    pub captures: Squares,
    /// The squares of the last move.
    pub last: Squares,
    /// A king in check.
    pub check: Squares,
    pub attackers: Squares,
    /// The pieces that must capture.
    pub obliged: Squares,
    /// The pieces that a capture takes, or the squares that it took them from.
    pub victims: Squares,
    /// The squares that a refusal points at.
    pub fault: Squares,
    /// The pieces that the coach warns about.
    pub threatened: Squares,
    pub hint: Squares,
    /// The stars to collect in a lesson.
    pub stars: Squares,
    /// The stars that celebrate a win.
    pub sparkles: Squares,
    /// The squares that a learner has ticked.
    pub chosen: Squares,
    /// The start of a capture, then each landing.
    pub path: Vec<Square>,
    /// The same for the last move, which is over and so has no numbers.
    pub trail: Vec<Square>,
    pub arrows: Vec<Arrow>,
    /// Leaves out the coordinates and the numbers of the squares.
    pub hides_names: bool,
}

/// Marks the check and its attackers, the pieces that must capture, and the `last` move, which
/// comes with the position that it was played from.
pub fn position_marks<R: Rules>(position: &R, last: Option<(&R, R::Move)>) -> Marks {
    let mut marks = last.map(|(before, mv)| move_marks(before, mv)).unwrap_or_default();
    // A past capture is drawn without numbers, which would distract from the piece.
    marks.trail = std::mem::take(&mut marks.path);
    marks.last |= marks.trail.iter().copied().collect::<Squares>();
    if let Some(check) = position.check() {
        (marks.check, marks.attackers) = (check.king.into(), check.attackers);
    }
    Marks { obliged: position.obliged(), ..marks }
}

/// Marks the ends of a move, the path of a multiple capture, and the pieces taken elsewhere than on
/// the move's last square.
pub fn move_marks<R: Rules>(before: &R, mv: R::Move) -> Marks {
    let (from, to) = R::ends(mv);
    let victims = before.taken(mv) - to;
    let path = Some(before.route(mv)).filter(|route| route.len() > 2);
    Marks {
        last: Squares::from(from) | to,
        victims,
        path: path.unwrap_or_default(),
        ..Marks::default()
    }
}

/// An arrow for each leap of a move.
pub fn arrows<R: Rules>(position: &R, mv: R::Move, meaning: Meaning) -> Vec<Arrow> {
    let route = position.route(mv);
    route.windows(2).map(|leap| meaning.arrow((leap[0], leap[1]))).collect()
}

/// Adds the squares of a refusal to `marks`, with an arrow for each attack that causes it.
pub fn refusal_marks(refusal: &Refusal, marks: &mut Marks) {
    use chess::Foul::*;
    marks.fault = refusal.squares();
    let (attackers, target) = match *refusal {
        Refusal::Chess(
            CastleInCheck { king: at, by }
            | CastleThroughCheck { crossed: at, by }
            | CastleIntoCheck { to: at, by }
            | KingIntoCheck { to: at, by }
            | StillInCheck { king: at, by },
        ) => (by, at),
        Refusal::Chess(Pinned { by, king, .. }) => (by.into(), king),
        Refusal::Draughts(draughts::Foul::MustCaptureMost { ref longest, victims, .. }) => {
            (marks.path, marks.victims) = (longest.clone(), victims);
            marks.fault = marks.fault - victims;
            return;
        }
        _ => return,
    };
    marks.arrows.extend(attackers.iter().map(|from| Meaning::Danger.arrow((from, target))));
}

/// Marks a route: one leap as an arrow, several as numbered landings, as in a game.
pub fn mark_route(route: &[Square], meaning: Meaning, marks: &mut Marks) {
    match *route {
        [from, to] => marks.arrows.push(meaning.arrow((from, to))),
        _ => marks.path = route.to_vec(),
    }
}

/// A colour over a whole square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Last,
    Picked,
    Danger,
    Advice,
}

/// The colour of a sign drawn on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalColour {
    Go,
    Danger,
    Advice,
    Gold,
}

/// One mark on one square. Each has a shape as well as a colour, so colour is never needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The landing of a capture that has this number, from 1.
    Step(usize),
    Fault,
    Check,
    /// A piece that a capture takes.
    Victim,
    /// The square that a captured piece stood on.
    Taken,
    Picked,
    Star,
    /// A star that celebrates a win.
    Sparkle,
    /// A piece that the picked one may take.
    Prey,
    /// An empty square that it may reach by taking.
    Landing,
    Attacker,
    Obliged,
    Threatened,
    Chosen,
    Hint,
    Move,
    Last,
}

impl Sign {
    pub fn signal(self) -> SignalColour {
        use Sign::*;
        match self {
            Step(_) | Picked | Prey | Landing | Chosen | Move => SignalColour::Go,
            Fault | Check | Victim | Taken | Attacker | Threatened => SignalColour::Danger,
            Hint => SignalColour::Advice,
            Star | Sparkle | Obliged | Last => SignalColour::Gold,
        }
    }

    pub fn tint(self) -> Option<Tint> {
        use Sign::*;
        match self {
            Step(_) | Picked | Prey | Landing => Some(Tint::Picked),
            Fault | Check | Victim | Attacker => Some(Tint::Danger),
            Star | Obliged | Chosen | Hint => Some(Tint::Advice),
            Last => Some(Tint::Last),
            Sparkle | Taken | Threatened | Move => None,
        }
    }
}

impl Marks {
    /// Whether anything points at `square`.
    pub fn include(&self, square: Square) -> bool {
        !self.signs(square, false).is_empty()
            || self.cursor == Some(square)
            || self.arrows.iter().any(|arrow| arrow.from == square || arrow.to == square)
    }

    /// The signs on `square`, the most important first.
    pub fn signs(&self, square: Square, is_occupied: bool) -> Vec<Sign> {
        // A square that a capture lands on twice shows both numbers, unless the piece is on it.
        let is_reached = self.picked == Some(square) && self.path.first() != Some(&square);
        let steps =
            self.path.iter().enumerate().skip(1).filter(|&(_, &at)| at == square && !is_reached);
        let all = [
            (self.fault.contains(square), Sign::Fault),
            (self.check.contains(square), Sign::Check),
            (self.victims.contains(square), if is_occupied { Sign::Victim } else { Sign::Taken }),
            (self.picked == Some(square) || self.path.first() == Some(&square), Sign::Picked),
            (self.stars.contains(square), Sign::Star),
            (self.captures.contains(square), if is_occupied { Sign::Prey } else { Sign::Landing }),
            (self.attackers.contains(square), Sign::Attacker),
            (self.obliged.contains(square), Sign::Obliged),
            (self.threatened.contains(square), Sign::Threatened),
            (self.chosen.contains(square), Sign::Chosen),
            (self.hint.contains(square), Sign::Hint),
            (self.moves.contains(square), Sign::Move),
            (self.last.contains(square), Sign::Last),
            (self.sparkles.contains(square), Sign::Sparkle),
        ];
        let others = all.into_iter().filter_map(|(is_on, sign)| is_on.then_some(sign));
        steps.map(|(step, _)| Sign::Step(step)).chain(others).collect()
    }
}
