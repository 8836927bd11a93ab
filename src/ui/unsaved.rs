//! The question before leaving a game that could not be saved.

use std::time::Duration;

use ratatui::layout::Rect;

use super::kit::{Canvas, Clicks, Context, Effect, Keymap, Screen, ScreenId};
use super::widgets::dialog::{Question, Reply};
use crate::language::tr;
use crate::store::Fault;

pub(super) struct LeaveUnsaved {
    cause: Fault,
    question: Question,
}

impl LeaveUnsaved {
    pub(super) fn new(cause: Fault) -> Self {
        Self { cause, question: Question::default() }
    }
}

impl Screen for LeaveUnsaved {
    type Action = Reply;

    fn keys(&self, _now: Duration) -> Keymap<Reply> {
        self.question.keys(ScreenId::LeaveUnsaved)
    }

    fn update(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Consider(agrees) => self.question.agrees = agrees,
            Reply::Answer(true) => cx.ask(Effect::CloseUnsaved),
            Reply::Answer(false) | Reply::Cancel => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Reply> {
        let paragraphs = [
            tr!("This game is not saved: {cause}.", cause = self.cause),
            tr!("Stay, and each move tries again. Leave, and it goes to the temporary folder, or failing that is printed when you quit.").to_owned(),
        ];
        self.question.draw(canvas, area, tr!("Leave without saving?"), &paragraphs, [tr!("Stay"), tr!("Leave anyway")])
    }
}
