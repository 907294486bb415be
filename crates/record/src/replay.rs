//! Playing the moves of a raw game in one reading, with or without building their tree.

use damier_rules::{Game, HouseRules, Letters, Refusal, Rules, Side};

use super::fault::excerpt;
use super::raw::{Item, Key, Mark};
use super::{AnyPosition, Cause, ENGLISH, Fault, Language, RawGame, WrittenMove, loose, variant};
use crate::tree::Ply;

/// What is told of each part of a game, once it is known to be sound. `()` keeps nothing.
pub(super) trait Listener<R: Rules> {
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
pub(super) struct Start<R> {
    pub position: R,
    pub house: HouseRules,
}

/// A raw game, played as far as it can be.
pub(super) struct Replay<'a, R: Rules, L> {
    pub raw: &'a RawGame,
    pub start: Start<R>,
    /// With none, moves go to the rules as they are written.
    language: Option<&'static Language>,
    /// The main line since its last null move.
    pub game: Game<R>,
    /// The plies of the main line up to there, and the position before that null move.
    before_null: Option<(usize, R)>,
    /// The variations that are open, the innermost last.
    branches: Vec<Branch<R>>,
    /// Whether a reply has stood in parentheses, and whether one does now.
    has_replies: bool,
    in_reply: bool,
    pub listener: L,
    /// How many items were played.
    pub reach: usize,
    /// Why the next one could not be.
    pub fault: Option<Fault>,
}

struct Branch<R> {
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
        match item.mark {
            Mark::Move if self.branches.is_empty() && self.language.is_none() => {
                match self.game.play_text(raw.text(item), Letters::English) {
                    Ok(mv) => self.listener.play(Some(mv)),
                    Err(refusal) => return Err(self.refused(raw.text(item), refusal)),
                }
            }
            Mark::Move => self.play(raw.text(item))?,
            Mark::Null => self.pass(raw.text(item))?,
            Mark::Text => self.listener.comment(|| raw.text(item)),
            Mark::Nag(nag) => self.listener.nag(nag),
            Mark::Open(side) if self.is_reply(side, &raw.items()[index + 1..]) => {
                (self.has_replies, self.in_reply) = (true, true);
            }
            Mark::Close if self.in_reply => self.in_reply = false,
            Mark::Open(_) => {
                let position = self.previous().ok_or(Cause::EarlyVariation)?;
                self.branches.push(Branch { previous: None, position, plies: self.plies() - 1 });
                self.listener.open();
            }
            Mark::Close => {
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
            Some(language) => loose::read_move(position, text, language),
        }
    }

    /// Whether the parenthesis before `rest` holds one move, which is the reply and no variation:
    /// `1. 32-28 (19-23)`. If it can be either, the next move tells, or else the game's habit.
    #[inline(never)]
    fn is_reply(&self, numbered: Option<Side>, rest: &[Item]) -> bool {
        let (now, before) = (self.position(), self.previous());
        if numbered.is_some_and(|side| side != now.turn() || before.is_none()) {
            return false;
        }
        let mut rest = rest.iter().filter(|item| !matches!(item.mark, Mark::Text | Mark::Nag(_)));
        let (Some(lone), Some(Mark::Close)) = (rest.next(), rest.next().map(|it| it.mark)) else {
            return false;
        };
        let read = |position: R, item: &Item| self.read(&position, self.raw.text(item));
        let fits = |position, item: &Item| {
            item.mark == Mark::Move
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
        let is_opening =
            self.plies() == 0 && self.raw.tag(Key::GameType).is_none() && position == R::default();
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

impl<R: Copy> Branch<R> {
    fn go_to(&mut self, position: R) {
        *self = Branch { previous: Some(self.position), position, plies: self.plies + 1 };
    }
}
