//! A binary arithmetic coder. The chance that a bit is set is given in 65,536ths.

/// The values that the bits so far leave possible.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Range = Range { low: 0, high: u32::MAX };

    /// The highest value that stands for a set bit.
    #[inline]
    fn split(&self, chance: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    /// Keeps the part for `bit`, and gives `settled` each leading byte that can no longer change.
    #[inline]
    fn narrow(&mut self, split: u32, bit: bool, mut settled: impl FnMut(u8)) {
        (self.low, self.high) = if bit { (self.low, split) } else { (split + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
        }
    }
}

pub struct Encoder {
    range: Range,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Encoder {
        Encoder { range: Range::WHOLE, bytes: Vec::new() }
    }

    #[inline]
    pub fn put(&mut self, chance: u16, bit: bool) {
        self.range.narrow(self.range.split(chance), bit, |byte| self.bytes.push(byte));
    }

    /// One more byte is enough, since the decoder reads zeros past the end.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.range.high >> 24) as u8);
        self.bytes
    }
}

pub struct Decoder<'a> {
    range: Range,
    value: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl Decoder<'_> {
    pub fn new(bytes: &[u8]) -> Decoder<'_> {
        let mut bytes = bytes.iter();
        let value = u32::from_be_bytes(std::array::from_fn(|_| *bytes.next().unwrap_or(&0)));
        Decoder { range: Range::WHOLE, value, bytes }
    }

    #[inline]
    pub fn get(&mut self, chance: u16) -> bool {
        let split = self.range.split(chance);
        let bit = self.value <= split;
        self.range.narrow(split, bit, |_| {
            self.value = self.value << 8 | u32::from(*self.bytes.next().unwrap_or(&0));
        });
        bit
    }
}
