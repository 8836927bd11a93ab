//! Boxes that stand in front of a screen.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::list;
use crate::ui::kit::{Action, Canvas, Cut, Ink, Key, Keymap, columns, wrap};

/// The width of the text in a question.
const WIDTH: u16 = 56;

/// Clears and frames `area`, and returns the room inside.
pub(crate) fn card(canvas: &mut Canvas, area: Rect, title: &str, ink: Ink) -> Rect {
    canvas.fill(area, " ", Ink::Plain);
    let inside = canvas.border(area, BorderType::Rounded, ink);
    canvas.title(area, ink.bold(title));
    inside.padded(2)
}

/// Fades `area` and puts a card in its middle, with room for `width` × `height`.
pub(crate) fn popup(canvas: &mut Canvas, area: Rect, title: &str, width: u16, height: u16) -> Rect {
    canvas.fade(area);
    let margin = u16::from(area.height >= height + 4);
    let inside = card(canvas, area.middle(width + 6, height + 2 + 2 * margin), title, Ink::Accent);
    inside.inner(Margin::new(0, margin))
}

/// A label that can be pressed. The brackets show the focus where colour does not.
pub(crate) fn button(label: &str, is_focused: bool) -> Line<'static> {
    if is_focused {
        Ink::Accent.chip(format!("► {label} ◄")).into()
    } else {
        Ink::Plain.text(format!("[ {label} ]")).into()
    }
}

/// A question with two answers. The harmless one is preselected, so a held Enter does no harm.
#[derive(Default)]
pub(crate) struct Question {
    agrees: bool,
}

impl Question {
    pub(crate) fn keys(keys: Keymap) -> Keymap {
        keys.left_right("choose", "Choose an answer")
            .alias(Key::Tab, Action::Next)
            .enter("answer", "Give the chosen answer")
            .escape("back", "Go back")
    }

    /// The answer, once it is given.
    pub(crate) fn update(&mut self, action: Action) -> Option<bool> {
        match action {
            Action::Left => self.agrees = false,
            Action::Right => self.agrees = true,
            Action::Next => self.agrees = !self.agrees,
            Action::Confirm => return Some(self.agrees),
            Action::Pick(answer) => return Some(answer == 1),
            Action::Back => return Some(false),
            _ => {}
        }
        None
    }

    /// `answers` are no, then yes.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, title: &str, paragraphs: &[String], answers: [&str; 2]) {
        let lines: Vec<Line> =
            paragraphs.iter().flat_map(|it| wrap(it.as_str(), WIDTH).into_iter().chain([Line::default()])).collect();
        let mut inside = popup(canvas, area, title, WIDTH, columns(lines.len() + 1));
        canvas.lines(&mut inside, lines);
        buttons(canvas, inside, &answers, Some(self.agrees.into()));
    }
}

/// A popup with a list to choose from. A click on entry `n` gives `Pick(n)`.
pub(crate) fn menu(canvas: &mut Canvas, area: Rect, title: &str, note: &str, entries: &[String], cursor: usize) {
    let mut inside = popup(canvas, area, title, WIDTH, columns(wrap(note, WIDTH).len() + 1 + entries.len()));
    canvas.paragraph(&mut inside, note);
    inside.cut_top(1);
    for (index, entry) in entries.iter().enumerate() {
        let mut row = inside.cut_top(1);
        canvas.clickable(row, Action::Pick(index));
        list::pointer(canvas, &mut row, index == cursor);
        canvas.line(row, if index == cursor { Ink::Accent.bold(entry) } else { Ink::Plain.text(entry) });
    }
}

/// A row of buttons. A click on button `n` gives `Pick(n)`.
pub(crate) fn buttons(canvas: &mut Canvas, row: Rect, labels: &[&str], focus: Option<usize>) {
    for (index, label) in labels.iter().enumerate() {
        let place = canvas.centred(row.column_of(index, labels.len()), button(label, focus == Some(index)));
        canvas.clickable(place, Action::Pick(index));
    }
}

/// Cuts a framed headline off the top of `area`.
pub(crate) fn banner(canvas: &mut Canvas, area: &mut Rect, headline: &str, ink: Ink) {
    let line = Line::from(vec![Ink::Accent.text("✦ ✧  "), ink.bold(headline), Ink::Accent.text("  ✧ ✦")]);
    let lines = wrap(line.centered(), area.width.saturating_sub(4));
    let mut inside = canvas.border(area.cut_top(columns(lines.len()) + 2), BorderType::Double, ink);
    canvas.lines(&mut inside, lines);
}

/// A centred row of prompts such as "Space play again", each of which can be clicked.
pub(crate) fn prompts(canvas: &mut Canvas, area: Rect, ink: Ink, prompts: &[(&str, &str, Action)]) {
    const GAP: u16 = 4;
    let line = |&(key, label, _): &(&str, &str, Action)| {
        Line::from(vec![ink.chip(format!(" {key} ")), Ink::Plain.bold(format!(" {label}"))])
    };
    let width: u16 = prompts.iter().map(|prompt| Canvas::width_of(&line(prompt)) + GAP).sum();
    let mut row = area.row(0).middle(width.saturating_sub(GAP), 1);
    for prompt in prompts {
        let place = canvas.line(row, line(prompt));
        canvas.clickable(place, prompt.2);
        row.cut_left(place.width + GAP);
    }
}
