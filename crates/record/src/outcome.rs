//! The result of a game, and the ways in which it is spelled.

use damier_rules::{GameKind, Side, Status};

use super::score::Score;
use super::word::is_dash;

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
    #[inline]
    pub fn read(text: &str) -> Option<Outcome> {
        match text {
            "*" => Some(Outcome::Unknown),
            "1-0" => Some(Outcome::Win(Side::White)),
            "0-1" => Some(Outcome::Win(Side::Black)),
            "1/2-1/2" => Some(Outcome::Draw),
            _ => Outcome::read_standard(text).or_else(|| Score::read(text)?.outcome()),
        }
    }

    /// Reads a `Result` tag, which may also give a forfeit: `+/-`, `-:+`, `1-0 ff`, `0F-1F`. One by
    /// both sides, such as `0-0` or `-/-`, is [`Outcome::Unknown`].
    #[inline]
    pub(super) fn of_tag(text: &str) -> Option<Outcome> {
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

    /// Whether `text` says no more than an outcome does.
    pub(super) fn is_standard(text: &str) -> bool {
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

    /// What the rules make of a position that stands so, with `turn` to move.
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
