//! The secrets of the link and of each seat. They come from the system's generator, and are never written to a file.

use std::io;

/// Without 0, 1, l and o, which are taken for one another. Each letter holds five bits.
const LETTERS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

/// It has no `Display` or `Debug`, so that it is not shown by accident.
#[derive(Clone)]
pub(super) struct Secret(String);

impl Secret {
    /// 70 bits, which can still be typed.
    pub(super) fn for_a_link() -> io::Result<Self> {
        Self::new::<14>()
    }

    /// 130 bits.
    pub(super) fn for_a_seat() -> io::Result<Self> {
        Self::new::<26>()
    }

    fn new<const LENGTH: usize>() -> io::Result<Self> {
        let mut bytes = [0; LENGTH];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect()))
    }

    /// In any letter case. The time that it takes does not tell how much of `guess` was right.
    pub(super) fn is(&self, guess: &str) -> bool {
        let differences = self.0.bytes().zip(guess.bytes()).map(|(own, guessed)| own ^ guessed.to_ascii_lowercase());
        guess.len() == self.0.len() && differences.fold(0, |all, it| all | it) == 0
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}

/// One that a phone has made up.
impl From<String> for Secret {
    fn from(letters: String) -> Self {
        Self(letters.to_ascii_lowercase())
    }
}
