//! Reads text files as people and their editors save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Fault;
use crate::language::tr;

pub(super) const MIB: u64 = 1 << 20;

/// The text of a file of at most `limit` bytes.
pub(super) fn read(path: &Path, limit: u64) -> Result<String, Fault> {
    let too_large = || Fault::new(tr!("the file is larger than the limit of {limit} MiB", limit = limit / MIB));
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit {
        return Err(too_large());
    }
    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large());
    }
    let text = decode(bytes)?;
    if text.trim().is_empty() {
        return Err(Fault::new(tr!("the file is empty")));
    }
    Ok(text)
}

/// How the two bytes of a UTF-16 unit are read, if a text that begins with `start` is UTF-16.
/// Without a byte-order mark, the zero half of the first character gives it away.
pub(super) fn utf16_order(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn decode(bytes: Vec<u8>) -> Result<String, Fault> {
    let mut text = match utf16_order(&bytes) {
        Some(unit) => {
            let (pairs, odd_byte) = bytes.as_chunks();
            let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
            text.ok()
                .filter(|text| odd_byte.is_empty() && !text.contains('\0'))
                .ok_or_else(|| Fault::new(tr!("the file is neither UTF-8 nor UTF-16 text; save it as UTF-8")))?
        }
        None => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            Fault::after(valid, tr!("this is not UTF-8 text; save the file as UTF-8"))
        })?,
    };
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks);
    if !text.contains('\n') && text.contains('\r') {
        text = text.replace('\r', "\n");
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unicode_encoding_gives_the_same_text() {
        let text = "name = \"Вася\"\n";
        for marked in [text.to_owned(), format!("\u{feff}{text}")] {
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, marked.into_bytes()] {
                assert_eq!(decode(bytes).unwrap(), text);
            }
        }
    }

    #[test]
    fn a_legacy_encoding_is_refused_with_its_line() {
        let fault = decode(b"a\nZo\xeb".to_vec()).unwrap_err();
        assert_eq!(fault.to_string(), "line 2: this is not UTF-8 text; save the file as UTF-8");
    }
}
