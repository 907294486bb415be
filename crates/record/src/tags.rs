//! A game's tags, and the cleaning that keeps a name or a comment plain text.

use damier_rules::HouseRules;

use crate::Limit;
use crate::token::printable;

/// The tags that every PGN game has, in their order, each with its value for "unknown".
pub(crate) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The tag that lists house rules, and the one rule that it can list.
pub(crate) const HOUSE_RULES: &str = "HouseRules";
pub(crate) const SHUFFLE_DRAW: &str = "shuffle-draw";

/// Tags in the order of the file. Names match in any letter case, and no value holds a control
/// character. A name may come twice: both are kept, and the last one counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    pairs: Vec<(String, String)>,
    /// The game's `%` lines, which other programs leave for themselves.
    escaped: Vec<String>,
}

impl Tags {
    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        let mut pairs = self.pairs.iter();
        pairs.rfind(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The value of a tag, unless it is one of the ways to say "unknown": `?`, `-`, `????.??.??`.
    pub fn known(&self, name: &str) -> Option<&str> {
        known(self.get(name)?)
    }

    /// Replaces a tag's value, or adds the tag at the end.
    pub fn set(&mut self, name: &str, value: &str) {
        let (name, value) = (standard_name(name), plain_value(value));
        match self.pairs.iter_mut().rfind(|(other, _)| other.eq_ignore_ascii_case(&name)) {
            Some(tag) => tag.1 = value,
            None => self.pairs.push((name, value)),
        }
    }

    /// Adds a tag at the end, even if another has its name.
    pub(crate) fn add(&mut self, name: &str, value: &str) {
        self.pairs.push((standard_name(name), plain_value(value)));
    }

    pub(crate) fn add_escaped(&mut self, line: &str) {
        self.escaped.push(printable(line).trim_end().into());
    }

    pub(crate) fn escaped(&self) -> &[String] {
        &self.escaped
    }

    /// Drops the tags whose names are not wanted.
    pub fn retain(&mut self, is_wanted: impl Fn(&str) -> bool) {
        self.pairs.retain(|(name, _)| is_wanted(name));
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

pub(crate) fn known(value: &str) -> Option<&str> {
    let value = value.trim();
    (!value.trim_matches(['?', '.', '-']).is_empty()).then_some(value)
}

/// "Club night, 2024.03.12": the event and as much of the date as is `known`. A puzzle has its id
/// and its themes instead.
pub fn occasion<'a>(known: impl Fn(&str) -> Option<&'a str>) -> String {
    let event = known("Event").or_else(|| known("PuzzleId")).or_else(|| known("id"));
    let date = known("Date").map(|date| date.trim_end_matches(['?', '.']));
    [event, date.or_else(|| known("Themes"))].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The house rules that the value of a `HouseRules` tag lists.
pub(crate) fn house_rules(value: Option<&str>) -> HouseRules {
    HouseRules {
        shuffle_draw: value.is_some_and(|list| list.split(' ').any(|id| id == SHUFFLE_DRAW)),
    }
}

/// A name in the letters, digits and underscores that every program reads.
fn standard_name(name: &str) -> String {
    let initial = (!name.starts_with(|sign: char| sign.is_ascii_alphabetic())).then_some('X');
    let rest = name.chars().map(|sign| if sign.is_ascii_alphanumeric() { sign } else { '_' });
    initial.into_iter().chain(rest).take(Limit::Word.most()).collect()
}

fn plain_value(value: &str) -> String {
    let mut value = printable(value).into_owned();
    while value.len() > Limit::TagValue.most() {
        value.pop();
    }
    value
}

/// A space for a line end or a tab, nothing for another control or a bidirectional mark, and else
/// the character itself.
pub fn safe_char(sign: char) -> Option<char> {
    match sign {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61C}' | '\u{200E}' | '\u{200F}' => None,
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' => None,
        _ => (!sign.is_control()).then_some(sign),
    }
}

/// A comment with single spaces, with no line ends but a blank line between two paragraphs, and with
/// no brace that could end it early.
pub fn plain_comment(text: &str) -> String {
    let text = text.trim_ascii();
    let (mut plain, mut gap) = (String::with_capacity(text.len()), None);
    for written in text.chars() {
        match safe_char(written) {
            Some(' ' | '\u{A0}') => gap = Some(gap.unwrap_or(0) + usize::from(written == '\n')),
            Some(sign) => {
                if let Some(lines) = gap.take().filter(|_| !plain.is_empty()) {
                    plain += if lines > 1 { "\n\n" } else { " " };
                }
                plain.push(match sign {
                    '{' => '(',
                    '}' => ')',
                    _ => sign,
                });
            }
            None => {}
        }
    }
    plain
}

/// The tag that names a small game. Its start may lack the kings, and it is won by its own goal.
pub const SMALL_GAME: &str = "SmallGame";
