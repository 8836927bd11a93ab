//! The link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light modules that a scanner needs on every side.
const BORDER: u16 = 4;
const HALF_BLOCKS: [&str; 4] = [" ", "▄", "▀", "█"];

pub(crate) struct Code(QrCode);

impl Code {
    /// The smallest that holds `link`.
    pub(crate) fn of(link: &str) -> Option<Self> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Self)
    }

    /// In modules, with the border.
    pub(crate) fn side(&self) -> u16 {
        self.0.size().unsigned_abs() as u16 + 2 * BORDER
    }

    pub(crate) fn is_dark(&self, x: u16, y: u16) -> bool {
        self.0.get_module(i32::from(x) - i32::from(BORDER), i32::from(y) - i32::from(BORDER))
    }

    /// As lines of text whose ink is the light modules, as on a dark terminal.
    pub(crate) fn rows_in_light_ink(&self, is_ascii: bool) -> Vec<String> {
        let cell = |x, row| match is_ascii {
            true if self.is_dark(x, row) => "  ",
            true => "##",
            false => HALF_BLOCKS[HALF_BLOCKS.len() - 1 - self.pair(x, row)],
        };
        let rows = if is_ascii { self.side() } else { self.side().div_ceil(2) };
        (0..rows).map(|row| (0..self.side()).map(|x| cell(x, row)).collect()).collect()
    }

    /// The character for two modules, one above the other. Its ink is the dark ones.
    pub(crate) fn half_blocks(&self, x: u16, row: u16) -> &'static str {
        HALF_BLOCKS[self.pair(x, row)]
    }

    fn pair(&self, x: u16, row: u16) -> usize {
        2 * usize::from(self.is_dark(x, 2 * row)) + usize::from(self.is_dark(x, 2 * row + 1))
    }
}
