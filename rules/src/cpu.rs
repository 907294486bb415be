//! Runs the generators with the processor's bit instructions where it has them.
//!
//! The generators are written once, in portable Rust, and inlined into two functions. The
//! compiler may use POPCNT and BMI in one of them, which is entered only on a processor that has
//! those. This is the crate's only `unsafe`.

/// Which compiled copy of a generator runs.
#[derive(Clone, Copy)]
pub(crate) struct Cpu {
    bit_instructions: bool,
}

impl Cpu {
    /// The copy that runs on any processor.
    pub(crate) const PORTABLE: Cpu = Cpu { bit_instructions: false };

    /// The fastest copy that this processor can run.
    #[inline]
    pub(crate) fn detect() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            return Cpu { bit_instructions: true };
        }
        Cpu::PORTABLE
    }

    /// Runs `job`, which must be `#[inline(always)]` to gain anything.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn run<T>(self, job: impl FnOnce() -> T) -> T {
        if self.bit_instructions {
            // SAFETY: only `detect` sets the flag, once the processor has reported each feature.
            #[cfg(target_arch = "x86_64")]
            return unsafe { with_bit_instructions(job) };
        }
        portably(job)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,bmi1,bmi2")]
fn with_bit_instructions<T>(job: impl FnOnce() -> T) -> T {
    job()
}

#[inline(never)]
fn portably<T>(job: impl FnOnce() -> T) -> T {
    job()
}

#[cfg(test)]
mod tests {
    use super::Cpu;
    use crate::{chess, draughts};

    #[test]
    fn the_portable_generators_count_the_published_figures() {
        let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
        let kiwipete: chess::Position = kiwipete.parse().unwrap();
        assert_eq!(kiwipete.leaves(4, Cpu::PORTABLE), 4_085_603);
        assert_eq!(draughts::Position::default().leaves(8, Cpu::PORTABLE), 6_483_961);
    }
}
