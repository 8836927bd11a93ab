//! Rows of labelled values, one of which has the focus. A screen describes its rows once, and
//! the form gives both their keys and their picture.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::dialog::button;
use super::field::Field;
use super::list::pointer;
use crate::language::tr;
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Edit, Ink, Key, Keymap, ScreenId, Step};

/// The width of a text that has a choice beside it.
const SHORT_TEXT: u16 = 17;
/// The width of each of a choice's arrows.
const ARROW: u16 = 2;

/// `Id` names the things that can have the focus, and `A` is the screen's action.
pub(crate) struct Form<'a, Id, A> {
    rows: Vec<Row<'a, Id, A>>,
    focus: Id,
    on_focus: fn(Id) -> A,
    button: Option<Button<Id, A>>,
}

/// A text, a choice, or a text with a choice beside it.
struct Row<'a, Id, A> {
    label: Span<'static>,
    text: Option<(Id, Text<'a, A>)>,
    choice: Option<(Id, Choice<A>)>,
}

pub(crate) struct Text<'a, A> {
    pub(crate) field: &'a Field,
    pub(crate) placeholder: String,
    pub(crate) ink: Ink,
    pub(crate) on_edit: Box<dyn Fn(Edit) -> A>,
}

/// A value that Left and Right change.
struct Choice<A> {
    value: String,
    changes: [A; 2],
}

struct Button<Id, A> {
    id: Id,
    label: &'static str,
    action: A,
    /// The arrows change the likeliest thing, so that it needs no trip up the form.
    changes: [A; 2],
}

/// How much room a form takes.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    pub(crate) label_width: u16,
    /// Blank rows after each row.
    pub(crate) gap: u16,
}

fn both_ways<A>(change: impl Fn(Step) -> A) -> [A; 2] {
    [Step::Previous, Step::Next].map(change)
}

impl<Id: Copy + PartialEq, A> Row<'_, Id, A> {
    fn ids(&self) -> impl Iterator<Item = Id> {
        self.text.iter().map(|&(id, _)| id).chain(self.choice.iter().map(|&(id, _)| id))
    }
}

impl<'a, Id: Copy + PartialEq, A: Copy + 'static> Form<'a, Id, A> {
    pub(crate) fn new(focus: Id, on_focus: fn(Id) -> A) -> Self {
        Self { rows: Vec::new(), focus, on_focus, button: None }
    }

    pub(crate) fn choice(&mut self, id: Id, label: &str, value: impl ToString, change: impl Fn(Step) -> A) {
        self.rows.push(Row { label: Ink::Muted.text(label), text: None, choice: None });
        self.beside(id, value, change);
    }

    pub(crate) fn text(&mut self, id: Id, label: Span<'static>, text: Text<'a, A>) {
        self.rows.push(Row { label, text: Some((id, text)), choice: None });
    }

    /// A choice in the same row as the text before it.
    pub(crate) fn beside(&mut self, id: Id, value: impl ToString, change: impl Fn(Step) -> A) {
        if let Some(row) = self.rows.last_mut() {
            row.choice = Some((id, Choice { value: value.to_string(), changes: both_ways(change) }));
        }
    }

    pub(crate) fn button(&mut self, id: Id, label: &'static str, action: A, change: impl Fn(Step) -> A) {
        self.button = Some(Button { id, label, action, changes: both_ways(change) });
    }

    /// Without the button.
    pub(crate) fn height(&self) -> usize {
        self.rows.len()
    }

    /// What can have the focus, row by row.
    fn grid(&self) -> Vec<Vec<Id>> {
        self.rows.iter().map(|row| row.ids().collect()).chain(self.button.iter().map(|it| vec![it.id])).collect()
    }

    /// `shortcuts` adds the screen's own keys, which work unless a text takes them.
    pub(crate) fn keys(mut self, screen: ScreenId, shortcuts: impl FnOnce(Keymap<A>) -> Keymap<A>) -> Keymap<A> {
        let (grid, focus, on_focus) = (self.grid(), self.focus, self.on_focus);
        let index = grid.iter().position(|row| row.contains(&focus)).unwrap_or(0);
        let is_beside = grid[index][0] != focus;
        let vertical = |step: Step| {
            let row = &grid[step.around(index, grid.len())];
            on_focus(row[if is_beside { row.len() - 1 } else { 0 }])
        };
        let tab = |step: Step| on_focus(step.among(&grid.concat(), focus));

        let is_last_row = index + 1 == self.rows.len();
        let row = (index < self.rows.len()).then(|| self.rows.swap_remove(index));
        let (text, choice) = row.map_or((None, None), |row| (row.text, row.choice));
        let changes = choice.as_ref().map(|(_, it)| it.changes).or(self.button.as_ref().map(|it| it.changes));

        let keys = Keymap::new(screen);
        let keys = match (&self.button, changes) {
            _ if text.is_some() && !is_last_row => {
                keys.enter(vertical(Step::Next), tr!("next"), tr!("Go to the next line"))
            }
            (Some(button), _) => keys.enter(button.action, tr!("start"), button.label),
            (None, Some([_, next])) => keys.enter(next, "", tr!("Change the chosen line")),
            (None, None) => keys,
        };
        let keys = keys
            .when(text.is_none(), shortcuts)
            .up_down(vertical, tr!("choose"), tr!("Choose a line"))
            .alias(Key::Tab, tab(Step::Next))
            .alias(Key::BackTab, tab(Step::Previous));
        let keys = match (&text, changes) {
            (Some((id, text)), _) if *id == focus => {
                let onward = choice.filter(|_| text.field.is_caret_at_end()).map(|(id, _)| on_focus(id));
                let right = onward.unwrap_or((text.on_edit)(Edit::GoToNextChar));
                keys.keys(
                    [(Key::Left, (text.on_edit)(Edit::GoToPrevChar)), (Key::Right, right)],
                    tr!("verb" => "move"),
                    tr!("Move along the line"),
                )
            }
            (_, Some([previous, next])) => {
                keys.keys([(Key::Left, previous), (Key::Right, next)], tr!("change"), tr!("Change the chosen line"))
            }
            (_, None) => keys,
        };
        // Letters go to a row's text from the choice beside it too, so that a name is never taken for commands.
        match text {
            Some((_, text)) => keys.typing(text.on_edit),
            None => keys,
        }
    }

    /// Draws the rows, and the button under them.
    pub(crate) fn draw(&self, canvas: &mut Canvas, mut area: Rect, spacing: Spacing) -> Clicks<A> {
        let mut clicks = self.draw_rows(canvas, &mut area, spacing, 0);
        area.cut_top(u16::from(spacing.gap == 0 && area.height > 1));
        clicks.extend(self.draw_button(canvas, area));
        clicks
    }

    pub(crate) fn draw_button(&self, canvas: &mut Canvas, area: Rect) -> Clicks<A> {
        let Some(Button { id, label, action, .. }) = self.button else { return Clicks::none() };
        Clicks::on(button(canvas, area, label, id == self.focus), action)
    }

    /// Those from `first` on, as many as there is room for. It cuts them off `area`.
    pub(crate) fn draw_rows(
        &self,
        canvas: &mut Canvas,
        area: &mut Rect,
        Spacing { label_width, gap }: Spacing,
        first: usize,
    ) -> Clicks<A> {
        let mut clicks = Clicks::none();
        for row in self.rows.iter().skip(first).take(area.height.into()) {
            let mut room = area.cut_top(1 + gap).row(0);
            row.ids().take(1).for_each(|id| clicks.add(room, (self.on_focus)(id)));
            pointer(canvas, &mut room, row.ids().any(|id| id == self.focus));
            canvas.line(room.cut_left(label_width), row.label.clone());
            if let Some((id, text)) = &row.text {
                room.cut_left(ARROW);
                let place = room.cut_left(if row.choice.is_some() { SHORT_TEXT } else { room.width });
                text.field.draw(canvas, place, &text.placeholder, text.ink, *id == self.focus);
            }
            if let Some((id, choice)) = &row.choice {
                clicks.extend(self.draw_choice(canvas, room, *id, choice));
            }
        }
        clicks
    }

    fn draw_choice(&self, canvas: &mut Canvas, mut area: Rect, id: Id, choice: &Choice<A>) -> Clicks<A> {
        let [previous, next] = choice.changes;
        let mut clicks = Clicks::on(area, if id == self.focus { next } else { (self.on_focus)(id) });
        let left = area.cut_left(ARROW);
        let shown = text::shortened(&choice.value, area.width.saturating_sub(ARROW).into());
        if id != self.focus {
            canvas.line(area, shown);
            return clicks;
        }
        canvas.focus(area);
        area.cut_left(canvas.line(area, Ink::Accent.bold(shown)).width);
        canvas.line(left, Ink::Accent.text("◄ "));
        canvas.line(area, Ink::Accent.text(" ►"));
        clicks.add(left, previous);
        clicks
    }
}
