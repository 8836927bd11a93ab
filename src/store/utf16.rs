//! Windows tools write UTF-16; streams are read as UTF-8.

use std::io::{self, BufReader, Cursor, Read};

use super::text_file::utf16_order;

/// `input`, converted as it is read if it is UTF-16.
pub(crate) fn as_utf8<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    input.by_ref().take(2).read_to_end(&mut start)?;
    let order = utf16_order(&start);
    let input = Cursor::new(start).chain(input);
    Ok(match order {
        Some(unit) => Box::new(Utf16 { input: BufReader::new(input), unit }),
        None => Box::new(input),
    })
}

struct Utf16<R> {
    input: BufReader<R>,
    unit: fn([u8; 2]) -> u16,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut length = 0;
        while out.len() - length >= 4 && (length == 0 || self.input.buffer().len() >= 2) {
            let mut bytes = [0; 2];
            match self.input.read_exact(&mut bytes) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break,
                outcome => outcome?,
            }
            // No number or command has a surrogate in it, so all that matters is that it is not dropped.
            let c = char::from_u32((self.unit)(bytes).into()).unwrap_or(char::REPLACEMENT_CHARACTER);
            length += c.encode_utf8(&mut out[length..]).len();
        }
        Ok(length)
    }
}
