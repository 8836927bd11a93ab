//! Boxes that stand in front of a screen.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{BorderType, Clear, Padding};

use super::list;
use crate::language::tr;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Key, Keymap, ScreenId, Step, columns, wrap};

/// The width of the text in a question.
pub(crate) const WIDTH: u16 = 56;

/// Clears and frames `area`, and returns the room inside.
pub(crate) fn card(canvas: &mut Canvas, area: Rect, title: &str, ink: Ink) -> Rect {
    canvas.widget(area, Clear);
    let block = ink.border(BorderType::Rounded).padding(Padding::horizontal(2));
    let inside = canvas.block(area, block);
    canvas.title(area, ink.bold(title));
    inside
}

/// Fades `area` and puts a card in its middle, with room for `width` × `height`.
pub(crate) fn popup(canvas: &mut Canvas, area: Rect, title: &str, width: u16, height: u16) -> Rect {
    canvas.fade(area);
    let margin = u16::from(area.height >= height + 4);
    let inside = card(canvas, area.middle(width + 6, height + 2 + 2 * margin), title, Ink::Accent);
    let inside = inside.inner(Margin::new(0, margin));
    canvas.focus(inside);
    inside
}

/// Draws a label that can be pressed in the middle of `area`. The brackets show the focus where colour does not.
pub(crate) fn button(canvas: &mut Canvas, area: Rect, label: &str, is_focused: bool) -> Rect {
    if !is_focused {
        return canvas.centred(area, Ink::Plain.text(format!("[ {label} ]")));
    }
    let place = canvas.centred(area, Ink::Accent.chip(format!("► {label} ◄")));
    canvas.focus(place);
    place
}

/// A row of two buttons. The first stands for `false`.
pub(crate) fn buttons(canvas: &mut Canvas, row: Rect, labels: [&str; 2], focus: Option<bool>) -> Clicks<bool> {
    let mut clicks = Clicks::none();
    for (index, answer) in [false, true].into_iter().enumerate() {
        clicks.add(button(canvas, row.column_of(index, 2), labels[index], focus == Some(answer)), answer);
    }
    clicks
}

/// A question with two answers. By default the harmless one is chosen, so a held Enter does no harm.
#[derive(Clone, Copy, Default)]
pub(crate) struct Question {
    pub(crate) agrees: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Consider(bool),
    Answer(bool),
    Cancel,
}

impl Question {
    pub(crate) fn keys(self, screen: ScreenId) -> Keymap<Reply> {
        Keymap::new(screen)
            .left_right(|step| Reply::Consider(step == Step::Next), tr!("choose"), tr!("Choose an answer"))
            .alias(Key::Tab, Reply::Consider(!self.agrees))
            .enter(Reply::Answer(self.agrees), tr!("answer"), tr!("Give the chosen answer"))
            .escape(Reply::Cancel, tr!("back"), tr!("Go back"))
    }

    /// `answers` are no, then yes.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        title: &str,
        paragraphs: &[String],
        answers: [&str; 2],
    ) -> Clicks<Reply> {
        let lines: Vec<Line> =
            paragraphs.iter().flat_map(|it| wrap(it.as_str(), WIDTH).into_iter().chain([Line::default()])).collect();
        let mut inside = popup(canvas, area, title, WIDTH, columns(lines.len() + 1));
        canvas.lines(&mut inside, lines);
        buttons(canvas, inside, answers, Some(self.agrees)).map(Reply::Answer)
    }
}

/// A popup with a list to choose from. A click gives the entry's index.
pub(crate) fn menu<'a>(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    note: Span,
    entries: Vec<Line<'a>>,
    cursor: usize,
) -> Clicks<usize> {
    // The note always gets two rows, so that the list stays put when it changes.
    let mut inside = popup(canvas, area, title, WIDTH, columns(entries.len() + 3));
    canvas.paragraph(&mut inside.cut_bottom(2), note);
    let mut clicks = Clicks::none();
    for (index, entry) in entries.into_iter().enumerate() {
        let mut row = inside.cut_top(1);
        clicks.add(row, index);
        list::pointer(canvas, &mut row, index == cursor);
        let lit =
            |span: Span<'a>| if index == cursor && span.style.fg.is_none() { Ink::Accent.bold(span) } else { span };
        canvas.line(row, entry.into_iter().map(lit).collect::<Line>());
    }
    clicks
}

/// Cuts a framed headline off the top of `area`.
pub(crate) fn banner(canvas: &mut Canvas, area: &mut Rect, headline: &str, ink: Ink) {
    let line = Line::from(vec![Ink::Accent.text("✦ ✧  "), ink.bold(headline), Ink::Accent.text("  ✧ ✦")]);
    let lines = wrap(line.centered(), area.width.saturating_sub(4));
    let mut inside = canvas.block(area.cut_top(columns(lines.len()) + 2), ink.border(BorderType::Double));
    canvas.lines(&mut inside, lines);
}

/// A centred row of prompts such as "Space play again". The first is the obvious next step.
pub(crate) fn prompts<A: Copy>(canvas: &mut Canvas, area: Rect, ink: Ink, prompts: &[(&str, &str, A)]) -> Clicks<A> {
    const GAP: u16 = 2;
    let line = |&(key, label, _): &(&str, &str, A)| {
        Line::from(vec![ink.chip(format!(" {key} ")), Ink::Plain.bold(format!(" {label} "))])
    };
    let width: u16 = prompts.iter().map(|prompt| Canvas::width_of(&line(prompt)) + GAP).sum();
    let mut row = area.row(0).middle(width.saturating_sub(GAP), 1);
    canvas.focus(row);
    let mut clicks = Clicks::none();
    for prompt in prompts {
        let place = canvas.line(row, line(prompt));
        clicks.add(place, prompt.2);
        row.cut_left(place.width + GAP);
    }
    clicks
}
