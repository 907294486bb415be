//! Plays quick, sensible games from the start, until a position suits a drill.

use std::ops::Range;

use damier_engine::score::UNIT;
use damier_engine::{Playable, relative_rank};
use damier_rules::{Game, Kind, Remark, Square};
use fastrand::Rng;

/// How many of the quiet moves are weighed at each ply. Every capture and castling is.
const QUIET_SAMPLE: usize = 9;
/// The worth of a pawn or a man, in the units of a move's merit.
const POINT: i32 = 10;
/// What it costs to leave something to be taken. It keeps pieces on the board.
const TRADE: i32 = 4;
/// The lead in points beyond which a game no longer looks like a contest.
const ROUT: i32 = 5;
/// The last move of the opening, in which pieces are brought out and the heavy ones wait.
const OPENING: u32 = 10;

/// Whether a position is the one that is wanted.
type Suits<'a, R> = dyn FnMut(&R, &mut Rng) -> bool + 'a;

/// How the games are played, and where in them a position is looked for.
#[derive(Clone)]
pub struct Playout<R: Playable> {
    /// The search begins after a number of plies drawn from this range.
    pub from: Range<usize>,
    /// A game that gets this long is given up.
    pub until: usize,
    /// Whether a one-sided game is played on.
    pub routs: bool,
    /// Whether any legal move may be the last. Rare positions often follow a blunder.
    pub slips: bool,
    /// Added to the merit of a move, to steer the games toward what is wanted.
    pub bias: fn(&R, R::Move) -> i32,
}

impl<R: Playable> Playout<R> {
    /// An even game, somewhere between its opening and its middle.
    pub fn ordinary() -> Self {
        Playout { from: 8..44, until: 90, routs: false, slips: false, bias: |_, _| 0 }
    }

    /// A game that is played to its end.
    pub fn to_the_end() -> Self {
        Playout { from: 16..50, until: 200, routs: true, slips: true, bias: chase }
    }

    pub fn with_slips(self) -> Self {
        Playout { slips: true, ..self }
    }

    pub fn lured(self, bias: fn(&R, R::Move) -> i32) -> Self {
        Playout { bias, ..self }
    }

    /// The first game in which `find` finds something, and what it found in the last position.
    ///
    /// It plays for as long as that takes, so `find` must ask for something that occurs in games.
    pub fn search<T>(
        &self,
        rng: &mut Rng,
        find: impl Fn(&R, &mut Rng) -> Option<T>,
    ) -> (Game<R>, T) {
        let mut found = None;
        let game = self.first_game(rng, &mut |position, rng| {
            found = find(position, rng);
            found.is_some()
        });
        (game, found.expect("a game ends where something is found"))
    }

    fn first_game(&self, rng: &mut Rng, suits: &mut Suits<'_, R>) -> Game<R> {
        loop {
            let Some(moves) = self.play(rng, suits) else { continue };
            let mut game = Game::<R>::default();
            let is_legal = moves.into_iter().all(|mv| game.play(mv).is_ok());
            // The board alone must explain how the game stands: a learner has not seen it played.
            let is_drawn = game.status().ending().is_some() && !game.position().moves().is_empty();
            if is_legal && !is_drawn {
                return game;
            }
        }
    }

    /// The moves of one game, if they lead to a position that `suits`.
    fn play(&self, rng: &mut Rng, suits: &mut Suits<'_, R>) -> Option<Vec<R::Move>> {
        let mut played = Vec::new();
        let (mut position, mut lead) = (R::default(), 0);
        let from = rng.usize(self.from.clone());
        while played.len() < self.until && position.status().ending().is_none() {
            let mut moves = position.moves();
            let chosen = self.choose(&position, &mut moves, rng)?;
            let gain = gain(&position, chosen);
            if !self.routs && gain == 0 && i32::abs(lead) > ROUT {
                return None;
            }
            if played.len() >= from {
                let slips = if self.slips { &moves[..] } else { &[] };
                for &mv in [chosen].iter().chain(slips) {
                    if suits(&position.after(mv), rng) {
                        played.push(mv);
                        return Some(played);
                    }
                }
            }
            played.push(chosen);
            (position, lead) = (position.after(chosen), -lead - gain);
        }
        None
    }

    /// The best of the captures and of a few other moves. It shuffles `moves`.
    fn choose(&self, position: &R, moves: &mut [R::Move], rng: &mut Rng) -> Option<R::Move> {
        let (mut best, mut most) = (None, i32::MIN);
        for n in 0..moves.len() {
            if n < QUIET_SAMPLE {
                moves.swap(n, rng.usize(n..moves.len()));
            } else if position.taken(moves[n]).is_empty() && position.remark(moves[n]).is_none() {
                continue;
            }
            let mv = moves[n];
            let hope = promise(position, mv) + (self.bias)(position, mv) + rng.i32(0..4);
            if hope > most {
                let merit = hope - price(position, mv);
                (best, most) = if merit > most { (Some(mv), merit) } else { (best, most) };
            }
        }
        best
    }
}

/// What a move takes or promotes, in whole points.
fn gain<R: Playable>(position: &R, mv: R::Move) -> i32 {
    position.gain(mv) / UNIT
}

/// What a move wins, saves and improves.
fn promise<R: Playable>(position: &R, mv: R::Move) -> i32 {
    POINT * (gain(position, mv) + at_risk(position, R::ends(mv).0)) + placing(position, mv)
}

/// What a move gives away. It is slower to compute than `promise`, so it is computed last.
fn price<R: Playable>(position: &R, mv: R::Move) -> i32 {
    let (to, after) = (R::ends(mv).1, position.after(mv));
    let risk = if after.obliged().is_empty() { at_risk(&after, to) } else { forced_loss(&after) };
    if risk > 0 { POINT * risk + TRADE } else { 0 }
}

/// The points that the piece on `at` stands to lose.
fn at_risk<R: Playable>(position: &R, at: Square) -> i32 {
    let Some(piece) = position.piece_at(at) else { return 0 };
    let attackers = position.attackers(at, !piece.side);
    if attackers.is_empty() {
        return 0;
    }
    let worth = i32::from(piece.kind.value());
    if position.attackers(at, piece.side).is_empty() {
        return worth;
    }
    // A king, which has no value, cannot take what is protected.
    let takers = attackers.iter().filter_map(|from| position.piece_at(from));
    let takers = takers.map(|taker| i32::from(taker.kind.value())).filter(|&value| value > 0);
    takers.min().map_or(0, |cheapest| (worth - cheapest).max(0))
}

/// What the capture that must be played in `position` wins, less what it must give back.
fn forced_loss<R: Playable>(position: &R) -> i32 {
    let Some(&capture) = position.moves().first() else { return 0 };
    let after = position.after(capture);
    gain(position, capture) - after.moves().first().map_or(0, |&reply| gain(&after, reply))
}

/// How much better the piece stands after the move.
fn placing<R: Playable>(position: &R, mv: R::Move) -> i32 {
    let (from, to) = R::ends(mv);
    let inward = off_centre::<R>(from) - off_centre::<R>(to);
    let advance = advance(position, from);
    let is_opening = position.move_number() <= OPENING;
    match position.piece_at(from).map(|piece| piece.kind) {
        Some(Kind::Man) => inward.clamp(0, 1) - advance / 2,
        Some(Kind::Knight | Kind::Bishop) if advance == 0 => 2 + 2 * inward.min(2),
        Some(Kind::Pawn) if is_opening => 5 - 2 * off_centre::<R>(to),
        Some(Kind::Rook | Kind::Queen) if is_opening => -4,
        Some(Kind::Rook) if position.move_number() <= 2 * OPENING => -2,
        Some(Kind::King) if matches!(position.remark(mv), Some(Remark::Castling { .. })) => POINT,
        Some(Kind::King) if position.move_number() <= 3 * OPENING => -POINT,
        _ => inward.clamp(-1, 1),
    }
}

/// How far up the board a square is, for the side to move.
pub fn advance<R: Playable>(position: &R, at: Square) -> i32 {
    relative_rank::<R>(at, position.turn()).into()
}

/// The steps along files and ranks from a square to the four in the middle.
fn off_centre<R: Playable>(at: Square) -> i32 {
    let off = |line: u8| i32::from((2 * line).abs_diff(R::GAME.size() - 1) / 2);
    off(at.file()) + off(at.rank())
}

/// Favours attack: moving forward, and capturing.
fn chase<R: Playable>(position: &R, mv: R::Move) -> i32 {
    let (from, to) = R::ends(mv);
    let is_forward = advance(position, to) > advance(position, from);
    let is_capture = !position.taken(mv).is_empty();
    2 * i32::from(is_forward) + 4 * i32::from(is_capture)
}
