//! Block Elements as 8x8 bitmaps, and the one that best draws a given bitmap.

/// The part of a cell that is covered: a byte for each eighth from the top, bit 0 on the left.
pub type Mask = u64;

const fn lower(eighths: u32) -> Mask {
    Mask::MAX << (64 - 8 * eighths)
}

const fn left(eighths: u32) -> Mask {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

const LOWER: Mask = lower(4);
const LEFT: Mask = left(4);

/// The first [`HALVES`] are in every font.
const BLOCKS: [(char, Mask); 30] = [
    (' ', 0),
    ('█', Mask::MAX),
    ('▄', LOWER),
    ('▀', !LOWER),
    ('▌', LEFT),
    ('▐', !LEFT),
    ('▖', LOWER & LEFT),
    ('▗', LOWER & !LEFT),
    ('▘', !LOWER & LEFT),
    ('▝', !LOWER & !LEFT),
    ('▙', LOWER | LEFT),
    ('▟', LOWER | !LEFT),
    ('▛', !LOWER | LEFT),
    ('▜', !LOWER | !LEFT),
    ('▚', LOWER ^ LEFT),
    ('▞', !LOWER ^ LEFT),
    ('▁', lower(1)),
    ('▂', lower(2)),
    ('▃', lower(3)),
    ('▅', lower(5)),
    ('▆', lower(6)),
    ('▇', lower(7)),
    ('▏', left(1)),
    ('▎', left(2)),
    ('▍', left(3)),
    ('▋', left(5)),
    ('▊', left(6)),
    ('▉', left(7)),
    ('▔', !lower(7)),
    ('▕', !left(7)),
];
const HALVES: usize = 6;

/// Which Block Elements may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    /// Quadrants and eighths too.
    Fine,
    Halves,
}

pub fn mask_of(block: char) -> Option<Mask> {
    BLOCKS.iter().find(|(glyph, _)| *glyph == block).map(|&(_, mask)| mask)
}

/// The block nearest to `mask`, and whether its two colours must be swapped: that is the only way
/// to hang eighths from the top or the right of a cell.
pub fn nearest(mask: Mask, grain: Grain) -> (char, bool) {
    let blocks = if grain == Grain::Fine { &BLOCKS[..] } else { &BLOCKS[..HALVES] };
    let mut best = (u32::MAX, (' ', false));
    for swapped in [false, true] {
        let wanted = if swapped { !mask } else { mask };
        for &(glyph, block) in blocks {
            let errors = (block ^ wanted).count_ones();
            if errors < best.0 {
                best = (errors, (glyph, swapped));
            }
        }
    }
    best.1
}
