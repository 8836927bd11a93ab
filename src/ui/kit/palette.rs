//! The colour of every ink, by its slot: five for the interface, six seats, five resources.

use ratatui::style::Color;

/// For what a camera must read. No theme changes these, and no terminal's own colours do.
pub(crate) const BLACK: Color = Color::Indexed(16);
pub(crate) const WHITE: Color = Color::Indexed(231);

/// A colour as RGB, as one of the 256 indexed colours, and as the code of a basic one.
pub(crate) type Colour = (u32, u8, u8);

pub(crate) type Palette = [Colour; 16];

/// In place of a basic colour: the dim attribute, which works on any background.
pub(crate) const DIM: u8 = 2;

/// The terminal's own text colour. Six seats leave no basic hue for the resources.
const OWN: u8 = 39;

#[rustfmt::skip]
pub(crate) const ANY_BACKGROUND: Palette = [
    (0x7f8490, 244, DIM), (0x62666f, 242, 90), (0xc8781a, 166, 35), (0x2a9d55, 28, 32), (0xe5484d, 167, 31),
    (0xe81408, 196, 31), (0x4864f8, 27, 94), (0x407c58, 28, 32), (0xa08e48, 101, 33), (0xa44cc4, 134, 35), (0x009cac, 67, 36),
    (0x5aa200, 130, OWN), (0x3c6c9c, 30, OWN), (0xc07890, 161, OWN), (0x906054, 95, OWN), (0x90849c, 132, OWN),
];

#[rustfmt::skip]
pub(crate) const DARK: Palette = [
    (0x9aa0ac, 247, DIM), (0x5c616c, 241, 90), (0xffb040, 214, 93), (0x58d080, 78, 92), (0xff7070, 203, 91),
    (0xf05068, 196, 91), (0x6880f8, 69, 94), (0x10b818, 35, 92), (0xf0d888, 220, 93), (0xb870c0, 169, 95), (0x28e8e8, 45, 96),
    (0x94a47c, 100, OWN), (0x3898b8, 66, OWN), (0xfcccd8, 217, OWN), (0xc87828, 172, OWN), (0xc0d8fc, 189, OWN),
];

#[rustfmt::skip]
pub(crate) const LIGHT: Palette = [
    (0x60646e, 241, DIM), (0xa0a4ac, 247, 90), (0xa85400, 130, 35), (0x14783c, 28, 32), (0xc02830, 160, 31),
    (0x902020, 88, 31), (0x0028f8, 27, 34), (0x008860, 29, 32), (0x987000, 94, 33), (0xc828c8, 127, 35), (0x305058, 23, 36),
    (0x548400, 64, OWN), (0x0c78e4, 24, OWN), (0xd82878, 161, OWN), (0x544830, 95, OWN), (0x603c60, 60, OWN),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raid::{MAX_SEATS, Resource};
    use crate::ui::kit::Ink;

    type Linear = [f64; 3];

    /// Normal sight, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and
    /// Fernandes (2009) model them.
    const SIGHTS: [[Linear; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    const TO_WHITE_XYZ: [Linear; 3] = [[0.434, 0.376, 0.190], [0.2126, 0.7152, 0.0722], [0.018, 0.109, 0.873]];

    fn linear(rgb: u32) -> Linear {
        let [_, channels @ ..] = rgb.to_be_bytes();
        channels
            .map(|it| f64::from(it) / 255.0)
            .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) })
    }

    fn indexed(index: u8) -> u32 {
        let index = u32::from(index);
        let level = |step: u32| if step == 0 { 0 } else { 55 + 40 * step };
        match index {
            232.. => 0x01_0101 * (8 + 10 * (index - 232)),
            _ => level((index - 16) / 36) << 16 | level((index - 16) / 6 % 6) << 8 | level((index - 16) % 6),
        }
    }

    fn times(matrix: [Linear; 3], colour: Linear) -> Linear {
        matrix.map(|row| (0..3).map(|index| row[index] * colour[index]).sum::<f64>().clamp(0.0, 1.0))
    }

    fn contrast(a: u32, b: u32) -> f64 {
        let [a, b] = [a, b].map(|it| times(TO_WHITE_XYZ, linear(it))[1] + 0.05);
        a.max(b) / a.min(b)
    }

    fn lab(sight: [Linear; 3], rgb: u32) -> Linear {
        let [x, y, z] = times(TO_WHITE_XYZ, times(sight, linear(rgb)))
            .map(|it| if it > 0.008856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    }

    /// CIE76 ΔE; about 2 can just be noticed.
    fn difference(sight: [Linear; 3], a: u32, b: u32) -> f64 {
        lab(sight, a).into_iter().zip(lab(sight, b)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
    }

    /// CIE94 ΔE, which does not take two strong shades of one hue for different colours.
    fn difference_in_kind(a: u32, b: u32) -> f64 {
        let [[light_a, a1, a2], [light_b, b1, b2]] = [a, b].map(|rgb| lab(SIGHTS[0], rgb));
        let (chroma, mean) = (a1.hypot(a2) - b1.hypot(b2), (a1.hypot(a2) * b1.hypot(b2)).sqrt());
        let hue = ((a1 - b1).powi(2) + (a2 - b2).powi(2) - chroma.powi(2)).max(0.0).sqrt();
        ((light_a - light_b) / 1.5).hypot(chroma / (1.0 + 0.045 * mean)).hypot(hue / (1.0 + 0.015 * mean))
    }

    #[test]
    fn no_seat_is_close_to_a_resource() {
        for palette in [ANY_BACKGROUND, DARK, LIGHT] {
            let colour = |ink: Ink| palette[ink.slot().unwrap()];
            for seat in (0..MAX_SEATS).map(Ink::Seat).map(colour) {
                for loot in Resource::ALL.map(Ink::Loot).map(colour) {
                    assert!(difference_in_kind(seat.0, loot.0) >= 19.0, "{:06x} and {:06x}", seat.0, loot.0);
                    assert!(difference_in_kind(indexed(seat.1), indexed(loot.1)) >= 17.0, "{} and {}", seat.1, loot.1);
                    assert_ne!(seat.2, loot.2);
                }
            }
        }
    }

    #[test]
    fn a_colour_of_the_default_theme_names_one_ink() {
        let colours: std::collections::HashSet<u32> = ANY_BACKGROUND.iter().map(|&(rgb, ..)| rgb).collect();
        assert_eq!(colours.len(), ANY_BACKGROUND.len());
    }

    #[test]
    fn text_stands_out_from_its_backgrounds() {
        const BLACK: u32 = 0x14_161b;
        const WHITE: u32 = 0xfa_fafa;
        let cases =
            [(ANY_BACKGROUND, BLACK, 3.0), (ANY_BACKGROUND, WHITE, 3.0), (DARK, BLACK, 4.4), (LIGHT, WHITE, 4.0)];
        for (palette, background, least) in cases {
            let text = palette.iter().enumerate().filter(|&(slot, _)| Some(slot) != Ink::Faint.slot());
            for colour in text.flat_map(|(_, &(rgb, index, _))| [rgb, indexed(index)]) {
                assert!(contrast(colour, background) >= least, "{colour:06x} on {background:06x}");
            }
        }
    }

    #[test]
    fn seats_differ_for_every_kind_of_colour_blindness() {
        for palette in [ANY_BACKGROUND, DARK, LIGHT] {
            let seats: Vec<Colour> = (0..MAX_SEATS).map(|seat| palette[Ink::Seat(seat).slot().unwrap()]).collect();
            for (index, a) in seats.iter().enumerate() {
                for (b, sight) in seats[..index].iter().flat_map(|b| SIGHTS.map(|sight| (b, sight))) {
                    assert!(difference(sight, a.0, b.0) >= 18.0, "{:06x} and {:06x}", a.0, b.0);
                    assert!(difference(sight, indexed(a.1), indexed(b.1)) >= 12.0, "{} and {}", a.1, b.1);
                }
            }
        }
    }
}
