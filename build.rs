//! Compiles each language's catalogue, as gettext's `msgfmt` would.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use rspolib::{AsBytes, MOEntry, MOFile};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    for folder in fs::read_dir("locales")?.flatten().filter(|entry| entry.path().is_dir()) {
        let mut compiled = MOFile::from(&rspolib::pofile(folder.path().join("messages.po").as_path())?);
        compiled.entries = compiled.entries.into_iter().flat_map(with_context_in_key).collect();
        let path = PathBuf::from(env::var("OUT_DIR")?).join(folder.file_name()).with_extension("mo");
        fs::write(path, compiled.as_bytes())?;
    }
    Ok(())
}

/// rspolib 0.1 writes no context, and reads one from the wrong end of a key. So it is put at either end.
fn with_context_in_key(entry: MOEntry) -> Vec<MOEntry> {
    let Some(context) = &entry.msgctxt else { return vec![entry] };
    let keys = [format!("{context}\u{4}{}", entry.msgid), format!("{}\u{4}{context}", entry.msgid)];
    keys.map(|msgid| MOEntry { msgid, msgctxt: None, ..entry.clone() }).into()
}
