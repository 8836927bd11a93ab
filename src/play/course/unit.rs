//! What can be chosen in the course.

use crate::language::{or_in_english, tr};
use crate::narrate::nim::lessons;
use crate::nim::course::Lesson;
use crate::store::Progress;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Lesson(Lesson),
    Exam,
    Puzzles,
    Streak,
}

impl Unit {
    pub(crate) fn all() -> Vec<Self> {
        Lesson::ALL.iter().copied().map(Self::Lesson).chain([Self::Exam, Self::Puzzles, Self::Streak]).collect()
    }

    /// Its name in the progress file and on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lesson.key(),
            Self::Exam => Progress::EXAM,
            Self::Puzzles => "puzzles",
            Self::Streak => "streak",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lessons::text(lesson).title,
            Self::Exam => tr!("The exam"),
            Self::Puzzles => tr!("Your puzzles"),
            Self::Streak => tr!("Endless streak"),
        }
    }

    /// What it is about, in Markdown.
    pub(crate) fn idea(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lessons::text(lesson).idea,
            Self::Exam => {
                tr!(
                    "Three whole games against the perfect player, on two, three and five piles, with no tip and no coach.\n\n\
                You see the piles first, and **choose who starts**. If they are lost for the player to move, let the computer start.\n\n\
                **One lost game fails the exam**, and the next try starts from the first. If you leave, the game waits as it stands."
                )
            }
            Self::Puzzles => {
                tr!(
                    "The exercises that you missed, and the blunders of your own games, wait here. Solve one **unaided on a later visit**, and it is gone."
                )
            }
            Self::Streak => {
                tr!("One position after another, with no help. The piles grow and multiply until you slip.")
            }
        }
    }

    /// A lesson by its number, or any unit by its key or its title, in any letter case.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        let is_named = |unit: &Self| {
            let is_its_number = matches!(unit, Self::Lesson(lesson) if name.trim().parse() == Ok(lesson.number()));
            is_its_number || [unit.key(), unit.title()].iter().any(|it| it.to_lowercase() == name.trim().to_lowercase())
        };
        let known = || {
            tr!(
                "there is no lesson {name}; choose 1 to {last}, exam, puzzles or streak",
                name = text::quoted(name),
                last = Lesson::ALL.len()
            )
        };
        or_in_english(|| Self::all().into_iter().find(is_named)).ok_or_else(known)
    }
}
