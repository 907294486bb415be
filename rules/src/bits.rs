//! Helpers for bitboards, the 64-bit sets of squares that both games compute with.

/// The index of each set bit, lowest first.
#[inline(always)]
pub fn indices(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let index = first(set);
        set &= set - 1;
        Some(index)
    })
}

/// How many bits are set.
#[inline(always)]
pub const fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The index of the lowest bit of a set that is not empty.
#[inline(always)]
pub(crate) const fn first(set: u64) -> u8 {
    set.trailing_zeros() as u8 & 63
}

/// The set that holds only `index`.
#[inline(always)]
pub(crate) const fn bit(index: u8) -> u64 {
    1 << (index & 63)
}

/// Whether the set has two bits or more.
#[inline(always)]
pub(crate) const fn several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// Hashes several words into one.
#[inline]
pub(crate) fn mix(words: impl IntoIterator<Item = u64>) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let fold = |word: u64| {
        let product = u128::from(word) * u128::from(ODD);
        (product >> 64) as u64 ^ product as u64
    };
    fold(words.into_iter().fold(ODD, |state, word| fold(state ^ word).wrapping_add(ODD)))
}
