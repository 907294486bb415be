//! Runs the networks' arithmetic on the widest vectors that the processor has.
//!
//! That arithmetic is written once, as plain loops, and inlined into one function for each width,
//! where the compiler vectorises it. Only [`Vectors::dot`] names an instruction. Every width gives
//! the same bits. This is the crate's only `unsafe`.

#![allow(unsafe_code)]

/// Which compiled copy of a job runs. Only a width that the processor has can be made.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Width);

#[derive(Clone, Copy, Debug)]
enum Width {
    /// What every processor of the target has, such as SSE2 or NEON.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// Every width that this processor can run, the narrowest first.
    pub fn available() -> impl Iterator<Item = Vectors> {
        let widths = [
            (Width::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Width::Avx2, is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")),
            #[cfg(target_arch = "x86_64")]
            (Width::Avx512, is_x86_feature_detected!("avx512bw")),
        ];
        widths.into_iter().take_while(|&(_, is_there)| is_there).map(|(width, _)| Vectors(width))
    }

    pub fn widest() -> Vectors {
        Vectors::available().last().unwrap_or(Vectors(Width::Portable))
    }

    /// Runs `job`, which must be `#[inline(always)]` to gain anything. It is given this width as a
    /// constant.
    #[inline(always)]
    pub fn run<T>(self, job: impl FnOnce(Vectors) -> T) -> T {
        match self.0 {
            Width::Portable => portably(job),
            // SAFETY: only `available` makes this width, once the processor has reported it.
            #[cfg(target_arch = "x86_64")]
            Width::Avx2 => unsafe { with_avx2(job) },
            // SAFETY: the same.
            #[cfg(target_arch = "x86_64")]
            Width::Avx512 => unsafe { with_avx512(job) },
        }
    }

    /// The sum of the products, which wraps. The compiler would use only half of each PMADDWD.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) fn dot<const N: usize>(self, a: &[i16; N], b: &[i16; N]) -> i32 {
        use std::arch::x86_64::*;
        use std::mem::transmute;

        const { assert!(N.is_multiple_of(32)) };
        macro_rules! by_pairs {
            ($lanes:literal, $vector:ty, $multiply:ident, $add:ident) => {
                // SAFETY: the processor has this width, and any bits are a valid vector or array.
                unsafe {
                    let mut sums = transmute::<[i16; $lanes], $vector>([0; $lanes]);
                    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
                        let a = transmute::<[i16; $lanes], $vector>(a);
                        sums = $add(sums, $multiply(a, transmute::<[i16; $lanes], $vector>(b)));
                    }
                    let sums = transmute::<$vector, [i32; $lanes / 2]>(sums);
                    sums.into_iter().fold(0, i32::wrapping_add)
                }
            };
        }
        match self.0 {
            Width::Portable => by_pairs!(8, __m128i, _mm_madd_epi16, _mm_add_epi32),
            Width::Avx2 => by_pairs!(16, __m256i, _mm256_madd_epi16, _mm256_add_epi32),
            Width::Avx512 => by_pairs!(32, __m512i, _mm512_madd_epi16, _mm512_add_epi32),
        }
    }

    /// The sum of the products, which wraps.
    #[cfg(not(target_arch = "x86_64"))]
    #[inline(always)]
    pub(crate) fn dot<const N: usize>(self, a: &[i16; N], b: &[i16; N]) -> i32 {
        a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).fold(0, i32::wrapping_add)
    }
}

#[inline(never)]
fn portably<T>(job: impl FnOnce(Vectors) -> T) -> T {
    job(Vectors(Width::Portable))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn with_avx2<T>(job: impl FnOnce(Vectors) -> T) -> T {
    job(Vectors(Width::Avx2))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,popcnt")]
fn with_avx512<T>(job: impl FnOnce(Vectors) -> T) -> T {
    job(Vectors(Width::Avx512))
}
