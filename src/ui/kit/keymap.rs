//! The key table. It turns keys into actions, and the hints and the help are made from it.

use std::ops::RangeInclusive;

use super::{Action, Edit};

pub(crate) use crossterm::event::KeyCode as Key;

/// The rules that a screen's help leads to first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rulebook {
    Raid,
    Nim,
}

/// Keys that share one hint and one line of help.
#[derive(Clone)]
pub(crate) struct Binding {
    keys: Vec<(Key, Action)>,
    /// How many of the keys the hint names; the rest are aliases.
    named: usize,
    /// Empty for keys that appear in the help only.
    pub(crate) hint: &'static str,
    pub(crate) help: &'static str,
}

/// The keys of a screen in its present state.
#[derive(Clone)]
pub(crate) struct Keymap {
    pub(crate) title: &'static str,
    pub(crate) rulebook: Rulebook,
    bindings: Vec<Binding>,
    is_typing: bool,
}

impl Keymap {
    pub(crate) fn new(title: &'static str, rulebook: Rulebook) -> Self {
        Self { title, rulebook, bindings: Vec::new(), is_typing: false }
    }

    pub(crate) fn key(self, key: Key, action: Action, hint: &'static str, help: &'static str) -> Self {
        self.keys([(key, action)], hint, help)
    }

    pub(crate) fn letter(self, letter: char, action: Action, hint: &'static str, help: &'static str) -> Self {
        self.key(Key::Char(letter), action, hint, help)
    }

    pub(crate) fn keys(
        mut self,
        keys: impl IntoIterator<Item = (Key, Action)>,
        hint: &'static str,
        help: &'static str,
    ) -> Self {
        let keys: Vec<_> = keys.into_iter().collect();
        self.bindings.push(Binding { named: keys.len(), keys, hint, help });
        self
    }

    /// Another key for the binding before it.
    pub(crate) fn alias(mut self, key: Key, action: Action) -> Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.keys.push((key, action));
        }
        self
    }

    pub(crate) fn up_down(self, hint: &'static str, help: &'static str) -> Self {
        self.keys([(Key::Up, Action::Up), (Key::Down, Action::Down)], hint, help)
    }

    pub(crate) fn left_right(self, hint: &'static str, help: &'static str) -> Self {
        self.keys([(Key::Left, Action::Left), (Key::Right, Action::Right)], hint, help)
    }

    pub(crate) fn arrows(self, hint: &'static str, help: &'static str) -> Self {
        let keys = [Key::Left, Key::Up, Key::Down, Key::Right];
        self.keys(keys.into_iter().zip([Action::Left, Action::Up, Action::Down, Action::Right]), hint, help)
    }

    /// The keys that move through a long list.
    pub(crate) fn paging(self) -> Self {
        self.keys([(Key::PageUp, Action::PageUp), (Key::PageDown, Action::PageDown)], "", "Move by a page").keys(
            [(Key::Home, Action::First), (Key::End, Action::Last)],
            "",
            "Go to the top or the bottom",
        )
    }

    pub(crate) fn digits(self, digits: RangeInclusive<u8>, hint: &'static str, help: &'static str) -> Self {
        self.keys(digits.map(|digit| (Key::Char(char::from(b'0' + digit)), Action::Digit(digit))), hint, help)
    }

    pub(crate) fn enter(self, hint: &'static str, help: &'static str) -> Self {
        self.key(Key::Enter, Action::Confirm, hint, help)
    }

    pub(crate) fn escape(self, hint: &'static str, help: &'static str) -> Self {
        self.key(Key::Esc, Action::Back, hint, help)
    }

    /// Gives every printable key to a text field.
    pub(crate) fn typing(self) -> Self {
        let keys = [(Key::Backspace, Action::Edit(Edit::Erase)), (Key::Delete, Action::Edit(Edit::Clear))];
        Self { is_typing: true, ..self }.keys(keys, "", "Erase the last character, or all of them")
    }

    /// Drops the bindings that give any of `actions`.
    pub(crate) fn without(mut self, actions: &[Action]) -> Self {
        self.bindings.retain(|binding| !binding.keys.iter().any(|(_, action)| actions.contains(action)));
        self
    }

    /// Binds `key` in front of all others, and takes it away from them.
    pub(crate) fn first(mut self, key: Key, action: Action, hint: &'static str, help: &'static str) -> Self {
        self.bindings.retain(|binding| binding.keys[0].0 != key);
        self.bindings.iter_mut().for_each(|binding| binding.keys.retain(|&(other, _)| other != key));
        let mut keymap = self.key(key, action, hint, help);
        keymap.bindings.rotate_right(1);
        keymap
    }

    pub(crate) fn when(self, condition: bool, extend: impl FnOnce(Self) -> Self) -> Self {
        if condition { extend(self) } else { self }
    }

    /// Adds the keys that work everywhere.
    pub(crate) fn with_common_keys(self) -> Self {
        const HELP: &str = "Show or hide this help";
        if self.is_typing {
            self.key(Key::F(1), Action::Help, "help", HELP)
        } else {
            self.letter('?', Action::Help, "help", HELP).alias(Key::F(1), Action::Help).letter(
                'q',
                Action::Quit,
                "quit",
                "Quit, as Ctrl-C does; nothing is lost",
            )
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.is_typing
    }

    pub(crate) fn bindings(&self) -> &[Binding] {
        &self.bindings
    }

    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        let bound = |key| {
            let mut keys = self.bindings.iter().flat_map(|binding| &binding.keys);
            keys.find(|(known, _)| *known == key).map(|&(_, action)| action)
        };
        match key {
            Key::Char(c) if self.is_typing => Some(Action::Edit(Edit::Insert(c))),
            Key::Char(c) => {
                let c = c.to_ascii_lowercase();
                let arrow = "hjkl".find(c).map(|index| [Key::Left, Key::Down, Key::Up, Key::Right][index]);
                bound(Key::Char(c)).or_else(|| bound(arrow?))
            }
            _ => bound(key),
        }
    }
}

impl Binding {
    /// The pieces of the hint's label, each with what a click on it does.
    pub(crate) fn label(&self) -> Vec<(String, Option<Action>)> {
        let keys = &self.keys[..self.named];
        if let [(first, Action::Digit(_)), .., (last, _)] = keys {
            return vec![(format!("{}-{}", name(*first), name(*last)), None)];
        }
        let mut pieces = Vec::new();
        for (index, &(key, action)) in keys.iter().enumerate() {
            if index > 0 && !matches!(key, Key::Left | Key::Right | Key::Up | Key::Down) {
                pieces.push(("/".to_owned(), None));
            }
            pieces.push((name(key), Some(action)));
        }
        pieces
    }

    /// Every key, aliases too, as the help lists them.
    pub(crate) fn full_label(&self) -> String {
        let label: String = self.label().into_iter().map(|(text, _)| text).collect();
        self.keys[self.named..].iter().fold(label, |label, &(key, _)| label + ", " + &name(key))
    }

    pub(crate) fn is_common(&self) -> bool {
        matches!(self.keys.first(), Some((_, Action::Help | Action::Quit)))
    }
}

fn name(key: Key) -> String {
    match key {
        Key::Left => "←",
        Key::Right => "→",
        Key::Up => "↑",
        Key::Down => "↓",
        Key::Enter => "Enter",
        Key::Backspace => "Backspace",
        Key::Delete => "Del",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        Key::BackTab => "Shift-Tab",
        other => return other.to_string(),
    }
    .to_owned()
}
