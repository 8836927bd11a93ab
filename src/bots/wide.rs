//! Arithmetic on several numbers side by side, which the compiler turns into vector code.
//!
//! It offers only what IEEE 754 rounds alike everywhere.

use std::ops::{Add, Div, Mul, Sub};

#[derive(Clone, Copy, Debug)]
pub(super) struct Wide<const N: usize>(pub(super) [f32; N]);

impl<const N: usize> From<f32> for Wide<N> {
    #[inline(always)]
    fn from(number: f32) -> Self {
        Self([number; N])
    }
}

// `f32::min`, `max` and `floor` mind special cases, which keeps them out of vector code.
impl<const N: usize> Wide<N> {
    pub(super) const ZERO: Self = Self([0.0; N]);
    pub(super) const ONE: Self = Self([1.0; N]);
    pub(super) const MAX: Self = Self([f32::MAX; N]);

    #[inline(always)]
    pub(super) fn of(units: [i16; N]) -> Self {
        let mut wide = Self::ZERO;
        for (lane, &units) in units.iter().enumerate() {
            wide.0[lane] = units.into();
        }
        wide
    }

    #[inline(always)]
    fn zip(mut self, other: impl Into<Self>, combine: impl Fn(f32, f32) -> f32) -> Self {
        let other = other.into();
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn min(self, other: impl Into<Self>) -> Self {
        self.zip(other, |a, b| if a < b { a } else { b })
    }

    #[inline(always)]
    pub(super) fn max(self, other: impl Into<Self>) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    pub(super) fn clamp(self, least: f32, most: f32) -> Self {
        self.max(least).min(most)
    }

    /// For numbers from 0 to 2^23.
    #[inline(always)]
    pub(super) fn floor(self) -> Self {
        const NO_FRACTION: f32 = 8_388_608.0;
        self.zip(self + NO_FRACTION - NO_FRACTION, |x, nearest| if nearest > x { nearest - 1.0 } else { nearest })
    }

    #[inline(always)]
    pub(super) fn squared(self) -> Self {
        self * self
    }

    #[inline(always)]
    pub(super) fn sqrt(self) -> Self {
        self.zip(self, |x, _| x.sqrt())
    }

    /// Much like e to the `self`, with heavier tails, and never 0 or infinite.
    #[inline(always)]
    pub(super) fn growth(self) -> Self {
        let eighth = self.clamp(-40.0, 40.0) * 0.125;
        (eighth + (eighth.squared() + 1.0).sqrt()).squared().squared().squared()
    }

    #[inline]
    pub(super) fn sum(self) -> f32 {
        self.0.iter().sum()
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl<const N: usize, T: Into<Self>> $operator<T> for Wide<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.zip(other, f32::$method)
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);
