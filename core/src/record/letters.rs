//! Deciding, for a whole game, which language its piece letters are in.
//!
//! The game is played in each language. A game whose letters are all English is standard PGN, and
//! only the `R` that is a king across southern Europe casts any doubt on it.

use std::cmp::Reverse;

use damier_rules::{GameKind, Letters, Rules};

use super::language::{ENGLISH, FRENCH, LANGUAGES, Lettered};
use super::raw::Mark;
use super::replay::{Listener, Replay, Start};
use super::{Cause, Doubt, Language, RawGame, TwoReadings};

/// The language to read a game in.
pub(super) struct Choice {
    pub language: &'static Language,
    /// How many items can be played in it.
    pub reach: usize,
    pub caveat: Option<Caveat>,
}

pub(super) enum Caveat {
    /// The game is read, with this doubt about this line.
    Doubt(usize, Doubt),
    /// The game stops where two readings part.
    Undecided(Box<TwoReadings>),
    /// The game has a fault, which it would not have in this language.
    LegalIn(&'static Language),
}

/// Every move that was played, those of variations too.
struct Moves<R: Rules>(Vec<Option<R::Move>>);

impl<R: Rules> Listener<R> for Moves<R> {
    fn new(_start: R) -> Self {
        Moves(Vec::new())
    }

    fn play(&mut self, mv: Option<R::Move>) {
        self.0.push(mv);
    }
}

type Trial<'a, R> = Replay<'a, R, Moves<R>>;

/// What the first signs of a game's moves say, before any is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Initials {
    /// If the game is legal in English, that is what it means.
    English,
    /// Every piece that moves is an `R`.
    OnlyR,
    /// The rules would take one for a pawn's: `Pf3`, `Axb5`.
    Misleading,
}

#[inline]
pub(super) fn initials(raw: &RawGame) -> Initials {
    if raw.has_initial(b"ACDFGHPp") {
        Initials::Misleading
    } else if raw.has_initial(b"R") && !raw.has_initial(b"KQBN") {
        Initials::OnlyR
    } else {
        Initials::English
    }
}

/// Whether a king could have made the first `R` move of a sound English reading, as far as a
/// glance tells.
pub(super) fn may_be_kings<R: Rules, L>(english: &Replay<R, L>) -> bool {
    let (raw, positions) = (english.raw, english.game.positions());
    let plies = raw.items().iter().filter(|item| !matches!(item.mark, Mark::Text | Mark::Nag(_)));
    let main_line = plies.take_while(|item| item.mark == Mark::Move).map(|item| raw.text(item));
    let first = main_line.zip(positions).find(|(word, _)| word.starts_with('R'));
    let first = first.filter(|_| english.main_plies() < positions.len());
    first.is_none_or(|(word, position)| position.read_move(word, Letters::French).is_ok())
}

pub(super) fn choose<R: Rules>(raw: &RawGame, start: Start<R>) -> Choice {
    let play = |language| Trial::run(raw, start, Some(language), raw.items());
    let initials: Vec<&str> = raw.moves().flat_map(|word| Lettered::of(word).initials()).collect();
    let only = raw.language().or((R::GAME != GameKind::Chess).then_some(ENGLISH));
    if let Some(language) = only.or(initials.is_empty().then_some(ENGLISH)) {
        return Choice::of(&play(language), None);
    }
    let is_standard = |initial: &&str| "KQRBNkqrbn".contains(initial);
    if initials.iter().all(is_standard) {
        let rival = initials.iter().all(|&initial| initial == "R").then(|| play(FRENCH));
        let is_sound = |&language: &&'static Language| play(language).fault.is_none();
        let sound = || LANGUAGES.iter().filter(|it| !it.has_own_script()).find(is_sound);
        return english_or(&play(ENGLISH), rival.as_ref(), sound);
    }
    let is_latin = initials.iter().all(|initial| initial.is_ascii());
    let languages = LANGUAGES.iter().filter(|language| !(is_latin && language.has_own_script()));
    let trials: Vec<Trial<R>> = languages.map(play).collect();
    let (english, sound) = (&trials[0], trials.iter().filter(|trial| trial.fault.is_none()));
    // Outside English a capital on a pawn's move is so rare that it yields to any reading without one.
    let names_pawn = |trial: &&Trial<R>| {
        let is_pawn =
            |initial: &&str| matches!(trial.language().english(initial), Some("P") | None);
        trial.language() != ENGLISH && initials.iter().any(is_pawn)
    };
    let has_likelier = sound.clone().any(|trial| !names_pawn(&trial));
    let mut sound = sound.filter(|trial| !(has_likelier && names_pawn(trial)));
    if let Some(first) = sound.next() {
        return match sound.find_map(|other| parting(first, other)) {
            Some((reach, both)) => {
                Choice { reach, ..Choice::of(first, Some(Caveat::Undecided(both))) }
            }
            None => Choice::of(first, None),
        };
    }
    // No language reads it all. The fault is told in the one that has the most of its letters,
    // unless it is an English game with a stray one.
    let known = |trial: &Trial<R>| {
        initials.iter().filter(|initial| trial.language().english(initial).is_some()).count()
    };
    let best = trials.iter().min_by_key(|trial| Reverse((known(trial), trial.reach)));
    let is_english =
        |best: &&Trial<R>| english.reach > best.reach && 2 * known(english) > initials.len();
    Choice::of(best.filter(|best| !is_english(best)).unwrap_or(english), None)
}

/// Decides a game whose letters are all English. `sound` finds a language that reads all of it.
fn english_or<R: Rules>(
    english: &Trial<R>,
    rival: Option<&Trial<R>>,
    sound: impl FnOnce() -> Option<&'static Language>,
) -> Choice {
    let line = |index: usize| english.raw.items()[index].line;
    match (&english.fault, rival) {
        (None, Some(rival)) if rival.fault.is_none() => {
            let doubt = parting(english, rival)
                .map(|(index, both)| Caveat::Doubt(line(index), Doubt::TwoReadings(both)));
            Choice::of(english, doubt)
        }
        (None, _) => Choice::of(english, None),
        (Some(_), Some(rival)) if rival.reach > english.reach => {
            let doubt = Doubt::OtherLetters(rival.language());
            Choice::of(rival, Some(Caveat::Doubt(line(english.reach), doubt)))
        }
        (Some(fault), _) => {
            let is_illegal = matches!(*fault.cause, Cause::Illegal { .. });
            Choice::of(english, is_illegal.then(sound).flatten().map(Caveat::LegalIn))
        }
    }
}

/// The first item that two sound readings play differently, and how.
fn parting<R: Rules>(one: &Trial<R>, other: &Trial<R>) -> Option<(usize, Box<TwoReadings>)> {
    let items = one.raw.items();
    let plies = (0..items.len()).filter(|&at| matches!(items[at].mark, Mark::Move | Mark::Null));
    let pairs = one.listener.0.iter().zip(&other.listener.0);
    let (index, (&first, &second)) = plies.zip(pairs).find(|(_, (a, b))| a != b)?;
    let before = Replay::<R, ()>::run(one.raw, one.start, Some(one.language()), &items[..index]);
    let spelled = |mv| before.position().write_move(mv, Letters::English);
    let readings = [(one.language(), spelled(first?)), (other.language(), spelled(second?))];
    let written = before.written(one.raw.text(&items[index]));
    Some((index, TwoReadings { written, readings }.into()))
}

impl Choice {
    fn of<R: Rules>(trial: &Trial<R>, caveat: Option<Caveat>) -> Choice {
        Choice { language: trial.language(), reach: trial.reach, caveat }
    }
}
