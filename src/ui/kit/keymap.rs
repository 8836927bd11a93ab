//! The key table. It turns keys into a screen's actions, and the hints and the help are made from it.

use super::screen_id::ScreenId;
use super::step::{Direction, Step};
use crate::language::tr;
pub(crate) use crate::tty::{Edit, Key};
use crate::tty::{by_position, edit_of};

/// Each of `keys`, with the action for what it does in a line of text.
fn edits<A>(keys: [Key; 2], action: impl Fn(Edit) -> A) -> Vec<(Key, A)> {
    keys.into_iter().filter_map(|key| Some((key, action(edit_of(key)?)))).collect()
}

/// Keys that share one hint and one line of help.
pub(crate) struct Binding<A> {
    keys: Vec<(Key, A)>,
    /// How many of the keys the hint names; the rest are aliases.
    named: usize,
    ignores_held_key: bool,
    /// Empty for keys that appear in the help only.
    pub(crate) hint: &'static str,
    pub(crate) help: &'static str,
}

/// The keys of a screen in its present state.
pub(crate) struct Keymap<A> {
    pub(crate) screen: ScreenId,
    bindings: Vec<Binding<A>>,
    /// While a text field has the focus, the action for an edit.
    on_edit: Option<Box<dyn Fn(Edit) -> A>>,
}

impl<A: Copy + 'static> Keymap<A> {
    pub(crate) fn new(screen: ScreenId) -> Self {
        Self { screen, bindings: Vec::new(), on_edit: None }
    }

    pub(crate) fn keys(
        mut self,
        keys: impl IntoIterator<Item = (Key, A)>,
        hint: &'static str,
        help: &'static str,
    ) -> Self {
        let keys: Vec<_> = keys.into_iter().collect();
        self.bindings.push(Binding { named: keys.len(), keys, ignores_held_key: false, hint, help });
        self
    }

    pub(crate) fn key(self, key: Key, action: A, hint: &'static str, help: &'static str) -> Self {
        self.keys([(key, action)], hint, help)
    }

    pub(crate) fn letter(self, letter: char, action: A, hint: &'static str, help: &'static str) -> Self {
        self.key(Key::Char(letter), action, hint, help)
    }

    pub(crate) fn enter(self, action: A, hint: &'static str, help: &'static str) -> Self {
        self.key(Key::Enter, action, hint, help)
    }

    pub(crate) fn escape(self, action: A, hint: &'static str, help: &'static str) -> Self {
        self.key(Key::Esc, action, hint, help)
    }

    pub(crate) fn digits(self, digits: impl Iterator<Item = (u8, A)>, hint: &'static str, help: &'static str) -> Self {
        self.keys(digits.map(|(digit, action)| (Key::Char(char::from(b'0' + digit)), action)), hint, help)
    }

    pub(crate) fn up_down(self, action: impl Fn(Step) -> A, hint: &'static str, help: &'static str) -> Self {
        self.keys([(Key::Up, action(Step::Previous)), (Key::Down, action(Step::Next))], hint, help)
    }

    pub(crate) fn left_right(self, action: impl Fn(Step) -> A, hint: &'static str, help: &'static str) -> Self {
        self.keys([(Key::Left, action(Step::Previous)), (Key::Right, action(Step::Next))], hint, help)
    }

    pub(crate) fn arrows(self, action: impl Fn(Direction) -> A, hint: &'static str, help: &'static str) -> Self {
        let actions = [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(action);
        self.keys([Key::Left, Key::Up, Key::Down, Key::Right].into_iter().zip(actions), hint, help)
    }

    /// The keys that move through a long list.
    pub(crate) fn paging(self, action: impl Fn(Step) -> A) -> Self {
        self.keys(
            [(Key::PageUp, action(Step::PageBack)), (Key::PageDown, action(Step::PageOn))],
            "",
            tr!("Move by a page"),
        )
        .keys(
            [(Key::Home, action(Step::First)), (Key::End, action(Step::Last))],
            "",
            tr!("Go to the top or the bottom"),
        )
    }

    /// Gives every printable key to a text field.
    pub(crate) fn typing(self, action: impl Fn(Edit) -> A + 'static) -> Self {
        let erasing = edits([Key::Backspace, Key::Delete], &action);
        let ends = edits([Key::Home, Key::End], &action);
        Self { on_edit: Some(Box::new(action)), ..self }
            .keys(erasing, "", tr!("Erase a character; Ctrl-W a word, Ctrl-U all"))
            .keys(ends, "", tr!("Go to the start or the end of the text"))
    }

    /// As `typing`, where the arrows have nothing else to do.
    pub(crate) fn typing_a_line(self, action: impl Fn(Edit) -> A + 'static) -> Self {
        let arrows = edits([Key::Left, Key::Right], &action);
        self.keys(arrows, "", tr!("Move along the line")).typing(action)
    }

    /// Another key for the binding before it.
    pub(crate) fn alias(mut self, key: Key, action: A) -> Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.keys.push((key, action));
        }
        self
    }

    /// Another key for the first action of the binding before it.
    pub(crate) fn or(self, key: Key) -> Self {
        match self.bindings.last().and_then(|binding| binding.keys.first()) {
            Some(&(_, action)) => self.alias(key, action),
            None => self,
        }
    }

    /// The binding before it acts for a player, so a key that is merely held down does not reach it.
    pub(crate) fn not_when_held(mut self) -> Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.ignores_held_key = true;
        }
        self
    }

    pub(crate) fn when(self, condition: bool, extend: impl FnOnce(Self) -> Self) -> Self {
        if condition { extend(self) } else { self }
    }

    pub(crate) fn with<T>(self, value: Option<T>, extend: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => extend(self, value),
            None => self,
        }
    }

    /// Binds `key` in front of all others, and takes it away from them.
    pub(crate) fn first(mut self, key: Key, action: A, hint: &'static str, help: &'static str) -> Self {
        self.bindings.retain(|binding| binding.keys[0].0 != key);
        for binding in &mut self.bindings {
            binding.keys.retain(|&(other, _)| other != key);
            binding.named = binding.named.min(binding.keys.len());
        }
        let mut keymap = self.key(key, action, hint, help);
        keymap.bindings.rotate_right(1);
        keymap
    }

    /// Puts the first `count` bindings after the others, where their hints are the first to be left out.
    pub(crate) fn deferring(mut self, count: usize) -> Self {
        self.bindings.rotate_left(count);
        self
    }

    /// A part's keys as the actions of the screen that shows it.
    pub(crate) fn map<B>(self, meaning: impl Fn(A) -> B + 'static) -> Keymap<B> {
        let binding = |Binding { keys, named, ignores_held_key, hint, help }: Binding<A>| Binding {
            keys: keys.into_iter().map(|(key, action)| (key, meaning(action))).collect(),
            named,
            ignores_held_key,
            hint,
            help,
        };
        Keymap {
            screen: self.screen,
            bindings: self.bindings.into_iter().map(binding).collect(),
            on_edit: self.on_edit.map(|on_edit| Box::new(move |edit| meaning(on_edit(edit))) as _),
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.on_edit.is_some()
    }

    pub(crate) fn bindings(&self) -> &[Binding<A>] {
        &self.bindings
    }

    /// Whether a hint or the help names `key`, other than as an alias.
    pub(crate) fn names(&self, key: Key) -> bool {
        self.bindings.iter().flat_map(|binding| &binding.keys[..binding.named]).any(|&(named, _)| named == key)
    }

    pub(crate) fn edit(&self, edit: Edit) -> Option<A> {
        self.on_edit.as_ref().map(|on_edit| on_edit(edit))
    }

    pub(crate) fn action(&self, key: Key) -> Option<A> {
        let typed = key.as_char().and_then(|typed| self.edit(Edit::InsertChar(typed)));
        typed.or_else(|| self.find(key).map(|(_, action)| action))
    }

    pub(crate) fn ignores_held(&self, key: Key) -> bool {
        self.find(key).is_some_and(|(binding, _)| binding.ignores_held_key)
    }

    /// A character counts as itself, or else as its key on a US keyboard, or else as the arrow that vi has there.
    fn find(&self, key: Key) -> Option<(&Binding<A>, A)> {
        let bound = |key: Key| {
            let mut keys = self.bindings.iter().flat_map(|binding| binding.keys.iter().map(move |it| (binding, it)));
            keys.find(|(_, (known, _))| *known == key).map(|(binding, &(_, action))| (binding, action))
        };
        let Key::Char(typed) = key else { return bound(key) };
        let letter = by_position(typed).unwrap_or(typed).to_ascii_lowercase();
        let arrow = "hjkl".find(letter).map(|index| [Key::Left, Key::Down, Key::Up, Key::Right][index]);
        bound(key).or_else(|| bound(Key::Char(letter))).or_else(|| bound(arrow?))
    }
}

impl<A> Binding<A> {
    /// The pieces of the hint's label, each with the key that a click on it presses.
    pub(crate) fn label(&self) -> Vec<(String, Option<Key>)> {
        let keys = &self.keys[..self.named];
        if let [(Key::Char(first @ '0'..='9'), _), .., (Key::Char(last), _)] = keys {
            return vec![(format!("{first}-{last}"), None)];
        }
        let mut pieces = Vec::new();
        for (index, &(key, _)) in keys.iter().enumerate() {
            if index > 0 && !matches!(key, Key::Left | Key::Right | Key::Up | Key::Down) {
                pieces.push(("/".to_owned(), None));
            }
            pieces.push((name(key), Some(key)));
        }
        pieces
    }

    /// Every key, aliases too, as the help lists them.
    pub(crate) fn full_label(&self) -> String {
        let label: String = self.label().into_iter().map(|(text, _)| text).collect();
        self.keys[self.named..].iter().fold(label, |label, &(key, _)| label + ", " + &name(key))
    }
}

fn name(key: Key) -> String {
    let names = [
        (Key::Char(' '), tr!("Space")),
        (Key::Left, "←"),
        (Key::Right, "→"),
        (Key::Up, "↑"),
        (Key::Down, "↓"),
        (Key::Enter, "Enter"),
        (Key::Backspace, "Backspace"),
        (Key::Delete, "Del"),
        (Key::PageUp, "PgUp"),
        (Key::PageDown, "PgDn"),
        (Key::BackTab, "Shift-Tab"),
    ];
    names.iter().find(|(known, _)| *known == key).map_or_else(|| key.to_string(), |&(_, name)| name.to_owned())
}
