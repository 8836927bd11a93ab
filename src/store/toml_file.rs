//! Small things remembered between runs. None of them can keep a game from starting, and a fault costs only its entry.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::atomic::{self, Readers};
use super::text_file::{self, MIB};
use super::{Fault, format};
use crate::language::tr;
use crate::text;

/// The value in a TOML file.
pub(crate) struct TomlFile<T> {
    pub(crate) value: T,
    /// What could not be read, as a sentence.
    pub(crate) damage: Option<String>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> TomlFile<T> {
    pub(super) fn load(path: Option<PathBuf>) -> Self {
        let Some(path) = path.filter(|path| path.exists()) else { return Self { value: T::default(), damage: None } };
        let document = if path.is_file() {
            text_file::read_leniently(&path, MIB)
        } else {
            Err(Fault::new(tr!("this is not a file")))
        };
        let file = text::escaped(&path.file_name().unwrap_or_default().to_string_lossy());
        let (value, faults) = match document {
            Ok(document) => format::entries_from_toml(&document),
            Err(fault) => {
                return Self {
                    value: T::default(),
                    damage: Some(tr!("{name} cannot be opened: {fault}.", name = file, fault)),
                };
            }
        };
        let damage = faults.first().map(|fault| {
            tr!(
                "{n} entry of {file} is left out: {fault}."
                    | "{n} entries of {file} are left out. The first: {fault}." % faults.len(),
                file,
                fault
            )
        });
        Self { value, damage }
    }

    /// Changes the file as it is now, since another copy of the program may have changed it too.
    /// What is returned has the damage that it had until then.
    pub(super) fn update(path: Option<PathBuf>, change: impl FnOnce(&mut T)) -> Result<Self, Fault> {
        let path = path.ok_or_else(|| Fault::new(tr!("there is no home folder")))?;
        let folder = path.parent().unwrap_or(Path::new("."));
        atomic::create_folder(folder)?;
        let _lock = atomic::lock(folder);
        let mut file = Self::load(Some(path.clone()));
        let before = file.value.clone();
        change(&mut file.value);
        if file.value != before {
            if file.damage.is_some() {
                set_aside(&path)?;
            }
            atomic::replace(&path, &toml::to_string(&file.value).map_err(Fault::new)?, Readers::Owner)?;
        }
        Ok(file)
    }
}

/// Its owner may want to mend it. A copy leaves what is sound in place, should the write that follows fail.
fn set_aside(path: &Path) -> std::io::Result<()> {
    let aside = path.with_extension("damaged");
    if path.is_file() && fs::copy(path, &aside).is_ok() { Ok(()) } else { fs::rename(path, aside) }
}

#[cfg(test)]
mod tests {
    use crate::language::Language;
    use crate::nim::Position;
    use crate::nim::course::{Exercise, Question};
    use crate::store::{Folders, Learner, Settings, Theme};

    #[test]
    #[cfg(target_os = "linux")]
    fn a_pipe_in_place_of_the_settings_is_set_aside_unread() {
        let home = tempfile::TempDir::new().unwrap();
        rustix::fs::mkfifoat(rustix::fs::CWD, home.path().join("settings.toml"), rustix::fs::Mode::RWXU).unwrap();
        let folders = Folders::under(home.path());
        Settings::update(&folders, |settings| settings.theme = Theme::Dark).unwrap();
        assert_eq!(Settings::load(&folders).value.theme, Theme::Dark);
    }

    /// What `load` makes of a file with this text.
    fn loaded<T>(name: &str, text: impl AsRef<[u8]>, load: fn(&Folders) -> T) -> T {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join(name), text).unwrap();
        load(&Folders::under(home.path()))
    }

    fn puzzle(first: u64, second: u64) -> Exercise {
        Exercise { question: Question::WonOrLost, position: Position::new(&[first, second]).unwrap() }
    }

    #[test]
    fn settings_are_read_in_any_letter_case_and_may_be_empty() {
        let file = loaded("settings.toml", "Theme = \"Dark\"\r\nlanguage = \"RU\"", Settings::load);
        assert_eq!((file.value.theme, file.value.language, file.damage), (Theme::Dark, Some(Language::Russian), None));
        ["", "\u{feff} \n", "# none"]
            .iter()
            .for_each(|it| assert_eq!(loaded("settings.toml", it, Settings::load).damage, None));
    }

    #[test]
    fn a_faulty_setting_costs_only_itself() {
        for fault in
            ["theme = \"pink\"", "theme = dark", "theme = \"dark", "them = 1", "speed = [", "theme", "mouse = true"]
        {
            let file = loaded("settings.toml", format!("mouse = false\n{fault}\nascii = true\n"), Settings::load);
            assert_eq!(file.value, Settings { mouse: false, ascii: Some(true), ..Settings::default() }, "{fault}");
            assert!(
                file.damage.as_ref().unwrap().starts_with("1 entry of settings.toml is left out: line 2"),
                "{:?}",
                file.damage
            );
        }
    }

    #[test]
    fn a_faulty_puzzle_or_lesson_costs_only_itself() {
        let sound = include_str!("../../tests/fixtures/format-2/progress.toml");
        let faults = [
            ("[5, 3]", "[1, -2, 4]", 2),
            ("[5, 3]", "[5, 300]", 2),
            ("[5, 3]", "[5, 3", 2),
            ("[5, 3]", "[5 3]", 2),
            ("piles = [5, 3]", "", 2),
            ("[[puzzles]]\nquestion = \"won-or-lost\"\nrules = \"return\"\npiles = [8", "[[puzzle]]\npiles = [8", 2),
            ("\"mirror\",", "\"mirror\"", 3),
            ("\"mirror\",", "7, \"mirror\",", 3),
            ("\"mirror\",", "\"mirror\", twins,", 3),
        ];
        for (part, fault, puzzles) in faults {
            let file = loaded("progress.toml", sound.replace(part, fault), Learner::first);
            assert_eq!((file.progress.puzzles().len(), file.progress.best_streak), (puzzles, 4), "{fault}");
            assert!(file.progress.has_passed("mirror") && file.damage.is_some(), "{fault}");
        }
    }

    #[test]
    fn a_slip_that_hides_nothing_costs_nothing() {
        let sound = include_str!("../../tests/fixtures/format-2/progress.toml");
        let headings =
            ["[puzzles]", "[[Puzzles]]", "[[puzzles]"].map(|it| sound.replacen("[[puzzles]]", it, 1).into_bytes());
        for text in headings.into_iter().chain([[b"# caf\xe9\n", sound.as_bytes()].concat()]) {
            let file = loaded("progress.toml", text, Learner::first);
            assert_eq!((file.progress, file.damage), (loaded("progress.toml", sound, Learner::first).progress, None));
        }
    }

    #[test]
    fn copies_that_write_at_once_lose_nothing() {
        let home = tempfile::tempdir().unwrap();
        let folders = &Folders::under(home.path());
        std::thread::scope(|scope| {
            for copy in 1..=3 {
                scope.spawn(move || {
                    (1..=20).for_each(|pile| {
                        _ = Learner::first(folders).update(|it| it.add_puzzle(&puzzle(copy, pile))).unwrap()
                    })
                });
            }
        });
        assert_eq!(Learner::first(folders).progress.puzzles().len(), 60);
    }
}
