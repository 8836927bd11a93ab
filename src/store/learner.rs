//! Whose course is whose.
//!
//! The first learner's is in `progress.toml`, and need have no name. Everyone else has a file in `learners`, so that a
//! damaged one costs nobody else anything.

use std::fs;
use std::path::PathBuf;

use super::identity::hash;
use super::{Fault, Folders, Progress, TomlFile};
use crate::ascii;
use crate::language::tr;
use crate::seats::Name;

#[derive(Clone)]
pub(crate) struct Learner {
    pub(crate) name: Option<Name>,
    pub(crate) progress: Progress,
    /// What could not be read of their file, as a sentence.
    pub(crate) damage: Option<String>,
    path: Option<PathBuf>,
}

fn first_path(folders: &Folders) -> Option<PathBuf> {
    Some(folders.data.as_ref()?.join("progress.toml"))
}

fn folder(folders: &Folders) -> Option<PathBuf> {
    Some(folders.data.as_ref()?.join("learners"))
}

/// A few plain letters to know the file by, and a hash to tell it from others.
fn own_path(folders: &Folders, name: &Name) -> Option<PathBuf> {
    let person = name.person();
    let letters: String = ascii::text(&person).chars().filter(char::is_ascii_alphanumeric).take(7).collect();
    Some(folder(folders)?.join(format!("{}-{:08x}.toml", letters.to_lowercase(), hash(person.as_bytes()) as u32)))
}

impl Learner {
    fn read(path: Option<PathBuf>) -> Self {
        let TomlFile::<Progress> { value, damage } = TomlFile::load(path.clone());
        Self { name: value.name().cloned(), progress: value, damage, path }
    }

    pub(crate) fn first(folders: &Folders) -> Self {
        Self::read(first_path(folders))
    }

    /// In the order of their names.
    pub(crate) fn all(folders: &Folders) -> Vec<Self> {
        let files = folder(folders).and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let learner = |path: PathBuf| {
            let stem = path.file_stem()?.to_str().filter(|stem| !stem.starts_with('.'))?.to_owned();
            let learner = path.extension()?.eq_ignore_ascii_case("toml").then(|| Self::read(Some(path.clone())))?;
            // A file that has lost its name is still somebody's.
            Some(Self { name: Some(learner.name.clone().or_else(|| stem.parse().ok())?), ..learner })
        };
        let first = Some(Self::first(folders)).filter(|it| it.progress != Progress::default() || it.damage.is_some());
        let mut all: Vec<Self> = first.into_iter().chain(files.filter_map(|file| learner(file.path()))).collect();
        // Of two files with one name, the one that is not a copy stands.
        let is_a_copy = |it: &Self| {
            it.path != first_path(folders) && it.name.as_ref().is_some_and(|name| it.path != own_path(folders, name))
        };
        all.sort_by_cached_key(|it| (it.person(), is_a_copy(it), it.path.clone()));
        all.dedup_by_key(|it| it.person());
        all
    }

    /// They are new if nobody has that name.
    pub(crate) fn named(folders: &Folders, name: &Name) -> Self {
        let known = Self::all(folders).into_iter().find(|it| it.person() == Some(name.person()));
        known.unwrap_or_else(|| Self { name: Some(name.clone()), ..Self::read(own_path(folders, name)) })
    }

    /// Without a name, the first learner.
    pub(crate) fn called(folders: &Folders, name: Option<&Name>) -> Self {
        name.map_or_else(|| Self::first(folders), |name| Self::named(folders, name))
    }

    /// `None` if that has to be asked.
    pub(crate) fn at_the_keyboard(folders: &Folders) -> Option<Self> {
        if folders.user.is_never_asked {
            return Some(Self::called(folders, folders.user.name().as_ref()));
        }
        let mut all = Self::all(folders);
        (all.len() <= 1).then(|| all.pop().unwrap_or_else(|| Self::first(folders)))
    }

    /// The name to propose for a game of Nim: the one that was given last, or else that of a lone learner.
    pub(crate) fn player_name(folders: &Folders) -> Option<Name> {
        folders.user.name().or_else(|| Self::at_the_keyboard(folders).filter(|_| !folders.user.is_never_asked)?.name)
    }

    /// Whose puzzles a player's blunders become. A player without a name is the first learner, unless that is one of several with names.
    pub(crate) fn playing_as(folders: &Folders, name: &Name) -> Option<Self> {
        if !name.is_built_in() {
            return Some(Self::named(folders, name));
        }
        Some(Self::first(folders)).filter(|first| first.name.is_none() || Self::all(folders).len() == 1)
    }

    fn person(&self) -> Option<String> {
        self.name.as_ref().map(Name::person)
    }

    /// Changes their progress, here and in its file. Returns the damage that the file had until then.
    pub(crate) fn update(&mut self, change: impl Fn(&mut Progress)) -> Result<Option<String>, Fault> {
        change(&mut self.progress);
        let file = TomlFile::update(self.path.clone(), |progress: &mut Progress| {
            change(progress);
            if progress.name().is_none() {
                progress.set_name(self.name.clone());
            }
        });
        Ok(file?.damage)
    }

    /// Whether to give them `name` would put two courses together in which something has been done.
    pub(crate) fn would_merge(&self, folders: &Folders, name: &Name) -> bool {
        let other = Self::named(folders, name);
        self.path != other.path && !self.progress.is_blank() && !other.progress.is_blank()
    }

    /// Gives them `name`. If another learner has that, the two become one, but never two who have names and have both done something.
    pub(crate) fn rename(&mut self, folders: &Folders, name: &Name) -> Result<(), Fault> {
        if self.name.is_some() && self.would_merge(folders, name) {
            return Err(Fault::new(tr!("{name} is another learner", name)));
        }
        let (own, other) = (Self::read(self.path.clone()), Self::named(folders, name));
        // Scripts go on finding the first learner's course where it was.
        let (kept, given_up) = if own.path == first_path(folders) { (own, other) } else { (other, own) };
        let given_up = Some(given_up).filter(|it| it.path != kept.path);
        TomlFile::update(kept.path.clone(), |progress: &mut Progress| {
            given_up.iter().for_each(|it| progress.absorb(&it.progress));
            progress.set_name(Some(name.clone()));
        })?;
        *self = Self::read(kept.path);
        // It stays at hand, in case that was a mistake.
        let old = given_up.and_then(|it| it.path).filter(|path| path.exists());
        Ok(old.map_or(Ok(()), |path| fs::rename(&path, path.with_extension("old")))?)
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    /// A home in which an earlier release has left nine lessons passed.
    fn inherited() -> (TempDir, Folders) {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("progress.toml"), include_str!("../../tests/fixtures/format-1/progress.toml"))
            .unwrap();
        let folders = Folders::under(home.path());
        (home, folders)
    }

    fn pass(folders: &Folders, who: &str, lesson: &str) {
        Learner::named(folders, &name(who)).update(|progress| progress.pass(lesson)).unwrap();
    }

    fn class(folders: &Folders) -> Vec<(String, usize)> {
        let row = |it: Learner| {
            (it.name.map(|name| name.to_string()).unwrap_or_default(), it.progress.attainment().lessons.len())
        };
        Learner::all(folders).into_iter().map(row).collect()
    }

    #[test]
    fn each_person_has_one_course_whatever_their_name_holds() {
        let (home, folders) = inherited();
        for (who, lesson) in
            [("Пётр", "mirror"), ("ПЕТР", "pairs"), ("../..", "mirror"), ("Zoë", "mirror"), ("Zoe", "pairs")]
        {
            pass(&folders, who, lesson);
        }
        let expected = [("", 9), ("../..", 1), ("Zoe", 1), ("Zoë", 1), ("Пётр", 2)];
        assert_eq!(class(&folders), expected.map(|(who, lessons)| (who.to_owned(), lessons)));
        assert_eq!(fs::read_dir(home.path().join("learners")).unwrap().count(), 4);
    }

    #[test]
    fn only_a_person_among_several_learners_is_asked() {
        let home = TempDir::new().unwrap();
        let folders = Folders::under(home.path());
        let taken_for = |is_never_asked, given: Option<&str>| {
            let mut folders = folders.clone();
            folders.user.is_never_asked = is_never_asked;
            folders.user.set_name(given.map(name));
            Learner::at_the_keyboard(&folders).map(|it| it.name)
        };
        assert_eq!(taken_for(false, None), Some(None));
        pass(&folders, "Ann", "mirror");
        assert_eq!([taken_for(false, None), taken_for(true, None)], [Some(Some(name("Ann"))), Some(None)]);
        pass(&folders, "Bo", "mirror");
        assert_eq!([taken_for(false, Some("Bo")), taken_for(true, Some("bo"))], [None, Some(Some(name("Bo")))]);
    }

    #[test]
    fn the_first_learner_keeps_their_file_and_all_that_they_did_under_either_name() {
        let (_home, folders) = inherited();
        pass(&folders, "Anm", "last-stone");
        Learner::named(&folders, &name("Anm")).rename(&folders, &name("Ann")).unwrap();
        Learner::first(&folders).rename(&folders, &name("Ann")).unwrap();
        assert_eq!(class(&folders), [("Ann".to_owned(), 10)]);
        let first = Learner::first(&folders);
        assert_eq!((first.name, first.progress.best_streak), (Some(name("Ann")), 14));
    }

    #[test]
    fn two_people_are_never_made_one() {
        let (_home, folders) = inherited();
        ["Ann", "Bo"].iter().for_each(|who| pass(&folders, who, "mirror"));
        let before = class(&folders);
        assert!(Learner::named(&folders, &name("Bo")).rename(&folders, &name("ann")).is_err());
        assert_eq!(class(&folders), before);
    }

    #[test]
    fn a_file_that_has_lost_its_name_is_listed_and_mended() {
        let (_home, folders) = inherited();
        pass(&folders, "Ann", "mirror");
        let path = own_path(&folders, &name("Ann")).unwrap();
        fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"Ann\"", "7")).unwrap();
        assert!(matches!(&class(&folders)[1], (who, 1) if who.starts_with("ann-")));
        pass(&folders, "Ann", "pairs");
        assert_eq!(class(&folders)[1..], [("Ann".to_owned(), 2)]);
    }

    #[test]
    fn a_nameless_players_blunders_are_not_put_down_to_one_of_a_class() {
        let (_home, folders) = inherited();
        let is_kept = || Learner::playing_as(&folders, &Name::built_in("Sherlock")).is_some();
        Learner::first(&folders).rename(&folders, &name("Ann")).unwrap();
        assert!(is_kept());
        pass(&folders, "Bo", "mirror");
        assert!(!is_kept());
    }
}
