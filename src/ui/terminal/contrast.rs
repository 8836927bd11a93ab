//! The colours for a known background: the dark or the light theme, each ink moved just far enough to be read.

use anstyle::{Ansi256Color, RgbColor};

use crate::ui::kit::Ink;
use crate::ui::kit::palette::{Colour, DARK, LIGHT, Palette};

/// What WCAG 2 asks of text.
const LEAST_CONTRAST: f64 = 4.5;
/// Below this, the indexed colours are the terminal's own, and so unknown.
const FIRST_FIXED_INDEX: u8 = 16;
const STEPS: u32 = 40;
const BLACK: u32 = 0;
const WHITE: u32 = 0xff_ffff;

/// Colours are `0xRRGGBB`.
pub(super) fn palette_for(background: u32) -> Palette {
    let is_dark = contrast(WHITE, background) >= contrast(BLACK, background);
    let (mut palette, extreme) = if is_dark { (DARK, WHITE) } else { (LIGHT, BLACK) };
    for (slot, colour) in palette.iter_mut().enumerate() {
        if Some(slot) != Ink::Faint.slot() {
            *colour = legible(*colour, background, extreme);
        }
    }
    palette
}

/// `extreme` is black or white, one of which is legible on any background.
fn legible((rgb, index, basic): Colour, background: u32, extreme: u32) -> Colour {
    let is_legible = |colour: u32| contrast(colour, background) >= LEAST_CONTRAST;
    let moved = (0..STEPS).map(|step| blend(rgb, extreme, step)).find(|&it| is_legible(it)).unwrap_or(extreme);
    let candidates = (FIRST_FIXED_INDEX..=u8::MAX).filter(|&it| is_legible(indexed(it)));
    (moved, candidates.min_by_key(|&it| distance(indexed(it), indexed(index))).unwrap_or(index), basic)
}

fn channels(rgb: u32) -> [u32; 3] {
    [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff]
}

fn blend(from: u32, to: u32, step: u32) -> u32 {
    let mixed = channels(from).into_iter().zip(channels(to)).map(|(a, b)| (a * (STEPS - step) + b * step) / STEPS);
    mixed.fold(0, |rgb, channel| rgb << 8 | channel)
}

fn distance(a: u32, b: u32) -> u32 {
    channels(a).into_iter().zip(channels(b)).map(|(a, b)| a.abs_diff(b).pow(2)).sum()
}

fn indexed(index: u8) -> u32 {
    let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(Ansi256Color(index), anstyle_lossy::palette::VGA);
    u32::from_be_bytes([0, red, green, blue])
}

/// The ratio of WCAG 2, from 1 to 21.
fn contrast(a: u32, b: u32) -> f64 {
    let linear = |it: f64| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
    let [a, b] = [a, b].map(|rgb| {
        let [red, green, blue] = channels(rgb).map(|it| linear(f64::from(it) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raid::arbitrary::seeded;

    #[test]
    fn the_ratio_is_that_of_the_standard() {
        assert_eq!([BLACK, 0x76_7676, 0x00_00ff].map(|it| (contrast(it, WHITE) * 100.0).round()), [2100., 454., 859.]);
    }

    #[test]
    fn a_theme_that_is_legible_already_keeps_its_colours() {
        assert_eq!(palette_for(BLACK).map(|(rgb, ..)| rgb), DARK.map(|(rgb, ..)| rgb));
        assert_eq!(palette_for(0xfd_f6e3)[0], LIGHT[0]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_ink_for_text_is_legible_on_any_background(background in BLACK..=WHITE) {
            for (slot, (rgb, index, _)) in palette_for(background).into_iter().enumerate() {
                let least = contrast(rgb, background).min(contrast(indexed(index), background));
                prop_assert!(least >= LEAST_CONTRAST || Some(slot) == Ink::Faint.slot());
            }
        }
    }
}
