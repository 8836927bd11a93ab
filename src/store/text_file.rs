//! Bytes as text: UTF-8, unless a byte-order mark says UTF-16.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Fault;
use crate::language::tr;

pub(super) const MIB: u64 = 1 << 20;

/// The text of a file of at most `limit` bytes.
pub(super) fn read(path: &Path, limit: u64) -> Result<String, Fault> {
    let text = Some(decode(&bytes(path, limit)?)?).filter(|text| !text.trim().is_empty());
    text.ok_or_else(|| Fault::new(tr!("the file is empty")))
}

/// The same for a file of separate entries, where a stray byte spoils only the one that it is in.
pub(super) fn read_leniently(path: &Path, limit: u64) -> Result<String, Fault> {
    let text = tidied(&UTF_8.decode(&bytes(path, limit)?).0);
    if text.contains('\0') { Err(Fault::new(not_text())) } else { Ok(text) }
}

fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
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
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // UTF-16 without its mark can pass for UTF-8 with a zero in every other byte.
    let stray = if is_malformed { text.find(char::REPLACEMENT_CHARACTER) } else { text.find('\0') };
    if let Some(offset) = stray {
        return Err(Fault::after(text[..offset].as_bytes(), not_text()));
    }
    Ok(tidied(&text))
}

fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    // Neither parser takes a carriage return alone for the end of a line.
    if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") }
}

/// `input` as UTF-8. The first read waits for three bytes, so this is not for what a person types.
pub(crate) fn stream(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

pub(crate) fn not_text() -> &'static str {
    tr!("this is neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "name = \"Вася 🎲\"\n";

    fn in_utf16(text: &str) -> [Vec<u8>; 2] {
        [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
    }

    #[test]
    fn every_marked_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        for bytes in in_utf16(&marked).into_iter().chain([marked.into(), TEXT.into()]) {
            assert_eq!(decode(&bytes).unwrap(), TEXT);
            assert_eq!(std::io::read_to_string(stream(&bytes[..])).unwrap(), TEXT);
        }
    }

    #[test]
    fn any_other_encoding_is_refused_with_its_line() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        for unmarked in in_utf16(TEXT).into_iter().chain(in_utf16("turns = 5")) {
            assert_eq!(refusal(&unmarked), format!("line 1: {}", not_text()));
        }
        for malformed in [&b"a\nZo\xeb"[..], b"\xff\xfea\0\n\0\0\xd8a\0"] {
            assert_eq!(refusal(malformed), format!("line 2: {}", not_text()));
        }
    }
}
