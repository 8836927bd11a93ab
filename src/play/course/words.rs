//! What the course says at each stage, in both front ends.

use super::session::{Plan, Score, Session, slip};
use super::{Stage, Unit};
use crate::language::tr;
use crate::narrate::nim::{self as phrases, lessons, working};
use crate::nim::Explanation;
use crate::nim::course::{Answer, Discovery, Drill, EXAM_GAMES, Exercise, Mistake, Question, Square};
use crate::seats::Duel;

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
            Stage::Example(exercise) => words(Tone::Neutral, tr!("An example."), self.working(exercise)),
            Stage::Question(exercise) => {
                let is_back = matches!(&self.plan, Plan::Lesson(_, Some(drill)) if drill.is_owed(exercise));
                let question = match exercise.question {
                    Question::WonOrLost => {
                        tr!("It is your move. Say whether this position is won or lost for you.").to_owned()
                    }
                    Question::FindTheMove => tr!("You can win. Find a move that leaves your rival lost.").to_owned(),
                    Question::Split => tr!("Split {number} into powers of two.", number = exercise.position.largest()),
                };
                words(
                    Tone::Neutral,
                    if is_back { tr!("Once more, for no point. {question}", question) } else { question },
                    "",
                )
            }
            Stage::Feedback { exercise, answer, is_right } => self.feedback(exercise, *answer, *is_right),
            Stage::WhoStarts(_) => words(Tone::Neutral, tr!("Study the piles, and choose who moves first."), ""),
            Stage::Game(duel) => self.game_words(duel),
            Stage::End => match (self.unit(), self.score()) {
                (_, Score::Puzzles { solved, of }) if solved == of => {
                    words(Tone::Right, tr!("Every puzzle is solved."), "")
                }
                (_, Score::Puzzles { solved, of }) => words(
                    Tone::Neutral,
                    tr!("{solved} of {n} puzzle solved." | "{solved} of {n} puzzles solved." % of, solved),
                    tr!("The others will wait for your next visit."),
                ),
                (Unit::Lesson(lesson), _) => words(
                    Tone::Right,
                    tr!("{heading}, is passed!", heading = lessons::heading(lesson)),
                    tr!("You have done its exercises, and beaten the perfect player unaided."),
                ),
                _ => words(
                    Tone::Right,
                    tr!("You have passed the exam!"),
                    tr!(
                        "You chose your side and beat a player that never errs, on two, three and five piles. Whenever you may choose who starts, nobody can beat you."
                    ),
                ),
            },
        }
    }

    /// The rule to keep beside the piles, in Markdown.
    pub(crate) fn reminder(&self) -> Option<String> {
        let Some(lesson) = self.lesson() else {
            let is_first_game = self.score() == Score::GamesWon(0) && !self.stage.is_settled();
            return is_first_game.then(|| lessons::times_table().to_owned());
        };
        let table = lessons::needs_times_table(lesson).then_some(lessons::times_table());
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
            Answer::Parts(sum) if !is_right => {
                tr!("Your parts make {sum}. {working}", sum, working = self.working(exercise))
            }
            Answer::Parts(_) | Answer::IsWon(_) => self.working(exercise),
        };
        let verdict = match (is_right, answer) {
            (true, _) => tr!("Right."),
            (false, Answer::IsWon(true)) => tr!("No, it is lost."),
            (false, Answer::IsWon(false)) => tr!("No, it is won."),
            (false, Answer::Move(_) | Answer::Parts(_)) => tr!("No."),
        };
        let sequel = match &self.plan {
            _ if is_right && self.is_helped => tr!("With help it does not count.").to_owned(),
            Plan::Lesson(_, Some(drill)) if drill.is_passed() => {
                tr!("The exercises are passed! A whole game ends the lesson.").to_owned()
            }
            Plan::Lesson(_, Some(drill)) if drill.is_owed(exercise) => {
                tr!("A miss costs {n} point, and comes back."
                    | "A miss costs {n} points, and comes back." % Drill::COST_OF_A_MISS)
            }
            Plan::Lesson(_, Some(drill)) => {
                tr!("You have {points} of {needed} points.", points = drill.points(), needed = Drill::POINTS_TO_PASS)
            }
            Plan::Streak { length } if is_right => tr!("That makes {length} in a row.", length),
            Plan::Streak { length } => tr!("The streak ends at {length}.", length),
            Plan::Puzzles { .. } if is_right => tr!("That puzzle is solved for good.").to_owned(),
            Plan::Puzzles { .. } | Plan::Lesson(_, None) | Plan::Exam { .. } => {
                tr!("It will wait for your next visit.").to_owned()
            }
        };
        words(if is_right { Tone::Right } else { Tone::Wrong }, format!("{verdict} {sequel}"), detail)
    }

    fn game_words(&self, duel: &Duel) -> Words {
        match (slip(duel), self.score()) {
            (_, Score::GamesWon(won)) if !duel.game.position().is_over() => words(
                Tone::Neutral,
                tr!("Game {game} of {games}. Beat the perfect player.", game = won + 1, games = EXAM_GAMES.len()),
                "",
            ),
            _ if !duel.game.position().is_over() => {
                let rules = phrases::gist(duel.game.position().rules());
                words(Tone::Neutral, tr!("Now beat the perfect player, with no tip and no coach."), rules)
            }
            (Some(slip), _) => {
                let headline = match slip.question {
                    Question::FindTheMove => {
                        tr!(
                            "The computer wins. The win slipped away at {piles}.",
                            piles = phrases::piles(&slip.position)
                        )
                    }
                    Question::WonOrLost | Question::Split => tr!(
                        "The computer wins. At {piles} the other side should have started.",
                        piles = phrases::piles(&slip.position)
                    ),
                };
                words(Tone::Wrong, headline, self.working(&slip))
            }
            (None, _) if self.is_helped => words(Tone::Neutral, tr!("You win, with help. Now win one unaided."), ""),
            (None, _) => words(Tone::Right, tr!("You win, unaided!"), ""),
        }
    }
}

fn map_words(map: &Discovery, last: Option<(Square, Result<(), Mistake>)>) -> Words {
    let task = tr!("Mark a square from which every move leads to one that is struck out.");
    let Some((square, outcome)) = last else {
        return words(
            Tone::Neutral,
            tr!("Mark the first lost position."),
            tr!("With no stones left you have no move, and your rival has taken the last."),
        );
    };
    let here = named(square);
    match outcome {
        Ok(()) if map.open().is_empty() => words(
            Tone::Right,
            tr!("The map is settled!"),
            tr!(
                "The lost positions are called Wythoff pairs: (1, 2), (3, 5), (4, 7), (6, 10), (8, 13). There is one for each gap, and each number is in one."
            ),
        ),
        Ok(()) if square == (0, 0) => {
            words(Tone::Right, tr!("{here} is lost, so all that can reach it is won.", here), task)
        }
        Ok(()) => words(
            Tone::Right,
            tr!(
                "{here} is lost, and so is {square}. Their lines are struck out.",
                here,
                square = named((square.1, square.0))
            ),
            task,
        ),
        Err(Mistake::Struck(lost)) => words(
            Tone::Wrong,
            tr!("{here} is won: one move leaves the lost {square}.", here, square = named(lost)),
            task,
        ),
        Err(Mistake::TooEarly(open)) => words(
            Tone::Wrong,
            tr!("From {here} you can move to {square}, which is still open.", here, square = named(open)),
            tr!("Settle the squares nearer the corner first."),
        ),
        Err(Mistake::AlreadyMarked) => words(Tone::Neutral, tr!("{here} is marked already.", here), task),
        Err(Mistake::OffTheMap) => {
            words(Tone::Neutral, tr!("The map goes up to {most} stones a pile.", most = Discovery::LARGEST), task)
        }
    }
}
