//! The box that asks for a position to study.

use ratatui::layout::Rect;

use super::super::typed::{could_be_piles, typed_position};
use crate::language::tr;
use crate::narrate::nim as phrases;
use crate::nim::{Position, Rules};
use crate::play::nim::Study;
use crate::ui::kit::{Canvas, Clicks, Cut, Edit, Ink, Keymap, ScreenId, Step};
use crate::ui::widgets::dialog;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{Form, Spacing, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Row {
    Rules,
    Piles,
    Start,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Focus(Row),
    ChangeRules(Step),
    Edit(Edit),
    Start,
    Cancel,
}

pub(super) struct Question {
    rules: Rules,
    piles: Field,
    focus: Row,
}

impl Question {
    pub(super) fn new(proposal: &Position) -> Self {
        Self { rules: proposal.rules(), piles: Field::new(phrases::piles(proposal)), focus: Row::Piles }
    }

    pub(super) fn study(&self) -> Result<Study, String> {
        Study::of_position(typed_position(self.rules, self.piles.text())?)
    }

    fn form(&self) -> Form<'_, Row, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        form.choice(Row::Rules, tr!("Rules"), phrases::title(self.rules), Action::ChangeRules);
        let placeholder = tr!("type numbers").to_owned();
        let piles = Text { field: &self.piles, placeholder, ink: Ink::Plain, on_edit: Box::new(Action::Edit) };
        form.text(Row::Piles, Ink::Muted.text(tr!("Piles")), piles);
        form.button(Row::Start, tr!("Study these piles"), Action::Start, Action::ChangeRules);
        form
    }

    pub(super) fn keys(&self) -> Keymap<Action> {
        self.form().keys(ScreenId::Position, |keys| keys).escape(Action::Cancel, tr!("back"), tr!("Go back"))
    }

    pub(super) fn update(&mut self, action: Action) {
        match action {
            Action::Focus(row) => self.focus = row,
            Action::ChangeRules(step) => self.rules = step.among(&Rules::ALL, self.rules),
            Action::Edit(edit) => _ = self.piles.edit(edit, could_be_piles),
            Action::Start | Action::Cancel => {}
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Clicks<Action> {
        let mut inside = dialog::popup(canvas, area, tr!("A position to study"), dialog::WIDTH, 9);
        let note =
            self.study().map_or_else(|problem| Ink::Bad.text(problem), |_| Ink::Muted.text(phrases::gist(self.rules)));
        canvas.paragraph(&mut inside.cut_bottom(4), note);
        self.form().draw(canvas, inside, Spacing { label_width: 8, gap: 0 })
    }
}
