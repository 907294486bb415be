//! A clock's face in large digits: one pattern for each sign, stretched to the size that is wanted.

/// The digits and the colon, as on a clock of seven segments.
const PATTERNS: [&str; 5] = [
    "###  #  ### ### # # ### ### ### ### ###  ",
    "# #  #    #   # # # #   #     # # # # # #",
    "# #  #  ### ### ### ### ###   # ### ###  ",
    "# #  #  #     #   #   # # #   # # #   # #",
    "###  #  ### ###   # ### ###   # ### ###  ",
];

/// A size of digits, in dots. A dot is half a cell: a column wide, and about as tall.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    stroke: usize,
    /// The blank dots between two signs.
    gap: usize,
    /// The width and height of each of the two holes in an 8.
    hole: (usize, usize),
    /// The blank dots over the digits.
    drop: usize,
}

impl Digits {
    pub const SMALL: Digits = Digits { stroke: 1, gap: 1, hole: (1, 1), drop: 0 };
    pub const MEDIUM: Digits = Digits { stroke: 2, gap: 1, hole: (2, 2), drop: 1 };
    pub const LARGE: Digits = Digits { stroke: 2, gap: 2, hole: (4, 4), drop: 0 };

    /// The rows that spell `face`, which holds digits and colons.
    pub fn rows(self, face: &str, unicode: bool) -> Vec<String> {
        let [top, upper, middle, lower, bottom] = PATTERNS.map(|row| self.stretch(row, face));
        let (stroke, hole) = (self.stroke, self.hole.1);
        let blank = " ".repeat(top.len());
        if !unicode && stroke == 1 {
            return vec![lines(&blank, &top), lines(&upper, &middle), lines(&lower, &bottom)];
        }
        let bands = [(&top, stroke), (&upper, hole), (&middle, stroke), (&lower, hole)];
        let bands = [(&blank, self.drop)].into_iter().chain(bands).chain([(&bottom, stroke)]);
        let dots: Vec<_> = bands.flat_map(|(row, height)| vec![row; height]).collect();
        if !unicode {
            return dots.into_iter().skip(self.drop).step_by(2).cloned().collect();
        }
        dots.chunks(2).map(|pair| halves(pair[0], pair.get(1).unwrap_or(&&blank))).collect()
    }

    /// One row of the patterns, for each sign of `face`.
    fn stretch(self, row: &str, face: &str) -> String {
        let sign = |sign: char| match sign.to_digit(10) {
            // Its stroke is in the middle, and must not be stretched like a hole.
            Some(1) => format!("{:^1$}", "#".repeat(self.stroke), 2 * self.stroke + self.hole.0),
            Some(digit) => {
                let widths = [self.stroke, self.hole.0, self.stroke].into_iter();
                widths.zip(4 * digit as usize..).map(|(n, at)| row[at..=at].repeat(n)).collect()
            }
            None => row[40..].repeat(self.stroke),
        };
        face.chars().map(sign).collect::<Vec<String>>().join(&" ".repeat(self.gap))
    }
}

/// Two rows of dots in one row of half blocks.
fn halves(upper: &str, lower: &str) -> String {
    let block = |dots| match dots {
        ('#', '#') => '█',
        ('#', _) => '▀',
        (_, '#') => '▄',
        _ => ' ',
    };
    upper.chars().zip(lower.chars()).map(block).collect()
}

/// The same in ASCII, for digits too small for a cell to a dot: the `uprights`, standing on the
/// middle of each of the `bars`.
fn lines(uprights: &str, bars: &str) -> String {
    let sign = |(at, dot): (usize, char)| match (dot, bars.get(at.wrapping_sub(1)..at + 2)) {
        ('#', Some("   ")) => '.',
        ('#', _) => '|',
        (_, Some("###")) => '_',
        _ => ' ',
    };
    uprights.char_indices().map(sign).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_digits_are_half_blocks_or_else_lines() {
        let blocks = [
            " █  ▀▀█ ▄ ▀▀█ █ █", //
            " █  █▀▀ ▄ ▀▀█ ▀▀█",
            " ▀  ▀▀▀   ▀▀▀   ▀",
        ];
        assert_eq!(Digits::SMALL.rows("12:34", true), blocks);
        let lines =
            [" _   _     _   _   _   _ ", "|_  |_  .   | |_| |_| | |", " _| |_| .   | |_|  _| |_|"];
        assert_eq!(Digits::SMALL.rows("56:7890", false), lines);
    }

    #[test]
    fn larger_digits_in_ascii_are_solid() {
        let rows = [
            "######      ##   ######",
            "##     ##   ##   ##  ##",
            "######      ##   ##  ##",
            "    ## ##   ##   ##  ##",
            "######      ##   ######",
        ];
        assert_eq!(Digits::MEDIUM.rows("5:10", false), rows);
    }
}
