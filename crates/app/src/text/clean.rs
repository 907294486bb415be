//! Makes text from outside safe to show.

use damier_record::safe_char;

/// `text` on one line, with nothing that a terminal would obey: tabs and line ends become spaces,
/// other control characters become `?`, and the marks that reorder a line are dropped.
pub fn clean(text: &str) -> String {
    let safe = |sign: char| safe_char(sign).or(sign.is_control().then_some('?'));
    text.chars().filter_map(safe).collect()
}
