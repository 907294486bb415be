//! The pieces: their worth, their freedom, their posts, and what they threaten.

use damier_rules::Kind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use damier_rules::Side;
use damier_rules::chess::attacks;

use super::board::{Board, DARK, and_below, beside, centrality, count, file_of};
use super::taper::Taper;
use crate::computer::bits::indices;

/// How one kind of piece is judged.
struct Profile {
    kind: Kind,
    worth: Taper,
    /// For each safe square that it reaches beyond the `usual` number. Each one short of that
    /// number costs half as much again.
    freedom: Taper,
    usual: i32,
    /// For each step toward the middle.
    centre: Taper,
    /// How much it adds to an attack on the king.
    menace: i32,
}

#[rustfmt::skip]
const PROFILES: [Profile; 4] = [
    Profile { kind: Knight, worth: Taper(325, 320), freedom: Taper(4, 4), usual: 4, centre: Taper(7, 6), menace: 7 },
    Profile { kind: Bishop, worth: Taper(345, 345), freedom: Taper(4, 4), usual: 6, centre: Taper(2, 3), menace: 6 },
    Profile { kind: Rook, worth: Taper(470, 585), freedom: Taper(2, 4), usual: 6, centre: Taper(1, 0), menace: 7 },
    Profile { kind: Queen, worth: Taper(1000, 1080), freedom: Taper(1, 3), usual: 10, centre: Taper(0, 5), menace: 10 },
];

const BISHOP_PAIR: Taper = Taper(28, 52);
/// For each of our pawns on a bishop's colour.
const HEMMED_BISHOP: Taper = Taper(-2, -5);
const OUTPOST: Taper = Taper(24, 14);
const UNDEVELOPED: Taper = Taper(-14, 0);
const HALF_OPEN_FILE: Taper = Taper(14, 8);
const OPEN_FILE: Taper = Taper(32, 10);
const SEVENTH_RANK: Taper = Taper(10, 20);
const ATTACK_BY_PAWN: Taper = Taper(48, 36);
const ATTACK_BY_LESSER: Taper = Taper(32, 24);
/// By file, where the king is safe in the middlegame.
const KING_FILE: [i32; 8] = [18, 32, 18, -12, -4, -6, 34, 20];

const FIRST_RANK: u64 = 0xFF;
const OUTPOST_RANKS: u64 = 0x0000_FFFF_FF00_0000;

/// What our pieces and our king are worth.
pub fn score(board: &Board) -> Taper {
    activity(board) + posts(board) + king(board.ours.king())
}

fn activity(board: &Board) -> Taper {
    let Board { ours, theirs, .. } = board;
    let reach = |kind: Kind, at| attacks(kind.of(Side::White), at, board.occupied());
    let safe = !(ours[Pawn] | ours[King] | beside(theirs[Pawn]) >> 8);
    let around = reach(King, theirs.king());
    let zone = around | around >> 8;

    let mut score = ATTACK_BY_PAWN * count(beside(ours[Pawn]) << 8 & theirs.officers());
    let (mut attackers, mut menace) = (0, 0);
    for profile in &PROFILES {
        let greater = match profile.kind {
            Queen => 0,
            Rook => theirs[Queen],
            _ => theirs[Queen] | theirs[Rook],
        };
        for at in indices(ours[profile.kind]) {
            let reached = reach(profile.kind, at);
            let spare = count(reached & safe) - profile.usual;
            score += profile.worth
                + profile.freedom * (spare + spare.min(0) / 2)
                + profile.centre * (centrality(at) - 3);
            if reached & greater != 0 {
                score += ATTACK_BY_LESSER;
            }
            if reached & zone != 0 {
                attackers += 1;
                menace += profile.menace + 3 * count(reached & around);
            }
        }
    }
    // An attack needs company, and grows faster than its parts.
    let danger = if attackers < 2 { menace / 2 } else { (menace * menace / 14).min(500) };
    score + Taper(if ours[Queen] == 0 { danger / 3 } else { danger }, danger / 8)
}

fn posts(board: &Board) -> Taper {
    let Board { ours, theirs, .. } = board;
    let holes = OUTPOST_RANKS & beside(ours[Pawn]) << 8 & !and_below(beside(theirs[Pawn]) >> 8);
    let mut score = OUTPOST * count(ours[Knight] & holes)
        + UNDEVELOPED * count((ours[Knight] | ours[Bishop]) & FIRST_RANK);

    let colours = [DARK, !DARK].map(|colour| (colour, ours[Bishop] & colour != 0));
    for (colour, _) in colours.into_iter().filter(|&(_, has_bishop)| has_bishop) {
        score += HEMMED_BISHOP * (count(ours[Pawn] & colour) - 2);
    }
    if colours.iter().all(|&(_, has_bishop)| has_bishop) {
        score += BISHOP_PAIR;
    }

    for at in indices(ours[Rook]) {
        if ours[Pawn] & file_of(at) == 0 {
            score += if theirs[Pawn] & file_of(at) == 0 { OPEN_FILE } else { HALF_OPEN_FILE };
        }
        if at / 8 == 6 && theirs.king() / 8 == 7 {
            score += SEVENTH_RANK;
        }
    }
    score
}

/// The king hides while there are pieces about, and comes out for the ending.
fn king(at: u8) -> Taper {
    let rank = i32::from(at / 8);
    Taper(KING_FILE[usize::from(at % 8)] - 24 * rank.min(4), 10 * centrality(at) + 2 * rank)
}
