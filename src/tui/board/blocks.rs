//! Block Elements as 8x8 bitmaps, and the one that best draws a given shape.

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

/// The first [`HALVES`] are in every font, and the first [`SMOOTH`] are enough to draw a slope.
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
const HALVES: usize = 4;
const SMOOTH: usize = 22;

/// Which Block Elements may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockSet {
    /// Quadrants and eighths too.
    Fine,
    /// Only the half blocks, which every font has.
    Halves,
}

pub fn mask_of(block: char) -> Option<Mask> {
    BLOCKS.iter().find(|(glyph, _)| *glyph == block).map(|&(_, mask)| mask)
}

/// The block nearest to `mask`, and whether its two colours must be swapped. Eighth blocks all rise
/// from the bottom, so swapping is the only way to fill the top of a cell.
pub fn nearest(mask: Mask, block_set: BlockSet) -> (char, bool) {
    if let Some(&(glyph, _)) = BLOCKS[..HALVES].iter().find(|(_, block)| *block == mask) {
        return (glyph, false);
    }
    let blocks = &BLOCKS[..if block_set == BlockSet::Fine { SMOOTH } else { HALVES }];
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

/// The mask of a shape. `covers` is asked about places in the cell, from 0 to 1 each way.
pub fn sample(covers: impl Fn(f32, f32) -> bool) -> Mask {
    let halves = (0..16u8)
        .filter(|half| covers(0.25 + f32::from(half % 2) / 2.0, (0.5 + f32::from(half / 2)) / 8.0));
    halves.map(|half| 0xf << (4 * half)).sum()
}
