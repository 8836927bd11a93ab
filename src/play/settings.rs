//! The settings as a player changes them. A change holds at once, and is remembered.

use strum::VariantArray;

use crate::language::{Language, locale, tr};
use crate::store::{Fault, Folders, Settings, Speed, Theme};

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub(crate) enum Setting {
    Language,
    Theme,
    Characters,
    Mouse,
    Speed,
    Motion,
    Bell,
}

/// One value of a setting.
pub(crate) struct Choice {
    /// What is typed for it.
    pub(crate) key: String,
    pub(crate) label: String,
    put: Box<dyn Fn(&mut Settings)>,
}

fn choice(key: impl ToString, label: impl ToString, put: impl Fn(&mut Settings) + 'static) -> Choice {
    Choice { key: key.to_string(), label: label.to_string(), put: Box::new(put) }
}

impl Setting {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// What is typed for it, its label, and a note.
    pub(crate) fn words(self) -> [&'static str; 3] {
        match self {
            Self::Language => {
                ["language", tr!("Language"), tr!("With the characters set to ASCII only, all stays in English.")]
            }
            Self::Theme => {
                ["theme", tr!("Theme"), tr!("The first asks the terminal for its background, and takes dark or light.")]
            }
            Self::Characters => {
                ["characters", tr!("Characters"), tr!("Choose ASCII if frames look broken, or columns do not line up.")]
            }
            Self::Mouse => {
                ["mouse", tr!("Mouse"), tr!("With the mouse off, your terminal can select and copy text as usual.")]
            }
            Self::Speed => {
                ["speed", tr!("Speed"), tr!("How fast animations start out. + and - change it while one plays.")]
            }
            Self::Motion => {
                ["motion", tr!("Motion"), tr!("Reduced motion shows each step of an animation as a still.")]
            }
            Self::Bell => {
                ["bell", tr!("Bell"), tr!("With phones, it rings when all have sealed, and with ten seconds left.")]
            }
        }
    }

    pub(crate) fn choices(self) -> Vec<Choice> {
        let language = |it: Language| choice(it.code(), it.own_name(), move |settings| settings.language = Some(it));
        let theme = |key, label, theme| choice(key, label, move |settings| settings.theme = theme);
        let speed = |speed: Speed| choice(f64::from(speed), speed, move |settings| settings.speed = speed);
        match self {
            Self::Language => [choice("auto", tr!("as the locale says"), |settings| settings.language = None)]
                .into_iter()
                .chain(Language::ALL.iter().copied().map(language))
                .collect(),
            Self::Theme => vec![
                theme("auto", tr!("as the terminal"), Theme::Auto),
                theme("dark", tr!("dark background"), Theme::Dark),
                theme("light", tr!("light background"), Theme::Light),
                theme("mono", tr!("no colour"), Theme::Mono),
            ],
            Self::Characters => vec![
                choice("auto", tr!("as the locale says"), |settings| settings.ascii = None),
                choice("ascii", tr!("ASCII only"), |settings| settings.ascii = Some(true)),
                choice("unicode", tr!("Unicode"), |settings| settings.ascii = Some(false)),
            ],
            Self::Mouse => vec![
                choice("on", tr!("on"), |settings| settings.mouse = true),
                choice("off", tr!("off"), |settings| settings.mouse = false),
            ],
            Self::Speed => Speed::ALL.map(speed).into(),
            Self::Motion => vec![
                choice("full", tr!("full"), |settings| settings.reduced_motion = false),
                choice("reduced", tr!("reduced"), |settings| settings.reduced_motion = true),
            ],
            Self::Bell => vec![
                choice("on", tr!("on"), |settings| settings.bell = true),
                choice("off", tr!("off"), |settings| settings.bell = false),
            ],
        }
    }

    /// The index of the choice that is in force, which is the one that would change nothing.
    pub(crate) fn chosen(self, settings: Settings) -> usize {
        self.choices().iter().position(|choice| choice.put_in(settings) == settings).unwrap_or(0)
    }
}

impl Choice {
    fn put_in(&self, mut settings: Settings) -> Settings {
        (self.put)(&mut settings);
        settings
    }
}

pub(crate) struct SettingsForm {
    folders: Folders,
    /// What is in force, flags included.
    pub(crate) current: Settings,
    /// Why the last change could not be stored.
    failure: Option<Fault>,
}

impl SettingsForm {
    pub(crate) fn new(folders: &Folders, current: Settings) -> Self {
        Self { folders: folders.clone(), current, failure: None }
    }

    /// Only this choice is stored, so that a flag's value does not outlive its run.
    pub(crate) fn choose(&mut self, choice: &Choice) {
        self.current = choice.put_in(self.current);
        self.failure = Settings::update(&self.folders, &choice.put).err();
    }

    /// What `setting` stands at.
    pub(crate) fn value(&self, setting: Setting) -> String {
        setting.choices().swap_remove(setting.chosen(self.current)).label
    }

    pub(crate) fn notice(&self) -> Option<String> {
        self.failure.as_ref().map(|fault| tr!("The settings hold for this run only: {fault}.", fault))
    }
}

/// The language of lines that a person reads.
pub(crate) fn printed_language(settings: Settings) -> Language {
    settings.language(locale::is_utf8(locale::variable))
}
