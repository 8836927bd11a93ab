//! Reads what a file of Rust imports: every path in it, be it in a `use`, in an expression or in a macro.

use proc_macro2::{TokenStream, TokenTree};

/// The names that lead from the crate's root to a module or an item.
pub(crate) type Route = Vec<String>;

pub(crate) struct Import {
    /// A path into another crate reads as if that crate were a child of the module that names it.
    pub(crate) route: Route,
    /// It is a `pub use`, by which a module hands a name on without depending on it.
    pub(crate) is_handed_on: bool,
    pub(crate) is_in_tests: bool,
}

pub(crate) fn in_code(code: TokenStream, module: &[String]) -> Vec<Import> {
    let (tokens, mut imports) = (Vec::from_iter(code), Vec::new());
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        let before = &tokens[..tokens.len() - rest.len()];
        if matches!(first, TokenTree::Ident(_)) && after_colons(after).is_some() {
            let mut words = before.iter().rev().filter(|it| !matches!(it, TokenTree::Group(_))).map(word);
            let is_handed_on = words.next() == Some("use".into()) && words.next() == Some("pub".into());
            let is_in_tests = module.iter().any(|name| name.ends_with("tests"));
            let routes = path(&mut rest, module.to_vec());
            imports.extend(routes.into_iter().map(|route| Import { route, is_handed_on, is_in_tests }));
            continue;
        }
        if let TokenTree::Group(group) = first {
            match before {
                [.., keyword] if word(keyword) == "pub" => {}
                [.., keyword, name] if word(keyword) == "mod" => {
                    imports.extend(in_code(group.stream(), &[module, &[word(name)]].concat()));
                }
                _ => imports.extend(in_code(group.stream(), module)),
            }
        }
        rest = after;
    }
    imports
}

/// Takes one path off the front of `tokens`, and follows each of its branches from `route`.
fn path(tokens: &mut &[TokenTree], mut route: Route) -> Vec<Route> {
    match tokens.split_off_first() {
        Some(TokenTree::Group(group)) => {
            let inside = Vec::from_iter(group.stream());
            let branches = inside.split(|token| word(token) == ",").filter(|branch| !branch.is_empty());
            return branches.flat_map(|mut branch| path(&mut branch, route.clone())).collect();
        }
        Some(TokenTree::Ident(name)) if name == "crate" => route.clear(),
        Some(TokenTree::Ident(name)) if name == "super" => _ = route.pop(),
        Some(TokenTree::Ident(name)) if name != "self" => route.push(name.to_string()),
        _ => {}
    }
    let Some(rest) = after_colons(tokens) else { return vec![route] };
    *tokens = rest;
    path(tokens, route)
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (colons, rest) = tokens.split_at_checked(2)?;
    colons.iter().all(|token| word(token) == ":").then_some(rest)
}

fn word(token: &TokenTree) -> String {
    if matches!(token, TokenTree::Group(_)) { String::new() } else { token.to_string() }
}
