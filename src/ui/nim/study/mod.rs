//! The study board, on which any move can be tried and taken back.

mod question;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::question::Question;
use super::move_editor::{self, MoveEditor};
use crate::language::tr;
use crate::nim::{Move, Position, Source};
use crate::play::nim::{Study, StudyStep};
use crate::ui::kit::{Canvas, Clicks, Context, Effect, Key, Keymap, Route, Screen, ScreenId};

/// What is proposed when no position has been given.
const FIRST_PILES: [u64; 3] = [13, 6, 9];

#[derive(Clone, Copy)]
pub(crate) enum Action {
    EditMove(move_editor::Action),
    Take(StudyStep),
    ToggleCoach,
    PlayOn,
    AskForPiles,
    Question(question::Action),
    Leave,
}

pub(crate) struct StudyBoard {
    study: Study,
    editor: MoveEditor,
    has_coach: bool,
    question: Option<Question>,
    /// Whether the position is only a proposal, so that leaving the question leaves the board.
    is_proposal: bool,
}

/// The move that comes next, so that it is the first to be questioned.
fn editor(study: &Study, source: Source) -> MoveEditor {
    study.next_move().map_or_else(|| MoveEditor::new(study.position(), source), MoveEditor::aimed)
}

impl StudyBoard {
    /// Without a `study`, it asks for a position.
    pub(crate) fn new(study: Option<Study>) -> Option<Self> {
        let is_proposal = study.is_none();
        let study = study.or_else(|| Study::of_position(Position::new(&FIRST_PILES).ok()?).ok())?;
        let question = is_proposal.then(|| Question::new(study.position()));
        Some(Self { editor: editor(&study, Source::Pile(0)), study, has_coach: false, question, is_proposal })
    }

    /// A refusal needs no words, since the screen offers only what can be done.
    fn take(&mut self, step: StudyStep) {
        if self.study.take(step).is_ok() {
            self.editor = editor(&self.study, self.editor.play.source);
        }
    }

    /// The winning move after the one that is aimed.
    fn next_win(&self) -> Option<Move> {
        let wins = self.study.position().winning_moves();
        let aimed = wins.iter().position(|&play| play == self.editor.play);
        wins.get(aimed.map_or(0, |index| (index + 1) % wins.len())).copied()
    }

    fn answer(&mut self, action: question::Action, cx: &mut Context) {
        let Some(question) = &mut self.question else { return };
        match action {
            question::Action::Start => {
                if let Some(board) = question.study().ok().and_then(|study| Self::new(Some(study))) {
                    *self = Self { has_coach: self.has_coach, ..board };
                }
            }
            question::Action::Cancel if self.is_proposal => cx.ask(Effect::Close),
            question::Action::Cancel => self.question = None,
            question::Action::Focus(_) | question::Action::ChangeRules(_) | question::Action::Edit(_) => {
                question.update(action)
            }
        }
    }
}

impl Screen for StudyBoard {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        if let Some(question) = &self.question {
            return question.keys().map(Action::Question);
        }
        let (study, is_over) = (&self.study, self.study.position().is_over());
        let keys = if is_over {
            Keymap::new(ScreenId::Study)
        } else {
            MoveEditor::keys(ScreenId::Study).map(Action::EditMove)
        };
        // The stones show how a move is aimed, so those hints give way to the board's own.
        let aiming = keys.bindings().len().min(2);
        let to_a_win = self.next_win().map(|play| Action::EditMove(move_editor::Action::Aim(play)));
        let keys = keys
            .when(!study.line().game.moves().is_empty(), |keys| {
                keys.letter('u', Action::Take(StudyStep::Back), tr!("step back"), tr!("Take back the last move"))
                    .or(Key::Char('['))
            })
            .when(study.has_left_the_game(), |keys| match study.game() {
                Some(_) => keys.letter(
                    'g',
                    Action::Take(StudyStep::Return),
                    tr!("to the game"),
                    tr!("Return to where you left the game"),
                ),
                None => keys.letter(
                    'g',
                    Action::Take(StudyStep::Return),
                    tr!("to the start"),
                    tr!("Take back all the moves"),
                ),
            })
            .when(study.next_move().is_some(), |keys| {
                keys.letter(
                    ' ',
                    Action::Take(StudyStep::Forward),
                    tr!("step on"),
                    tr!("Make the game's next move, or the one taken back"),
                )
                .or(Key::Char(']'))
            })
            .when(!is_over, |keys| {
                keys.letter(
                    'p',
                    Action::PlayOn,
                    tr!("study" => "play on"),
                    tr!("Play on from here against the computer, in a new game"),
                )
            })
            .letter('c', Action::ToggleCoach, tr!("coach"), tr!("Show or hide the coach"))
            .letter('n', Action::AskForPiles, tr!("other piles"), tr!("Type another position"));
        keys.with(to_a_win, |keys, action| {
            keys.key(Key::Tab, action, tr!("a win"), tr!("Aim at the next winning move"))
        })
        .deferring(aiming)
        .escape(Action::Leave, tr!("back"), tr!("Leave the study board"))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::EditMove(action) => {
                if let Some(play) = self.editor.update(action, self.study.position()) {
                    self.take(StudyStep::Try(play));
                }
            }
            Action::Take(step) => self.take(step),
            Action::ToggleCoach => self.has_coach = !self.has_coach,
            Action::PlayOn => cx.effects.extend(self.study.play_on().map(Route::play).map(Effect::Open)),
            Action::AskForPiles => {
                let (now, start) = (self.study.position(), self.study.line().game.position_after(0));
                self.question = Some(Question::new(if now.is_over() { &start } else { now }));
            }
            Action::Question(action) => self.answer(action, cx),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Action> {
        let clicks = view::draw(canvas, area, &self.study, &self.editor, self.has_coach);
        match &self.question {
            Some(question) => question.draw(canvas, area).map(Action::Question),
            None => clicks.map(Action::EditMove),
        }
    }
}
