//! What the course says at each stage, in both front ends.

use super::session::{Plan, Score, Session, slip};
use super::{Stage, Unit};
use crate::narrate::nim::{self as phrases, lessons, working};
use crate::nim::course::{Answer, Discovery, Drill, EXAM_GAMES, Exercise, Mistake, Question, Square};
use crate::nim::{Duel, Explanation};
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Neutral,
    Right,
    Wrong,
}

pub(crate) struct Words {
    pub(crate) tone: Tone,
    pub(crate) headline: String,
    /// The working, or what is to be done.
    pub(crate) detail: String,
}

fn words(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Words {
    Words { tone, headline: headline.into(), detail: detail.into() }
}

fn named((x, y): Square) -> String {
    working::square(&[x, y])
}

impl Session {
    pub(crate) fn words(&self) -> Words {
        match &self.stage {
            Stage::Map(map, last) => map_words(map, *last),
            Stage::Example(exercise) => words(Tone::Neutral, "An example.", self.working(exercise)),
            Stage::Question(exercise) => {
                let is_back = matches!(&self.plan, Plan::Lesson(_, Some(drill)) if drill.is_owed(exercise));
                let question = match exercise.question {
                    Question::WonOrLost => {
                        "It is your move. Say whether this position is won or lost for you.".to_owned()
                    }
                    Question::FindTheMove => "You can win. Find a move that leaves your rival lost.".to_owned(),
                    Question::Split => format!("Split {} into powers of two.", exercise.position.largest()),
                };
                words(
                    Tone::Neutral,
                    if is_back { format!("Once more, for no point. {question}") } else { question },
                    "",
                )
            }
            Stage::Feedback { exercise, answer, is_right } => self.feedback(exercise, *answer, *is_right),
            Stage::WhoStarts(_) => words(Tone::Neutral, "Study the piles, and choose who moves first.", ""),
            Stage::Game(duel) => self.game_words(duel),
            Stage::End => match (self.unit(), self.score()) {
                (_, Score::Puzzles { solved, of }) if solved == of => words(Tone::Right, "Every puzzle is solved.", ""),
                (_, Score::Puzzles { solved, of }) => words(
                    Tone::Neutral,
                    format!("{solved} of {} solved.", counted(of, "puzzle", "puzzles")),
                    "The others will wait for your next visit.",
                ),
                (Unit::Lesson(lesson), _) => words(
                    Tone::Right,
                    format!("{}, is passed!", lessons::heading(lesson)),
                    "You have done its exercises, and beaten the perfect player unaided.",
                ),
                _ => words(
                    Tone::Right,
                    "You have passed the exam!",
                    "You chose your side and beat a player that never errs, on two, three and five piles. Whenever you may choose who starts, nobody can beat you.",
                ),
            },
        }
    }

    /// The rule to keep beside the piles, in Markdown.
    pub(crate) fn reminder(&self) -> Option<String> {
        let Some(lesson) = self.lesson() else {
            let is_first_game = self.score() == Score::GamesWon(0) && !self.stage.is_settled();
            return is_first_game.then(|| lessons::TIMES_TABLE.to_owned());
        };
        let table = lessons::needs_times_table(lesson).then_some(lessons::TIMES_TABLE);
        Some([lessons::text(lesson).reminder].into_iter().chain(table).collect::<Vec<_>>().join("\n\n"))
    }

    fn working(&self, Exercise { question, position }: &Exercise) -> String {
        if *question == Question::Split {
            working::splitting(position.largest())
        } else {
            working::in_full(position, self.terms())
        }
    }

    fn feedback(&self, exercise: &Exercise, answer: Answer, is_right: bool) -> Words {
        let (position, terms) = (&exercise.position, self.terms());
        let detail = match answer {
            Answer::Move(play) if is_right => {
                let is_golden =
                    matches!(position.explain(), Explanation::Gap { .. }) && position.plainest_win() == Some(play);
                if is_golden { self.working(exercise) } else { phrases::why_it_wins(position, play, terms) }
            }
            Answer::Move(play) => {
                format!("{} {}", phrases::refutation(position, play, terms).unwrap_or_default(), self.working(exercise))
            }
            Answer::Parts(sum) if !is_right => format!("Your parts make {sum}. {}", self.working(exercise)),
            Answer::Parts(_) | Answer::IsWon(_) => self.working(exercise),
        };
        let verdict = match (is_right, answer) {
            (true, _) => "Right.",
            (false, Answer::IsWon(true)) => "No, it is lost.",
            (false, Answer::IsWon(false)) => "No, it is won.",
            (false, Answer::Move(_) | Answer::Parts(_)) => "No.",
        };
        let sequel = match &self.plan {
            _ if is_right && self.is_helped => "With help it does not count.".to_owned(),
            Plan::Lesson(_, Some(drill)) if drill.is_passed() => {
                "The exercises are passed! A whole game ends the lesson.".to_owned()
            }
            Plan::Lesson(_, Some(drill)) if drill.is_owed(exercise) => {
                format!("A miss costs {} points, and comes back.", Drill::COST_OF_A_MISS)
            }
            Plan::Lesson(_, Some(drill)) => format!("You have {} of {} points.", drill.points(), Drill::POINTS_TO_PASS),
            Plan::Streak { length } if is_right => format!("That makes {length} in a row."),
            Plan::Streak { length } => format!("The streak ends at {length}."),
            Plan::Puzzles { .. } if is_right => "That puzzle is solved for good.".to_owned(),
            Plan::Puzzles { .. } | Plan::Lesson(_, None) | Plan::Exam { .. } => {
                "It will wait for your next visit.".to_owned()
            }
        };
        words(if is_right { Tone::Right } else { Tone::Wrong }, format!("{verdict} {sequel}"), detail)
    }

    fn game_words(&self, duel: &Duel) -> Words {
        match (slip(duel), self.score()) {
            (_, Score::GamesWon(won)) if !duel.game.position().is_over() => {
                words(Tone::Neutral, format!("Game {} of {}. Beat the perfect player.", won + 1, EXAM_GAMES.len()), "")
            }
            _ if !duel.game.position().is_over() => {
                let rules = phrases::gist(duel.game.position().rules());
                words(Tone::Neutral, "Now beat the perfect player, with no tip and no coach.", rules)
            }
            (Some(slip), _) => {
                let headline = match slip.question {
                    Question::FindTheMove => {
                        format!("The computer wins. The win slipped away at {}.", phrases::piles(&slip.position))
                    }
                    Question::WonOrLost | Question::Split => format!(
                        "The computer wins. At {} the other side should have started.",
                        phrases::piles(&slip.position)
                    ),
                };
                words(Tone::Wrong, headline, self.working(&slip))
            }
            (None, _) if self.is_helped => words(Tone::Neutral, "You win, with help. Now win one unaided.", ""),
            (None, _) => words(Tone::Right, "You win, unaided!", ""),
        }
    }
}

fn map_words(map: &Discovery, last: Option<(Square, Result<(), Mistake>)>) -> Words {
    const TASK: &str = "Mark a square from which every move leads to one that is struck out.";
    let Some((square, outcome)) = last else {
        return words(
            Tone::Neutral,
            "Mark the first lost position.",
            "With no stones left you have no move, and your rival has taken the last.",
        );
    };
    let here = named(square);
    match outcome {
        Ok(()) if map.open().is_empty() => words(
            Tone::Right,
            "The map is settled!",
            "The lost positions are called Wythoff pairs: (1, 2), (3, 5), (4, 7), (6, 10), (8, 13). There is one for each gap, and each number is in one.",
        ),
        Ok(()) if square == (0, 0) => {
            words(Tone::Right, format!("{here} is lost, so all that can reach it is won."), TASK)
        }
        Ok(()) => words(
            Tone::Right,
            format!("{here} is lost, and so is {}. Their lines are struck out.", named((square.1, square.0))),
            TASK,
        ),
        Err(Mistake::Struck(lost)) => {
            words(Tone::Wrong, format!("{here} is won: one move leaves the lost {}.", named(lost)), TASK)
        }
        Err(Mistake::TooEarly(open)) => words(
            Tone::Wrong,
            format!("From {here} you can move to {}, which is still open.", named(open)),
            "Settle the squares nearer the corner first.",
        ),
        Err(Mistake::AlreadyMarked) => words(Tone::Neutral, format!("{here} is marked already."), TASK),
        Err(Mistake::OffTheMap) => {
            words(Tone::Neutral, format!("The map goes up to {} stones a pile.", Discovery::LARGEST), TASK)
        }
    }
}
