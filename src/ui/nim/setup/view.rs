//! Draws the set-up: the form, the piles, and a note on the line that has the focus.

use super::{Action, First, Row, Setup};
use crate::language::tr;
use crate::narrate::nim as phrases;
use crate::nim::Level;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};
use crate::ui::nim::labels;
use crate::ui::nim::piles::Piles;
use crate::ui::widgets::dialog::Reply;
use crate::ui::widgets::form::Spacing;
use crate::ui::widgets::{bars, dialog};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

impl Setup {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<Action> {
        bars::header(canvas, &mut area, &labels::title(self.rules), "", "", tr!("Set-up"));
        let [top, foot] = area.layout(&Layout::vertical([Fill(1), Length(3)]));
        let mut foot = foot.padded(2);
        if let Some(question) = self.who_starts {
            self.draw_piles(canvas, top);
            canvas.centred(foot.cut_top(2), Ink::Plain.bold(tr!("Study the piles. Who should move first?")));
            let answers = dialog::buttons(
                canvas,
                foot.middle(56, 1),
                [tr!("I start"), tr!("The computer starts")],
                Some(question.agrees),
            );
            return answers.map(|answer| Action::ReplyWhoStarts(Reply::Answer(answer)));
        }
        let [form, piles] = top.layout(&Layout::horizontal([Length((top.width / 3).max(38)), Fill(1)]));
        self.draw_piles(canvas, piles);
        let note = self
            .game(self.first == First::Computer)
            .map_or_else(|problem| Ink::Bad.text(problem), |_| Ink::Muted.text(self.note()));
        canvas.paragraph(&mut foot, note);
        let inside = canvas.panel(form, tr!("The game"));
        let inside = inside.middle(inside.width, if inside.height >= 21 { 21 } else { 11 });
        self.form().draw(canvas, inside, Spacing { label_width: 8, gap: (inside.height >= 21).into() })
    }

    fn note(&self) -> &'static str {
        match (self.focus, self.rival) {
            (Row::Rival, Some(Level::Perfect)) => {
                tr!("It never lets a win go. Hand it one winning position and the game is over.")
            }
            (Row::Rival, Some(Level::Casual)) => {
                tr!("It errs as a beginner does: often at first, and seldom near the end.")
            }
            (Row::Help, _) => tr!("With help off there are no tips, no coach and no undo until the game is over."),
            (Row::Count, _) if self.rules.takes_from_all() => {
                tr!("Two piles are Wythoff's game. Any more follow the XOR rule. The number is always a prime.")
            }
            (Row::Piles, _) => tr!("Type your own piles, with spaces between them, or press ← to change these."),
            _ => phrases::gist(self.rules),
        }
    }

    fn draw_piles(&self, canvas: &mut Canvas, area: Rect) {
        match self.position() {
            Ok(position) => _ = Piles::new(&position).draw(canvas, area),
            Err(_) => _ = canvas.panel(area, tr!("Piles")),
        }
    }
}
