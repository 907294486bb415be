//! The letters that stand for the pieces, in each language.

use crate::{GameKind, Kind, Piece};

/// The order of the initials in a row of the table. A row may stop after the knight.
const COLUMNS: [Kind; 8] = {
    use Kind::*;
    [King, Queen, Rook, Bishop, Knight, Pawn, Man, FlyingKing]
};

/// Defines [`Letters`] from a table with a row for each set: its name, its codes and its initials.
macro_rules! table {
    ($($name:ident $codes:tt $initials:tt,)*) => {
        /// The initials of the pieces in one language, or in several that share them. `R` is the
        /// rook in English, the set of FEN and PGN, and the king in French.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Letters {
            #[default]
            $(#[doc = concat!("`", stringify!($initials), "`")] $name,)*
        }

        impl Letters {
            /// Every set, English first.
            pub const ALL: [Letters; [$(Letters::$name),*].len()] = [$(Letters::$name),*];

            /// The ISO 639 codes of the languages that use this set, the best known first.
            pub const fn codes(self) -> &'static [&'static str] {
                match self { $(Letters::$name => &$codes,)* }
            }

            const fn row(self) -> &'static [&'static str] {
                match self { $(Letters::$name => &$initials,)* }
            }
        }
    };
}

table! {
    English ["en"] ["K", "Q", "R", "B", "N", "P", "M", "K"],
    French ["fr"] ["R", "D", "T", "F", "C", "P", "P", "D"],
    German ["de", "da", "no", "sv", "hr", "sl"] ["K", "D", "T", "L", "S"],
    Dutch ["nl"] ["K", "D", "T", "L", "P"],
    Spanish ["es", "it", "ca"] ["R", "D", "T", "A", "C", "P"],
    Portuguese ["pt"] ["R", "D", "T", "B", "C", "P"],
    Russian ["ru"] ["Кр", "Ф", "Л", "С", "К"],
    Polish ["pl"] ["K", "H", "W", "G", "S"],
    Czech ["cs", "sk"] ["K", "D", "V", "S", "J"],
    Hungarian ["hu"] ["K", "V", "B", "F", "H"],
    Romanian ["ro"] ["R", "D", "T", "N", "C"],
    Finnish ["fi", "af"] ["K", "D", "T", "L", "R"],
    Estonian ["et"] ["K", "L", "V", "O", "R"],
    Icelandic ["is"] ["K", "D", "H", "B", "R"],
    Latvian ["lv"] ["K", "D", "T", "L", "Z"],
    Lithuanian ["lt"] ["K", "V", "B", "R", "Ž"],
    Turkish ["tr"] ["Ş", "V", "K", "F", "A"],
    Ukrainian ["uk"] ["Кр", "Ф", "Т", "С", "К"],
    Bulgarian ["bg"] ["Ц", "Д", "Т", "О", "К"],
    Serbian ["sr"] ["К", "Д", "Т", "Л", "С"],
    Greek ["el"] ["Ρ", "Β", "Π", "Α", "Ι"],
}

/// A set as lookup tables, since reading and writing moves is a hot path.
#[derive(Clone, Copy)]
struct Ascii {
    /// Indexed by [`Kind`].
    letters: [u8; COLUMNS.len()],
    /// The chess piece of each ASCII character.
    kinds: [Option<Kind>; 128],
}

static ASCII: [Ascii; Letters::ALL.len()] = {
    let mut sets = [Ascii::of(Letters::English); Letters::ALL.len()];
    let mut index = 0;
    while index < sets.len() {
        sets[index] = Ascii::of(Letters::ALL[index]);
        index += 1;
    }
    sets
};

impl Ascii {
    const fn of(set: Letters) -> Ascii {
        let (row, english) = (set.row(), Letters::English.row());
        let mut ascii = Ascii { letters: [0; COLUMNS.len()], kinds: [None; 128] };
        let mut column = 0;
        while column < COLUMNS.len() {
            let letter = match if column < row.len() { row } else { english }[column].as_bytes() {
                // Where `P` is the knight, the pawn ("pion") goes by its second letter.
                b"P" if column >= row.len() && ascii.kinds[b'P' as usize].is_some() => b'I',
                &[letter] => letter,
                _ => return Ascii::of(Letters::English),
            };
            ascii.letters[COLUMNS[column] as usize] = letter;
            if column < GameKind::Chess.kinds().len() {
                ascii.kinds[letter as usize] = Some(COLUMNS[column]);
            }
            column += 1;
        }
        ascii
    }
}

impl Letters {
    /// The set of the language with this ISO 639 code.
    pub fn from_code(code: &str) -> Option<Letters> {
        let is_used = |set: &Letters| set.codes().iter().any(|own| own.eq_ignore_ascii_case(code));
        Letters::ALL.into_iter().find(is_used)
    }

    /// The initials as the language prints them: king, queen, rook, bishop, knight and, where it
    /// is ever written, pawn.
    pub fn initials(self) -> &'static [&'static str] {
        let row = self.row();
        &row[..row.len().min(GameKind::Chess.kinds().len())]
    }

    /// The ASCII capital for `kind`, with which moves are read and written. A set that is not all
    /// ASCII gives the English one.
    #[inline]
    pub fn of(self, kind: Kind) -> char {
        ASCII[self as usize].letters[kind as usize].into()
    }

    /// The letter of a piece on a diagram: a capital for White, a small letter for Black.
    pub fn of_piece(self, piece: Piece) -> char {
        let letter = self.of(piece.kind);
        piece.side.pick(letter, letter.to_ascii_lowercase())
    }

    /// The chess piece that the capital `letter` stands for. The inverse of [`Letters::of`].
    #[inline]
    pub(crate) fn kind(self, letter: char) -> Option<Kind> {
        *ASCII[self as usize].kinds.get(letter as usize)?
    }

    /// A move that is written with the English letters, with these [`Letters::initials`] instead.
    pub fn spell(self, english: &str) -> String {
        let own = |sign: char| {
            let column = Letters::English.initials().iter().position(|it| it.starts_with(sign));
            column.and_then(|at| self.initials().get(at)).map_or(sign.into(), |&it| it.to_owned())
        };
        english.chars().map(own).collect()
    }
}
