//! Reading the piece letters of a recorded move, in any language that [`Letters`] has.

use std::borrow::Cow;
use std::sync::LazyLock;

use damier_rules::Letters;

use crate::raw::letter_bit;

/// A set of [`Letters`] as the language that a game is read in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub Letters);

/// Every language that is read. Of those that read a game alike, the first is named.
pub static LANGUAGES: [Language; Letters::ALL.len()] = {
    let mut all = [Language(Letters::English); Letters::ALL.len()];
    let mut index = 0;
    while index < all.len() {
        all[index] = Language(Letters::ALL[index]);
        index += 1;
    }
    all
};

/// The letters of standard PGN.
pub static ENGLISH: &Language = &Language(Letters::English);
/// The commonest letters in which `R` is the king.
pub(crate) static FRENCH: &Language = &Language(Letters::French);

/// A set of [`LANGUAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Languages(u32);

impl Languages {
    pub const ALL: Languages = Languages(u32::MAX);
    /// `A` to `Z` as a set of [`letter_bit`], without the `O` of castling.
    pub const CAPITALS: u64 = (letter_bit(b'Z') * 2 - letter_bit(b'A')) & !letter_bit(b'O');

    /// Those that have every capital among `letters`, unless there is no capital or no language.
    pub fn with(letters: u64) -> Option<Languages> {
        static SETS: LazyLock<[u64; Letters::ALL.len()]> = LazyLock::new(|| {
            LANGUAGES.each_ref().map(|language| {
                let latin = language.0.initials().iter().filter(|initial| initial.is_ascii());
                latin.map(|initial| letter_bit(initial.as_bytes()[0])).sum()
            })
        });
        let capitals = Some(letters & Languages::CAPITALS).filter(|&set| set != 0)?;
        let fitting = SETS.iter().rfold(0, |bits, set| bits << 1 | u32::from(capitals & !set == 0));
        Languages::ALL.and(Languages(fitting))
    }

    /// Those that are in both sets, if any is.
    pub fn and(self, other: Languages) -> Option<Languages> {
        Some(Languages(self.0 & other.0)).filter(|both| both.0 != 0)
    }

    pub fn has(self, language: &Language) -> bool {
        self.0 >> language.0 as u32 & 1 == 1
    }

    pub fn is_settled(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Language> {
        LANGUAGES.iter().filter(move |language| self.has(language))
    }
}

/// A move cut at its piece letters: `D`, `xe8=` and nothing, or nothing, `e8=` and `D`.
#[derive(Clone, Copy)]
pub(crate) struct Lettered<'a> {
    pub piece: &'a str,
    squares: &'a str,
    pub promotion: &'a str,
}

impl Language {
    pub fn from_code(code: &str) -> Option<&'static Language> {
        Letters::from_code(code).map(|letters| &LANGUAGES[letters as usize])
    }

    /// The ISO 639 code by which messages name it.
    pub fn code(&self) -> &'static str {
        self.0.codes()[0]
    }

    /// `K Q R B N`.
    pub fn initials(&self) -> String {
        self.0.initials()[..5].join(" ")
    }

    /// A move in English SAN, in the letters of this language.
    pub(crate) fn spell(&self, english: &str) -> String {
        self.0.spell(english)
    }

    /// Whether it is written in Cyrillic or Greek.
    pub(crate) fn has_own_script(&self) -> bool {
        !self.0.initials().iter().any(|initial| initial.is_ascii())
    }

    /// The English letter for an initial of this language.
    pub(crate) fn english(&self, initial: &str) -> Option<&'static str> {
        let is_same = |own: &&str| match own.is_ascii() && initial.is_ascii() {
            true => own.eq_ignore_ascii_case(initial),
            false => shape(own).eq(shape(initial)),
        };
        self.0.initials().iter().position(is_same).map(|piece| ENGLISH.0.initials()[piece])
    }

    /// A move in English letters, or none if it has a letter that this language has not.
    pub(crate) fn translate<'a>(&self, word: &'a str) -> Option<Cow<'a, str>> {
        let lettered @ Lettered { piece, squares, promotion } = Lettered::of(word);
        if piece.is_empty() && promotion.is_empty() {
            return Some(word.into());
        }
        let english =
            |initial| if str::is_empty(initial) { Some("") } else { self.english(initial) };
        // Programs write English promotions after coordinates.
        let is_coordinates = piece.is_empty() && promotion.starts_with(char::is_lowercase);
        let promotion = match ENGLISH.english(promotion).filter(|_| is_coordinates) {
            Some(letter) => letter,
            None => english(promotion)?,
        };
        // Editors put a capital on a pawn's file too.
        let is_file = matches!(piece, "A" | "F" | "G" | "H") || lettered.may_be_file();
        let piece = english(piece).or(is_file.then_some(piece))?;
        Some([piece, squares, promotion].concat().into())
    }
}

impl<'a> Lettered<'a> {
    /// Cuts off the letters that some language has, where what is left ends in a square.
    pub fn of(word: &'a str) -> Lettered<'a> {
        let ends = word.char_indices().map(|(at, sign)| at + sign.len_utf8()).take(2);
        let is_piece = |&end: &usize| {
            let (initial, rest) = word.split_at(end);
            initial.ends_with(|sign: char| sign.is_alphabetic() && !is_file(sign) && sign != 'x')
                && !initial.starts_with(is_file)
                && holds_square(rest)
                && is_initial(initial)
        };
        let (piece, rest) = word.split_at(ends.filter(is_piece).last().unwrap_or(0));
        let tail = rest.rfind(['1', '8']).map_or("", |rank| &rest[rank + 1..]);
        let promotion = tail.trim_start_matches(['=', '(', '/', ' ']);
        match promotion.trim_end_matches([')', '+', '#']) {
            letter if is_initial(letter) && holds_square(rest) => {
                let squares = &rest[..rest.len() - promotion.len()];
                Lettered { piece, squares, promotion: letter }
            }
            _ => Lettered { piece, squares: rest, promotion: "" },
        }
    }

    /// Whether its first letter could as well be a pawn's file, because it is all in capitals.
    pub fn may_be_file(self) -> bool {
        matches!(self.piece.as_bytes(), [b'A'..=b'H']) && !self.squares.contains(char::is_lowercase)
    }

    /// Those of its two letters that it has.
    pub fn initials(self) -> impl Iterator<Item = &'a str> {
        [self.piece, self.promotion].into_iter().filter(|initial| !initial.is_empty())
    }
}

/// Whether some language has this initial.
pub(crate) fn is_initial(initial: &str) -> bool {
    !initial.is_empty() && LANGUAGES.iter().any(|language| language.english(initial).is_some())
}

/// Whether a sign names a file. On a Cyrillic keyboard, three of them are typed as they look.
pub(crate) fn is_file(sign: char) -> bool {
    matches!(sign, 'a'..='h' | 'а' | 'с' | 'е')
}

fn holds_square(text: &str) -> bool {
    let is_square = |(file, rank): (char, char)| {
        is_file(file.to_ascii_lowercase()) && matches!(rank, '1'..='8')
    };
    text.chars().zip(text.chars().skip(1)).any(is_square)
}

/// How an initial looks in capitals. Those who switch keyboards mix the letters that look alike.
fn shape(initial: &str) -> impl Iterator<Item = char> {
    initial.chars().flat_map(char::to_uppercase).map(|capital| match capital {
        'Α' | 'А' => 'A',
        'Β' | 'В' => 'B',
        'С' => 'C',
        'Ι' => 'I',
        'Κ' | 'К' => 'K',
        'О' => 'O',
        'Ρ' | 'Р' => 'P',
        'Т' => 'T',
        _ => capital,
    })
}
