//! The result of a game, and the ways in which it is spelled.

use damier_rules::{GameKind, Side, Status};

use crate::word::is_dash;

/// How a recorded game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// The game goes on, or its result is not known.
    #[default]
    Unknown,
    Win(Side),
    Draw,
}

impl Outcome {
    /// Reads a score of either game: `1-0`, `½-½`, `2 - 0`, `*`, `1+ - 1-`.
    pub fn read(text: &str) -> Option<Outcome> {
        match text {
            "*" => Some(Outcome::Unknown),
            "1-0" => Some(Outcome::Win(Side::White)),
            "0-1" => Some(Outcome::Win(Side::Black)),
            "1/2-1/2" => Some(Outcome::Draw),
            _ => Outcome::read_standard(text).or_else(|| TournamentScore::read(text)?.outcome()),
        }
    }

    /// Reads a `Result` tag, which may also give a forfeit: `+/-`, `-:+`, `1-0 ff`, `0F-1F`. One by
    /// both sides, such as `0-0` or `-/-`, is [`Outcome::Unknown`].
    pub(crate) fn of_tag(text: &str) -> Option<Outcome> {
        Outcome::read(text).or_else(|| {
            let signs = text.replace(is_dash, "-").replace(|it| !"0123456789½+-=".contains(it), "");
            match signs.as_str() {
                "+-" | "+--" => Some(Outcome::Win(Side::White)),
                "-+" | "--+" => Some(Outcome::Win(Side::Black)),
                "=" | "==" | "=-=" => Some(Outcome::Draw),
                "--" | "---" | "0-0" | "00" => Some(Outcome::Unknown),
                signs => Outcome::read_standard(signs),
            }
        })
    }

    /// Whether `text` is a plain result, and not a forfeit or a tournament's own score.
    pub(crate) fn is_standard(text: &str) -> bool {
        Outcome::read_standard(text).is_some()
    }

    fn read_standard(text: &str) -> Option<Outcome> {
        let (white, black) = match text.trim() {
            "*" => return Some(Outcome::Unknown),
            "1/2" | "½" => return Some(Outcome::Draw),
            score => score.split_once(|sign| is_dash(sign) || sign == ':')?,
        };
        match (white.trim(), black.trim()) {
            ("1" | "2", "0") => Some(Outcome::Win(Side::White)),
            ("0", "1" | "2") => Some(Outcome::Win(Side::Black)),
            (half @ ("1" | "1/2" | "½" | "0.5"), other) if half == other => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// The outcome of a position with this `status` and `turn` to move.
    pub fn on_board(status: Status, turn: Side) -> Outcome {
        match status.ending() {
            Some(ending) if ending.is_loss() => Outcome::Win(!turn),
            Some(_) => Outcome::Draw,
            None => Outcome::Unknown,
        }
    }

    /// The standard spelling: a game of draughts is worth two points.
    pub const fn score(self, kind: GameKind) -> &'static str {
        match (self, kind) {
            (Outcome::Unknown, _) => "*",
            (Outcome::Win(Side::White), GameKind::Chess) => "1-0",
            (Outcome::Win(Side::Black), GameKind::Chess) => "0-1",
            (Outcome::Draw, GameKind::Chess) => "1/2-1/2",
            (Outcome::Win(Side::White), GameKind::Draughts) => "2-0",
            (Outcome::Win(Side::Black), GameKind::Draughts) => "0-2",
            (Outcome::Draw, GameKind::Draughts) => "1-1",
        }
    }
}

/// The most points that any system gives for a game.
const MOST: u32 = 15;

/// The score of a draughts tournament that does not share two whole points: `1+ - 1-`,
/// `1 1/2 - 1/2`, `1.02-0.98`, `10-0`, `6-4`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TournamentScore {
    /// White's and Black's points, in hundredths.
    points: [u32; 2],
    /// Whether it has a plus, a half or decimals, which no move has.
    is_fractional: bool,
}

impl TournamentScore {
    /// The score that is the whole of `text`.
    pub fn read(text: &str) -> Option<TournamentScore> {
        TournamentScore::leading(text.trim())
            .filter(|(_, rest)| rest.is_empty())
            .map(|(score, _)| score)
    }

    /// The outcome and the length of the score that `text` starts with, if it is one that would
    /// otherwise be cut into several tokens.
    pub fn scan(text: &str) -> Option<(Outcome, usize)> {
        let (score, rest) = TournamentScore::leading(text)?;
        let is_whole = score.is_fractional && !rest.starts_with(char::is_alphanumeric);
        Some((score.outcome().filter(|_| is_whole)?, text.len() - rest.len()))
    }

    fn leading(text: &str) -> Option<(TournamentScore, &str)> {
        let after_dash = |text| Some(spaces(spaces(text).strip_prefix(is_dash)?));
        for [white, black] in [["1+", "1-"], ["1-", "1+"]] {
            let rest = text.strip_prefix(white).and_then(after_dash);
            if let Some(rest) = rest.and_then(|rest| rest.strip_prefix(black)) {
                return Some((TournamentScore { points: [100; 2], is_fractional: true }, rest));
            }
        }
        let (white, is_fractional, rest) = points(text)?;
        let (black, is_also_fractional, rest) = points(after_dash(rest)?)?;
        (is_fractional == is_also_fractional)
            .then_some((TournamentScore { points: [white, black], is_fractional }, rest))
    }

    /// The outcome, where it is certain. Whether `7-3` is a win or a better draw depends on the tournament.
    pub fn outcome(self) -> Option<Outcome> {
        match self.points {
            [0, 0] => None,
            [_, 0] => Some(Outcome::Win(Side::White)),
            [0, _] => Some(Outcome::Win(Side::Black)),
            [white, black] if white + black == 200 => Some(Outcome::Draw),
            [500, 500] => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// Whether it shares ten points, as the Delft system does.
    pub fn is_out_of_ten(self) -> bool {
        self.points[0] + self.points[1] == 1000
    }
}

fn spaces(text: &str) -> &str {
    text.trim_start_matches(' ')
}

/// The hundredths that `text` starts with, whether a fraction is written, and what follows.
fn points(text: &str) -> Option<(u32, bool, &str)> {
    let after_half = |text| ["1/2", "½"].iter().find_map(|half| str::strip_prefix(text, half));
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    if let Some(rest) = after_half(text) {
        return Some((50, true, rest));
    }
    let (whole, rest) = text.split_at(digits(text));
    let whole = Some(whole).filter(|whole| *whole == "0" || !whole.starts_with('0'))?;
    let whole = 100 * whole.parse::<u32>().ok().filter(|&whole| whole <= MOST)?;
    if let Some(rest) = after_half(spaces(rest)) {
        return Some((whole + 50, true, rest));
    }
    match rest.strip_prefix(['.', ',']).map(|rest| rest.split_at(digits(rest))) {
        Some((decimals, rest)) if matches!(decimals.len(), 1 | 2) => {
            let scale = if decimals.len() == 1 { 10 } else { 1 };
            Some((whole + scale * decimals.parse::<u32>().ok()?, true, rest))
        }
        _ => Some((whole, false, rest)),
    }
}
