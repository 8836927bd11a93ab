//! What the course says at each stage, in both front ends.

use super::inquiries::{figures_words, map_words, pairs_words, trial_words};
use super::plan::{Plan, Score};
use super::session::{Session, slip};
use super::tone::{Tone, Words, words};
use super::{Stage, Unit};
use crate::language::tr;
use crate::narrate::nim::{self as phrases, lessons, working};
use crate::nim::Explanation;
use crate::nim::course::{Answer, Drill, EXAM_GAMES, Exercise, Question};
use crate::seats::Duel;

/// What to keep beside the piles.
pub(crate) struct Reminder {
    /// In Markdown.
    pub(crate) rule: Option<&'static str>,
    pub(crate) has_times_table: bool,
}

impl Session {
    pub(crate) fn words(&self) -> Words {
        match &self.stage {
            Stage::Trial(trial) => trial_words(trial),
            Stage::Map(map, last) => map_words(map, *last),
            Stage::Pairs(pairs, last) => pairs_words(pairs, *last),
            Stage::Figures(figures) => figures_words(*figures),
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
                _ => self.exam_result(),
            },
        }
    }

    fn exam_result(&self) -> Words {
        let Plan::Exam { games, won, failed: Some(lesson) } = &self.plan else {
            let detail = tr!("Three times running you chose your side, and beat a player that never errs.");
            return words(Tone::Right, tr!("You have passed the exam!"), detail);
        };
        let detail = tr!(
            "You lost game {game} of {games}. {heading}, would have saved it. You can take the exam again at any time, from its first game.",
            game = won + 1,
            games = games.len(),
            heading = lessons::heading(*lesson)
        );
        words(Tone::Wrong, tr!("The exam is failed this time."), detail)
    }

    /// It never gives away what is being found out.
    pub(crate) fn reminder(&self) -> Option<Reminder> {
        let method = |rule| Some(Reminder { rule: Some(rule), has_times_table: false });
        match (&self.stage, self.lesson()) {
            (Stage::Trial(_), _) => method(tr!("A column is **even** if an even number of piles have its part.")),
            (Stage::Map(..), _) => {
                method(tr!("A square is won if it can reach a lost one, and lost if it can reach only won ones."))
            }
            (Stage::Pairs(..), _) => {
                method(tr!("Each pair starts at the smallest number not yet used, and has the next gap."))
            }
            (_, Some(lesson)) => Some(Reminder {
                rule: Some(lessons::text(lesson).reminder),
                has_times_table: lessons::needs_times_table(lesson),
            }),
            (stage, None) => {
                let is_on_two_piles = self.score() == Score::GamesWon(0) && !stage.is_settled();
                is_on_two_piles.then_some(Reminder { rule: None, has_times_table: true })
            }
        }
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
            _ if is_right && self.help.is_any() => tr!("With help it does not count.").to_owned(),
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
                words(Tone::Neutral, tr!("Now beat the perfect player. A game with help does not count."), rules)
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
            (None, _) if self.help.is_any() => {
                words(Tone::Neutral, tr!("You win, with help. Now win one unaided."), "")
            }
            (None, _) => words(Tone::Right, tr!("You win, unaided!"), ""),
        }
    }
}
