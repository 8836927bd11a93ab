//! One lesson, the exam, the puzzles or the streak, from its first stage to its last.

use super::{Command, Refusal, Stage, Unit};
use crate::chance::Chance;
use crate::narrate::nim::{Terms, tips};
use crate::nim::course::{
    Answer, Discovery, Drill, EXAM_GAMES, Exercise, Lesson, Question, exam_game, streak_exercise,
};
use crate::nim::{Game, Level, Move, Rules};
use crate::play::nim::Tip;
use crate::seats::Duel;

pub(super) enum Plan {
    /// Without a drill once its exercises are passed.
    Lesson(Lesson, Option<Drill>),
    Exam {
        won: usize,
    },
    Puzzles {
        all: Vec<Exercise>,
        tried: usize,
        solved: usize,
    },
    Streak {
        length: u32,
    },
}

/// What the course must keep.
pub(super) enum Note {
    ExercisesPassed(Lesson),
    Passed(Unit),
    /// The score from which the unit goes on if it is left now, and the misses that it is owed.
    Standing(Unit, u32, Vec<Exercise>),
    Streak(u32),
    /// It waits as a puzzle.
    Missed(Exercise),
    Solved(Exercise),
}

/// How far a session has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Points(u32),
    /// Only the lesson's game is left.
    LastGame,
    GamesWon(usize),
    Puzzles {
        solved: usize,
        of: usize,
    },
    Streak(u32),
}

pub(crate) struct Session {
    pub(super) plan: Plan,
    pub(super) stage: Stage,
    /// Whether this exercise or game has had a tip or the coach.
    pub(super) is_helped: bool,
    /// The tips given for this position.
    tips: usize,
    is_coach_open: bool,
    chance: Chance,
}

impl Session {
    pub(super) fn new(plan: Plan, chance: Chance) -> Self {
        let mut session = Self { plan, stage: Stage::End, is_helped: false, tips: 0, is_coach_open: false, chance };
        session.stage = match session.plan {
            Plan::Lesson(_, Some(ref drill)) if drill.points() > 0 => session.next_task(),
            Plan::Lesson(Lesson::WythoffPairs, Some(_)) => Stage::Map(Discovery::default(), None),
            Plan::Lesson(lesson, Some(_)) => example(lesson),
            Plan::Lesson(_, None) | Plan::Exam { .. } | Plan::Puzzles { .. } | Plan::Streak { .. } => {
                session.next_task()
            }
        };
        session
    }

    pub(crate) fn unit(&self) -> Unit {
        match self.plan {
            Plan::Lesson(lesson, _) => Unit::Lesson(lesson),
            Plan::Exam { .. } => Unit::Exam,
            Plan::Puzzles { .. } => Unit::Puzzles,
            Plan::Streak { .. } => Unit::Streak,
        }
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(crate) fn score(&self) -> Score {
        match &self.plan {
            Plan::Lesson(_, drill) => drill.as_ref().map_or(Score::LastGame, |drill| Score::Points(drill.points())),
            &Plan::Exam { won } => Score::GamesWon(won),
            Plan::Puzzles { all, solved, .. } => Score::Puzzles { solved: *solved, of: all.len() },
            &Plan::Streak { length } => Score::Streak(length),
        }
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
            Stage::Example(_) | Stage::Feedback { .. } | Stage::WhoStarts(_) | Stage::End => return None,
        };
        Tip::numbered(self.tips, texts, play)
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<Vec<Note>, Refusal> {
        let (is_settled, allows_help) = (self.stage.is_settled(), self.allows_help());
        match (command, &mut self.stage) {
            (Command::Next, _) if is_settled => self.go_on(),
            (Command::Coach(false), _) => self.is_coach_open = false,
            _ if is_settled => return Err(Refusal::NotAsked),
            (Command::AskForTip | Command::Coach(true), _) if !allows_help => return Err(Refusal::NoHelp),
            (Command::AskForTip, _) => (self.tips, self.is_helped) = (self.tips + 1, true),
            (Command::Coach(true), Stage::Question(_) | Stage::Game(_)) => {
                (self.is_coach_open, self.is_helped) = (true, true)
            }
            (Command::Mark(square), Stage::Map(map, last)) => {
                (*last, self.tips) = (Some((square, map.mark(square))), 0)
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

    fn count(&mut self, exercise: &Exercise, is_right: bool) -> Vec<Note> {
        let (counts, missed) = (is_right && !self.is_helped, Note::Missed(exercise.clone()));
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
        let mut seats = [(None, None), (None, Some(Level::Perfect))];
        seats.rotate_left((!is_first).into());
        let Ok(mut duel) = Duel::seat(game, seats) else { return Stage::End };
        reply(&mut duel, &mut self.chance);
        Stage::Game(duel)
    }

    fn make(&mut self, play: Move) -> Result<Vec<Note>, Refusal> {
        let (unit, is_helped) = (self.unit(), self.is_helped);
        let Stage::Game(duel) = &mut self.stage else { return Err(Refusal::NotAsked) };
        duel.game.play(play)?;
        reply(duel, &mut self.chance);
        self.tips = 0;
        let Some(winner) = duel.game.winner() else { return Ok(Vec::new()) };
        if duel.lone_person() != Some(winner) {
            return Ok(Vec::from_iter(slip(duel).map(Note::Missed)));
        }
        let is_passed = match &mut self.plan {
            Plan::Exam { won } => {
                *won += 1;
                *won == EXAM_GAMES.len()
            }
            Plan::Lesson(..) | Plan::Puzzles { .. } | Plan::Streak { .. } => !is_helped,
        };
        Ok(is_passed.then_some(Note::Passed(unit)).into_iter().chain(self.standing()).collect())
    }

    /// What has been passed, and a streak that has been broken, start from nothing next time.
    fn standing(&self) -> Option<Note> {
        let (score, owed) = match (&self.plan, &self.stage) {
            (Plan::Lesson(_, Some(drill)), _) if !drill.is_passed() => (drill.points(), drill.owed()),
            (&Plan::Exam { won }, _) => ((won % EXAM_GAMES.len()) as u32, Vec::new()),
            (&Plan::Streak { length }, Stage::Feedback { is_right: true, .. }) => (length, Vec::new()),
            (Plan::Lesson(..) | Plan::Streak { .. }, _) => (0, Vec::new()),
            (Plan::Puzzles { .. }, _) => return None,
        };
        Some(Note::Standing(self.unit(), score, owed))
    }

    fn go_on(&mut self) {
        self.stage = match (&self.stage, &mut self.plan) {
            (Stage::Map(..), &mut Plan::Lesson(lesson, _)) => example(lesson),
            (Stage::Game(duel), Plan::Lesson(..)) if duel.game.winner() == duel.lone_person() && !self.is_helped => {
                Stage::End
            }
            (Stage::Feedback { is_right: false, .. }, Plan::Streak { length }) => {
                *length = 0;
                self.next_task()
            }
            _ => self.next_task(),
        };
        (self.is_helped, self.tips, self.is_coach_open) = (false, 0, false);
    }

    fn next_task(&mut self) -> Stage {
        match &mut self.plan {
            Plan::Lesson(_, Some(drill)) if !drill.is_passed() => Stage::Question(drill.next()),
            Plan::Lesson(lesson, drill) => {
                *drill = None;
                let game = lesson.game(&mut self.chance);
                self.sit_down(game, true)
            }
            &mut Plan::Exam { won } if won < EXAM_GAMES.len() => Stage::WhoStarts(exam_game(won, &mut self.chance)),
            Plan::Exam { .. } => Stage::End,
            Plan::Puzzles { all, tried, .. } => all.get(*tried).cloned().map_or(Stage::End, Stage::Question),
            &mut Plan::Streak { length } => Stage::Question(streak_exercise(length, &mut self.chance)),
        }
    }
}

fn example(lesson: Lesson) -> Stage {
    let question = if lesson == Lesson::Powers { Question::Split } else { Question::FindTheMove };
    Stage::Example(Exercise { question, position: lesson.example() })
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
