//! The box that gives a tip's reasons, in as many pages as they need.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::Action;
use crate::language::tr;
use crate::narrate;
use crate::play::raid::{Edit, TipState};
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, wrap};
use crate::ui::widgets::dialog;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, raid: &Raid, tip: TipState, page: usize) -> Clicks<Action> {
    let mut inside = dialog::card(canvas, area, narrate::tip::title(raid), Ink::Good);
    let TipState::Ready(tip) = tip else {
        canvas.paragraph(&mut inside, Ink::Muted.text(tr!("Thinking…")));
        return Clicks::none();
    };
    let reasons = narrate::tip::reasons(raid, tip).into_iter().enumerate();
    let styled = reasons.map(|(index, it)| if index == 0 { Ink::Plain.bold(it) } else { Ink::Plain.text(it) });
    let pages = pages(styled.map(|it| wrap(it, inside.width)), inside.height.into());
    let page = page % pages.len();

    let more = tr!("more, {page} of {pages}", page = page + 1, pages = pages.len());
    let prompts =
        [("Enter", tr!("take it"), Action::Edit(Edit::TakeTip)), ("Esc", tr!("leave it"), Action::ClosePopup)];
    let prompts: Vec<_> =
        prompts.into_iter().chain((pages.len() > 1).then_some((tr!("Space"), &*more, Action::TurnTipPage))).collect();
    let clicks = dialog::prompts(canvas, { area }.cut_bottom(1), Ink::Good, &prompts);
    canvas.focus(inside);
    canvas.lines(&mut inside, pages[page].iter().cloned());
    clicks
}

/// At least one. Only a paragraph that is longer than a page is split.
fn pages(paragraphs: impl Iterator<Item = Vec<Line<'static>>>, rows: usize) -> Vec<Vec<Line<'static>>> {
    let (mut pages, mut page) = (Vec::new(), Vec::new());
    for paragraph in paragraphs {
        for part in paragraph.chunks(rows.max(1)) {
            if page.len() + part.len() > rows.max(1) {
                pages.push(std::mem::take(&mut page));
            }
            page.extend_from_slice(part);
        }
    }
    pages.push(page);
    pages
}
