//! The settings as lines of text.

use std::time::Duration;

use super::console::Console;
use super::conversation::{Answer, Conversation, type_one_of};
use crate::language::tr;
use crate::play::settings::{Choice, Setting, SettingsForm, printed_language};
use crate::store::Folders;

pub(super) struct SettingsConversation(SettingsForm);

fn key(setting: Setting) -> &'static str {
    setting.words()[0]
}

/// "Type theme auto, theme dark or theme light."
fn how_to_change(setting: Setting) -> String {
    type_one_of(setting.choices().iter().map(|choice| format!("{} {}", key(setting), choice.key)))
}

impl SettingsConversation {
    pub(super) fn new(folders: &Folders, console: &Console) -> Self {
        Self(SettingsForm::new(folders, console.settings))
    }

    fn state(&self, setting: Setting) -> String {
        format!("{}: {}.", setting.words()[1], self.0.value(setting))
    }
}

impl Conversation for SettingsConversation {
    fn greet(&mut self, console: &mut Console) {
        console.say_all(Setting::ALL.iter().map(|&setting| self.state(setting)));
        console.say(tr!("Type a setting and its value, as in theme dark. Type help to hear them all, or close."));
    }

    fn prompt(&self, _now: Duration) -> String {
        tr!("Which setting?").to_owned()
    }

    fn answer(&mut self, _line: &str, words: &[&str], console: &mut Console) -> Answer {
        if words == ["settings"] {
            self.greet(console);
            return Ok(None);
        }
        let is_named = |setting: &&Setting| key(**setting) == words[0] || setting.words()[1].to_lowercase() == words[0];
        let keys = Setting::ALL.iter().copied().map(key).chain(["close"]);
        let &setting = Setting::ALL.iter().find(is_named).ok_or_else(|| type_one_of(keys))?;
        let value = words[1..].join(" ");
        let is_meant = |choice: &Choice| choice.key == value || choice.label.to_lowercase() == value;
        let choice = setting.choices().into_iter().find(is_meant);
        self.0.choose(&choice.ok_or_else(|| format!("{} {}", self.state(setting), how_to_change(setting)))?);
        console.settings = self.0.current;
        if let Setting::Language | Setting::Characters = setting {
            printed_language(console.settings).make_current();
        }
        console.say(self.state(setting));
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        let lines = Setting::ALL.iter().map(|&setting| format!("{} {}", self.state(setting), how_to_change(setting)));
        lines.chain([tr!("Theme, mouse, speed and motion are for the screens. close goes back.").to_owned()]).collect()
    }

    fn notice(&self) -> Option<String> {
        self.0.notice()
    }
}
