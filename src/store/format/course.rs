//! The entries of a learner's file that have to be checked as they are read.

use serde::{Deserialize, Serialize};

use crate::language::tr;
use crate::nim::course::{ExamGame, Exercise, Question};
use crate::nim::{Game, Move, Position, Rules, Source};
use crate::seats::{Name, NameError};

/// Larger piles are no puzzle to do in one's head.
const LARGEST_PILE: u64 = 99;
const LARGEST_SPLIT: u64 = 31;
const QUESTIONS: [(Question, &str); 3] =
    [(Question::WonOrLost, "won-or-lost"), (Question::FindTheMove, "move"), (Question::Split, "split")];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct LearnerName(pub(crate) Name);

impl From<LearnerName> for String {
    fn from(LearnerName(name): LearnerName) -> Self {
        name.key().to_owned()
    }
}

impl TryFrom<String> for LearnerName {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        name.parse().map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "PuzzleFields", into = "PuzzleFields")]
pub(crate) struct Puzzle(pub(crate) Exercise);

#[derive(Serialize, Deserialize)]
struct PuzzleFields {
    question: String,
    rules: String,
    piles: Vec<u64>,
}

impl Puzzle {
    /// `None` if it cannot be asked.
    pub(crate) fn of(exercise: Exercise) -> Option<Self> {
        let position = &exercise.position;
        let is_sound = match exercise.question {
            Question::WonOrLost => true,
            Question::FindTheMove => position.mover_wins(),
            Question::Split => position.piles().len() == 1 && position.largest() <= LARGEST_SPLIT,
        };
        (is_sound && (1..=LARGEST_PILE).contains(&position.largest())).then_some(Self(exercise))
    }
}

impl From<Puzzle> for PuzzleFields {
    fn from(Puzzle(Exercise { question, position }): Puzzle) -> Self {
        let question = QUESTIONS.iter().find(|(it, _)| *it == question).map_or("", |(_, key)| key);
        Self { question: question.into(), rules: position.rules().key().into(), piles: position.piles().to_vec() }
    }
}

impl TryFrom<PuzzleFields> for Puzzle {
    type Error = &'static str;

    fn try_from(PuzzleFields { question, rules, piles }: PuzzleFields) -> Result<Self, Self::Error> {
        let question = QUESTIONS.iter().find(|(_, key)| key.eq_ignore_ascii_case(&question));
        let position = Rules::with_key(&rules).and_then(|rules| Position::with_rules(rules, &piles).ok());
        let exercise = question.zip(position).map(|(&(question, _), position)| Exercise { question, position });
        exercise.and_then(Self::of).ok_or(tr!("this is no puzzle that the course can ask"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "GameFields", into = "GameFields")]
pub(crate) struct KeptGame(pub(crate) ExamGame);

#[derive(Serialize, Deserialize)]
struct GameFields {
    piles: Vec<u64>,
    learner_starts: Option<bool>,
    /// A pile, from 1 or 0 for all, and an amount.
    #[serde(default)]
    moves: Vec<(usize, u64)>,
}

impl From<KeptGame> for GameFields {
    fn from(KeptGame(ExamGame { game, learner_starts }): KeptGame) -> Self {
        let fields = |play: &Move| (if let Source::Pile(pile) = play.source { pile + 1 } else { 0 }, play.take);
        let moves = game.moves().iter().map(fields).collect();
        Self { piles: game.position_after(0).piles().to_vec(), learner_starts, moves }
    }
}

impl TryFrom<GameFields> for KeptGame {
    type Error = &'static str;

    fn try_from(GameFields { piles, learner_starts, moves }: GameFields) -> Result<Self, Self::Error> {
        let played = || {
            let start = Position::new(&piles).ok().filter(|it| it.largest() <= LARGEST_PILE)?;
            let mut game = Game::new(start).ok()?;
            for &(pile, take) in &moves {
                game.play(Move { source: pile.checked_sub(1).map_or(Source::All, Source::Pile), take }).ok()?;
            }
            let is_the_learners_move = learner_starts.map_or(moves.is_empty(), |starts| starts == (game.mover() == 0));
            (is_the_learners_move && !game.position().is_over()).then_some(game)
        };
        played().map(|game| Self(ExamGame { game, learner_starts })).ok_or(tr!("this is no game of the exam"))
    }
}
