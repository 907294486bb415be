//! Helpers for the 64-bit sets that both engines compute with.

/// The index of each set bit, lowest first.
#[inline(always)]
pub(crate) fn indices(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let index = first(set);
        set &= set - 1;
        Some(index)
    })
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

/// Mixes words into one whose every bit depends on all of theirs.
#[inline]
pub(crate) fn mix(words: impl IntoIterator<Item = u64>) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let fold = |word: u64| {
        let product = u128::from(word) * u128::from(ODD);
        (product >> 64) as u64 ^ product as u64
    };
    fold(words.into_iter().fold(ODD, |state, word| fold(state ^ word).wrapping_add(ODD)))
}
