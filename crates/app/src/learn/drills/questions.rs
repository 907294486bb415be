//! Makes one drill whose answer is of a wanted kind.

use damier_engine::Playable;
use damier_rules::{Ending, Game, Kind, Letters, Remark, Rules, Square, Status, Way};
use fastrand::Rng;

use super::castling::{BARS, Past};
use super::playout::Playout;
use super::recipe::{Recipe, own};
use super::{Drill, DrillQuestion, Topic, chess, draughts};
use crate::learn::{Challenge, Choice, Escape, Goal, Task, Tried};

const MATE: Status = Status::Over(Ending::Checkmate);
const STALEMATE: Status = Status::Over(Ending::Stalemate);
/// The most squares that a learner is asked to mark.
const MOST_MARKS: usize = 10;

/// A kind of question, and the kind of answer that it has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Case {
    /// A move that breaks `rule`, or a legal one that looks as if it might.
    Legal {
        rule: &'static str,
        is_legal: bool,
    },
    /// A check with only this way out.
    Escape(Escape),
    TakeEnPassant,
    Standing(Status),
    MateInOne,
    /// A capture of at least so many pieces, beside a smaller one.
    Longest(usize),
    Crowned(bool),
    FindSquare,
    NameSquare,
    Reach(Kind),
}

/// A drill without its rule id.
type Made<R> = (DrillQuestion<<R as Rules>::Move>, Task<R>);

impl Case {
    /// The cases of a topic, each as often as it should come up. There is at least one.
    pub fn pack<R: Playable>(topic: Topic) -> Vec<Case> {
        let both = |rule| [true, false].map(|is_legal| Case::Legal { rule, is_legal });
        match topic {
            Topic::Escape => [Escape::Flee, Escape::Block, Escape::Take].map(Case::Escape).into(),
            Topic::Castling => BARS.into_iter().flat_map(both).collect(),
            Topic::EnPassant => [&both("en-passant-expired")[..], &[Case::TakeEnPassant]].concat(),
            Topic::MateOrStalemate => {
                [MATE, MATE, STALEMATE, STALEMATE, Status::Check, Status::Ongoing]
                    .map(Case::Standing)
                    .into()
            }
            Topic::MateInOne => vec![Case::MateInOne],
            Topic::LongestCapture => [2, 2, 3].map(Case::Longest).into(),
            Topic::Crowning => [true, true, false, false].map(Case::Crowned).into(),
            Topic::Squares => vec![Case::FindSquare, Case::NameSquare],
            Topic::Reach(Some(kind)) => vec![Case::Reach(kind)],
            Topic::Reach(None) => R::GAME.kinds().iter().copied().map(Case::Reach).collect(),
            Topic::Legal(Some(rule)) => both(rule).repeat(2),
            Topic::Legal(None) => Recipe::<R>::all().iter().flat_map(|it| both(it.rule)).collect(),
        }
    }

    pub fn drill<R: Playable>(self, topic: Topic, rng: &mut Rng) -> Drill<R> {
        let (question, task) = match self {
            Case::Legal { rule, is_legal } => legality(rule, is_legal, rng),
            Case::Escape(way) => escape(way, rng),
            Case::TakeEnPassant => take_en_passant(rng),
            Case::Standing(status) => standing(status, rng),
            Case::MateInOne => mate_in_one(rng),
            Case::Longest(least) => longest(least, rng),
            Case::Crowned(is_crowned) => crowned(is_crowned, rng),
            Case::FindSquare => find_square(rng),
            Case::NameSquare => name_square(rng),
            Case::Reach(kind) => reach(kind, rng),
        };
        let narrowest = match self {
            Case::Legal { rule, .. } => Some(rule),
            Case::Reach(kind) => Topic::Reach(Some(kind)).rule(),
            _ => None,
        };
        Drill { rule: topic.rule().or(narrowest).unwrap_or_default(), question, task }
    }
}

/// A game whose last position is as `wanted`.
fn game_where<R: Playable>(
    playout: Playout<R>,
    rng: &mut Rng,
    wanted: impl Fn(&R) -> bool,
) -> Game<R> {
    playout.search(rng, |position, _| wanted(position).then_some(())).0
}

fn choose<R: Playable>(options: Vec<Choice>, right: &Choice) -> Challenge<R> {
    let right = options.iter().position(|option| option == right).unwrap_or_default();
    Challenge::Choose { options, right }
}

fn legality<R: Playable>(rule: &'static str, is_legal: bool, rng: &mut Rng) -> Made<R> {
    let recipe = Recipe::<R>::of(rule).expect("a topic names only the refusals of its own game");
    let (tries, verdict) =
        if is_legal { (recipe.legal, None) } else { (recipe.faulty, Some(rule)) };
    let (game, tried) = recipe.playout.search(rng, |position, rng| {
        let mut tries = tries(position);
        rng.shuffle(&mut tries);
        let refused = |tried: &Tried| tried.refusal(position, Letters::English).map(|it| it.id());
        tries.into_iter().find(|tried| refused(tried) == verdict)
    });

    let mut reasons = [rule, recipe.decoys[0], recipe.decoys[1]];
    rng.shuffle(&mut reasons);
    let breaks = |id: &str| Choice::Breaks(id.to_owned());
    let challenge = match &tried {
        Tried::Pointed(route) => Challenge::judge(route.clone(), &reasons),
        _ => {
            let options = [Choice::Legal].into_iter().chain(reasons.map(breaks)).collect();
            choose(options, &verdict.map_or(Choice::Legal, breaks))
        }
    };
    // An arrow may pass under other pieces, so the one that moves is marked too.
    let shown = tried.route().iter().take(1).copied().collect();
    let mut task = Task { shown, ..Task::after(game, challenge) };
    if let Tried::Touched { piece, ref route } = tried {
        task.shown = piece.into();
        task.arrows = route.windows(2).map(|leap| (leap[0], leap[1])).collect();
    }
    let question = match *tried.route() {
        [king, to] if BARS.contains(&rule) => {
            DrillQuestion::MayCastle { king, to, past: Past::of(&task.game, king, to) }
        }
        _ => DrillQuestion::IsLegal(tried),
    };
    (question, task)
}

fn escape<R: Playable>(way: Escape, rng: &mut Rng) -> Made<R> {
    let game = game_where(Playout::ordinary().with_slips(), rng, |position: &R| {
        position.check().is_some_and(|check| {
            let ways = [
                (Escape::Flee, check.flee),
                (Escape::Block, check.block),
                (Escape::Take, check.take),
            ];
            ways.into_iter().all(|(each, open)| matches!(open, Way::Open(_)) == (each == way))
        })
    });
    (DrillQuestion::Escape, Task::after(game, Challenge::in_one(Goal::AnyMove)))
}

fn take_en_passant<R: Playable>(rng: &mut Rng) -> Made<R> {
    let game = game_where(chess::pawn_storm(), rng, |position: &R| {
        position.moves().iter().any(|&mv| chess::is_en_passant(position, mv))
    });
    (DrillQuestion::TakeEnPassant, Task::after(game, Challenge::in_one(Goal::EnPassant)))
}

/// Where the game goes on, there is only one move, so that it looks as if it might be over.
fn standing<R: Playable>(status: Status, rng: &mut Rng) -> Made<R> {
    let game = game_where(Playout::to_the_end(), rng, |position: &R| {
        position.perft(1) <= 1 && position.status() == status
    });
    let options = [MATE, STALEMATE, Status::Ongoing].map(Choice::Status).into();
    let right = game.status().ending().map_or(Status::Ongoing, Status::Over);
    (DrillQuestion::MateOrStalemate, Task::after(game, choose(options, &Choice::Status(right))))
}

fn mate_in_one<R: Playable>(rng: &mut Rng) -> Made<R> {
    let mut game = game_where(Playout::to_the_end(), rng, |position: &R| position.status() == MATE);
    game.undo();
    (DrillQuestion::MateInOne, Task::after(game, Challenge::in_one(Goal::Win)))
}

fn longest<R: Playable>(least: usize, rng: &mut Rng) -> Made<R> {
    let game = game_where(Playout::ordinary().with_slips(), rng, |position: &R| {
        draughts::most(position) >= least && !draughts::small_captures(position).is_empty()
    });
    (DrillQuestion::LongestCapture, Task::after(game, Challenge::in_one(Goal::AnyMove)))
}

/// The only move is a man's capture that reaches the far row.
fn crowned<R: Playable>(is_crowned: bool, rng: &mut Rng) -> Made<R> {
    let (game, mv) = draughts::breakthrough().search(rng, |position: &R, _| {
        let &[mv] = &position.moves()[..] else { return None };
        let fits = match position.becomes(mv) {
            Some(_) => is_crowned && !position.taken(mv).is_empty(),
            None => !is_crowned && position.remark(mv) == Some(Remark::PassedFarRow),
        };
        fits.then_some(mv)
    });
    let right = if game.position().becomes(mv).is_some() { Choice::Yes } else { Choice::No };
    let task = Task::after(game, choose(vec![Choice::Yes, Choice::No], &right));
    (DrillQuestion::Crowned(mv), Task { shown: R::ends(mv).0.into(), ..task })
}

/// A position with no last move to distract, and a square that no piece stands on, so
/// that a hint can show its number.
fn any_square<R: Playable>(rng: &mut Rng) -> (Game<R>, Square) {
    let squares: Vec<Square> = R::GAME.squares().iter().collect();
    let (game, square) = Playout::ordinary().search(rng, |position: &R, rng| {
        let is_empty = |&square: &Square| position.pieces().all(|(at, _)| at != square);
        rng.choice(&squares).copied().filter(is_empty).filter(|_| position.check().is_none())
    });
    (Game::new(*game.position(), game.house()), square)
}

fn find_square<R: Playable>(rng: &mut Rng) -> Made<R> {
    let (game, square) = any_square(rng);
    let task = Task::after(game, Challenge::Point(square));
    (DrillQuestion::FindSquare(square), Task { hides_names: true, ..task })
}

/// The wrong names are those of squares nearby.
fn name_square<R: Playable>(rng: &mut Rng) -> Made<R> {
    let (game, square) = any_square(rng);
    let mut squares: Vec<Square> = R::GAME.squares().iter().collect();
    rng.shuffle(&mut squares);
    squares.sort_by_key(|at| at.distance(square).div_ceil(2));
    squares.truncate(4);
    rng.shuffle(&mut squares);
    let options = squares.into_iter().map(Choice::Square).collect();
    let task = Task::after(game, choose(options, &Choice::Square(square)));
    (DrillQuestion::NameSquare(square), Task { shown: square.into(), hides_names: true, ..task })
}

fn reach<R: Playable>(kind: Kind, rng: &mut Rng) -> Made<R> {
    let is_late = !R::default().pieces().any(|(_, piece)| piece.kind == kind);
    let playout = if is_late { draughts::breakthrough() } else { Playout::ordinary() };
    let (game, from) = Playout { slips: false, ..playout }.search(rng, |position: &R, rng| {
        let moves = position.moves();
        let from = rng.choice(own(position, &[kind]))?;
        let count = moves.iter().filter(|&&mv| R::ends(mv).0 == from).count();
        let is_calm = position.check().is_none() && position.obliged().is_empty();
        (is_calm && (2..=MOST_MARKS).contains(&count)).then_some(from)
    });
    let challenge = Challenge::reach(game.position(), from);
    (DrillQuestion::Reach(from), Task::after(game, challenge))
}
