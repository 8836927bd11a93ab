//! The language that players read. Each English sentence stands where it is used, inside [`tr!`], and
//! is the key to its translations in `locales/`.
//!
//! The language belongs to a thread, and starts as English. So the library speaks English to other
//! programs, and tests in both languages run side by side.

mod catalogue;
pub(crate) mod locale;
mod message;

use std::cell::Cell;
use std::sync::LazyLock;

use self::catalogue::Catalogue;
pub(crate) use self::message::{
    Piece, argument, filled, pieces, plural, tr, tr_later, tr_template, translated, written,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Language {
    English,
    Russian,
}

/// All that a language other than English brings.
pub(crate) struct Translation {
    /// It is read when its first message is needed.
    catalogue: LazyLock<Catalogue>,
    pub(crate) raid_rules: &'static str,
    pub(crate) nim_rules: &'static str,
}

macro_rules! translation {
    ($code:literal) => {
        Translation {
            catalogue: LazyLock::new(|| include!(concat!(env!("OUT_DIR"), "/", $code, ".rs"))),
            raid_rules: include_str!(concat!("../../locales/", $code, "/vault-raid.md")),
            nim_rules: include_str!(concat!("../../locales/", $code, "/nim.md")),
        }
    };
}

static RUSSIAN: Translation = translation!("ru");

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its code, its own name for itself, and its translation.
    fn parts(self) -> (&'static str, &'static str, Option<&'static Translation>) {
        match self {
            Self::English => ("en", "English", None),
            Self::Russian => ("ru", "Русский", Some(&RUSSIAN)),
        }
    }

    pub(crate) fn code(self) -> &'static str {
        self.parts().0
    }

    pub(crate) fn own_name(self) -> &'static str {
        self.parts().1
    }

    pub(crate) fn translation(self) -> Option<&'static Translation> {
        self.parts().2
    }

    /// The language of a code or a locale, such as `ru` or `ru_RU.UTF-8`.
    pub(crate) fn named(locale: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.code().eq_ignore_ascii_case(locale::language_code(locale)))
    }

    /// The first that the system asks for and we have, or else English.
    pub(crate) fn of_system() -> Self {
        let wanted = locale::for_messages(locale::variable).unwrap_or_else(|| sys_locale::get_locales().collect());
        wanted.iter().find_map(|locale| Self::named(locale)).unwrap_or(Self::English)
    }

    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// Does `work` in this language.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self);
        let result = work();
        outer.make_current();
        result
    }
}

/// What `find` finds in the current language, or else in English, whose names are good everywhere.
pub(crate) fn or_in_english<T>(find: impl Fn() -> Option<T>) -> Option<T> {
    find().or_else(|| Language::English.during(find))
}
