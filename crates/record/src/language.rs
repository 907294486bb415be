//! The letters that stand for the chess pieces in each language.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::raw::letter_bit;

/// The initials of one language, or of several that share them.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// ISO 639 codes. The first is the one that messages name.
    pub codes: &'static [&'static str],
    /// King, queen, rook, bishop, knight and, where it is ever written, pawn.
    initials: &'static [&'static str],
}

const fn row(codes: &'static [&'static str], initials: &'static [&'static str]) -> Language {
    Language { codes, initials }
}

/// Every language that is read. Of those that read a game alike, the first is named.
pub static LANGUAGES: [Language; 21] = [
    row(&["en"], &["K", "Q", "R", "B", "N", "P"]),
    row(&["fr"], &["R", "D", "T", "F", "C", "P"]),
    row(&["de", "da", "no", "sv", "hr", "sl"], &["K", "D", "T", "L", "S"]),
    row(&["nl"], &["K", "D", "T", "L", "P"]),
    row(&["es", "it", "ca"], &["R", "D", "T", "A", "C", "P"]),
    row(&["pt"], &["R", "D", "T", "B", "C", "P"]),
    row(&["ru"], &["Кр", "Ф", "Л", "С", "К"]),
    row(&["pl"], &["K", "H", "W", "G", "S"]),
    row(&["cs", "sk"], &["K", "D", "V", "S", "J"]),
    row(&["hu"], &["K", "V", "B", "F", "H"]),
    row(&["ro"], &["R", "D", "T", "N", "C"]),
    row(&["fi", "af"], &["K", "D", "T", "L", "R"]),
    row(&["et"], &["K", "L", "V", "O", "R"]),
    row(&["is"], &["K", "D", "H", "B", "R"]),
    row(&["lv"], &["K", "D", "T", "L", "Z"]),
    row(&["lt"], &["K", "V", "B", "R", "Ž"]),
    row(&["tr"], &["Ş", "V", "K", "F", "A"]),
    row(&["uk"], &["Кр", "Ф", "Т", "С", "К"]),
    row(&["bg"], &["Ц", "Д", "Т", "О", "К"]),
    row(&["sr"], &["К", "Д", "Т", "Л", "С"]),
    row(&["el"], &["Ρ", "Β", "Π", "Α", "Ι"]),
];

/// The letters of standard PGN.
pub static ENGLISH: &Language = &LANGUAGES[0];
/// The commonest letters in which `R` is the king.
pub(super) static FRENCH: &Language = &LANGUAGES[1];

/// A set of [`LANGUAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Languages(u32);

impl Languages {
    pub const ALL: Languages = Languages(u32::MAX);
    /// `A` to `Z` as a set of [`letter_bit`], without the `O` of castling.
    pub const CAPITALS: u64 = (letter_bit(b'Z') * 2 - letter_bit(b'A')) & !letter_bit(b'O');

    /// Those that have every capital among `letters`, unless there is no capital or no language.
    pub fn with(letters: u64) -> Option<Languages> {
        static SETS: LazyLock<[u64; 21]> = LazyLock::new(|| {
            LANGUAGES.each_ref().map(|language| {
                let latin = language.initials.iter().filter(|initial| initial.is_ascii());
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
        let index = LANGUAGES.iter().position(|other| std::ptr::eq(other, language));
        index.is_some_and(|index| self.0 >> index & 1 == 1)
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
pub(super) struct Lettered<'a> {
    pub piece: &'a str,
    squares: &'a str,
    pub promotion: &'a str,
}

impl Language {
    pub fn from_code(code: &str) -> Option<&'static Language> {
        LANGUAGES.iter().find(|row| row.codes.iter().any(|own| own.eq_ignore_ascii_case(code)))
    }

    /// `K Q R B N`.
    pub fn initials(&self) -> String {
        self.initials[..5].join(" ")
    }

    /// A move in English SAN, in the letters of this language.
    pub(super) fn spell(&self, english: &str) -> String {
        let own =
            |sign: char| "KQRBN".find(sign).map_or(sign.into(), |at| self.initials[at].to_owned());
        english.chars().map(own).collect()
    }

    /// Whether it is written in Cyrillic or Greek.
    pub(super) fn has_own_script(&self) -> bool {
        !self.initials.iter().any(|initial| initial.is_ascii())
    }

    /// The English letter for an initial of this language.
    pub(super) fn english(&self, initial: &str) -> Option<&'static str> {
        let is_same = |own: &&str| match own.is_ascii() && initial.is_ascii() {
            true => own.eq_ignore_ascii_case(initial),
            false => shape(own).eq(shape(initial)),
        };
        self.initials.iter().position(is_same).map(|piece| ENGLISH.initials[piece])
    }

    /// A move in English letters, or none if it has a letter that this language has not.
    pub(super) fn translate<'a>(&self, word: &'a str) -> Option<Cow<'a, str>> {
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
pub(super) fn is_initial(initial: &str) -> bool {
    !initial.is_empty() && LANGUAGES.iter().any(|language| language.english(initial).is_some())
}

/// Whether a sign names a file. On a Cyrillic keyboard, three of them are typed as they look.
pub(super) fn is_file(sign: char) -> bool {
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
