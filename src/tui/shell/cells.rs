//! Turns a finished frame's cells into what the terminal is sent: escape codes and, if need be,
//! ASCII.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::view::width;

const MODIFIERS: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// Draws each cell at its column and row. The terminal's style is plain before and after.
///
/// Crossterm's backend is not used: it sends the sixteen named colours as `38;5;N`, which a
/// terminal with only sixteen does not understand.
pub(super) fn draw<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
) -> io::Result<()> {
    const PLAIN: [Color; 2] = [Color::Reset; 2];
    let (mut colours, mut modifier, mut cursor) = (PLAIN, Modifier::empty(), None);
    for (x, y, cell) in cells {
        if cursor.replace((x + 1, y)) != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        if std::mem::replace(&mut modifier, cell.modifier) != cell.modifier {
            write!(out, "\x1b[0")?;
            for (_, code) in MODIFIERS.iter().filter(|(each, _)| modifier.contains(*each)) {
                write!(out, ";{code}")?;
            }
            write!(out, "m")?;
            colours = PLAIN;
        }
        if colours != [cell.fg, cell.bg] {
            let mut lead = "\x1b[";
            let layers = [(FOREGROUND, colours[0], cell.fg), (BACKGROUND, colours[1], cell.bg)];
            for (layer, _, new) in layers.into_iter().filter(|(_, old, new)| old != new) {
                out.write_all(std::mem::replace(&mut lead, ";").as_bytes())?;
                colour(out, layer, new)?;
            }
            write!(out, "m")?;
            colours = [cell.fg, cell.bg];
        }
        out.write_all(cell.symbol().as_bytes())?;
    }
    write!(out, "\x1b[0m")
}

fn colour(out: &mut impl Write, layer: u8, colour: Color) -> io::Result<()> {
    let offset = match colour {
        Color::Rgb(red, green, blue) => return write!(out, "{};2;{red};{green};{blue}", layer + 8),
        Color::Indexed(index) => return write!(out, "{};5;{index}", layer + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write!(out, "{}", layer + offset)
}

/// Replaces every character with ASCII, for a locale that is not UTF-8 or a terminal that draws
/// blocks and lines double width. With `keeps_wide`, letters that are always double width stay.
pub(super) fn transliterate(buf: &mut Buffer, keeps_wide: bool) {
    let stays = |symbol: &str| symbol.is_ascii() || keeps_wide && width(symbol) == 2;
    for cell in buf.content.iter_mut().filter(|cell| !stays(cell.symbol())) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', nearest));
    }
}

fn nearest(ch: char) -> char {
    match ch {
        '←' | '‹' | '◀' | '◂' => '<',
        '→' | '›' | '▶' | '▸' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '♪' => '~',
        '«' | '»' => '"',
        '·' | '…' | '☆' => '.',
        '★' | '●' => '*',
        '✓' | '✔' => '+',
        '─' | '━' => '-',
        '│' | '┃' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '\u{2580}'..='\u{259F}' => '#',
        _ => {
            let letter = deunicode::deunicode_char(ch).and_then(|text| text.chars().next());
            letter.filter(|letter| !letter.is_ascii_control()).unwrap_or('?')
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn named_colours_have_their_own_codes_and_only_changes_are_sent() {
        let named = Style::new().fg(Color::White).bg(Color::Blue);
        let styles = [named, named, named.bold(), Style::new().bold().fg(Color::Indexed(99))];
        let cells = styles.map(|style| Cell::new("x").set_style(style).clone());
        let mut out = Vec::new();
        draw(&mut out, [0, 1, 2, 9].into_iter().zip(&cells).map(|(x, cell)| (x, 4, cell))).unwrap();
        assert_eq!(
            String::from_utf8(out).unwrap().replace('\x1b', "^"),
            "^[5;1H^[97;44mxx^[0;1m^[97;44mx^[5;10H^[38;5;99;49mx^[0m"
        );
    }
}
