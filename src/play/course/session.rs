//! One lesson, the exam, the puzzles or the streak, from its first stage to its last.

use super::plan::{Note, Plan, Score};
use super::{Command, Refusal, Stage, Unit};
use crate::chance::Chance;
use crate::language::tr;
use crate::narrate::nim::{Terms, lessons, tips};
use crate::nim::course::{
    Answer, Discovery, ExamGame, Exercise, Lesson, Opening, Pairs, Question, Trial, streak_exercise,
};
use crate::nim::{Game, Help, Level, Move, Rules};
use crate::play::nim::Tip;
use crate::seats::{Duel, Name};
use crate::store::NimSave;

pub(crate) struct Session {
    pub(super) plan: Plan,
    pub(super) stage: Stage,
    /// The steps that are still to come before the exercises.
    openings: &'static [Opening],
    learner: Option<Name>,
    /// What this exercise or game has had.
    pub(super) help: Help,
    /// The tips given for this position.
    tips: usize,
    is_coach_open: bool,
    chance: Chance,
}

impl Session {
    pub(super) fn new(plan: Plan, learner: Option<Name>, chance: Chance) -> Self {
        let openings = match &plan {
            Plan::Lesson(lesson, Some(drill)) if drill.points() == 0 => lesson.openings(),
            Plan::Lesson(..) | Plan::Exam { .. } | Plan::Puzzles { .. } | Plan::Streak { .. } => &[],
        };
        let (help, tips, is_coach_open) = Default::default();
        let mut session = Self { plan, stage: Stage::End, openings, learner, help, tips, is_coach_open, chance };
        session.stage = session.next_task();
        session
    }

    pub(crate) fn unit(&self) -> Unit {
        self.plan.unit()
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(crate) fn score(&self) -> Score {
        self.plan.score()
    }

    /// If the exam has just been failed, the lesson that would have saved it.
    pub(crate) fn lesson_to_repeat(&self) -> Option<Lesson> {
        if let Plan::Exam { failed, .. } = self.plan { failed } else { None }
    }

    /// The ideas that have been taught by now.
    pub(crate) fn terms(&self) -> Terms {
        self.lesson().map_or(Terms::All, Terms::of)
    }

    /// The lesson whose method is called for.
    pub(super) fn lesson(&self) -> Option<Lesson> {
        match (&self.plan, &self.stage) {
            (Plan::Lesson(Lesson::Powers, _), Stage::Game(_)) => Some(Lesson::Twins),
            (&Plan::Lesson(lesson, _), _) => Some(lesson),
            (Plan::Puzzles { .. }, Stage::Question(exercise) | Stage::Feedback { exercise, .. }) => {
                Some(match (exercise.question, exercise.position.rules()) {
                    (Question::Split, _) => Lesson::Powers,
                    // The other lessons' rules are false at its ending.
                    (_, Rules::Misere) => Lesson::LastStone,
                    _ => Lesson::needed_for(&exercise.position),
                })
            }
            _ => None,
        }
    }

    pub(crate) fn allows_help(&self) -> bool {
        matches!(self.plan, Plan::Lesson(..) | Plan::Puzzles { .. })
    }

    pub(crate) fn is_coach_open(&self) -> bool {
        self.is_coach_open
    }

    /// The latest tip for what is being asked.
    pub(crate) fn tip(&self) -> Option<Tip> {
        let (texts, play) = match &self.stage {
            _ if self.tips == 0 => return None,
            Stage::Question(it) => (
                tips::for_exercise(it, self.terms()),
                it.position.plainest_win().filter(|_| it.question == Question::FindTheMove),
            ),
            Stage::Game(Duel { game, .. }) => {
                (tips::for_game(game.position(), self.terms()), game.position().plainest_win())
            }
            Stage::Map(map, _) => (tips::for_map(map), None),
            Stage::Trial(trial) => tips::for_trial(trial),
            Stage::Pairs(pairs, _) => (tips::for_pairs(pairs), None),
            Stage::Figures(_) | Stage::Example(_) | Stage::Feedback { .. } | Stage::WhoStarts(_) | Stage::End => {
                return None;
            }
        };
        Tip::numbered(self.tips, texts, play)
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<Vec<Note>, Refusal> {
        let (is_settled, allows_help) = (self.stage.is_settled(), self.allows_help());
        match (command, &mut self.stage) {
            (Command::Next, _) if is_settled => self.go_on(),
            (Command::Skip, stage) if stage.is_an_inquiry() => self.go_on(),
            (Command::Coach(false), _) => self.is_coach_open = false,
            _ if is_settled => return Err(Refusal::NotAsked),
            (Command::AskForTip | Command::Coach(true), _) if !allows_help => return Err(Refusal::NoHelp),
            (Command::AskForTip, _) => (self.tips, self.help.tips) = (self.tips + 1, self.help.tips.saturating_add(1)),
            (Command::Coach(true), Stage::Trial(_) | Stage::Question(_) | Stage::Game(_)) => {
                (self.is_coach_open, self.help.coach) = (true, true)
            }
            (Command::Answer(Answer::Move(play)), Stage::Trial(trial)) => {
                trial.attempt(play)?;
                self.tips = 0;
            }
            (Command::Mark(square), Stage::Map(map, last)) => {
                (*last, self.tips) = (Some((square, map.mark(square))), 0)
            }
            (Command::Pair(number), Stage::Pairs(pairs, last)) => {
                (*last, self.tips) = (Some((number, pairs.build(number))), 0)
            }
            (Command::Start(is_first), Stage::WhoStarts(game)) => {
                let game = game.clone();
                self.stage = self.sit_down(game, is_first);
            }
            (Command::Answer(Answer::Move(play)), Stage::Game(_)) => return self.make(play),
            (Command::Answer(answer), Stage::Question(exercise)) => {
                let (is_right, exercise) = (exercise.judge(answer).ok_or(Refusal::NotAsked)??, exercise.clone());
                let mut notes = self.count(&exercise, is_right);
                self.stage = Stage::Feedback { exercise, answer, is_right };
                notes.extend(self.standing());
                return Ok(notes);
            }
            _ => return Err(Refusal::NotAsked),
        }
        Ok(Vec::new())
    }

    /// In the exam, where it would go on. That is kept from the moment of a deal, so that leaving gives no other.
    pub(super) fn exam_game(&self) -> Option<Note> {
        let game = if let Stage::Game(duel) = &self.stage {
            Some(ExamGame { game: duel.game.clone(), learner_starts: Some(duel.lone_person() == Some(0)) })
        } else if let Stage::WhoStarts(game) = &self.stage {
            Some(ExamGame { game: game.clone(), learner_starts: None })
        } else {
            None
        };
        let game = game.filter(|_| !self.stage.is_settled());
        (self.unit() == Unit::Exam).then_some(Note::ExamGame(game))
    }

    fn count(&mut self, exercise: &Exercise, is_right: bool) -> Vec<Note> {
        let (counts, missed) = (is_right && !self.help.is_any(), Note::Missed(exercise.clone()));
        match &mut self.plan {
            Plan::Lesson(_, Some(drill)) if !is_right => drill.note_miss(exercise),
            Plan::Lesson(lesson, Some(drill)) if counts => {
                drill.note_right(exercise);
                return Vec::from_iter(drill.is_passed().then_some(Note::ExercisesPassed(*lesson)));
            }
            Plan::Puzzles { tried, solved, .. } => {
                (*tried, *solved) = (*tried + 1, *solved + usize::from(counts));
                return vec![if counts { Note::Solved(exercise.clone()) } else { missed }];
            }
            Plan::Streak { length } if is_right => {
                *length = length.saturating_add(1);
                return vec![Note::Streak(*length)];
            }
            Plan::Lesson(..) | Plan::Exam { .. } | Plan::Streak { .. } => {}
        }
        Vec::from_iter((!is_right).then_some(missed))
    }

    fn sit_down(&mut self, game: Game, is_first: bool) -> Stage {
        let seat = |name| {
            let mut seats = [(name, None), (None, Some(Level::Perfect))];
            seats.rotate_left((!is_first).into());
            Duel::seat(game.clone(), seats)
        };
        // A name such as Watson (bot) clashes with the computer's.
        let Ok(mut duel) = seat(self.learner.clone()).or_else(|_| seat(None)) else { return Stage::End };
        reply(&mut duel, &mut self.chance);
        Stage::Game(duel)
    }

    fn make(&mut self, play: Move) -> Result<Vec<Note>, Refusal> {
        let Stage::Game(duel) = &mut self.stage else { return Err(Refusal::NotAsked) };
        duel.game.play(play)?;
        reply(duel, &mut self.chance);
        self.tips = 0;
        let ended = duel.game.position().is_over().then(|| duel.clone());
        Ok(ended.map_or_else(Vec::new, |duel| self.end_game(duel)))
    }

    fn end_game(&mut self, duel: Duel) -> Vec<Note> {
        let (unit, slip) = (self.unit(), slip(&duel));
        let (title, outcome) = if let Plan::Exam { games, won, failed } = &mut self.plan {
            let title = tr!("The exam, game {number}", number = *won + 1);
            *failed = slip.as_ref().map(|slip| Lesson::needed_for(&slip.position));
            *won += usize::from(failed.is_none());
            (title, failed.map(|_| Note::ExamFailed).or((*won == games.len()).then_some(Note::Passed(unit))))
        } else {
            let title = if let Unit::Lesson(lesson) = unit { lessons::heading(lesson) } else { String::new() };
            (title, (slip.is_none() && !self.help.is_any()).then_some(Note::Passed(unit)))
        };
        let help = [0, 1].map(|seat| if duel.lone_person() == Some(seat) { self.help } else { Help::default() });
        let save = NimSave { help: Some(help), is_help_off: !self.allows_help(), ..NimSave::new(duel, None) };
        [outcome, slip.map(Note::Missed), self.standing(), Some(Note::Played(save.into(), title))]
            .into_iter()
            .flatten()
            .collect()
    }

    /// What has been passed or failed, and a streak that has been broken, start from nothing next time.
    fn standing(&self) -> Option<Note> {
        let (score, owed) = match (&self.plan, &self.stage) {
            (Plan::Lesson(_, Some(drill)), _) if !drill.is_passed() => (drill.points(), drill.owed()),
            (Plan::Exam { games, won, failed: None }, _) if *won < games.len() => (*won as u32, Vec::new()),
            (&Plan::Streak { length }, Stage::Feedback { is_right: true, .. }) => (length, Vec::new()),
            (Plan::Lesson(..) | Plan::Exam { .. } | Plan::Streak { .. }, _) => (0, Vec::new()),
            (Plan::Puzzles { .. }, _) => return None,
        };
        Some(Note::Standing(self.unit(), score, owed))
    }

    fn go_on(&mut self) {
        self.stage = match (&self.stage, &mut self.plan) {
            (Stage::Game(duel), Plan::Lesson(..)) if slip(duel).is_none() && !self.help.is_any() => Stage::End,
            (Stage::Feedback { is_right: false, .. }, Plan::Streak { length }) => {
                *length = 0;
                self.next_task()
            }
            _ => self.next_task(),
        };
        (self.help, self.tips, self.is_coach_open) = Default::default();
    }

    fn next_task(&mut self) -> Stage {
        if let (Unit::Lesson(lesson), Some(&step)) = (self.unit(), self.openings.split_off_first()) {
            return opening(lesson, step);
        }
        match &mut self.plan {
            Plan::Lesson(_, Some(drill)) if !drill.is_passed() => Stage::Question(drill.next()),
            Plan::Lesson(lesson, drill) => {
                *drill = None;
                let game = lesson.game(&mut self.chance);
                self.sit_down(game, true)
            }
            Plan::Exam { games, won, failed } => match games.get(*won).filter(|_| failed.is_none()).cloned() {
                Some(ExamGame { game, learner_starts: Some(is_first) }) => self.sit_down(game, is_first),
                Some(ExamGame { game, learner_starts: None }) => Stage::WhoStarts(game),
                None => Stage::End,
            },
            Plan::Puzzles { all, tried, .. } => all.get(*tried).cloned().map_or(Stage::End, Stage::Question),
            &mut Plan::Streak { length } => Stage::Question(streak_exercise(length, &mut self.chance)),
        }
    }
}

fn opening(lesson: Lesson, step: Opening) -> Stage {
    match step {
        Opening::Trial(goal) => Stage::Trial(Trial::new(goal)),
        Opening::Map => Stage::Map(Discovery::default(), None),
        Opening::Pairs => Stage::Pairs(Pairs::default(), None),
        Opening::Figures(figures) => Stage::Figures(figures),
        Opening::Example => {
            let question = if lesson == Lesson::Powers { Question::Split } else { Question::FindTheMove };
            Stage::Example(Exercise { question, position: lesson.example() })
        }
    }
}

/// The computer moves, if it is its turn.
fn reply(Duel { game, players }: &mut Duel, chance: &mut Chance) {
    if let Some(play) = players[game.mover()].bot.and_then(|level| level.choose(game.position(), chance)) {
        let _ = game.play(play);
    }
}

/// Where the learner lost `duel`: at a blunder, or else in choosing who starts.
pub(super) fn slip(duel: &Duel) -> Option<Exercise> {
    let (question, index) =
        duel.first_blunder().map_or((Question::WonOrLost, 0), |index| (Question::FindTheMove, index));
    (duel.game.winner()? != duel.lone_person()?)
        .then(|| Exercise { question, position: duel.game.position_after(index) })
}
