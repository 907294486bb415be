//! What a raw game means: the standard reading where it has one, or else the loose one that fits.

use std::cmp::Ordering;

use damier_rules::{Claim, Ending, GameKind, Rules, Status};

use crate::builder::Builder;
use crate::letters::{self, Caveat, Initials, LanguageChoice};
use crate::raw::KeyTag;
use crate::replay::{Listener, Replay, Start};
use crate::tags::house_rules;
use crate::{
    AnyPosition, AnyRecord, Cause, Doubt, ENGLISH, Fault, Language, Outcome, RawGame, Record,
    SMALL_GAME, Unplayable, Warning, read_diagram, read_position, variant, with_game, with_rules,
};

/// How many readings of its ambiguous moves are tried for one game.
const TRIALS: usize = 32;

/// Where a game's main line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub plies: usize,
    pub position: AnyPosition,
    pub status: Status,
    pub claims: Vec<Claim>,
    pub warnings: Vec<Warning>,
}

/// A game as far as it can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The game's number in its file, from 1.
    pub number: usize,
    pub record: AnyRecord,
    pub warnings: Vec<Warning>,
    /// Why the record stops short, if it does.
    pub fault: Option<Fault>,
}

impl Reading {
    /// The reading, if it is of the whole game.
    pub fn whole(mut self) -> Result<Reading, Fault> {
        self.fault.take().map_or(Ok(self), Err)
    }

    /// The reading, unless it has a fault and neither a move nor a tag to show above it.
    pub fn worth_showing(self) -> Result<Reading, Fault> {
        let has_moves =
            with_game!(&self.record, record => record.tree.main_line().next().is_some());
        let is_slip =
            self.fault.as_ref().is_some_and(|it| matches!(*it.cause, Cause::Illegal { .. }));
        let is_game = has_moves || is_slip && self.record.tags().iter().next().is_some();
        if is_game { Ok(self) } else { self.whole() }
    }
}

impl RawGame {
    /// Plays every move, those of variations too, and builds nothing.
    pub fn summary(&self) -> Result<Summary, Fault> {
        with_rules!(self.kind(), R => self.play(summarise::<R>))?
    }

    /// Builds the tree as far as the first fault. The error leaves nothing to show.
    pub fn read(&self) -> Result<Reading, Fault> {
        with_rules!(self.kind(), R => self.play(build::<R>))
    }

    /// The tree of a game that has no fault, whatever had to be guessed.
    pub fn record(&self) -> Result<AnyRecord, Fault> {
        Ok(self.read()?.whole()?.record)
    }

    /// The language of its piece letters, or of its file's if it has none.
    pub(crate) fn letters<R: Rules>(&self) -> &'static Language {
        let start = self.start::<R>(&mut self.warnings());
        start.map_or(ENGLISH, |start| self.mend(start).1.language)
    }

    /// Plays the game in the reading that fits it, and hands the end of that to `finish`.
    fn play<R: Rules, L: Listener<R>, T>(
        &self,
        finish: impl FnOnce(Replay<R, L>, Status, Vec<Warning>) -> T,
    ) -> Result<T, Fault> {
        let mut warnings = self.warnings();
        let start = self.start(&mut warnings)?;
        let initials = letters::initials(self);
        if self.language().is_none_or(|language| language == ENGLISH)
            && initials != Initials::Misleading
            && (R::GAME == GameKind::Chess || self.closing_score(R::GAME).is_none())
        {
            let mut replay = Replay::<R, L>::run(self, start, None, self.items());
            let status = replay.game.status();
            // A reading that ends in mate is surely the right one.
            let is_sure = || {
                initials == Initials::English
                    || status == Status::Over(Ending::Checkmate)
                    || !letters::may_be_kings(&replay)
            };
            if replay.fault.is_none() && self.flaw().is_none() && is_sure() {
                compare_with_tags(&mut replay, status, &mut warnings);
                return Ok(finish(replay, status, warnings));
            }
        }
        let (mended, choice) = self.mend(start);
        let mut replay = mended.as_ref().unwrap_or(self).play_in(choice, start, &mut warnings);
        let status = replay.game.status();
        replay.fault = replay.fault.or_else(|| replay.raw.flaw());
        if replay.fault.is_none() {
            compare_with_tags(&mut replay, status, &mut warnings);
        }
        Ok(finish(replay, status, warnings))
    }

    /// Where the game starts, unless it has a fault that leaves nothing to play.
    fn start<R: Rules>(&self, warnings: &mut Vec<Warning>) -> Result<Start<R>, Fault> {
        if let Some(fault) = self.file_fault() {
            return Err(fault);
        } else if let Some((line, name)) = variant::of_tags(self) {
            return Err(self.fault(line, Cause::Variant(name)));
        } else if let Some(flaw) = self.flaw().filter(|it| matches!(*it.cause, Cause::Over(_))) {
            return Err(flaw);
        }
        let house = house_rules(self.tag(KeyTag::HouseRules).map(|(_, list)| list));
        let Some((line, fen)) = self.tag(KeyTag::Fen) else {
            return Ok(Start { position: R::default(), house });
        };
        let is_small = || self.known_tag(SMALL_GAME).is_some();
        let read =
            read_position(fen).or_else(|why| if is_small() { read_diagram(fen) } else { Err(why) });
        let (position, doubt) = read.map_err(|why| match why {
            Unplayable::Setup(game, error) => self.fault(line, Cause::Setup(game, error)),
            Unplayable::Variant(name) => self.fault(line, Cause::Variant(name.into())),
        })?;
        let listed = warnings.extract_if(.., |it| matches!(it.doubt, Doubt::TwoTurns(_))).count();
        if doubt.is_none() && listed == 0 {
            return Ok(Start { position, house });
        }
        // The FEN gives both sides the move. Take the side with which more of the game is legal.
        let reach = |position| letters::choose(self, Start { position, house }).reach;
        match R::pass(&position).map(|other| (other, reach(other).cmp(&reach(position)))) {
            Some((_, Ordering::Equal)) => Err(self.fault(line, Cause::TwoTurns)),
            Some((position, Ordering::Greater)) => Ok(Start { position, house }),
            _ => Ok(Start { position, house }),
        }
    }

    /// The game as it was meant, if that is not as it is written, and its language.
    fn mend<R: Rules>(&self, start: Start<R>) -> (Option<RawGame>, LanguageChoice) {
        let (mut mended, mut choice, _) = self.settle(start, &mut { TRIALS });
        let raw = mended.as_ref().unwrap_or(self);
        if let Some(closing) = raw.closing_score(R::GAME).filter(|it| it.index <= choice.reach) {
            let is_legal = closing.index < choice.reach;
            if !raw.is_ended() || closing.is_tagged && !is_legal {
                let (mut other, item) =
                    (raw.with_score(closing.index), &raw.items()[closing.index]);
                if is_legal && !closing.is_tagged {
                    other.set_flaw(item.line, Cause::ScoreOrMove(raw.text(item).into()));
                }
                (choice, mended) = (letters::choose(&other, start), Some(other));
            }
        }
        (mended, choice)
    }

    /// Rewrites each ambiguous move as the candidate with which most of the game is legal, if only
    /// one is best. The number is how many items that plays, or `usize::MAX` once `trials` run out.
    fn settle<R: Rules>(
        &self,
        start: Start<R>,
        trials: &mut usize,
    ) -> (Option<RawGame>, LanguageChoice, usize) {
        let choice = letters::choose(self, start);
        let Some(left) = trials.checked_sub(choice.candidates.len()) else {
            return (None, choice, usize::MAX);
        };
        *trials = left;
        let (mut best, mut furthest) = (None, choice.reach);
        for candidate in &choice.candidates {
            let rival = self.with_move(choice.reach, &choice.language.spell(candidate));
            let (mended, its_choice, reach) = rival.settle(start, trials);
            match reach.cmp(&furthest) {
                Ordering::Greater => best = Some((mended.unwrap_or(rival), its_choice)),
                Ordering::Equal => best = None,
                Ordering::Less => {}
            }
            furthest = furthest.max(reach);
        }
        match best.filter(|_| furthest < usize::MAX) {
            Some((mended, choice)) => (Some(mended), choice, furthest),
            None => (None, choice, furthest),
        }
    }

    fn play_in<R: Rules, L: Listener<R>>(
        &self,
        LanguageChoice { language, reach, caveat, .. }: LanguageChoice,
        start: Start<R>,
        warnings: &mut Vec<Warning>,
    ) -> Replay<'_, R, L> {
        let items = self.items();
        let is_undecided = matches!(caveat, Some(Caveat::Undecided(_)));
        let played = if is_undecided { &items[..reach] } else { items };
        let mut replay = Replay::run(self, start, Some(language), played);
        match (caveat, replay.fault.as_mut().map(|fault| &mut *fault.cause)) {
            (Some(Caveat::Doubt(line, doubt)), _) => warnings.push(self.warning(line, doubt)),
            (Some(Caveat::Undecided(both)), _) => {
                replay.fault = Some(self.fault(items[reach].line, Cause::TwoReadings(both)));
            }
            (Some(Caveat::LegalIn(other)), Some(Cause::Illegal { legal_in, .. })) => {
                *legal_in = Some(other);
            }
            _ => {}
        }
        replay
    }
}

/// The result of a position in which no move can be played.
fn forced_outcome<R: Rules>(position: &R, status: Status) -> Option<Outcome> {
    let is_forced = status.ending().is_some_and(|it| it.is_loss() || it == Ending::Stalemate);
    is_forced.then(|| Outcome::on_board(status, position.turn()))
}

/// Compares a legal game with its `Result` and `PlyCount` tags. Programs leave stale counts, so only a
/// game that stops with no result is known to be cut short.
fn compare_with_tags<R: Rules, L>(
    replay: &mut Replay<R, L>,
    status: Status,
    warnings: &mut Vec<Warning>,
) {
    warnings.extend(result_doubt(replay, status));
    let (raw, plies) = (replay.raw, replay.raw.plies_set_aside() + replay.main_plies());
    if let Some((line, count)) = raw.tag(KeyTag::PlyCount)
        && let Some(count) = count.parse().ok().filter(|&count| count > plies)
        && forced_outcome(replay.game.position(), status).is_none()
    {
        if raw.is_ended() {
            warnings.push(raw.warning(line, Doubt::FewPlies { plies, count }));
        } else {
            let line = raw.items().last().map_or(line, |last| last.line);
            replay.fault = Some(raw.fault(line, Cause::CutShort { plies, count }));
        }
    }
}

/// What does not add up between the tag, the closing score and the board.
fn result_doubt<R: Rules, L>(replay: &Replay<R, L>, status: Status) -> Option<Warning> {
    let (raw, game): (_, GameKind) = (replay.raw, R::GAME);
    let (line, written) = raw.known_outcome()?;
    let on_board = forced_outcome(replay.game.position(), status);
    let doubt = match (on_board, raw.closing_outcome()) {
        (Some(on_board), _) if on_board != written => {
            Doubt::WrongResult { game, written, on_board }
        }
        (_, Some(closing)) if closing != written => {
            Doubt::TwoResults { game, tag: written, closing }
        }
        _ => return None,
    };
    raw.known_tag(SMALL_GAME).is_none().then(|| raw.warning(line, doubt))
}

fn summarise<R: Rules>(
    replay: Replay<R, ()>,
    status: Status,
    warnings: Vec<Warning>,
) -> Result<Summary, Fault> {
    let plies = replay.raw.plies_set_aside() + replay.main_plies();
    replay.fault.map_or(Ok(()), Err)?;
    let position = AnyPosition::of(*replay.game.position());
    Ok(Summary { plies, position, status, claims: replay.game.claims(), warnings })
}

fn build<R: Rules>(
    replay: Replay<R, Builder<R>>,
    status: Status,
    warnings: Vec<Warning>,
) -> Reading {
    let (outcome, language) = (outcome(&replay, status), replay.language());
    let Replay { raw, mut listener, fault, reach, .. } = replay;
    if fault.as_ref().is_some_and(|fault| matches!(*fault.cause, Cause::Illegal { .. })) {
        listener.leave_unplayed(&raw.words_from(reach, language, R::GAME));
    }
    let record = Record { tags: raw.tags(), tree: listener.finish(), outcome }.into();
    Reading { number: raw.number(), record, warnings, fault }
}

fn outcome<R: Rules, L>(replay: &Replay<R, L>, status: Status) -> Outcome {
    let (raw, position) = (replay.raw, replay.game.position());
    let forced = forced_outcome(position, status);
    match raw.outcome().filter(|_| replay.fault.is_none()) {
        Some(Outcome::Unknown) => forced.unwrap_or_default(),
        // Where the tag and the closing score differ, the board may confirm the score.
        Some(tagged) if forced == raw.closing_outcome() => forced.unwrap_or(tagged),
        Some(written) => written,
        None => Outcome::on_board(status, position.turn()),
    }
}
