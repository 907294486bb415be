//! The scores of draughts tournaments that do not share two whole points: `1+ - 1-`,
//! `1 1/2 - 1/2`, `1.02-0.98`, `10-0`, `6-4`.

use damier_rules::Side;

use super::Outcome;
use super::word::is_dash;

/// The most points that any system gives for a game.
const MOST: u32 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Score {
    /// White's and Black's points, in hundredths.
    points: [u32; 2],
    /// Whether it has a plus, a half or decimals, which no move has.
    is_fine: bool,
}

impl Score {
    /// The score that is the whole of `text`.
    pub fn read(text: &str) -> Option<Score> {
        Score::leading(text.trim()).filter(|(_, rest)| rest.is_empty()).map(|(score, _)| score)
    }

    /// The outcome and the length of the score that `text` starts with, if it is one that would
    /// otherwise be cut into several tokens.
    pub fn scan(text: &str) -> Option<(Outcome, usize)> {
        let (score, rest) = Score::leading(text)?;
        let is_whole = score.is_fine && !rest.starts_with(char::is_alphanumeric);
        Some((score.outcome().filter(|_| is_whole)?, text.len() - rest.len()))
    }

    fn leading(text: &str) -> Option<(Score, &str)> {
        let after_dash = |text| Some(spaces(spaces(text).strip_prefix(is_dash)?));
        for [white, black] in [["1+", "1-"], ["1-", "1+"]] {
            let rest = text.strip_prefix(white).and_then(after_dash);
            if let Some(rest) = rest.and_then(|rest| rest.strip_prefix(black)) {
                return Some((Score { points: [100; 2], is_fine: true }, rest));
            }
        }
        let (white, is_fine, rest) = points(text)?;
        let (black, is_as_fine, rest) = points(after_dash(rest)?)?;
        (is_fine == is_as_fine).then_some((Score { points: [white, black], is_fine }, rest))
    }

    /// What it surely means. Whether `7-3` is a win or a better draw depends on the tournament.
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
