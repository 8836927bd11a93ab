//! Splits input into lines, without ever holding a long one.

use std::io::{self, BufRead, ErrorKind};

pub(super) const LONGEST_LINE: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    Text(String),
    /// It is reported as soon as it passes the limit, and the rest of it is skipped.
    TooLong,
    /// It is not UTF-8, or has the zeros of UTF-16 that lacks its mark.
    NotText,
}

/// What ends a wait for a line.
pub(super) enum Arrival {
    Line(Line),
    Silence,
    /// There is something to say.
    News,
    Suspend,
    End,
}

pub(super) struct Lines<R> {
    input: R,
    is_skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, is_skipping: false }
    }

    /// `None` at the end of the input. CRLF ends a line and then an empty one, which does nothing.
    pub(super) fn next(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        let text = |line: &[u8]| match str::from_utf8(line) {
            Ok(text) if !text.contains('\0') => Line::Text(text.trim_start_matches('\u{feff}').to_owned()),
            _ => Line::NotText,
        };
        loop {
            let chunk = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            if chunk.is_empty() {
                return Ok((!line.is_empty()).then(|| text(&line)));
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let piece = &chunk[..end.unwrap_or(chunk.len())];
            let (length, was_skipping) = (piece.len(), self.is_skipping);
            let is_too_long = !was_skipping && line.len() + length > LONGEST_LINE;
            if !was_skipping && !is_too_long {
                line.extend(piece);
            }
            self.input.consume(length + usize::from(end.is_some()));
            self.is_skipping = (was_skipping || is_too_long) && end.is_none();
            if is_too_long {
                return Ok(Some(Line::TooLong));
            } else if end.is_some() && !was_skipping {
                return Ok(Some(text(&line)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    #[test]
    fn the_limit_is_the_same_however_the_bytes_arrive() {
        let (longest, over) = ("a".repeat(LONGEST_LINE), "b".repeat(LONGEST_LINE + 1));
        let input = format!("{longest}\n{over}\nseal\r{over}{over}\nquit");
        for capacity in [1, 7, LONGEST_LINE, 1 << 16] {
            let mut lines = Lines::new(BufReader::with_capacity(capacity, input.as_bytes()));
            let read: Vec<Line> = std::iter::from_fn(|| lines.next().unwrap()).collect();
            let text = |text: &str| Line::Text(text.to_owned());
            assert_eq!(read, [text(&longest), Line::TooLong, text("seal"), Line::TooLong, text("quit")]);
        }
    }

    #[test]
    fn an_endless_line_is_refused_without_being_read() {
        let mut endless = io::repeat(b'a').take(u64::MAX);
        assert_eq!(Lines::new(BufReader::new(&mut endless)).next().unwrap(), Some(Line::TooLong));
        assert!(u64::MAX - endless.limit() <= 4 * LONGEST_LINE as u64);
    }
}
