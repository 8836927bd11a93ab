//! The Nim course being taken: which lesson is open, and the progress that is kept.
//!
//! A lesson runs from its example through its exercises to a whole game, which must be won unaided.

mod command;
mod session;
mod unit;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use self::command::{Command, Refusal, Stage};
use self::session::{Note, Plan};
pub(crate) use self::session::{Score, Session};
pub(crate) use self::unit::Unit;
pub(crate) use self::words::{Tone, Words};
use crate::chance;
use crate::language::tr;
use crate::nim::course::{Drill, EXAM_GAMES, Exercise, Lesson};
use crate::store::{Folders, Progress};

/// How the course is opened.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entrance {
    /// `None` is the list of lessons.
    pub(crate) unit: Option<Unit>,
    /// It gives everyone the same exercises.
    pub(crate) seed: Option<u64>,
}

pub(crate) struct Course {
    folders: Folders,
    progress: Progress,
    /// The puzzles of earlier visits that have not been tried in this one.
    due: Vec<Exercise>,
    seed: u64,
    /// What has been begun in this visit, so that a second try gets other exercises.
    begun: Vec<Unit>,
    session: Option<Session>,
    /// What is wrong with the progress file.
    notice: Option<String>,
}

/// The progress file's key for having passed a lesson's exercises.
fn exercises_key(lesson: Lesson) -> String {
    format!("{}-exercises", lesson.key())
}

impl Course {
    pub(crate) fn open(folders: &Folders, seed: Option<u64>) -> Self {
        let file = Progress::load(folders);
        Self {
            folders: folders.clone(),
            due: file.value.puzzles().cloned().collect(),
            notice: file.damage,
            progress: file.value,
            seed: seed.unwrap_or_else(chance::fresh_seed),
            begun: Vec::new(),
            session: None,
        }
    }

    pub(crate) fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub(crate) fn notice(&self) -> Option<String> {
        self.notice.clone()
    }

    pub(crate) fn has_passed(&self, unit: Unit) -> bool {
        self.progress.has_passed(unit.key())
    }

    /// Whether only the game of `lesson` is still to be won.
    pub(crate) fn is_at_the_game(&self, lesson: Lesson) -> bool {
        self.progress.has_passed(&exercises_key(lesson)) && !self.has_passed(Unit::Lesson(lesson))
    }

    pub(crate) fn lessons_passed(&self) -> usize {
        Lesson::ALL.iter().filter(|&&lesson| self.has_passed(Unit::Lesson(lesson))).count()
    }

    pub(crate) fn best_streak(&self) -> u32 {
        self.progress.best_streak
    }

    /// Where `unit` goes on from, unless that is its start.
    pub(crate) fn standing(&self, unit: Unit) -> Option<String> {
        let score = Some(self.score(unit)).filter(|&score| score > 0)?;
        match unit {
            Unit::Lesson(_) => Some(tr!("{score} of {all} points so far", score, all = Drill::POINTS_TO_PASS)),
            Unit::Exam => Some(tr!("{score} of {all} games won so far", score, all = EXAM_GAMES.len())),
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
        self.progress.standing(unit.key()).0.min(most)
    }

    /// How many puzzles can be tried now, and how many wait for a later visit.
    pub(crate) fn puzzles(&self) -> (usize, usize) {
        (self.due.len(), self.progress.puzzles().len().saturating_sub(self.due.len()))
    }

    /// What to do next: the first thing after `last` that is not passed, or at the start of a visit the puzzles.
    pub(crate) fn suggestion(&self, last: Option<Unit>) -> Unit {
        let mut units = Unit::all();
        let after = units.iter().position(|&unit| matches!(last, Some(Unit::Lesson(_))) && Some(unit) == last);
        units.rotate_left(after.map_or(0, |index| index + 1));
        let is_open = |&unit: &Unit| matches!(unit, Unit::Lesson(_) | Unit::Exam) && !self.has_passed(unit);
        let puzzles = (!self.due.is_empty()).then_some(Unit::Puzzles);
        puzzles.filter(|_| last.is_none()).or(units.into_iter().find(is_open)).or(puzzles).unwrap_or(Unit::Streak)
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match (command, &mut self.session) {
            (Command::Begin(unit), _) => self.session = Some(self.begin(unit)?),
            (Command::Leave, _) => self.session = None,
            (Command::Next, Some(session)) if *session.stage() == Stage::End => self.session = None,
            (_, Some(session)) => {
                let notes = session.apply(command)?;
                self.keep(&notes);
            }
            (_, None) => return Err(Refusal::NotAsked),
        }
        Ok(())
    }

    fn begin(&mut self, unit: Unit) -> Result<Session, Refusal> {
        let (units, tries) = (Unit::all(), self.begun.iter().filter(|&&begun| begun == unit).count());
        let (score, owed) = (self.score(unit), self.progress.standing(unit.key()).1);
        // Under one seed, going on must not bring back the exercises that earned the score.
        let stream = (tries * units.len() + units.iter().position(|&it| it == unit).unwrap_or(0)) as u64
            + (u64::from(score) << 24);
        let [exercises, others] = [0, 1].map(|part| chance::for_decision(self.seed, 2 * stream + part));
        let plan = match unit {
            Unit::Lesson(lesson) => Plan::Lesson(
                lesson,
                (!self.is_at_the_game(lesson)).then(|| Drill::new(lesson, exercises).going_on(score, owed)),
            ),
            Unit::Exam => Plan::Exam { won: score as usize },
            Unit::Puzzles if self.due.is_empty() => return Err(Refusal::NoPuzzles),
            Unit::Puzzles => Plan::Puzzles { all: self.due.clone(), tried: 0, solved: 0 },
            Unit::Streak => Plan::Streak { length: score },
        };
        self.begun.push(unit);
        Ok(Session::new(plan, others))
    }

    fn keep(&mut self, notes: &[Note]) {
        if notes.is_empty() {
            return;
        }
        for note in notes {
            if let Note::Missed(exercise) | Note::Solved(exercise) = note {
                self.due.retain(|due| due != exercise);
            }
        }
        let change = |progress: &mut Progress| notes.iter().for_each(|note| enter(note, progress));
        change(&mut self.progress);
        self.notice = match Progress::update(&self.folders, change) {
            // Damage is news only if it has come since the course was opened.
            Ok(file) => file.damage.filter(|damage| self.notice.as_ref() != Some(damage)),
            Err(fault) => Some(tr!("Your progress is not saved: {fault}.", fault)),
        };
    }
}

fn enter(note: &Note, progress: &mut Progress) {
    match note {
        Note::ExercisesPassed(lesson) => progress.pass(&exercises_key(*lesson)),
        Note::Passed(unit) => progress.pass(unit.key()),
        Note::Standing(unit, score, owed) => progress.set_standing(unit.key(), *score, owed),
        Note::Streak(length) => progress.best_streak = progress.best_streak.max(*length),
        Note::Missed(exercise) => progress.add_puzzle(exercise),
        Note::Solved(exercise) => progress.remove_puzzle(exercise),
    }
}
