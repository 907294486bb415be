//! Counting and walking through a bitboard.

#[inline]
pub fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The index of each set bit, lowest first.
#[inline]
pub fn indices(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        index
    })
}
