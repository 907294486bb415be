//! Turns a finished frame into pure ASCII, for a locale that is not UTF-8.

use ratatui::buffer::Buffer;

pub(super) fn transliterate(buf: &mut Buffer) {
    for cell in buf.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', nearest));
    }
}

fn nearest(sign: char) -> char {
    match sign {
        '←' | '‹' | '◀' | '◂' => '<',
        '→' | '›' | '▶' | '▸' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '«' | '»' => '"',
        '·' | '…' | '☆' => '.',
        '★' | '●' => '*',
        '✓' | '✔' => '+',
        '─' | '━' => '-',
        '│' | '┃' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '\u{2580}'..='\u{259F}' => '#',
        _ => {
            let letter = deunicode::deunicode_char(sign).and_then(|text| text.chars().next());
            letter.filter(|letter| !letter.is_ascii_control()).unwrap_or('?')
        }
    }
}
