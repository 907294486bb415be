//! Block Elements as 8x8 bitmaps.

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

/// Top left, top right, bottom left and bottom right.
pub const QUADRANTS: [Mask; 4] = [!LOWER & LEFT, !LOWER & !LEFT, LOWER & LEFT, LOWER & !LEFT];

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

/// Which Block Elements may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    /// Quadrants and eighths too.
    Fine,
    /// Only the half blocks, which every font has.
    Halves,
}

pub fn mask_of(block: char) -> Option<Mask> {
    BLOCKS.iter().find(|(glyph, _)| *glyph == block).map(|&(_, mask)| mask)
}

/// The block that covers exactly `mask`.
pub fn block_of(mask: Mask) -> Option<char> {
    BLOCKS.iter().find(|(_, block)| *block == mask).map(|&(glyph, _)| glyph)
}
