//! Turns each language's gettext catalogue into the Rust that `src/language` includes.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use polib::message::MessageView;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    for folder in fs::read_dir("locales")?.flatten().filter(|entry| entry.path().is_dir()) {
        let catalogue = polib::po_file::parse(&folder.path().join("messages.po"))?;
        let finished = catalogue.messages().filter(|message| message.is_translated() && !message.is_fuzzy());
        let records = finished.map(record).collect::<Vec<_>>().join("\u{1e}");
        let rule = in_rust(&catalogue.metadata.plural_rules.expr).ok_or("the plural rule is incomplete")?;
        let path = PathBuf::from(env::var("OUT_DIR")?).join(folder.file_name()).with_extension("rs");
        fs::write(path, format!("Catalogue::new({records:?}, #[allow(unused, clippy::all)] |n| {rule})"))?;
    }
    Ok(())
}

/// A message as `Catalogue::new` reads it.
fn record(message: &dyn MessageView) -> String {
    let mut fields = vec![message.msgctxt().unwrap_or_default(), message.msgid()];
    fields.extend(message.msgstr());
    fields.extend(message.msgstr_plural().into_iter().flatten().map(String::as_str));
    fields.join("\u{1f}")
}

/// A plural rule is an expression in C, which is Rust already but for its `condition ? form : otherwise`.
fn in_rust(rule: &str) -> Option<String> {
    let Some((condition, forms)) = rule.split_once('?') else { return Some(format!("({rule}) as usize")) };
    let is_in_brackets = condition.matches('(').count() > condition.matches(')').count();
    if is_in_brackets {
        return in_rust(rule.trim().strip_prefix('(')?.strip_suffix(')')?);
    }
    let (form, otherwise) = forms.split_once(':')?;
    Some(format!("if {condition} {{ {form} }} else {{ {} }}", in_rust(otherwise)?))
}
