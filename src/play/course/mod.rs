//! The Nim course being taken: which lesson is open, and the progress that is kept.
//!
//! A lesson runs from its reasons and its example through its exercises to a whole game, which must be won unaided.

mod command;
mod inquiries;
mod plan;
mod register;
mod session;
mod tone;
mod unit;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use self::command::{Command, Refusal, Stage};
pub(crate) use self::plan::Score;
use self::plan::{Note, Plan};
pub(crate) use self::register::{Candidate, Register};
pub(crate) use self::session::Session;
pub(crate) use self::tone::{Tone, Words};
pub(crate) use self::unit::Unit;
pub(crate) use self::words::Reminder;
use super::autosave::Autosave;
use super::{SaveOutcome, SavedGame, Workers};
use crate::chance;
use crate::language::tr;
use crate::nim::course::{Drill, EXAM_GAMES, ExamGame, Exercise, Lesson};
use crate::seats::Name;
use crate::store::{Folders, Learner, NimSave, Opened, Save};
use crate::text;

/// How the course is opened.
#[derive(Clone, Default)]
pub(crate) struct Entrance {
    /// `None` is the list of lessons.
    pub(crate) unit: Option<Unit>,
    /// It gives everyone the same exercises.
    pub(crate) seed: Option<u64>,
    /// `None` is whoever is at the keyboard.
    pub(crate) learner: Option<Name>,
}

pub(crate) struct Course {
    folders: Folders,
    learner: Learner,
    /// Whether it is not yet known who is practising. The first learner stands in until then.
    is_asking: bool,
    last_name_asked_for: Option<Name>,
    /// The puzzles of earlier visits that have not been tried in this one.
    due: Vec<Exercise>,
    seed: u64,
    /// What has been begun in this visit, so that a second try gets other exercises.
    begun: Vec<Unit>,
    session: Option<Session>,
    /// The game that was finished last.
    last_game: Option<SavedGame>,
    /// The games that could not be saved as usual.
    troubles: Vec<SaveOutcome>,
    /// What is wrong with the learner's file, or with that of the last game.
    notice: Option<String>,
}

impl Course {
    pub(crate) fn open(folders: &Folders, Entrance { seed, learner, .. }: &Entrance) -> Self {
        let learner =
            learner.as_ref().map(|name| Learner::named(folders, name)).or_else(|| Learner::at_the_keyboard(folders));
        let seed = seed.unwrap_or_else(chance::fresh_seed);
        match learner {
            Some(learner) => Self::of(learner, folders, seed),
            None => Self { is_asking: true, notice: None, ..Self::of(Learner::first(folders), folders, seed) },
        }
    }

    fn of(mut learner: Learner, folders: &Folders, seed: u64) -> Self {
        // A newcomer is on the list from now on. A failure to write is told when there is progress to lose.
        if learner.name.is_some() {
            let _ = learner.update(|_| {});
        }
        Self {
            folders: folders.clone(),
            due: learner.progress.puzzles().cloned().collect(),
            notice: learner.damage.clone(),
            learner,
            is_asking: false,
            last_name_asked_for: None,
            seed,
            begun: Vec::new(),
            session: None,
            last_game: None,
            troubles: Vec::new(),
        }
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub(crate) fn learner(&self) -> Option<&Name> {
        self.learner.name.as_ref()
    }

    pub(crate) fn register(&self) -> Register {
        Register::read(&self.folders)
    }

    /// Opens another learner's course. `None` is the first learner's.
    pub(crate) fn switch_to(&mut self, name: Option<&Name>) {
        let learner = Learner::called(&self.folders, name);
        self.folders.user.set_name(learner.name.clone());
        *self = Self { troubles: std::mem::take(&mut self.troubles), ..Self::of(learner, &self.folders, self.seed) };
    }

    /// Gives the learner the name that was `typed`, or says in a sentence why not.
    pub(crate) fn rename(&mut self, typed: &str) -> Result<(), String> {
        let name: Name = typed.parse().map_err(text::sentence)?;
        let is_confirmed = self.last_name_asked_for.replace(name.clone()).as_ref() == Some(&name);
        if self.learner.name.is_none() && !is_confirmed && self.learner.would_merge(&self.folders, &name) {
            return Err(tr!(
                "{name} has a course already. If both are yours, give the name again to make them one.",
                name
            ));
        }
        self.learner.rename(&self.folders, &name).map_err(text::sentence)?;
        self.switch_to(Some(&name));
        Ok(())
    }

    pub(crate) fn last_game(&self) -> Option<SavedGame> {
        self.last_game.clone()
    }

    /// Says where its games are, if not among the saved ones.
    pub(crate) fn close(&mut self) -> Vec<SaveOutcome> {
        std::mem::take(&mut self.troubles)
    }

    pub(crate) fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub(crate) fn notice(&self) -> Option<String> {
        self.notice.clone()
    }

    pub(crate) fn has_passed(&self, unit: Unit) -> bool {
        self.learner.progress.has_passed(unit.key())
    }

    /// Whether only the game of `lesson` is still to be won.
    pub(crate) fn is_at_the_game(&self, lesson: Lesson) -> bool {
        self.learner.progress.has_passed(&lesson.exercises_key()) && !self.has_passed(Unit::Lesson(lesson))
    }

    pub(crate) fn lessons_passed(&self) -> usize {
        Lesson::ALL.iter().filter(|&&lesson| self.has_passed(Unit::Lesson(lesson))).count()
    }

    pub(crate) fn best_streak(&self) -> u32 {
        self.learner.progress.best_streak
    }

    /// Where `unit` goes on from, unless that is its start.
    pub(crate) fn standing(&self, unit: Unit) -> Option<String> {
        let is_at_a_game = unit == Unit::Exam && self.learner.progress.exam_game().is_some();
        let score = Some(self.score(unit)).filter(|&score| score > 0 || is_at_a_game)?;
        match unit {
            Unit::Lesson(_) => Some(tr!("{score} of {all} points so far", score, all = Drill::POINTS_TO_PASS)),
            Unit::Exam => Some(tr!("game {game} of {all} is waiting", game = score + 1, all = EXAM_GAMES.len())),
            Unit::Streak => {
                Some(tr!("{score} in a row so far, and your best is {best}", score, best = self.best_streak()))
            }
            Unit::Puzzles => None,
        }
    }

    /// The points, the games won or the streak with which `unit` goes on.
    fn score(&self, unit: Unit) -> u32 {
        let most = match unit {
            Unit::Lesson(_) => Drill::POINTS_TO_PASS,
            Unit::Exam => EXAM_GAMES.len() as u32 - 1,
            Unit::Puzzles | Unit::Streak => u32::MAX - 1,
        };
        self.learner.progress.standing(unit.key()).0.min(most)
    }

    /// How many puzzles can be tried now, and how many wait for a later visit.
    pub(crate) fn puzzles(&self) -> (usize, usize) {
        (self.due.len(), self.learner.progress.puzzles().len().saturating_sub(self.due.len()))
    }

    /// What to do next: the first thing after `last` that is not passed, or at the start of a visit the puzzles.
    pub(crate) fn suggestion(&self, last: Option<Unit>) -> Unit {
        let mut units = Unit::all();
        let after = units.iter().position(|&unit| matches!(last, Some(Unit::Lesson(_))) && Some(unit) == last);
        units.rotate_left(after.map_or(0, |index| index + 1));
        let is_open = |&unit: &Unit| matches!(unit, Unit::Lesson(_) | Unit::Exam) && !self.has_passed(unit);
        let puzzles = (!self.due.is_empty()).then_some(Unit::Puzzles);
        let waiting = self.learner.progress.exam_game().map(|_| Unit::Exam).or(puzzles);
        waiting.filter(|_| last.is_none()).or(units.into_iter().find(is_open)).or(puzzles).unwrap_or(Unit::Streak)
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let mut notes = Vec::new();
        match (command, &mut self.session) {
            (Command::Begin(unit), _) if !self.is_asking => self.session = Some(self.begin(unit)?),
            (Command::Leave, _) => self.session = None,
            (Command::Next, Some(session)) if *session.stage() == Stage::End => self.session = None,
            (_, Some(session)) => notes = session.apply(command)?,
            (_, None) => return Err(Refusal::NotAsked),
        }
        notes.extend(self.session.as_ref().and_then(Session::exam_game));
        self.keep(notes);
        Ok(())
    }

    fn begin(&mut self, unit: Unit) -> Result<Session, Refusal> {
        let (units, tries) = (Unit::all(), self.begun.iter().filter(|&&begun| begun == unit).count());
        let (score, owed) = (self.score(unit), self.learner.progress.standing(unit.key()).1);
        // Under one seed, going on must not bring back the exercises that earned the score.
        let stream = (tries * units.len() + units.iter().position(|&it| it == unit).unwrap_or(0)) as u64
            + (u64::from(score) << 24);
        let [exercises, others] = [0, 1].map(|part| chance::for_decision(self.seed, 2 * stream + part));
        let plan = match unit {
            Unit::Lesson(lesson) => Plan::Lesson(
                lesson,
                (!self.is_at_the_game(lesson)).then(|| Drill::new(lesson, exercises).going_on(score, owed)),
            ),
            Unit::Exam => Plan::Exam { games: self.exam_games(tries), won: score as usize, failed: None },
            Unit::Puzzles if self.due.is_empty() => return Err(Refusal::NoPuzzles),
            Unit::Puzzles => Plan::Puzzles { all: self.due.clone(), tried: 0, solved: 0 },
            Unit::Streak => Plan::Streak { length: score },
        };
        self.begun.push(unit);
        Ok(Session::new(plan, self.learner.name.clone(), others))
    }

    /// Under one seed everyone gets the same games, and other ones after each failure. The one that was left stays.
    fn exam_games(&self, tries: usize) -> Vec<ExamGame> {
        let progress = &self.learner.progress;
        let (failures, repeats) = (u64::from(progress.exams_failed), tries as u64 + 1);
        // Whoever has passed may take it again and again. The other units' streams count up from 0.
        let attempt = if self.has_passed(Unit::Exam) { failures + (repeats << u32::BITS) } else { failures };
        let mut games = ExamGame::deal(&mut chance::for_decision(self.seed, u64::MAX - attempt));
        if let Some(left) = progress.exam_game() {
            games[self.score(Unit::Exam) as usize] = left.clone();
        }
        games
    }

    fn keep(&mut self, notes: Vec<Note>) {
        if notes.is_empty() {
            return;
        }
        self.notice = match self.learner.update(|progress| notes.iter().for_each(|note| note.enter(progress))) {
            // Damage is news only if it has come since the course was opened.
            Ok(damage) => damage.filter(|damage| self.notice.as_ref() != Some(damage)),
            Err(fault) => Some(tr!("Your progress is not saved: {fault}.", fault)),
        };
        for note in notes {
            if let Note::Missed(exercise) | Note::Solved(exercise) = note {
                self.due.retain(|due| *due != exercise);
            } else if let Note::Played(save, title) = note {
                self.shelve(*save, title);
            }
        }
    }

    fn shelve(&mut self, save: NimSave, title: String) {
        let title = self.learner().map_or(title.clone(), |name| format!("{name}: {title}"));
        let unplayed = Opened::from(Save::Nim(NimSave::new(save.duel.rewound(0), None))).titled(title);
        let (mut autosave, save) = (Autosave::new(&self.folders, &Workers::Inline, unplayed), Save::Nim(save));
        for trouble in autosave.finish(&save).into_iter().filter(SaveOutcome::is_trouble) {
            self.notice.get_or_insert_with(|| trouble.to_string());
            self.troubles.push(trouble);
        }
        self.last_game = Some(autosave.holding(save).into());
    }
}
