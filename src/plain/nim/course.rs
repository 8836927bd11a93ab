//! The Nim course as lines of text.

use std::time::Duration;

use super::super::console::Console;
use super::super::conversation::{self, Conversation, Objection, after_the_command};
use super::answers::{answer_to, prompt};
use super::piles::{coaching, columns, piles, tip};
use super::replay::moves;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::markdown::spoken;
use crate::narrate::nim::{self as phrases, lessons, reasons, working};
use crate::narrate::{count, record};
use crate::nim::Position;
use crate::nim::course::{Lesson, Question};
use crate::play::course::{Command, Course, Refusal, Reminder, Session, Stage, Unit, Words};
use crate::play::{Route, SaveOutcome};
use crate::text::{self, listed};

fn help() -> [&'static str; 8] {
    [
        tr!("lessons lists the course. From there, a lesson's number starts it, and so do exam, puzzles and streak."),
        tr!("Answer won or lost when that is asked."),
        tr!("2 5 takes 5 stones from the 2nd pile, and all 3 takes 3 from every pile."),
        tr!("8 4 1 splits a number into those parts. On the map, 1 2 marks that position as lost."),
        tr!("piles says the position again, and remind says the lesson's rule."),
        tr!("tip gives a tip, and coach says the mathematics. The answer then does not count."),
        tr!("skip passes over a step that comes before the exercises, and replay steps through your last game."),
        tr!("who lists the learners. as Ann opens Ann's course, and name Ann gives this one that name."),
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
        self.course.session()?.stage().position()
    }

    /// Says whose course it is, and begins what was asked for or else lists the lessons.
    fn welcome(&mut self, console: &mut Console) {
        console.say_all(self.course.learner().map(|name| tr!("{name} is practising.", name)));
        match self.unit.take().map(|unit| self.begin(unit, console)) {
            Some(Ok(())) => {}
            refused => {
                console.say_all(refused.and_then(Result::err));
                self.list(console);
            }
        }
    }

    fn say_learners(&self, console: &mut Console) {
        let learners = self.course.register().matching("");
        console.say_all(learners.iter().filter_map(|it| Some(record::learner(it.name.as_ref(), it.course.as_ref()?))));
        if learners.iter().any(|it| it.name.is_none()) {
            console.say(tr!("The unnamed learner goes by unnamed."));
        }
    }

    /// A slip of the finger must not make a new learner, so only `as` `may_add` one.
    fn switch_to(&mut self, typed: &str, may_add: bool, console: &mut Console) -> Result<(), Objection> {
        let name = match self.course.register().find(typed) {
            Some(known) => known.name.clone(),
            None if may_add => Some(typed.parse().map_err(text::sentence)?),
            None => {
                return Err(tr!(
                    "Nobody here is called {name}. For a newcomer, type as and then the name.",
                    name = text::quoted(typed)
                ));
            }
        };
        self.unit = self.unit.filter(|_| self.course.is_asking());
        self.course.switch_to(name.as_ref());
        self.welcome(console);
        Ok(())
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
        let moves_known = self.course.session().map_or(0, moves_made);
        if let Some(Stage::Game(duel)) = self.course.session().map(Session::stage).filter(|_| moves_known > 0) {
            console.say_all(moves(duel));
        }
        self.tell(moves_known, console);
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
                    console.say_all(if is_over {
                        vec![tr!("Type replay to step through that game.").to_owned()]
                    } else {
                        piles
                    });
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
                Stage::Trial(trial) if trial.last().is_none() => {
                    console.say_all(piles.into_iter().chain(columns(&trial.position).split_off(1)).chain(words));
                    console.say(skipping());
                }
                Stage::Map(_, None) | Stage::Pairs(_, None) => console.say_all(words.chain([skipping().to_owned()])),
                Stage::Map(..) | Stage::Pairs(..) => {
                    console.say_all(words.chain(open_squares(stage)).chain(pairs_so_far(stage)))
                }
                Stage::Figures(figures) => {
                    console.say_all(spoken(&reasons::figures(*figures)).into_iter().chain(words))
                }
                Stage::Trial(_) | Stage::Feedback { .. } | Stage::End => console.say_all(words),
            }
            if !stage.is_settled() || self.course.apply(Command::Next).is_err() {
                return;
            }
            moves_known = 0;
        }
        self.suggest(console);
    }
}

fn moves_made(session: &Session) -> usize {
    if let Stage::Game(duel) = session.stage() { duel.game.moves().len() } else { 0 }
}

fn coach(session: &Session) -> Vec<String> {
    match (session.stage(), session.stage().position()) {
        (Stage::Trial(_), Some(position)) => columns(position),
        (Stage::Question(it), _) if it.question == Question::Split => vec![working::splitting(it.position.largest())],
        (_, position) => position.map(|position| coaching(position, session.terms())).unwrap_or_default(),
    }
}

fn skipping() -> &'static str {
    tr!("Type skip to pass over this step.")
}

fn pairs_so_far(stage: &Stage) -> Option<String> {
    let Stage::Pairs(pairs, _) = stage else { return None };
    let list = listed(pairs.built().iter().map(|&(smaller, larger)| phrases::square(&[smaller, larger])));
    (pairs.built().len() > 1).then(|| tr!("The pairs so far are {list}.", list))
}

fn open_squares(stage: &Stage) -> Option<String> {
    let Stage::Map(map, Some(_)) = stage else { return None };
    let mut open: Vec<_> = map.open().into_iter().filter(|(x, y)| x <= y).take(OPEN_SQUARES_SAID).collect();
    // The answer is the first, and must not be known by its place.
    let turn = (map.lost().len() * 2 / 3 + 2) % open.len().max(1);
    open.rotate_right(turn);
    (!open.is_empty()).then(|| {
        tr!("Open squares include {list}.", list = listed(open.into_iter().map(|(x, y)| phrases::square(&[x, y]))))
    })
}

impl Conversation for CourseConversation {
    fn greet(&mut self, console: &mut Console) {
        console.say(tr!("The Nim course. Type help to hear the commands."));
        if self.course.is_asking() { self.say_learners(console) } else { self.welcome(console) }
    }

    fn prompt(&self, _now: Duration) -> String {
        match self.course.session() {
            _ if self.course.is_asking() => tr!("Who is practising?"),
            Some(session) => prompt(session.stage()),
            None => tr!("Which lesson?"),
        }
        .to_owned()
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> conversation::Answer {
        match (words, self.course.session()) {
            (["who"], _) => self.say_learners(console),
            (["as", _, ..], _) => self.switch_to(after_the_command(line), true, console)?,
            _ if self.course.is_asking() => self.switch_to(line.trim(), false, console)?,
            (["name", _, ..], _) => {
                self.course.rename(after_the_command(line))?;
                self.unit = None;
                self.welcome(console);
            }
            (["replay"], _) => {
                return Ok(Some(Route::Replay(self.course.last_game().ok_or(tr!("No game has ended yet."))?)));
            }
            (["lessons"], _) => {
                self.course.apply(Command::Leave).map_err(text::sentence)?;
                self.list(console);
            }
            // These would otherwise open the course anew, and ask again whose it is.
            (["practice"], _) => return self.answer("lessons", &["lessons"], console),
            (["practice", unit], _) => self.begin(Unit::named(unit).map_err(text::sentence)?, console)?,
            (["next"], None) => self.begin(self.course.suggestion(self.unit), console)?,
            (_, None) => self.begin(Unit::named(line).map_err(text::sentence)?, console)?,
            (["skip" | "next"], Some(_)) => self.command(Command::Skip, console)?,
            (["piles" | "map" | "pairs"], Some(session)) => {
                let found = open_squares(session.stage()).or(pairs_so_far(session.stage()));
                console.say_all(self.position().map(piles).into_iter().flatten().chain(found))
            }
            (["remind" | "rules"], Some(session)) => {
                let Reminder { rule, has_times_table } = session.reminder().ok_or(tr!("There is no reminder here."))?;
                console
                    .say_all(rule.into_iter().flat_map(spoken).chain(has_times_table.then(lessons::times_table_aloud)));
            }
            // An objection would leave this word to the commands of every prompt.
            (["study", ..], Some(session)) if !session.allows_help() => console.say(Refusal::NoHelp),
            (["undo"], Some(_)) => return Err(tr!("Nothing is taken back in the course.").to_owned()),
            (["tip" | "hint"], Some(_)) => {
                self.course.apply(Command::AskForTip).map_err(text::sentence)?;
                console.say_all(self.course.session().and_then(Session::tip).map(tip));
            }
            (["coach"], Some(_)) => {
                self.course.apply(Command::Coach(true)).map_err(text::sentence)?;
                console.say_all(self.course.session().into_iter().flat_map(coach));
            }
            (_, Some(session)) => self.command(answer_to(session.stage(), line, words)?, console)?,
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

    fn close(&mut self, _now: Duration) -> Vec<SaveOutcome> {
        self.course.close()
    }
}
