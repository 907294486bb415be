//! Walking through a bitboard.

/// The index of each set bit, lowest first.
#[inline]
pub fn indices(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        index
    })
}
