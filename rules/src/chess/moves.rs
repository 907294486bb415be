//! Legal move generation.
//!
//! No move is tried and taken back. Checks and pins are found first, as masks that every piece's
//! targets pass through. The generator hands whole sets of targets to a [`Sink`], which visits or
//! counts them.

use super::attacks::{self, RANK_1, RANK_8, between, east, forward, west};
use super::castling::{self, Castle};
use super::{Move, Position};
use crate::bits::{bit, indices, several};
use crate::cpu::Cpu;
use crate::{Kind, MoveList, Side};

/// What a pawn may become, the most wanted first.
pub(super) const PROMOTIONS: [Kind; 4] = [Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight];

trait Sink {
    /// One piece can go to each of `targets`.
    fn piece(&mut self, kind: Kind, from: u8, targets: u64);
    /// A pawn can go to each of `targets`, from the square `stride` bits before it.
    fn pawns(&mut self, targets: u64, stride: i8);
    /// The same, onto the last rank.
    fn promotions(&mut self, targets: u64, stride: i8);
}

/// Hands each move to a function.
struct Each<F>(F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline(always)]
    fn piece(&mut self, kind: Kind, from: u8, targets: u64) {
        for to in indices(targets) {
            self.0(Move::new(kind, from, to));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, targets: u64, stride: i8) {
        for to in indices(targets) {
            self.0(Move::new(Kind::Pawn, to.wrapping_add_signed(-stride), to));
        }
    }

    #[inline(always)]
    fn promotions(&mut self, targets: u64, stride: i8) {
        for to in indices(targets) {
            let from = to.wrapping_add_signed(-stride);
            for becomes in PROMOTIONS {
                self.0(Move { from, to, kind: Kind::Pawn, becomes });
            }
        }
    }
}

struct Counter(u32);

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _: Kind, _: u8, targets: u64) {
        self.0 += targets.count_ones();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: u64, _: i8) {
        self.0 += targets.count_ones();
    }

    #[inline(always)]
    fn promotions(&mut self, targets: u64, _: i8) {
        self.0 += targets.count_ones() * PROMOTIONS.len() as u32;
    }
}

/// The masks by which checks and pins restrict the pieces other than the king.
struct Masks {
    /// Where a piece may land: anywhere but on its own side, or what answers a check.
    targets: u64,
    /// The files and ranks along which a piece is pinned, including the pinning piece.
    straight_pins: u64,
    /// The same for diagonals.
    diagonal_pins: u64,
    in_check: bool,
}

impl Position {
    pub(super) fn legal_moves(&self) -> MoveList<Move> {
        let mut moves = MoveList::new();
        Cpu::detect().run(
            #[inline(always)]
            || self.generate(&mut Each(|mv| moves.0.push(mv))),
        );
        moves
    }

    pub(super) fn count_moves(&self) -> u64 {
        self.count_for(self.turn, Cpu::detect())
    }

    /// The number of series of `depth` legal moves, the last ply counted in bulk.
    pub(crate) fn leaves(&self, depth: u32, cpu: Cpu) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_for(self.turn, cpu),
            2 => cpu.run(
                #[inline(always)]
                || match self.turn {
                    Side::White => self.count_replies(Side::White, cpu),
                    Side::Black => self.count_replies(Side::Black, cpu),
                },
            ),
            _ => self.legal_moves().iter().map(|&mv| self.play(mv).leaves(depth - 1, cpu)).sum(),
        }
    }

    /// The number of legal replies to all the legal moves.
    #[inline(always)]
    fn count_replies(&self, us: Side, cpu: Cpu) -> u64 {
        let mut replies = 0;
        let mut count = Each(
            #[inline(always)]
            |mv| {
                let mut next = Position { turn: us, ..*self };
                next.make(mv);
                replies += next.count_for(!us, cpu);
            },
        );
        self.generate_for(us, &mut count);
        replies
    }

    #[inline(always)]
    fn count_for(&self, us: Side, cpu: Cpu) -> u64 {
        match us {
            Side::White => cpu.run(
                #[inline(always)]
                || self.count(Side::White),
            ),
            Side::Black => cpu.run(
                #[inline(always)]
                || self.count(Side::Black),
            ),
        }
    }

    #[inline(always)]
    fn count(&self, us: Side) -> u64 {
        let mut counter = Counter(0);
        self.generate_for(us, &mut counter);
        u64::from(counter.0)
    }

    /// Each arm inlines its own copy of the generator, in which the side is a constant.
    #[inline(always)]
    fn generate(&self, sink: &mut impl Sink) {
        match self.turn {
            Side::White => self.generate_for(Side::White, sink),
            Side::Black => self.generate_for(Side::Black, sink),
        }
    }

    #[inline(always)]
    fn generate_for(&self, us: Side, sink: &mut impl Sink) {
        let mut masks =
            Masks { targets: !self.side(us), straight_pins: 0, diagonal_pins: 0, in_check: false };
        if let Some(king) = self.king(us) {
            self.find_checks_and_pins(us, king, &mut masks);
            self.king_moves(us, king, masks.in_check, sink);
        }
        // With no pin, which is usual, an inlined copy without the code for pins runs.
        if masks.straight_pins | masks.diagonal_pins == 0 {
            let masks = Masks { straight_pins: 0, diagonal_pins: 0, ..masks };
            self.pawn_moves(us, &masks, sink);
            self.piece_moves(us, &masks, sink);
        } else {
            self.pawn_moves(us, &masks, sink);
            self.piece_moves(us, &masks, sink);
        }
    }

    #[inline(always)]
    fn find_checks_and_pins(&self, us: Side, king: u8, masks: &mut Masks) {
        let theirs = self.side(!us);
        let leapers = attacks::knight(king) & self.kind(Kind::Knight)
            | attacks::pawn(us, king) & self.kind(Kind::Pawn);
        for leaper in indices(leapers & theirs) {
            masks.targets &= bit(leaper);
            masks.in_check = true;
        }
        for (sliders, pins) in [
            (attacks::straights(king) & self.straight_sliders(), &mut masks.straight_pins),
            (attacks::diagonals(king) & self.diagonal_sliders(), &mut masks.diagonal_pins),
        ] {
            for slider in indices(sliders & theirs) {
                let gap = between(king, slider);
                let shields = gap & self.occupied();
                if shields == 0 {
                    masks.targets &= gap | bit(slider);
                    masks.in_check = true;
                } else if !several(shields) {
                    *pins |= gap | bit(slider);
                }
            }
        }
    }

    #[inline(always)]
    fn king_moves(&self, us: Side, king: u8, in_check: bool, sink: &mut impl Sink) {
        let steps = attacks::king(king) & !self.side(us);
        if steps == 0 {
            return;
        }
        let mut paths = 0;
        for castle in Castle::of(us) {
            if self.rights.allow(castle) && between(castle.king, castle.rook) & self.occupied() == 0
            {
                paths |= castling::path(castle);
            }
        }
        let attacked = self.attacked_around(king, !us, steps | paths);
        let mut targets = steps & !attacked;
        if paths != 0 && !in_check {
            for castle in Castle::of(us) {
                if castling::path(castle) & !(paths & !attacked) == 0 {
                    targets |= bit(castle.to);
                }
            }
        }
        sink.piece(Kind::King, king, targets);
    }

    /// What `by` attacks once `king` has left its square. It is exact only on `wanted`, which are
    /// squares that the king could go to.
    #[inline(always)]
    fn attacked_around(&self, king: u8, by: Side, wanted: u64) -> u64 {
        let (theirs, occupied) = (self.side(by), self.occupied() ^ bit(king));
        let near = attacks::approaches(king);
        let mut attacked = 0;
        if theirs & near.steps != 0 {
            attacked |= attacks::pawns(by, theirs & self.kind(Kind::Pawn));
            attacked |= self.king(by).map_or(0, attacks::king);
        }
        for from in indices(theirs & self.kind(Kind::Knight) & near.leaps) {
            attacked |= attacks::knight(from);
        }
        for from in indices(theirs & self.diagonal_sliders() & near.diagonals) {
            if attacks::diagonals(from) & wanted != 0 {
                attacked |= attacks::bishop(from, occupied);
            }
        }
        for from in indices(theirs & self.straight_sliders() & near.straights) {
            if attacks::straights(from) & wanted != 0 {
                attacked |= attacks::rook(from, occupied);
            }
        }
        attacked
    }

    #[inline(always)]
    fn pawn_moves(&self, us: Side, masks: &Masks, sink: &mut impl Sink) {
        let &Masks { targets, straight_pins, diagonal_pins, .. } = masks;
        let pawns = self.bitboard(Kind::Pawn.of(us));
        let free = pawns & !(straight_pins | diagonal_pins);
        let (empty, prey) = (!self.occupied(), self.side(!us) & targets);
        let (up, last_rank) = us.pick((8, RANK_8), (-8, RANK_1));
        let third_rank = us.pick(RANK_1 << 16, RANK_8 >> 16);

        let single =
            (forward(us, free) | forward(us, pawns & straight_pins) & straight_pins) & empty;
        sink.pawns(forward(us, single & third_rank) & empty & targets, 2 * up);

        let (ahead, pinned) = (forward(us, free), forward(us, pawns & diagonal_pins));
        let to_west = (west(ahead) | west(pinned) & diagonal_pins) & prey;
        let to_east = (east(ahead) | east(pinned) & diagonal_pins) & prey;
        let steps = [(single & targets, up), (to_west, up - 1), (to_east, up + 1)];
        for (targets, stride) in steps {
            sink.pawns(targets & !last_rank, stride);
        }
        if ahead & last_rank != 0 || pinned & last_rank != 0 {
            for (targets, stride) in steps {
                sink.promotions(targets & last_rank, stride);
            }
        }

        // Two pawns leave their squares at once, which the pin masks do not cover.
        if let Some(to) = self.en_passant {
            for from in indices(self.en_passant_takers(to)) {
                sink.piece(Kind::Pawn, from, bit(to));
            }
        }
    }

    #[inline(always)]
    fn piece_moves(&self, us: Side, masks: &Masks, sink: &mut impl Sink) {
        let &Masks { targets, straight_pins, diagonal_pins, .. } = masks;
        let (ours, occupied) = (self.side(us), self.occupied());
        let allowed =
            |from, pins: u64| if pins & bit(from) == 0 { targets } else { targets & pins };
        let queen_or = |from, kind| match self.kind(Kind::Queen) & bit(from) {
            0 => kind,
            _ => Kind::Queen,
        };

        for from in indices(ours & self.kind(Kind::Knight) & !(straight_pins | diagonal_pins)) {
            sink.piece(Kind::Knight, from, attacks::knight(from) & targets);
        }
        for from in indices(ours & self.diagonal_sliders() & !straight_pins) {
            let reach = attacks::bishop(from, occupied) & allowed(from, diagonal_pins);
            sink.piece(queen_or(from, Kind::Bishop), from, reach);
        }
        for from in indices(ours & self.straight_sliders() & !diagonal_pins) {
            let reach = attacks::rook(from, occupied) & allowed(from, straight_pins);
            sink.piece(queen_or(from, Kind::Rook), from, reach);
        }
    }
}
