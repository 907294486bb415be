//! Makes text from outside safe to show.

/// `text` on one line, with nothing that a terminal would obey: tabs and line ends become spaces,
/// other control characters become `?`, and the marks that reorder a line are dropped.
pub fn clean(text: &str) -> String {
    let safe = |sign: char| match sign {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ if sign.is_control() => Some('?'),
        _ => Some(sign),
    };
    text.chars().filter_map(safe).collect()
}
