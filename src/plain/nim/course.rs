//! The Nim course as lines of text.

use std::time::Duration;

use super::super::console::Console;
use super::super::conversation::{self, Conversation, Objection, unknown, yes_or_no};
use super::piles::{coaching, parse_move, piles, tip};
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::markdown::spoken;
use crate::narrate::nim::{self as phrases, lessons, working};
use crate::nim::Position;
use crate::nim::course::{Answer, Lesson, Question};
use crate::play::course::{Command, Course, Session, Stage, Unit, Words};
use crate::text::{self, listed};

fn help() -> [&'static str; 6] {
    [
        tr!("lessons lists the course. From there, a lesson's number starts it, and so do exam, puzzles and streak."),
        tr!("Answer won or lost when that is asked."),
        tr!("2 5 takes 5 stones from pile 2, and all 3 takes 3 from every pile."),
        tr!("8 4 1 splits a number into those parts. On the map, 1 2 marks that position as lost."),
        tr!("piles says the position again, and remind says the lesson's rule."),
        tr!("tip gives a tip, and coach says the mathematics. The answer then does not count."),
    ]
}

const OPEN_SQUARES_SAID: usize = 6;

pub(crate) struct CourseConversation {
    course: Course,
    /// What was begun last, or is to be begun with.
    unit: Option<Unit>,
}

impl CourseConversation {
    pub(crate) fn new(course: Course, unit: Option<Unit>) -> Self {
        Self { course, unit }
    }

    fn position(&self) -> Option<&Position> {
        match self.course.session()?.stage() {
            Stage::Example(exercise) | Stage::Question(exercise) | Stage::Feedback { exercise, .. } => {
                Some(&exercise.position)
            }
            Stage::WhoStarts(game) => Some(game.position()),
            Stage::Game(duel) => Some(duel.game.position()),
            Stage::Map(..) | Stage::End => None,
        }
    }

    fn list(&self, console: &mut Console) {
        for &lesson in Lesson::ALL {
            let heading = lessons::heading(lesson);
            console.say(if self.course.has_passed(Unit::Lesson(lesson)) {
                tr!("{heading}. Passed.", heading)
            } else {
                format!("{heading}.")
            });
        }
        self.suggest(console);
    }

    fn suggest(&self, console: &mut Console) {
        let ((due, _), next) = (self.course.puzzles(), self.course.suggestion(self.unit));
        console
            .say_all((due > 0).then(|| tr!("Waiting from earlier visits: {puzzles}.", puzzles = count::puzzles(due))));
        let word = if let Unit::Lesson(lesson) = next { lesson.number().to_string() } else { next.key().to_owned() };
        console.say(tr!(
            "Type a lesson's number, or exam, puzzles or streak. Next for you is {word}: {title}.",
            word,
            title = next.title()
        ));
    }

    fn begin(&mut self, unit: Unit, console: &mut Console) -> Result<(), Objection> {
        self.course.apply(Command::Begin(unit)).map_err(text::sentence)?;
        self.unit = Some(unit);
        console.say(format_args!("{}.", unit.title()));
        console.say_all(spoken(unit.idea()));
        console.say_all(self.course.standing(unit).map(text::sentence));
        self.tell(0, console);
        Ok(())
    }

    fn command(&mut self, command: Command, console: &mut Console) -> Result<(), Objection> {
        let moves = self.course.session().map_or(0, moves_made) + usize::from(matches!(command, Command::Answer(_)));
        self.course.apply(command).map_err(text::sentence)?;
        self.tell(moves, console);
        Ok(())
    }

    /// Says each stage up to the next that asks something. What has been said stays to be read, so there is nothing to wait for.
    fn tell(&mut self, mut moves_known: usize, console: &mut Console) {
        while let Some(session) = self.course.session() {
            let (stage, Words { headline, detail, .. }) = (session.stage(), session.words());
            let words = [headline, detail].into_iter().filter(|it| !it.is_empty());
            let piles = self.position().map(piles).unwrap_or_default();
            match stage {
                Stage::Game(duel) => {
                    let is_over = stage.is_settled();
                    let replies = duel
                        .game
                        .moves()
                        .iter()
                        .skip(moves_known)
                        .map(|&play| tr!("The computer takes {taking}.", taking = phrases::taking(play)));
                    let (before, after) =
                        if is_over { (None, Some(words)) } else { (Some(words).filter(|_| moves_known == 0), None) };
                    console.say_all(before.into_iter().flatten().chain(replies).chain(after.into_iter().flatten()));
                    console.say_all(piles.into_iter().filter(|_| !is_over));
                }
                Stage::Question(exercise) if exercise.question == Question::Split => console.say_all(words),
                Stage::Question(exercise) if self.unit == Some(Unit::Puzzles) => {
                    console.say_all(
                        [format!("{}.", phrases::title(exercise.position.rules()))]
                            .into_iter()
                            .chain(piles)
                            .chain(words),
                    );
                }
                Stage::Example(_) | Stage::Question(_) | Stage::WhoStarts(_) => {
                    console.say_all(piles.into_iter().chain(words))
                }
                Stage::Map(..) => console.say_all(words.chain(open_squares(stage))),
                Stage::Feedback { .. } | Stage::End => console.say_all(words),
            }
            if !stage.is_settled() || self.course.apply(Command::Next).is_err() {
                return;
            }
            moves_known = 0;
        }
        self.suggest(console);
    }

    fn answer_to(stage: &Stage, line: &str, words: &[&str]) -> Result<Command, Objection> {
        let numbers = || {
            words
                .iter()
                .flat_map(|word| word.split(['+', '(', ')']))
                .filter(|it| !it.is_empty())
                .map(str::parse::<u64>)
                .collect::<Result<Vec<_>, _>>()
        };
        let question = if let Stage::Question(exercise) = stage { Some(exercise.question) } else { None };
        match (stage, question, words) {
            (Stage::Map(..), ..) => match numbers().as_deref() {
                Ok(&[x, y]) => Ok(Command::Mark((x, y))),
                _ => Err(tr!("Name the stones in both piles, such as 0 0.").to_owned()),
            },
            (Stage::WhoStarts(_), ..) => {
                yes_or_no(&words.join(" ")).map(Command::Start).ok_or_else(|| tr!("Answer yes or no.").to_owned())
            }
            (_, Some(Question::WonOrLost), ["won" | "win" | "w"]) => Ok(Command::Answer(Answer::IsWon(true))),
            (_, Some(Question::WonOrLost), ["lost" | "lose" | "l"]) => Ok(Command::Answer(Answer::IsWon(false))),
            (_, Some(Question::WonOrLost), [word]) if *word == tr!("Won").to_lowercase() => {
                Ok(Command::Answer(Answer::IsWon(true)))
            }
            (_, Some(Question::WonOrLost), [word]) if *word == tr!("Lost").to_lowercase() => {
                Ok(Command::Answer(Answer::IsWon(false)))
            }
            (_, Some(Question::WonOrLost), _) => Err(tr!("Answer won or lost.").to_owned()),
            (_, Some(Question::Split), _) => {
                let parts = numbers().map_err(|_| unknown(&words.join(" ")))?;
                let sum = parts.iter().fold(0, |sum, part| sum | part);
                let are_parts =
                    parts.iter().all(|part| part.is_power_of_two()) && sum.count_ones() as usize == parts.len();
                if are_parts {
                    Ok(Command::Answer(Answer::Parts(sum)))
                } else {
                    Err(tr!("Name some of 16, 8, 4, 2 and 1, each at most once.").to_owned())
                }
            }
            _ => parse_move(line).map(|play| Command::Answer(Answer::Move(play))),
        }
    }
}

fn moves_made(session: &Session) -> usize {
    if let Stage::Game(duel) = session.stage() { duel.game.moves().len() } else { 0 }
}

fn open_squares(stage: &Stage) -> Option<String> {
    let Stage::Map(map, Some(_)) = stage else { return None };
    let mut open: Vec<_> = map.open().into_iter().filter(|(x, y)| x <= y).take(OPEN_SQUARES_SAID).collect();
    // The answer is the first, and must not be known by its place.
    let turn = (map.lost().len() * 2 / 3 + 2) % open.len().max(1);
    open.rotate_right(turn);
    (!open.is_empty()).then(|| {
        tr!("Open squares include {list}.", list = listed(open.into_iter().map(|(x, y)| working::square(&[x, y]))))
    })
}

impl Conversation for CourseConversation {
    fn greet(&mut self, console: &mut Console) {
        console.say(tr!("The Nim course. Type help to hear the commands."));
        if let Err(objection) = self.unit.take().map_or(Err(String::new()), |unit| self.begin(unit, console)) {
            console.say_all(Some(objection).filter(|it| !it.is_empty()));
            self.list(console);
        }
    }

    fn prompt(&self, _now: Duration) -> String {
        match self.course.session().map(Session::stage) {
            None => tr!("Which lesson?"),
            Some(Stage::Map(..)) => tr!("Which position is lost?"),
            Some(Stage::WhoStarts(_)) => tr!("Do you move first, yes or no?"),
            Some(Stage::Question(exercise)) if exercise.question == Question::WonOrLost => tr!("Won or lost?"),
            Some(Stage::Question(exercise)) if exercise.question == Question::Split => tr!("Which parts?"),
            Some(_) => tr!("Your move, as a pile and an amount:"),
        }
        .to_owned()
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> conversation::Answer {
        match (words, self.course.session()) {
            (["lessons"], _) => {
                self.course.apply(Command::Leave).map_err(text::sentence)?;
                self.list(console);
            }
            (["next"], None) => self.begin(self.course.suggestion(self.unit), console)?,
            (_, None) => self.begin(Unit::named(line).map_err(text::sentence)?, console)?,
            (["piles" | "map"], Some(session)) => {
                console.say_all(self.position().map(piles).into_iter().flatten().chain(open_squares(session.stage())))
            }
            (["remind" | "rules"], Some(session)) => {
                console.say_all(spoken(&session.reminder().ok_or(tr!("There is no reminder here."))?))
            }
            (["undo"], Some(_)) => return Err(tr!("Nothing is taken back in the course.").to_owned()),
            (["tip" | "hint"], Some(_)) => {
                self.course.apply(Command::AskForTip).map_err(text::sentence)?;
                console.say_all(self.course.session().and_then(Session::tip).map(tip));
            }
            (["coach"], Some(session)) => {
                let terms = session.terms();
                self.course.apply(Command::Coach(true)).map_err(text::sentence)?;
                let is_split = matches!(self.course.session().map(Session::stage), Some(Stage::Question(it)) if it.question == Question::Split);
                console.say_all(self.position().into_iter().flat_map(|it| {
                    if is_split { vec![working::splitting(it.largest())] } else { coaching(it, terms) }
                }));
            }
            (_, Some(session)) => self.command(Self::answer_to(session.stage(), line, words)?, console)?,
        }
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        help().map(String::from).into()
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some((GameKind::Nim, None))
    }

    fn notice(&self) -> Option<String> {
        self.course.notice()
    }
}
