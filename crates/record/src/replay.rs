//! Playing the moves of a raw game in one reading, with or without building their tree.

use damier_rules::{
    Game, GameKind, HouseRules, Kind, Letters, Refusal, Rules, Side, Square, Squares,
};

use crate::fault::excerpt;
use crate::language::Lettered;
use crate::raw::{Item, ItemKind, KeyTag};
use crate::tree::Ply;
use crate::{AnyPosition, Cause, ENGLISH, Fault, Language, RawGame, WrittenMove, variant};

/// Receives each part of a game once it is known to be legal. `()` keeps nothing.
pub(crate) trait Listener<R: Rules> {
    fn new(start: R) -> Self;
    fn play(&mut self, _mv: Option<R::Move>) {}
    fn comment<'a>(&mut self, _text: impl FnOnce() -> &'a str) {}
    fn nag(&mut self, _nag: u32) {}
    fn open(&mut self) {}
    fn close(&mut self) {}
}

impl<R: Rules> Listener<R> for () {
    fn new(_start: R) {}
}

#[derive(Clone, Copy)]
pub(crate) struct Start<R> {
    pub position: R,
    pub house: HouseRules,
}

/// A raw game, played as far as it can be.
pub(crate) struct Replay<'a, R: Rules, L> {
    pub raw: &'a RawGame,
    pub start: Start<R>,
    /// With none, moves go to the rules as they are written.
    language: Option<&'static Language>,
    /// The main line since its last null move.
    pub game: Game<R>,
    /// The plies of the main line up to there, and the position before that null move.
    before_null: Option<(usize, R)>,
    /// The variations that are open, the innermost last.
    branches: Vec<Variation<R>>,
    /// Whether a reply has stood in parentheses, and whether one does now.
    has_replies: bool,
    in_reply: bool,
    pub listener: L,
    /// How many items were played.
    pub reach: usize,
    /// Why the next one could not be.
    pub fault: Option<Fault>,
}

struct Variation<R> {
    /// The position before the last move, once there is one.
    previous: Option<R>,
    position: R,
    /// How many plies from the start of the game `position` is.
    plies: usize,
}

impl<'a, R: Rules, L: Listener<R>> Replay<'a, R, L> {
    /// Plays `items`, which are the first of those of `raw`.
    pub fn run(
        raw: &'a RawGame,
        start: Start<R>,
        language: Option<&'static Language>,
        items: &[Item],
    ) -> Self {
        let mut replay = Replay {
            raw,
            start,
            language,
            game: Game::with_capacity(start.position, start.house, raw.plies()),
            before_null: None,
            branches: Vec::new(),
            has_replies: false,
            in_reply: false,
            listener: L::new(start.position),
            reach: items.len(),
            fault: None,
        };
        for (index, item) in items.iter().enumerate() {
            if let Err(cause) = replay.step(index, item) {
                (replay.reach, replay.fault) = (index, Some(raw.fault(item.line, *cause)));
                break;
            }
        }
        replay
    }

    #[inline(always)]
    fn step(&mut self, index: usize, item: &Item) -> Result<(), Box<Cause>> {
        let raw = self.raw;
        match item.kind {
            ItemKind::Move if self.branches.is_empty() && self.language.is_none() => {
                match self.game.play_text(raw.text(item), Letters::English) {
                    Ok(mv) => self.listener.play(Some(mv)),
                    Err(refusal) => return Err(self.refused(raw.text(item), refusal)),
                }
            }
            ItemKind::Move => self.play(raw.text(item))?,
            ItemKind::Null => self.pass(raw.text(item))?,
            ItemKind::Text => self.listener.comment(|| raw.text(item)),
            ItemKind::Nag(nag) => self.listener.nag(nag),
            ItemKind::Open(side) if self.is_reply(side, &raw.items()[index + 1..]) => {
                (self.has_replies, self.in_reply) = (true, true);
            }
            ItemKind::Close if self.in_reply => self.in_reply = false,
            ItemKind::Open(_) => {
                let position = self.previous().ok_or(Cause::EarlyVariation)?;
                self.branches.push(Variation { previous: None, position, plies: self.plies() - 1 });
                self.listener.open();
            }
            ItemKind::Close => {
                self.branches.pop();
                self.listener.close();
            }
        }
        Ok(())
    }

    /// Any move but a standard one of the main line.
    #[inline(never)]
    fn play(&mut self, text: &str) -> Result<(), Box<Cause>> {
        let position = self.position();
        let reading = self.read(&position, text);
        let reading = reading.ok_or_else(|| Cause::MixedLetters(self.written(text)))?;
        let mv = reading.map_err(|refusal| self.refused(text, refusal))?;
        match self.branches.last_mut() {
            Some(branch) => branch.go_to(position.after(mv)),
            None => self.game.play(mv).map_err(|refusal| self.refused(text, refusal))?,
        }
        self.listener.play(Some(mv));
        Ok(())
    }

    #[cold]
    fn pass(&mut self, text: &str) -> Result<(), Box<Cause>> {
        let (position, plies) = (self.position(), self.plies());
        let passed = position.after_null().ok_or_else(|| Cause::NullMove(self.written(text)))?;
        match self.branches.last_mut() {
            Some(branch) => branch.go_to(passed),
            None => {
                self.game = Game::new(passed, self.start.house);
                self.before_null = Some((plies + 1, position));
            }
        }
        self.listener.play(None);
        Ok(())
    }
}

impl<R: Rules, L> Replay<'_, R, L> {
    fn read(&self, position: &R, text: &str) -> Option<Result<R::Move, Refusal>> {
        match self.language {
            None => Some(position.read_move(text, Letters::English)),
            Some(language) => read_loose_move(position, text, language),
        }
    }

    /// Whether the parenthesis before `rest` holds one move, which is the reply and no variation:
    /// `1. 32-28 (19-23)`. If it can be either, the next move tells, or else earlier parentheses.
    #[inline(never)]
    fn is_reply(&self, numbered: Option<Side>, rest: &[Item]) -> bool {
        let (now, before) = (self.position(), self.previous());
        if numbered.is_some_and(|side| side != now.turn() || before.is_none()) {
            return false;
        }
        let mut rest =
            rest.iter().filter(|item| !matches!(item.kind, ItemKind::Text | ItemKind::Nag(_)));
        let (Some(lone), Some(ItemKind::Close)) = (rest.next(), rest.next().map(|it| it.kind))
        else {
            return false;
        };
        let read = |position: R, item: &Item| self.read(&position, self.raw.text(item));
        let fits = |position, item: &Item| {
            item.kind == ItemKind::Move
                && matches!(read(position, item), Some(Ok(_) | Err(Refusal::Ambiguous { .. })))
        };
        let mut signs = (before.is_some_and(|before| fits(before, lone)), fits(now, lone));
        if let ((true, true), Some(Ok(reply)), Some(next)) = (signs, read(now, lone), rest.next()) {
            signs = (fits(now, next), fits(now.after(reply), next));
        }
        let (is_variation, is_reply) = signs;
        if is_variation == is_reply { self.has_replies } else { is_reply }
    }

    pub fn language(&self) -> &'static Language {
        self.language.unwrap_or(ENGLISH)
    }

    pub fn position(&self) -> R {
        self.branches.last().map_or(*self.game.position(), |branch| branch.position)
    }

    fn previous(&self) -> Option<R> {
        let before_null = self.before_null.map(|(_, position)| position);
        let of_main_line = || self.game.positions().iter().nth_back(1).copied().or(before_null);
        self.branches.last().map_or_else(of_main_line, |branch| branch.previous)
    }

    pub fn main_plies(&self) -> usize {
        self.before_null.map_or(0, |(plies, _)| plies) + self.game.moves().len()
    }

    fn plies(&self) -> usize {
        self.branches.last().map_or(self.main_plies(), |branch| branch.plies)
    }

    /// The move that comes next, which the file writes as `text`.
    pub fn written(&self, text: &str) -> WrittenMove {
        WrittenMove {
            ply: Ply::of(&self.start.position).plus(self.plies()),
            text: excerpt(text),
            language: self.language(),
            in_variation: !self.branches.is_empty(),
            encoding: self.raw.encoding_of_moves(),
        }
    }

    #[cold]
    fn refused(&self, text: &str, refusal: Refusal) -> Box<Cause> {
        let position = self.position();
        let is_opening = self.plies() == 0
            && self.raw.tag(KeyTag::GameType).is_none()
            && position == R::default();
        Box::new(match variant::of_opening(text).filter(|_| is_opening) {
            Some(name) => Cause::Variant(name.to_owned()),
            None => Cause::Illegal {
                written: self.written(text),
                position: AnyPosition::of(position).into(),
                refusal: refusal.into(),
                legal_in: None,
            },
        })
    }
}

impl<R: Copy> Variation<R> {
    fn go_to(&mut self, position: R) {
        *self = Variation { previous: Some(self.position), position, plies: self.plies + 1 };
    }
}

/// Reads a move in the letters of `language`, more loosely than the rules do. It is `None` if the
/// move has a letter of another language.
fn read_loose_move<R: Rules>(
    position: &R,
    word: &str,
    language: &Language,
) -> Option<Result<R::Move, Refusal>> {
    let read = |text: &str| position.read_move(text, Letters::English);
    let english = language.translate(word)?;
    let mut fitting = match read(&english) {
        // Under caps lock `CXD4` is the move of a piece, or of the c-pawn.
        reading if Lettered::of(word).may_be_file() && english != word => {
            let Ok(pawn) = read(&word.to_ascii_lowercase()) else { return Some(reading) };
            [pawn].into_iter().chain(reading).collect()
        }
        Ok(mv) => vec![mv],
        Err(refusal) => match abridged(position, word) {
            fitting if fitting.is_empty() => return Some(Err(refusal)),
            fitting => fitting,
        },
    };
    fitting.dedup();
    Some(match fitting[..] {
        [only] => Ok(only),
        _ => Err(Refusal::Ambiguous {
            candidates: fitting
                .iter()
                .map(|&mv| position.write_move(mv, Letters::English))
                .collect(),
            squares: fitting.iter().map(|&mv| R::ends(mv).0).collect::<Squares>(),
        }),
    })
}

/// The moves that fit a capture of which only a part is written.
fn abridged<R: Rules>(position: &R, word: &str) -> Vec<R::Move> {
    let moves = position.moves();
    let moves = moves.iter().copied();
    match R::GAME {
        GameKind::Chess => moves.filter(|&mv| has_files(position, mv, word)).collect(),
        GameKind::Draughts => {
            let names = word.split(|sign: char| !sign.is_ascii_digit());
            let names = names.filter(|name| !name.is_empty());
            let named: Option<Vec<Square>> = names.map(|name| R::GAME.square(name)).collect();
            let named = named.filter(|named| named.len() > 2).unwrap_or_default();
            moves.filter(|&mv| position.routes(mv).iter().any(|way| passes(way, &named))).collect()
        }
    }
}

/// Whether `word` is the two files of a pawn's capture: `ed`, `exd`.
fn has_files<R: Rules>(position: &R, mv: R::Move, word: &str) -> bool {
    let ([first, last] | [first, b'x' | b':', last]) = word.as_bytes() else { return false };
    let (from, to) = R::ends(mv);
    let is_on = |file: &u8, at| R::GAME.square_name(at).as_bytes().first() == Some(file);
    let is_pawn = position.piece_at(from).is_some_and(|piece| piece.kind == Kind::Pawn);
    is_pawn && first != last && is_on(first, from) && is_on(last, to)
}

/// Whether a route has the ends of `named`, and the squares between them in that order.
fn passes(route: &[Square], named: &[Square]) -> bool {
    let mut landings = route.iter();
    (route.first(), route.last()) == (named.first(), named.last())
        && named.iter().all(|square| landings.any(|landing| landing == square))
}
