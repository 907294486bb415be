//! Reading a move that is said in words: `knight f3`, `tour prend a5`, `32 takes 28`.
//!
//! The words pick among the legal moves. If none fits, they are put into notation, so that the rules
//! give the refusal that they would give to anyone.

#[cfg(test)]
mod tests;
mod vocabulary;

use damier_rules::{GameKind, Kind, Letters, Refusal, Remark, Rules, Square};
use vocabulary::Word;
pub(super) use vocabulary::is_word;

/// What has been said of a move that is not castling.
#[derive(Clone, Default)]
struct Said {
    kind: Option<Kind>,
    file: Option<u8>,
    from: Option<Square>,
    takes: bool,
    /// The kinds of the pieces that it takes.
    victims: Vec<Kind>,
    /// The squares that it goes to or takes on, in order.
    squares: Vec<Square>,
    lands: Option<Square>,
    becomes: Option<Kind>,
    is_en_passant: bool,
}

/// The candidates of an ambiguous move are written with `letters`.
pub(super) fn read<R: Rules>(
    position: &R,
    text: &str,
    letters: Letters,
) -> Result<R::Move, Refusal> {
    let words = vocabulary::read(R::GAME, text).filter(|_| !is_broken_notation(text));
    let words = words.ok_or(Refusal::Unreadable)?;
    if words.contains(&Word::Castles) {
        return castle(position, &words, letters);
    }
    let said = Said::of(&words).ok_or(Refusal::Unreadable)?;
    let mut moves = position.moves().to_vec();
    moves.retain(|&mv| said.fits(position, mv));
    // A pawn that can be taken where it stands is not meant to be taken en passant.
    let arrives = |mv: &R::Move| said.squares.last() == Some(&R::ends(*mv).1);
    if moves.iter().any(arrives) {
        moves.retain(arrives);
    }
    match moves[..] {
        [] => said.explain(position),
        [mv] => Ok(mv),
        // They differ only in what the pawn becomes.
        [mv, ..]
            if R::GAME == GameKind::Chess && moves.iter().all(|&it| R::ends(it) == R::ends(mv)) =>
        {
            position.read_move(&route::<R>(&position.route(mv)), Letters::English)
        }
        _ => {
            // Which pawn is meant is settled before what it becomes.
            moves.retain(|&mv| {
                said.becomes.is_some()
                    || position.becomes(mv).is_none_or(|kind| kind >= Kind::Queen)
            });
            Err(super::typed::ambiguous(position, &moves, letters))
        }
    }
}

/// Whether a text has the dash of notation, and no words. Without its dash, the unfinished `25-`
/// would pass for a move to 25.
fn is_broken_notation(text: &str) -> bool {
    let is_sign = |sign: char| sign.is_ascii_digit() || "-xX ".contains(sign);
    text.trim_end().ends_with('-') || text.contains('-') && text.chars().all(is_sign)
}

/// With no side named it is the one that is allowed, or else the one that is nearer to being so.
fn castle<R: Rules>(position: &R, words: &[Word], letters: Letters) -> Result<R::Move, Refusal> {
    let has_wing = words.contains(&Word::Wing);
    let mut sides = vec!["O-O", "O-O-O"];
    for word in words {
        match word {
            Word::Piece(Kind::King) if !has_wing => {}
            Word::Short | Word::Piece(Kind::King) => sides.retain(|&side| side == "O-O"),
            Word::Long | Word::Piece(Kind::Queen) => sides.retain(|&side| side != "O-O"),
            Word::Castles | Word::Wing => {}
            _ => return Err(Refusal::Unreadable),
        }
    }
    let readings = sides.iter().map(|side| position.read_move(side, Letters::English));
    if let [short, long] = readings.clone().flatten().collect::<Vec<_>>()[..] {
        return Err(super::typed::ambiguous(position, &[short, long], letters));
    }
    let remoteness = |reading: &Result<R::Move, Refusal>| {
        let id = reading.as_ref().err()?.id();
        Some((id == "castle-right-lost", id == "castle-blocked"))
    };
    readings.min_by_key(remoteness).unwrap_or(Err(Refusal::Unreadable))
}

fn route<R: Rules>(squares: &[Square]) -> String {
    squares.iter().map(|&at| R::GAME.square_name(at)).collect::<Vec<_>>().join("-")
}

impl Said {
    fn of(words: &[Word]) -> Option<Said> {
        let mut said = Said::default();
        for (index, &word) in words.iter().enumerate() {
            let (earlier, later) = (&words[..index], &words[index + 1..]);
            let goes_on = later.iter().any(|it| matches!(it, Word::Square(_) | Word::Takes));
            let is_repeated = match (earlier.last(), word) {
                (Some(Word::From), Word::Square(at)) => said.from.replace(at).is_some(),
                (Some(Word::Lands), Word::Square(at)) => said.lands.replace(at).is_some(),
                (_, Word::Square(at)) => {
                    let is_start = said.from.is_none() && !later.contains(&Word::From);
                    match is_start && goes_on && !said.takes {
                        true => said.from = Some(at),
                        false => said.squares.push(at),
                    }
                    false
                }
                (Some(Word::Becomes), Word::Piece(kind)) => said.becomes.replace(kind).is_some(),
                (_, Word::Piece(kind)) if !said.takes && said.squares.is_empty() => {
                    said.kind.replace(kind).is_some()
                }
                (Some(Word::Takes), Word::Piece(kind)) => {
                    said.victims.push(kind);
                    false
                }
                (_, Word::Piece(kind)) if goes_on => {
                    said.victims.push(kind);
                    !said.takes
                }
                (_, Word::Piece(kind)) => said.becomes.replace(kind).is_some(),
                (_, Word::File(file)) => said.takes || said.file.replace(file).is_some(),
                (_, Word::Takes) => std::mem::replace(&mut said.takes, true),
                (_, Word::Passant) => std::mem::replace(&mut said.is_en_passant, true),
                (_, Word::From | Word::Lands | Word::Becomes) => false,
                _ => return None,
            };
            if is_repeated {
                return None;
            }
        }
        said.is_whole().then_some(said)
    }

    /// Whether it says where the move goes, or else who does what. "Take the pawn" is a task, and
    /// not yet its answer.
    fn is_whole(&self) -> bool {
        let has_mover = self.kind.is_some() || self.from.is_some() || self.file.is_some();
        !self.squares.is_empty()
            || self.lands.is_some()
            || has_mover && (self.takes || self.becomes.is_some())
            || self.is_en_passant && self.victims.is_empty()
    }

    fn fits<R: Rules>(&self, position: &R, mv: R::Move) -> bool {
        let ((from, to), taken) = (R::ends(mv), position.taken(mv));
        let kind_on = |at| position.piece_at(at).map(|piece| piece.kind);
        // After "takes" a square holds a victim, or else the piece lands on it.
        let mut landings = self.squares.clone();
        landings.retain(|&at| !(self.takes && taken.contains(at)));
        landings.extend(self.lands);
        let is_on_way = |route: &Vec<Square>| landings.iter().all(|at| route[1..].contains(at));
        self.kind.is_none_or(|kind| kind_on(from) == Some(kind))
            && self.from.is_none_or(|at| at == from)
            && self.file.is_none_or(|file| file == from.file())
            && !(self.takes && taken.is_empty())
            && self.victims.iter().all(|&kind| taken.iter().any(|at| kind_on(at) == Some(kind)))
            && self.becomes.is_none_or(|kind| position.becomes(mv) == Some(kind))
            && (!self.is_en_passant || position.remark(mv) == Some(Remark::EnPassant))
            && landings.last().is_none_or(|&at| at == to)
            && position.routes(mv).iter().any(is_on_way)
    }

    /// What the rules make of words that fit no legal move.
    fn explain<R: Rules>(&self, position: &R) -> Result<R::Move, Refusal> {
        let mover = self.kind.or(self.from.and_then(|at| Some(position.piece_at(at)?.kind)));
        let nobody = Refusal::NoSuchPiece(mover.unwrap_or(R::GAME.kinds()[0]));
        let holds = |at, kind: Kind| position.piece_at(at) == Some(kind.of(!position.turn()));
        let Some(&first) = self.squares.first().or(self.lands.as_ref()) else {
            // Each piece that could be the victim is tried, and the nearest miss is told.
            let victim = self.victims.first().copied().or(self.is_en_passant.then_some(Kind::Pawn));
            let Some(kind) = victim else { return Err(nobody) };
            let targets =
                R::GAME.squares().iter().filter(|&at| !self.is_en_passant && holds(at, kind));
            let misses =
                targets.map(|at| Said { squares: vec![at], ..self.clone() }.explain(position));
            let is_far =
                |miss: &Result<_, Refusal>| miss.as_ref().is_err_and(|it| it.id() == "wrong-shape");
            return misses.min_by_key(is_far).unwrap_or(Err(Refusal::NoSuchVictim(kind)));
        };
        let written = match R::GAME {
            GameKind::Chess => self.in_chess_notation(first)?,
            GameKind::Draughts => route::<R>(&self.landings(position).ok_or(nobody.clone())?),
        };
        let mv = position.read_move(&written, Letters::English)?;
        let moved = position.piece_at(R::ends(mv).0).map(|piece| piece.kind);
        match self.victims.first() {
            _ if self.kind.is_some_and(|kind| moved != Some(kind)) => Err(nobody),
            Some(&kind) => Err(Refusal::NoSuchVictim(kind)),
            None if self.is_en_passant => Err(Refusal::NoSuchVictim(Kind::Pawn)),
            None if self.takes && position.taken(mv).is_empty() => Err(Refusal::EmptySquare(first)),
            None if self.takes || self.becomes.is_some() => Err(nobody),
            // Notation has other names for a move, such as the king going onto his rook.
            None => Ok(mv),
        }
    }

    fn in_chess_notation(&self, to: Square) -> Result<String, Refusal> {
        if self.squares.len() > 1 {
            return Err(Refusal::Unreadable);
        }
        let letter = |kind: Option<Kind>| String::from_iter(kind.map(|it| Letters::English.of(it)));
        let file = self.file.map(|file| char::from(b'a' + file).into());
        let from = self.from.map(|at| GameKind::Chess.square_name(at)).or(file).unwrap_or_default();
        let (takes, to) = (if self.takes { "x" } else { "" }, GameKind::Chess.square_name(to));
        Ok(format!("{}{from}{takes}{to}{}", letter(self.kind), letter(self.becomes)))
    }

    /// The start and the landings of a draughts move. A victim stands for the square behind it.
    fn landings<R: Rules>(&self, position: &R) -> Option<Vec<Square>> {
        let mut own = position.pieces().filter(|(_, piece)| piece.side == position.turn());
        let lone = own.next().filter(|_| own.next().is_none()).map(|(at, _)| at);
        let mut route = vec![self.from.or(lone)?];
        for (index, &at) in self.squares.iter().enumerate() {
            let (here, is_last) = (route[route.len() - 1], index + 1 == self.squares.len());
            let is_behind =
                |&far: &Square| far.distance(at) == 1 && here.between(far).any(|it| it == at);
            let is_jumped = self.takes && position.piece_at(at).is_some();
            let behind = R::GAME.squares().iter().find(is_behind).filter(|_| is_jumped);
            route.push(self.lands.filter(|_| is_last && is_jumped).or(behind).unwrap_or(at));
        }
        route.extend(self.lands.filter(|at| route.last() != Some(at)));
        Some(route)
    }
}
