//! Numbers the inputs of the model of people's choices. A cue is one fact about a position or a
//! move, such as "a rook goes back three squares", and each has a row of weights.

use std::ops::Range;

/// Lists the cues that hold. Each call takes the next numbers, whether or not any of its cues
/// holds, so the same calls must always be made in the same order.
pub struct Cues<'a> {
    holding: &'a mut Vec<u16>,
    free: Range<usize>,
}

impl<'a> Cues<'a> {
    pub fn new(holding: &'a mut Vec<u16>, numbers: Range<usize>) -> Cues<'a> {
        Cues { holding, free: numbers }
    }

    /// Notes one combination of `values`. Each is clamped to lie from zero to below its size.
    #[inline]
    pub fn note<const N: usize>(&mut self, sizes: [i32; N], values: [i32; N]) {
        self.note_each(sizes, [values]);
    }

    /// Notes any number of combinations, or none.
    #[inline]
    pub fn note_each<const N: usize>(
        &mut self,
        sizes: [i32; N],
        each: impl IntoIterator<Item = [i32; N]>,
    ) {
        for values in each {
            let digits = sizes.into_iter().zip(values);
            let index = digits.fold(0, |sum, (size, value)| sum * size + value.clamp(0, size - 1));
            self.holding.push((self.free.start + index as usize) as u16);
        }
        self.free.start += sizes.iter().product::<i32>() as usize;
        debug_assert!(self.free.start <= self.free.end, "out of numbers: {:?}", self.free);
    }
}

/// How many of the rising `steps` a value has reached.
#[inline]
pub fn grade(value: i32, steps: &[i32]) -> i32 {
    steps.iter().filter(|&&step| value >= step).count() as i32
}
