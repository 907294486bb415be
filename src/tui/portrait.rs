//! A character's face in cells. Each cell takes the block and the two colours that agree most with
//! its part of the drawing.

use std::collections::BTreeMap;

use damier_app::settings::Pieces;
use damier_engine::Level;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};

use super::theme::Theme;
use crate::view::drawing::FlatFace;

/// The pixels of a cell, which is twice as tall as it is wide.
const CELL: (u32, u32) = (4, 8);
/// How many other pixels one of an eye is worth. A face with no eyes is no face.
const EYE_WEIGHT: u32 = 3;
/// A colour that covers one pixel in so many is fur, and not a feature.
const FUR_SHARE: usize = 7;
/// What stands for the colour of text and that of the page, where there are no others.
const LIT: Color = Color::White;
const UNLIT: Color = Color::Black;

/// Some of the pixels of a cell: four bits for each row from the top, bit 0 on the left.
type Mask = u32;

const fn lower(eighths: u32) -> Mask {
    Mask::MAX << (32 - 4 * eighths)
}

const LOWER: Mask = lower(4);
const LEFT: Mask = 0x3333_3333;

/// Each block, its reflection, and what it covers. With the colours swapped, they make all others.
const BLOCKS: [(char, char, Mask); 14] = [
    (' ', ' ', 0),
    ('▄', '▄', LOWER),
    ('▌', '▐', LEFT),
    ('▖', '▗', LOWER & LEFT),
    ('▗', '▖', LOWER & !LEFT),
    ('▘', '▝', !LOWER & LEFT),
    ('▝', '▘', !LOWER & !LEFT),
    ('▚', '▞', LOWER ^ LEFT),
    ('▂', '▂', lower(2)),
    ('▆', '▆', lower(6)),
    ('▃', '▃', lower(3)),
    ('▅', '▅', lower(5)),
    ('▁', '▁', lower(1)),
    ('▇', '▇', lower(7)),
];

/// The cells of a face that is `rows` tall.
pub const fn size(rows: u16) -> Size {
    Size::new(2 * rows, rows)
}

/// The fewest rows in which a face is still known.
pub fn least_rows(theme: &Theme) -> u16 {
    if theme.pieces == Pieces::Ascii || !theme.has_tones() { 6 } else { 4 }
}

/// Fills `area`, which has the [`size`] of a face.
pub fn draw(level: Level, area: Rect, theme: &Theme, buf: &mut Buffer) {
    let (blocks, grain) = match theme.pieces {
        _ if !theme.unicode => (&BLOCKS[..1], CELL),
        Pieces::Ascii | Pieces::Blocks | Pieces::Glyphs => (&BLOCKS[..2], (CELL.0, CELL.1 / 2)),
        _ => (&BLOCKS[..], (CELL.0 / 2, CELL.1 / 2)),
    };
    let face = FlatFace::new(level, u32::from(area.height) * CELL.1, grain);
    let tones = tones(&face, theme);
    // The left half is made as the reflection of the right, so that no tie can make the two differ.
    for (column, row) in
        (0..area.height).flat_map(|y| (area.height..2 * area.height).map(move |x| (x, y)))
    {
        let layers = layers(&face, column.into(), row.into());
        let commonest = |mask: Mask| {
            let weight = |colour| if colour == face.ink { EYE_WEIGHT } else { 1 };
            let counts =
                layers.iter().map(|(&it, own)| ((own & mask).count_ones() * weight(it), it));
            counts.max().unwrap_or_default()
        };
        // Of equals the last is taken, and the simplest block is wanted.
        let fits = blocks.iter().rev().map(|it| (it, commonest(it.2), commonest(!it.2)));
        let Some((&(right, left, _), (_, fg), (_, bg))) = fits.max_by_key(|(_, a, b)| a.0 + b.0)
        else {
            continue;
        };
        for (x, block) in [(column, right), (2 * area.height - 1 - column, left)] {
            if let Some(cell) = buf.cell_mut((area.x + x, area.y + row)) {
                paint(cell, block, [tones[&fg], tones[&bg]], theme);
            }
        }
    }
}

/// The pixels that each colour has in one cell.
fn layers(face: &FlatFace, column: u32, row: u32) -> BTreeMap<[u8; 3], Mask> {
    let mut layers = BTreeMap::new();
    for bit in 0..Mask::BITS {
        let (x, y) = (column * CELL.0 + bit % CELL.0, row * CELL.1 + bit / CELL.0);
        let colour = face.pixels.colours[(y * face.pixels.width + x) as usize];
        *layers.entry(colour).or_default() |= 1 << bit;
    }
    layers
}

/// What each colour of the face is shown as. With no colours the face is a stencil, from which all
/// that is darker than the fur is cut out.
fn tones(face: &FlatFace, theme: &Theme) -> BTreeMap<[u8; 3], Color> {
    let mut areas: BTreeMap<[u8; 3], usize> = BTreeMap::new();
    for run in face.pixels.colours.chunk_by(PartialEq::eq) {
        *areas.entry(run[0]).or_default() += run.len();
    }
    let brightness =
        |[red, green, blue]: [u8; 3]| 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
    let is_fur =
        |colour, area| colour != face.backdrop && area > face.pixels.colours.len() / FUR_SHARE;
    let furs = areas.iter().filter(|&(&colour, &area)| is_fur(colour, area));
    let fur = furs.map(|(&colour, _)| brightness(colour)).min().unwrap_or_default();
    let tone = |colour| match (theme.has_tones(), colour == face.backdrop) {
        (true, true) => theme.backdrop(colour),
        (true, false) => theme.tone(colour),
        (false, false) if brightness(colour) >= fur => LIT,
        (false, _) => UNLIT,
    };
    areas.keys().map(|&colour| (colour, tone(colour))).collect()
}

fn paint(cell: &mut Cell, block: char, [fg, bg]: [Color; 2], theme: &Theme) {
    cell.reset();
    cell.set_char(if fg == bg { ' ' } else { block });
    if theme.has_tones() {
        cell.set_fg(fg).set_bg(bg);
    } else if bg == LIT {
        cell.modifier = Modifier::REVERSED;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use damier_app::settings::ThemeName;
    use ratatui::layout::Position;

    use super::*;
    use crate::tui::theme::{Capabilities, Depth};

    fn themes() -> impl Iterator<Item = Theme> {
        let depths = [Depth::True, Depth::Indexed, Depth::Ansi, Depth::Console, Depth::None];
        let terminals =
            depths.map(|depth| [true, false].map(|unicode| Capabilities { depth, unicode }));
        terminals.into_iter().flatten().map(|it| Theme::new(ThemeName::Wood, Pieces::Auto, it))
    }

    fn drawn(level: Level, rows: u16, theme: &Theme) -> Buffer {
        let mut buf = Buffer::empty((Position::ORIGIN, size(rows)).into());
        draw(level, buf.area, theme, &mut buf);
        buf
    }

    #[test]
    fn the_smallest_faces_all_differ_on_every_terminal() {
        for theme in themes() {
            let faces = Level::ALL.map(|level| drawn(level, least_rows(&theme), &theme));
            assert_eq!(HashSet::from(faces).len(), Level::ALL.len(), "{:?}", theme.depth);
        }
    }

    #[test]
    fn no_face_loses_its_eyes_at_any_size() {
        for (theme, level) in themes()
            .filter(Theme::has_tones)
            .flat_map(|it| Level::ALL.map(|level| (it.clone(), level)))
        {
            let ink = theme.tone(FlatFace::new(level, 1, CELL).ink);
            for rows in least_rows(&theme)..=16 {
                let face = drawn(level, rows, &theme);
                // A dark nose is on the axis, and an eye is not.
                let mut beside = face.area.positions().filter(|at| at.x > rows).map(|at| &face[at]);
                assert!(beside.any(|it| it.fg == ink || it.bg == ink), "{level:?} in {rows} rows");
            }
        }
    }

    #[test]
    fn a_face_asks_no_more_of_a_terminal_than_it_has() {
        for theme in themes() {
            for cell in Level::ALL.into_iter().flat_map(|level| drawn(level, 7, &theme).content) {
                assert!(theme.unicode || cell.symbol().is_ascii());
                for colour in [cell.fg, cell.bg] {
                    assert!(
                        match colour {
                            Color::Rgb(..) => theme.depth == Depth::True,
                            Color::Indexed(_) => theme.depth == Depth::Indexed,
                            Color::Reset => !theme.has_tones(),
                            _ => theme.depth == Depth::Ansi,
                        },
                        "{colour:?} with {:?}",
                        theme.depth
                    );
                }
            }
        }
    }
}
