//! The exact figures behind the scoreboard, in a box.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::labels;
use super::Scoreboard;
use crate::language::tr;
use crate::narrate::raid::recipe;
use crate::raid::{Resource, ranked};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Keymap, columns, wrap};
use crate::ui::widgets::dialog;

const WIDTH: u16 = 74;
const NAME_WIDTH: u16 = 12;

pub(crate) fn key<A: Copy + 'static>(keys: Keymap<A>, action: A) -> Keymap<A> {
    keys.letter('d', action, "", tr!("Show or hide the exact figures of the scoreboard"))
}

/// Names that key at the end of the scoreboard's rule.
pub(crate) fn offer(canvas: &mut Canvas, scoreboard: Rect) -> Clicks<()> {
    let words = Line::from(vec![Ink::Accent.bold("d"), Ink::Muted.text(format!(" {}", tr!("details")))]);
    Clicks::on(canvas.right(scoreboard, Canvas::spaced(words)), ())
}

impl Scoreboard<'_> {
    pub(crate) fn draw_figures(&self, canvas: &mut Canvas, area: Rect) {
        let (board, outlooks) = (self.raid.game.board(), self.outlooks());
        let mut notes = wrap(tr!("A set is {recipe}.", recipe = recipe(board)), WIDTH);
        if outlooks.is_some() {
            notes.extend(wrap(Ink::Muted.text(tr!("No play can bring an agent more sets than their most.")), WIDTH));
        }
        let mut inside =
            dialog::popup(canvas, area, tr!("Figures"), WIDTH, columns(self.holdings.len() + notes.len() + 2));
        let mut draw_row = |name: Line, cells: Vec<Line>| {
            let (mut row, count) = (inside.cut_top(1), cells.len());
            canvas.line(row.cut_left(NAME_WIDTH), name);
            (0..).zip(cells).for_each(|(index, cell)| _ = canvas.right(row.column_of(index, count), cell));
        };
        let titles = Resource::ALL.map(|it| Ink::Loot(it).bold(text::capitalised(it.medium_name())));
        let scores = [tr!("Sets")].into_iter().chain(outlooks.as_ref().map(|_| tr!("At most")));
        draw_row(
            Line::default(),
            titles.into_iter().chain(scores.map(|it| Ink::Plain.bold(it))).map(Line::from).collect(),
        );
        for (seat, standing) in ranked(self.standings(self.holdings)) {
            let most = outlooks.as_ref().map(|all| Ink::Muted.text(all[seat].most_sets));
            let held = self.holdings[seat].iter().map(|(_, units)| Ink::Plain.text(units));
            let cells = held.chain([Ink::Plain.bold(standing.sets)]).chain(most).map(Line::from).collect();
            draw_row(labels::short_agent(&self.raid.agents, seat, NAME_WIDTH).into(), cells);
        }
        inside.cut_top(1);
        canvas.lines(&mut inside, notes);
    }
}
