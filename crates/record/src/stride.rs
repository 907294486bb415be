//! Finding where a run of bytes ends, eight of them at a time.

use std::num::NonZero;

/// Sets the top bit of each byte of a word that belongs in a run, up to the first that does not.
/// Only ASCII can belong, so what it says of any other byte counts for nothing.
type Belongs = fn(u64) -> u64;

/// How many of `bytes` belong before one does not, unless all do. Their number is a multiple of 8.
#[inline(always)]
pub(super) fn length<const N: usize>(bytes: &[u8; N], belongs: Belongs) -> Option<usize> {
    for (index, &word) in bytes.as_chunks().0.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        if let Some(stops) = NonZero::new((word | !belongs(word)) & each(0x80)) {
            return Some(8 * index + stops.trailing_zeros() as usize / 8);
        }
    }
    None
}

/// Letters and digits.
#[inline(always)]
pub(super) fn alphanumeric(word: u64) -> u64 {
    within(word, b'0', b'9') | within(word | each(0x20), b'a', b'z')
}

/// What is printable, but for a backslash and the closing bracket, which are neighbours.
#[inline(always)]
pub(super) fn of_tag(word: u64) -> u64 {
    within(word, b' ', b'~') & !within(word, b'\\', b']')
}

/// What is printable and comes before the braces.
#[inline(always)]
pub(super) fn of_comment(word: u64) -> u64 {
    within(word, b' ', b'z')
}

/// An ASCII byte reaches its top bit when it is given what `least` lacks of it, and never carries.
#[inline(always)]
fn within(word: u64, first: u8, last: u8) -> u64 {
    let at_least = |least: u8| word.wrapping_add(each(0x80 - least));
    at_least(first) & !at_least(last + 1)
}

const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_judged_as_the_standard_library_judges_it() {
        for byte in 0..=u8::MAX {
            let bytes = [b'N', b'z', byte, b'0', b'\n', b'e', b'4', byte];
            let expected = |belongs| Some(if belongs { 4 } else { 2 });
            let is_printable = byte == b' ' || byte.is_ascii_graphic();
            assert_eq!(length(&bytes, alphanumeric), expected(byte.is_ascii_alphanumeric()));
            assert_eq!(length(&bytes, of_tag), expected(is_printable && !b"\\]".contains(&byte)));
            assert_eq!(length(&bytes, of_comment), expected(is_printable && byte < b'{'));
        }
    }
}
