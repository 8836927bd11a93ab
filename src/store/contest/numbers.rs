//! Reads numbers separated by white space, quickly, from a stream of any length.

use std::fmt::Display;
use std::io::{ErrorKind, Read};

use crate::nim::parse_digits;
use crate::store::{Fault, text_file};

const BUFFER_BYTES: usize = 1 << 16;
/// No valid number is longer, so a longer word is refused without reading it all.
const LONGEST_WORD: usize = 48;

pub(super) struct Numbers<R> {
    /// `None` once it has ended.
    input: Option<R>,
    buffer: Vec<u8>,
    /// The first unread byte of the buffer.
    next: usize,
    /// Line breaks are counted a buffer at a time, and exactly only for an error.
    earlier_lines: usize,
    /// The line breaks since the last word, at the end of the input.
    trailing_lines: usize,
}

impl<R: Read> Numbers<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input: Some(input), buffer: Vec::new(), next: 0, earlier_lines: 0, trailing_lines: 0 }
    }

    /// The next number, of at most 10^18; `None` at the end of the input.
    #[inline]
    pub(super) fn next(&mut self) -> Result<Option<u64>, Fault> {
        // Nearly every number is one separator, up to seven digits, and another separator.
        if let Some([separator, word @ ..]) = self.buffer[self.next..].first_chunk::<9>()
            && separator.is_ascii_whitespace()
            && let Some((number, digits)) = leading_number(*word)
        {
            self.next += 1 + digits;
            return Ok(Some(number));
        }
        self.next_in_general()
    }

    fn next_in_general(&mut self) -> Result<Option<u64>, Fault> {
        let mut word = String::new();
        let mut lines = 0;
        while let Some((c, length)) = self.peek()? {
            match c.is_whitespace() || c == '\u{feff}' {
                true if word.is_empty() => lines += usize::from(c == '\n'),
                true => break,
                false if word.len() > LONGEST_WORD => break,
                false if word == "0" && c.is_ascii_digit() => word = c.into(),
                false => word.push(c),
            }
            self.next += length;
        }
        if word.is_empty() {
            self.trailing_lines += lines;
            return Ok(None);
        }
        parse_digits(&word).map(Some).map_err(|error| self.fault(error))
    }

    /// The next character and its length in bytes.
    fn peek(&mut self) -> Result<Option<(char, usize)>, Fault> {
        loop {
            let unread = &self.buffer[self.next..];
            let start = unread[..unread.len().min(4)].utf8_chunks().next();
            match start.and_then(|chunk| chunk.valid().chars().next()) {
                Some('\0') => return Err(self.fault(text_file::not_text())),
                Some(c) => return Ok(Some((c, c.len_utf8()))),
                None if unread.len() < 4 && self.input.is_some() => self.refill()?,
                None if unread.is_empty() => return Ok(None),
                None => return Err(self.fault(text_file::not_text())),
            }
        }
    }

    fn refill(&mut self) -> Result<(), Fault> {
        self.earlier_lines += line_breaks(&self.buffer[..self.next]);
        self.buffer.drain(..std::mem::take(&mut self.next));
        let kept = self.buffer.len();
        self.buffer.resize(BUFFER_BYTES, 0);
        let outcome = self.input.as_mut().map_or(Ok(0), |input| input.read(&mut self.buffer[kept..]));
        self.buffer.truncate(kept + outcome.as_ref().map_or(0, |&length| length));
        match outcome {
            Ok(0) => self.stop_reading(),
            Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error.into()),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn stop_reading(&mut self) {
        self.input = None;
    }

    /// A fault on the line of the last word read.
    #[cold]
    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        let lines = self.earlier_lines + line_breaks(&self.buffer[..self.next]) - self.trailing_lines;
        Fault::new(cause).on_line(lines + 1)
    }
}

fn line_breaks(bytes: &[u8]) -> usize {
    // Counting in bytes, a chunk at a time, lets the compiler use vector instructions.
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    bytes.chunks(192).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

/// The number that `bytes` start with and its length, if white space follows it.
///
/// All eight bytes are handled at once, because a loop over the digits mispredicts its
/// end whenever numbers differ in length.
#[inline]
fn leading_number(bytes: [u8; 8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let above_nine = (values.wrapping_add(EACH_BYTE * (0x7f - 9)) | values) & (EACH_BYTE * 0x80);
    let digits = above_nine.trailing_zeros() as usize / 8;
    if digits == 0 || !bytes.get(digits)?.is_ascii_whitespace() {
        return None;
    }
    // Neighbours merge: digits into pairs, pairs into fours, fours into the number.
    let values = values << (64 - 8 * digits);
    let pairs = (values * 10 + (values >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some(((fours & 0xffff) * 10_000 + (fours >> 32), digits))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raid::arbitrary::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn numbers_are_read_however_they_are_spaced_and_split(
            words in prop::collection::vec((0..=18_u32, any::<u64>(), "0{0,2}", "[ \t\r\n\u{a0}\u{3000}]{1,2}"), 0..40),
            split: prop::sample::Index,
        ) {
            let expected: Vec<u64> = words.iter().map(|(digits, number, ..)| number % 10_u64.pow(*digits)).collect();
            let text: String = words.iter().zip(&expected).map(|((.., zeros, space), number)| format!("{zeros}{number}{space}")).collect();
            let (first, second) = text.as_bytes().split_at(split.index(text.len() + 1));
            let mut numbers = Numbers::new(first.chain(second));
            prop_assert_eq!(std::iter::from_fn(|| numbers.next().unwrap()).collect::<Vec<_>>(), expected);
        }
    }
}
