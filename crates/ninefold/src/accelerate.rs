//! Runs the hottest loops with the processor's newer instructions, where it has them.
//!
//! The searches consist of little but operations on bit sets. A build for any x86-64 processor may not assume an
//! instruction that counts bits, nor a register that holds 256 of them. Other targets need no choice at run time.

/// Calls `work`, compiled for AVX2 and its bit instructions if the processor has them.
///
/// That applies only to code that is inlined into `work`. So the closure must be `#[inline(always)]`, and so must the
/// larger functions that it calls, unless they call this themselves.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
