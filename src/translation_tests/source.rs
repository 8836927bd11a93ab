//! Finds every message in the source.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Message {
    pub(super) context: Option<String>,
    pub(super) text: String,
    pub(super) plural: Option<String>,
}

/// A message at one place.
pub(super) struct Usage {
    pub(super) message: Message,
    pub(super) file: String,
    /// `None` for a template that is filled later.
    pub(super) arguments: Option<Vec<String>>,
}

/// Those under `path`, outside the tests, in the order of the files.
pub(super) fn usages(path: &Path) -> Vec<Usage> {
    if path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with("tests")) {
        return Vec::new();
    } else if let Ok(entries) = fs::read_dir(path) {
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        return paths.iter().flat_map(|path| usages(path)).collect();
    }
    in_code(fs::read_to_string(path).unwrap().parse().unwrap(), &path.to_string_lossy())
}

pub(super) fn in_code(code: TokenStream, file: &str) -> Vec<Usage> {
    let (tokens, mut usages) = (Vec::from_iter(code), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        // The macro's own definition has no message in it.
        if matches!(&tokens[..index], [.., TokenTree::Ident(rules), _, TokenTree::Ident(name)] if rules == "macro_rules" && name == "tr")
        {
            continue;
        }
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && mark.as_char() == '!'
            && ["tr", "tr_later", "tr_template"].iter().any(|it| name == it)
        {
            let (message, arguments) = call(&Vec::from_iter(group.stream()));
            usages.push(Usage {
                message,
                file: file.to_owned(),
                arguments: (name != "tr_template").then_some(arguments),
            });
        }
        usages.extend(in_code(group.stream(), file));
    }
    usages
}

/// The message of one call, and the names of its arguments.
fn call(tokens: &[TokenTree]) -> (Message, Vec<String>) {
    let text = |index: usize| syn::parse2::<syn::LitStr>(tokens[index].clone().into()).unwrap().value();
    let mut arguments: Vec<String> =
        tokens.windows(2).filter(|pair| pair[0].to_string() == ",").map(|pair| pair[1].to_string()).collect();
    let message = match tokens.get(1).map(TokenTree::to_string).as_deref() {
        Some("=") => Message { context: Some(text(0)), text: text(3), plural: None },
        Some("|") => {
            arguments.push("n".to_owned());
            Message { context: None, text: text(0), plural: Some(text(2)) }
        }
        _ => Message { text: text(0), ..Message::default() },
    };
    (message, arguments)
}
