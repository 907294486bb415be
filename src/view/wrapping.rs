//! Measuring, wrapping and shortening text, in terminal cells.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// The rows that `text` takes when wrapped to `columns`.
pub fn height(text: &str, columns: u16) -> u16 {
    u16::try_from(wrap(text, columns).len()).unwrap_or(u16::MAX)
}

/// `text`, ending in an ellipsis if it is wider than `columns`.
pub fn shorten(text: &str, columns: u16) -> String {
    match columns.checked_sub(1) {
        _ if width(text) <= columns => text.to_owned(),
        Some(room) => format!("{}…", &text[..fitting(text, room)]),
        None => String::new(),
    }
}

/// `text`, with spaces after it up to `columns`.
pub fn padded(text: &str, columns: u16) -> String {
    format!("{text}{}", " ".repeat(usize::from(columns.saturating_sub(width(text)))))
}

/// The length in bytes of the longest start of `text` that fits in `columns`.
fn fitting(text: &str, columns: u16) -> usize {
    let mut used = 0u16;
    let overflowing = text.grapheme_indices(true).find(|(_, letter)| {
        used = used.saturating_add(width(letter));
        used > columns
    });
    overflowing.map_or(text.len(), |(at, _)| at)
}

/// Breaks `text` into lines of at most `columns`, at spaces and line ends. French punctuation,
/// which has a space before it, stays with its word.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in words(paragraph) {
            if !line.is_empty() && width(&line).saturating_add(width(&word)) >= columns {
                lines.push(std::mem::take(&mut line));
            }
            line.extend((!line.is_empty()).then_some(' '));
            let mut rest = word.as_str();
            // A word wider than a whole line is broken where it must be.
            while let cut @ 1.. = fitting(rest, columns)
                && cut < rest.len()
            {
                lines.push(rest[..cut].to_owned());
                rest = &rest[cut..];
            }
            line += rest;
        }
        lines.push(line);
    }
    lines
}

fn words(paragraph: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
        match words.last_mut() {
            Some(last) if last.ends_with('«') || word.starts_with([':', ';', '!', '?', '»']) => {
                last.push(' ');
                last.push_str(word);
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn french_punctuation_stays_with_its_word() {
        assert_eq!(wrap("Dis bien « j'adoube » ici !", 12), ["Dis bien", "« j'adoube »", "ici !"]);
    }

    #[test]
    fn a_long_word_is_broken_and_blank_lines_are_kept() {
        assert_eq!(wrap("a bcdefgh i\n\nj", 3), ["a", "bcd", "efg", "h i", "", "j"]);
    }

    #[test]
    fn wide_letters_count_double() {
        assert_eq!(shorten("将棋の王様", 6), "将棋…");
        assert_eq!(shorten("Zoé", 3), "Zoé");
    }
}
