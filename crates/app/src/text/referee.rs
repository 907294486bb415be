//! What the referee says about refusals, checks, endings and surprising moves.
//!
//! No `match` on a type of the rules has a wildcard arm here, and every key is written out, so a
//! new variant does not compile until it has its sentence.

use damier_rules::{
    Check, Claim, Count, Ending, Entry, Kind, Refusal, Remark, Rules, Square, Squares, Way, chess,
    draughts,
};

use super::names::{self, kind_id, side_id};
use super::{Lang, Msg, clean, moves, msg, say};
use crate::table::{Stuck, read_typed};

/// A language and a position: all that it takes to name a piece or a square.
struct Referee<'a, R> {
    lang: Lang,
    position: &'a R,
}

/// Why a move is refused in `position`.
pub fn refusal<R: Rules>(lang: Lang, position: &R, refusal: &Refusal) -> String {
    let referee = Referee { lang, position };
    let turn = side_id(position.turn());
    match *refusal {
        Refusal::GameOver => say!(lang, "refused-game-over"),
        Refusal::EmptySquare(at) => say!(lang, "refused-empty-square", square = referee.square(at)),
        Refusal::NoSuchPiece(kind) => {
            let (piece, gender) = (names::kind(lang, kind), names::gender(lang, kind));
            if position.pieces().any(|(_, it)| it == kind.of(position.turn())) {
                say!(lang, "refused-no-such-piece", piece = piece, gender = gender, side = turn)
            } else {
                say!(lang, "refused-piece-missing", piece = piece, side = turn)
            }
        }
        Refusal::NoSuchVictim(kind) => {
            let piece = names::piece(lang, kind.of(!position.turn()));
            say!(lang, "refused-no-such-victim", piece = piece)
        }
        Refusal::NotYourPiece(at) => {
            say!(lang, "refused-not-your-piece", piece = referee.piece(at), side = turn)
        }
        Refusal::Ambiguous { ref candidates, .. } => {
            let told =
                candidates.iter().map(|text| match read_typed(position, text, lang.letters()) {
                    Ok(mv) => moves::told(lang, position, mv),
                    Err(_) => clean(text),
                });
            let mut told: Vec<_> = told.collect();
            told.sort();
            say!(lang, "refused-ambiguous", moves = names::one_of(lang, told))
        }
        Refusal::TouchMove(at)
            if position.piece_at(at).is_some_and(|piece| piece.side != position.turn()) =>
        {
            say!(lang, "refused-touch-take", piece = referee.piece(at), gender = referee.gender(at))
        }
        Refusal::TouchMove(at) => {
            say!(lang, "refused-touch-move", piece = referee.piece(at), gender = referee.gender(at))
        }
        Refusal::Chess(foul) => referee.chess_foul(foul),
        Refusal::Draughts(ref foul) => referee.draughts_foul(foul),
        Refusal::Unreadable => referee.unreadable(),
    }
}

/// Why the piece on `at` has no move at all.
pub fn stuck<R: Rules>(lang: Lang, position: &R, at: Square, why: &Stuck) -> String {
    let referee = Referee { lang, position };
    let (piece, gender) = (referee.piece(at), referee.gender(at));
    match *why {
        Stuck::Blocked(by) if by.len() > 3 => {
            say!(lang, "stuck-hemmed-in", piece = piece, gender = gender)
        }
        Stuck::Blocked(by) => {
            say!(lang, "stuck-blocked", piece = piece, by = referee.pieces(by), count = by.len())
        }
        Stuck::Barred(Refusal::Chess(chess::Foul::Pinned { by, .. })) => {
            say!(lang, "stuck-pinned", piece = piece, gender = gender, by = referee.piece(by))
        }
        Stuck::Barred(Refusal::Chess(chess::Foul::StillInCheck { .. })) => {
            say!(lang, "stuck-in-check", piece = piece)
        }
        Stuck::Barred(Refusal::Chess(_)) => say!(lang, "stuck-king"),
        Stuck::Barred(ref rule) => {
            say!(lang, "stuck-by-rule", piece = piece, rule = refusal(lang, position, rule))
        }
    }
}

/// A legal move to show how moves are typed: the one that goes nearest the centre.
pub fn example<R: Rules>(position: &R) -> Option<R::Move> {
    let middle = R::GAME.size() / 2;
    let remoteness = |to: Square| to.file().abs_diff(middle) + to.rank().abs_diff(middle);
    position.moves().iter().copied().min_by_key(|&mv| remoteness(R::ends(mv).1))
}

/// Announces the check in `position` with the ways out, or the mate with why each way fails.
pub fn check<R: Rules>(lang: Lang, position: &R) -> Option<String> {
    let Check { attackers, flee, block, take, .. } = position.check()?;
    let referee = Referee { lang, position };
    let (by, count) = (referee.pieces(attackers), attackers.len());
    let ways = [
        ("flee", msg!("way-flee"), flee),
        ("block", msg!("way-block"), block),
        ("take", msg!("way-take"), take),
    ];
    let open: Vec<String> =
        ways.iter().filter_map(|&(_, sentence, way)| referee.open(sentence, way)).collect();
    let mut closed: Vec<String> =
        ways.iter().filter_map(|&(name, _, way)| referee.closed(name, way)).collect();
    closed.dedup();
    Some(if open.is_empty() {
        say!(lang, "mate-by", by = by, count = count, reasons = closed.join(" "))
    } else {
        let (ways, open) = (open.len(), open.join(&say!(lang, "ways-joint")));
        say!(lang, "check-by", by = by, count = count, ways = ways, open = open)
    })
}

/// Why the game has ended in `position`.
pub fn ending<R: Rules>(lang: Lang, position: &R, ending: Ending) -> String {
    let sentence = match ending {
        Ending::Checkmate => msg!("ended-checkmate"),
        Ending::Stalemate => msg!("ended-stalemate"),
        Ending::InsufficientMaterial => msg!("ended-insufficient-material"),
        Ending::Fivefold => msg!("ended-fivefold"),
        Ending::SeventyFiveMoves => msg!("ended-seventy-five-moves"),
        Ending::NoPieces => msg!("ended-no-pieces"),
        Ending::Blocked => msg!("ended-blocked"),
        Ending::Threefold => msg!("ended-threefold"),
        Ending::TwentyFiveMoves => msg!("ended-twenty-five-moves"),
        Ending::SixteenMoves => msg!("ended-sixteen-moves"),
        Ending::FiveMoves => msg!("ended-five-moves"),
        Ending::Shuffle => msg!("ended-shuffle"),
    };
    let mate = (ending == Ending::Checkmate).then(|| check(lang, position)).flatten();
    mate.unwrap_or_else(|| say!(lang, sentence, side = side_id(position.turn())))
}

/// What gives the right to claim a draw.
pub fn claim(lang: Lang, claim: Claim) -> String {
    match claim {
        Claim::Threefold => say!(lang, "claim-threefold"),
        Claim::PerpetualCheck => say!(lang, "claim-perpetual-check"),
        Claim::FiftyMoves => say!(lang, "claim-fifty-moves"),
    }
}

/// How far a count has run.
pub fn count(lang: Lang, count: Count) -> String {
    say!(lang, "count-running", limit = count.limit / 2, left = count.left().div_ceil(2))
}

/// A line on a legal move that may surprise a beginner, played from `before`.
pub fn remark<R: Rules>(lang: Lang, before: &R, mv: R::Move) -> Option<String> {
    let referee = Referee { lang, position: before };
    let to = referee.square(R::ends(mv).1);
    if let Some(kind) = before.becomes(mv) {
        let piece = names::a(lang, kind);
        return Some(say!(lang, "remark-becomes", kind = kind_id(kind), piece = piece, to = to));
    }
    Some(match before.remark(mv)? {
        Remark::EnPassant => {
            say!(lang, "remark-en-passant", victim = referee.pieces(before.taken(mv)), to = to)
        }
        Remark::Castling { rook_to, .. } => {
            say!(lang, "remark-castling", king = to, rook = referee.square(rook_to))
        }
        Remark::BackwardCapture => say!(lang, "remark-backward-capture"),
        Remark::PassedFarRow => say!(lang, "remark-passed-far-row", to = to),
    })
}

impl<R: Rules> Referee<'_, R> {
    fn square(&self, at: Square) -> String {
        R::GAME.square_name(at)
    }

    fn piece(&self, at: Square) -> String {
        names::piece_on(self.lang, self.position, at)
    }

    fn pieces(&self, set: Squares) -> String {
        names::pieces_on(self.lang, self.position, set)
    }

    /// "the man on 28 or the king on 46".
    fn any_piece(&self, set: Squares) -> String {
        names::one_of(self.lang, names::in_order(R::GAME, set).into_iter().map(|at| self.piece(at)))
    }

    /// The legal capture that goes this way, in words.
    fn capture(&self, route: &[Square]) -> String {
        match self.position.enter(route) {
            Entry::Done(mv) => moves::told(self.lang, self.position, mv),
            _ => moves::path(self.lang, R::GAME, route),
        }
    }

    fn gender(&self, at: Square) -> String {
        names::gender_on(self.lang, self.position, at)
    }

    /// Shows how a move is typed, with one that is legal here.
    fn unreadable(&self) -> String {
        match example(self.position).map(|mv| moves::told(self.lang, self.position, mv)) {
            Some(example) => {
                say!(self.lang, "refused-unreadable", game = R::GAME.id(), example = example)
            }
            None => say!(self.lang, "refused-game-over"),
        }
    }

    fn chess_foul(&self, foul: chess::Foul) -> String {
        use chess::Foul::*;
        let (lang, position) = (self.lang, self.position);
        let own = |at| position.piece_at(at).filter(|piece| piece.side == position.turn());
        let attacked = |sentence: Msg, at, by: Squares| {
            say!(lang, sentence, square = self.square(at), by = self.pieces(by), count = by.len())
        };
        let going = |sentence: Msg, from, to| {
            let kind = own(from).map_or("pawn", |piece| kind_id(piece.kind));
            say!(lang, sentence, piece = self.piece(from), to = self.square(to), kind = kind)
        };
        let hindered = |sentence: Msg, from, by| {
            let (piece, gender) = (self.piece(from), self.gender(from));
            say!(lang, sentence, piece = piece, gender = gender, by = self.piece(by))
        };
        match foul {
            CastleRightLost { rook, .. } if own(rook).is_none_or(|it| it.kind != Kind::Rook) => {
                say!(lang, "refused-castle-no-rook", square = self.square(rook))
            }
            CastleRightLost { rook, .. } => {
                say!(lang, "refused-castle-right-lost", piece = self.piece(rook))
            }
            CastleBlocked { by } => {
                say!(lang, "refused-castle-blocked", by = self.pieces(by), count = by.len())
            }
            CastleInCheck { king, by } => attacked(msg!("refused-castle-in-check"), king, by),
            CastleThroughCheck { crossed, by } => {
                attacked(msg!("refused-castle-through-check"), crossed, by)
            }
            CastleIntoCheck { to, by } => attacked(msg!("refused-castle-into-check"), to, by),
            OwnPiece { to } => say!(lang, "refused-own-piece", piece = self.piece(to)),
            PawnBackward { from, to } => going(msg!("refused-pawn-backward"), from, to),
            PawnDoubleStep { from, to } => going(msg!("refused-pawn-double-step"), from, to),
            PawnBlocked { from, by } if own(by).is_some() => {
                hindered(msg!("refused-pawn-blocked-own"), from, by)
            }
            PawnBlocked { from, by } => hindered(msg!("refused-pawn-blocked"), from, by),
            EnPassantExpired { from, pawn } => {
                hindered(msg!("refused-en-passant-expired"), from, pawn)
            }
            PawnNeedsCapture { from, to } => going(msg!("refused-pawn-needs-capture"), from, to),
            WrongShape { from, to } => going(msg!("refused-wrong-shape"), from, to),
            PathBlocked { from, by } => hindered(msg!("refused-path-blocked"), from, by),
            KingIntoCheck { to, by } => attacked(msg!("refused-king-into-check"), to, by),
            StillInCheck { king, by } => attacked(msg!("refused-still-in-check"), king, by),
            Pinned { piece, by, .. } => hindered(msg!("refused-pinned"), piece, by),
            PromotionNeeded { from, to } => going(msg!("refused-promotion-needed"), from, to),
        }
    }

    fn draughts_foul(&self, foul: &draughts::Foul) -> String {
        use draughts::Foul::*;
        let (lang, position) = (self.lang, self.position);
        let about = |sentence: Msg, at| {
            say!(lang, sentence, piece = self.piece(at), gender = self.gender(at))
        };
        let going = |sentence: Msg, from, to| {
            say!(lang, sentence, from = self.square(from), to = self.square(to))
        };
        match *foul {
            LightSquare { .. } => say!(lang, "refused-light-square"),
            Occupied { to } if position.attackers(to, position.turn()).is_empty() => {
                about(msg!("refused-occupied"), to)
            }
            Occupied { to } => about(msg!("refused-occupied-jump"), to),
            MustCaptureMost { takes, ref longest, victims } => say!(
                lang,
                "refused-must-capture-most",
                takes = takes,
                piece = longest.first().map(|&at| self.piece(at)).unwrap_or_default(),
                most = victims.len(),
                route = self.capture(longest)
            ),
            CaptureUnfinished { to, next } => {
                let (to, next) = (self.square(to), self.any_piece(next));
                say!(lang, "refused-capture-unfinished", to = to, next = next)
            }
            JumpTwice { piece } => about(msg!("refused-jump-twice"), piece),
            NotDiagonal { from, to } if from == to => going(msg!("refused-same-square"), from, to),
            NotDiagonal { from, to } => going(msg!("refused-not-diagonal"), from, to),
            JumpOwnPiece { piece } => about(msg!("refused-jump-own-piece"), piece),
            JumpTwoPieces { first, second } => {
                let (first, second) = (self.piece(first), self.piece(second));
                say!(lang, "refused-jump-two-pieces", first = first, second = second)
            }
            ManBackward { from, to } => going(msg!("refused-man-backward"), from, to),
            ManTooFar { from, to } => going(msg!("refused-man-too-far"), from, to),
            MustCapture { pieces } => {
                let victims: Squares =
                    position.moves().iter().flat_map(|&mv| position.taken(mv).iter()).collect();
                if (pieces.len(), victims.len()) == (1, 1) {
                    let (piece, victim) = (self.pieces(pieces), self.pieces(victims));
                    say!(lang, "refused-must-capture-one", piece = piece, victim = victim)
                } else {
                    say!(lang, "refused-must-capture", pieces = self.any_piece(pieces))
                }
            }
        }
    }

    fn open(&self, sentence: Msg, way: Way) -> Option<String> {
        let Way::Open(set) = way else { return None };
        let squares = names::one_of(self.lang, names::squares(R::GAME, set));
        // More than two pieces are not listed, to keep the sentence short.
        let pieces = if set.len() <= 2 { self.any_piece(set) } else { say!(self.lang, "way-many") };
        Some(say!(self.lang, sentence, squares = squares, pieces = pieces))
    }

    fn closed(&self, name: &str, way: Way) -> Option<String> {
        let lang = self.lang;
        Some(match way {
            Way::Surrounded => say!(lang, "no-way-surrounded"),
            Way::DoubleCheck => say!(lang, "no-way-double-check"),
            Way::NoGap => say!(lang, "no-way-no-gap"),
            Way::OutOfReach => say!(lang, "no-way-out-of-reach", way = name),
            Way::Pinned(at) => {
                let (piece, gender) = (self.piece(at), self.gender(at));
                say!(lang, "no-way-pinned", way = name, piece = piece, gender = gender)
            }
            Way::Protected(by) => say!(lang, "no-way-protected", by = self.piece(by)),
            Way::Open(_) => return None,
        })
    }
}
