//! Deciding, for a whole game, which language its piece letters are in.
//!
//! The game is played in each language, and the file's other games decide between those that fit.
//! One whose letters are all English is standard PGN, unless they show another language that has
//! these letters too: across southern Europe `R` is the king.

use std::cmp::Reverse;

use damier_rules::{GameKind, Letters, Refusal, Rules};

use crate::language::{ENGLISH, FRENCH, LANGUAGES, Lettered};
use crate::raw::ItemKind;
use crate::replay::{Listener, Replay, Start};
use crate::{Cause, Doubt, Language, RawGame, TwoReadings};

/// The language to read a game in.
pub(crate) struct LanguageChoice {
    pub language: &'static Language,
    /// How many items can be played in it.
    pub reach: usize,
    pub caveat: Option<Caveat>,
    /// The moves that the next item could be, if it is ambiguous.
    pub candidates: Vec<String>,
}

pub(crate) enum Caveat {
    /// The game is read, with this doubt about this line.
    Doubt(usize, Doubt),
    /// The game stops at the first move on which two readings differ.
    Undecided(Box<TwoReadings>),
    /// The game has a fault, which it would not have in this language.
    LegalIn(&'static Language),
}

/// Every move that was played, those of variations too.
struct PlayedMoves<R: Rules>(Vec<Option<R::Move>>);

impl<R: Rules> Listener<R> for PlayedMoves<R> {
    fn new(_start: R) -> Self {
        PlayedMoves(Vec::new())
    }

    fn play(&mut self, mv: Option<R::Move>) {
        self.0.push(mv);
    }
}

type Trial<'a, R> = Replay<'a, R, PlayedMoves<R>>;

/// What the first signs of a game's moves say, before any is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Initials {
    /// If the game is legal in English, that is what it means.
    English,
    /// Every piece that moves is an `R`, and nothing in the file says which piece that is.
    OnlyR,
    /// The file is in another language, or the rules would take one for a pawn's: `Pf3`, `Axb5`.
    Misleading,
}

pub(crate) fn initials(raw: &RawGame) -> Initials {
    if raw.has_initial(b"ACDFGHPp") || !raw.file_languages.has(ENGLISH) {
        Initials::Misleading
    } else if raw.has_initial(b"R") && raw.file_languages.has(FRENCH) {
        Initials::OnlyR
    } else {
        Initials::English
    }
}

/// Whether the first `R` move of a legal English reading could also be a king's. In doubt it says
/// yes, and the game is then replayed in both languages.
pub(crate) fn may_be_kings<R: Rules, L>(english: &Replay<R, L>) -> bool {
    let (raw, positions) = (english.raw, english.game.positions());
    let plies =
        raw.items().iter().filter(|item| !matches!(item.kind, ItemKind::Text | ItemKind::Nag(_)));
    let main_line = plies.take_while(|item| item.kind == ItemKind::Move).map(|item| raw.text(item));
    let first = main_line.zip(positions).find(|(word, _)| word.starts_with('R'));
    let first = first.filter(|_| english.main_plies() < positions.len());
    first.is_none_or(|(word, position)| position.read_move(word, Letters::French).is_ok())
}

pub(crate) fn choose<R: Rules>(raw: &RawGame, start: Start<R>) -> LanguageChoice {
    let play = |language| Trial::run(raw, start, Some(language), raw.items());
    let initials: Vec<&str> = raw.moves().flat_map(|word| Lettered::of(word).initials()).collect();
    let file = raw.file_languages;
    let only = raw.language().or((R::GAME != GameKind::Chess).then_some(ENGLISH));
    if let Some(language) = only.or(file.iter().next().filter(|_| initials.is_empty())) {
        return LanguageChoice::of(&play(language), None);
    }
    let is_standard = initials.iter().all(|initial| "KQRBNkqrbn".contains(initial));
    let has_all = |language: &Language| initials.iter().all(|it| language.english(it).is_some());
    if is_standard && (file.has(ENGLISH) || !file.iter().any(has_all)) {
        let rival = (file.has(FRENCH) && has_all(FRENCH)).then(|| play(FRENCH));
        let is_sound = |&language: &&'static Language| play(language).fault.is_none();
        let sound = || LANGUAGES.iter().filter(|it| !it.has_own_script()).find(is_sound);
        return english_or(&play(ENGLISH), rival.as_ref(), sound);
    }
    let is_latin = initials.iter().all(|initial| initial.is_ascii());
    let languages = LANGUAGES.iter().filter(|language| !(is_latin && language.has_own_script()));
    // The file's other games narrow the languages, unless this game has letters that they lack.
    let is_shown =
        is_latin && file.iter().any(has_all) && (is_standard || raw.languages() != Some(file));
    let languages = languages.filter(|language| !is_shown || file.has(language));
    let trials: Vec<Trial<R>> = languages.map(play).collect();
    let (english, sound) = (&play(ENGLISH), trials.iter().filter(|trial| trial.fault.is_none()));
    // Outside English, a pawn's move rarely has a capital, so a reading that needs none is preferred.
    let names_pawn = |trial: &&Trial<R>| {
        let is_pawn =
            |initial: &&str| matches!(trial.language().english(initial), Some("P") | None);
        trial.language() != ENGLISH && initials.iter().any(is_pawn)
    };
    let has_likelier = sound.clone().any(|trial| !names_pawn(&trial));
    let mut sound = sound.filter(|trial| !(has_likelier && names_pawn(trial)));
    if let Some(first) = sound.next() {
        return match sound.find_map(|other| first_difference(first, other)) {
            Some((reach, both)) => {
                LanguageChoice { reach, ..LanguageChoice::of(first, Some(Caveat::Undecided(both))) }
            }
            None => LanguageChoice::of(first, None),
        };
    }
    // No language reads it all. The fault is told in the one that has the most of its letters,
    // unless it is an English game with a stray one.
    let known = |trial: &Trial<R>| {
        initials.iter().filter(|initial| trial.language().english(initial).is_some()).count()
    };
    let best = trials.iter().min_by_key(|trial| Reverse((known(trial), trial.reach)));
    let is_english = |best: &&Trial<R>| {
        !is_standard && english.reach > best.reach && 2 * known(english) > initials.len()
    };
    LanguageChoice::of(best.filter(|best| !is_english(best)).unwrap_or(english), None)
}

/// Decides a game whose letters are all English. `sound` finds a language that reads all of it.
fn english_or<R: Rules>(
    english: &Trial<R>,
    rival: Option<&Trial<R>>,
    sound: impl FnOnce() -> Option<&'static Language>,
) -> LanguageChoice {
    let line = |index: usize| english.raw.items()[index].line;
    match (&english.fault, rival) {
        (None, Some(rival)) if rival.fault.is_none() => {
            let doubt = first_difference(english, rival)
                .map(|(index, both)| Caveat::Doubt(line(index), Doubt::TwoReadings(both)));
            LanguageChoice::of(english, doubt)
        }
        (None, _) => LanguageChoice::of(english, None),
        (Some(fault), _) => {
            let is_illegal = matches!(*fault.cause, Cause::Illegal { .. });
            LanguageChoice::of(english, is_illegal.then(sound).flatten().map(Caveat::LegalIn))
        }
    }
}

/// The first item that two sound readings play differently, and how.
fn first_difference<R: Rules>(
    one: &Trial<R>,
    other: &Trial<R>,
) -> Option<(usize, Box<TwoReadings>)> {
    let items = one.raw.items();
    let plies =
        (0..items.len()).filter(|&at| matches!(items[at].kind, ItemKind::Move | ItemKind::Null));
    let pairs = one.listener.0.iter().zip(&other.listener.0);
    let (index, (&first, &second)) = plies.zip(pairs).find(|(_, (a, b))| a != b)?;
    let before = Replay::<R, ()>::run(one.raw, one.start, Some(one.language()), &items[..index]);
    let spelled = |mv| before.position().write_move(mv, Letters::English);
    let readings = [(one.language(), spelled(first?)), (other.language(), spelled(second?))];
    let written = before.written(one.raw.text(&items[index]));
    Some((index, TwoReadings { written, readings }.into()))
}

impl LanguageChoice {
    fn of<R: Rules>(trial: &Trial<R>, caveat: Option<Caveat>) -> LanguageChoice {
        let candidates = match trial.fault.as_ref().map(|fault| &*fault.cause) {
            Some(Cause::Illegal { refusal, .. }) => match &**refusal {
                Refusal::Ambiguous { candidates, .. } => candidates.clone(),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        };
        LanguageChoice { language: trial.language(), reach: trial.reach, caveat, candidates }
    }
}
