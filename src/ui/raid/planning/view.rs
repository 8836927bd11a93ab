//! Draws the planning screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::super::areas::Areas;
use super::super::board::{BoardClick, BoardLayout, BoardView, Pieces};
use super::super::capacities;
use super::super::scoreboard::Scoreboard;
use super::desk::Desk;
use super::state::{Action, Planning, Popup};
use super::{advice, past, tip, tray};
use crate::language::tr;
use crate::narrate;
use crate::play::raid::{SeatView, TipState};
use crate::raid::{Doubts, Game, Orders, Resource};
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};
use crate::ui::widgets::{dialog, markdown};

/// " 1/2", after lines that take turns.
const PAGE_NUMBER: u16 = 4;

impl Planning {
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        raid: &Raid,
        seat: SeatView,
        now: Duration,
    ) -> Clicks<Action> {
        let areas = Areas::new(raid, area);
        let (desk, mut scoreboard) = (Desk::new(areas.desk), Scoreboard::of(raid));
        scoreboard.focus = Some(seat.seat);
        scoreboard.draw(canvas, &mut { area });
        let robots =
            tray::Robots { seat: seat.seat, orders: self.shown(seat), in_hand: self.in_hand, cursor: self.cursor };
        let mut clicks = tray::draw(canvas, desk.tray, &raid.game, robots).map(Action::PickUp);
        self.draw_advice(canvas, desk.advice, raid, seat, now);
        if !matches!(self.popup, Some(Popup::Tip(_))) {
            self.draw_panels(canvas, &desk, raid);
        }
        clicks.extend(self.draw_board(canvas, [areas.board, desk.tray], raid, seat, now));
        match self.popup {
            None => seat.doubts.map_or(clicks, |doubts| self.draw_doubts(canvas, area, seat.draft, doubts)),
            // A tip stands below the tray, so that the board and the tray can show it.
            Some(Popup::Tip(page)) => {
                tip::draw(canvas, { area }.cut_bottom(area.bottom() - desk.tray.bottom()), raid, seat.tip, page)
            }
            Some(Popup::Capacities) => {
                let inside = dialog::popup(canvas, area, tr!("What each robot lifts"), 64, capacities::HEIGHT);
                capacities::draw(canvas, inside, self.cursor.resource());
                Clicks::on(area, Action::ClosePopup)
            }
        }
    }

    fn draw_doubts(&self, canvas: &mut Canvas, area: Rect, draft: Orders, doubts: Doubts) -> Clicks<Action> {
        let how_to = tr!("To send a robot, move to a compartment with the arrow keys and press the robot's number.");
        let paragraphs = [narrate::draft::doubts(draft, doubts).join(" "), how_to.to_owned()];
        let title = narrate::draft::doubts_title(doubts);
        self.seal_anyway
            .draw(canvas, area, &title, &paragraphs, [tr!("Keep planning"), tr!("Seal anyway")])
            .map(Action::ReplySealAnyway)
    }

    /// The orders on the board: a tip while it is on offer, else the draft.
    fn shown(&self, seat: SeatView) -> Orders {
        if let (Some(Popup::Tip(_)), TipState::Ready(tip)) = (self.popup, seat.tip) { tip.orders } else { seat.draft }
    }

    fn draw_board(
        &self,
        canvas: &mut Canvas,
        [area, tray]: [Rect; 2],
        raid: &Raid,
        seat: SeatView,
        now: Duration,
    ) -> Clicks<Action> {
        let (board, state) = (raid.game.board(), raid.game.state());
        let view = BoardView {
            board,
            stock: &|id| state.stock(id),
            pieces: Pieces::Own(seat.seat, self.shown(seat)),
            past: Some(raid),
            cursor: Some(self.cursor),
            needed: needed(&raid.game, seat.seat),
            marked: Orders::default(),
        };
        let layout = BoardLayout::new(board, area);
        let (tokens, clicks) = view.draw_page(canvas, &layout, layout.page_of(self.cursor));
        let mut clicks = clicks.map(|click| match click {
            BoardClick::Compartment(id) => Action::ChooseCompartment(id),
            BoardClick::Page(id) => Action::TurnPage(id),
        });
        for mut token in tokens {
            let robot = token.robot;
            if let (Some(robot), Some((flying, progress))) = (robot, self.flying(now))
                && flying.robots().any(|it| it == robot)
            {
                token = token.in_flight(tray::slot(tray, robot).as_position(), progress);
            }
            // With a robot in hand a click means the compartment, whoever stands in it.
            if let (Some(robot), None) = (robot, self.in_hand) {
                clicks.add(token.area, Action::PickUp(robot));
            }
            token.draw(canvas);
        }
        clicks
    }

    fn draw_advice(&self, canvas: &mut Canvas, mut area: Rect, raid: &Raid, seat: SeatView, now: Duration) {
        let mut lines = advice::lines(raid, seat, self.cursor, area.height, area.width.saturating_sub(PAGE_NUMBER));
        if lines.len() > area.height.into() {
            let (mut row, mut in_turn) = (area.cut_bottom(1), lines.split_off(area.height.into()));
            let turn = self.advice_turn(in_turn.len(), now);
            canvas.right(row.cut_right(PAGE_NUMBER), Ink::Faint.text(format!("{}/{}", turn + 1, in_turn.len())));
            canvas.line(row, in_turn.swap_remove(turn));
        }
        canvas.lines(&mut area, lines);
    }

    fn draw_panels(&self, canvas: &mut Canvas, desk: &Desk, raid: &Raid) {
        if !desk.capacities.is_empty() {
            let table = canvas.panel(desk.capacities, tr!("What robots lift"));
            capacities::draw(canvas, table, self.cursor.resource());
        }
        if desk.past.is_empty() {
            return;
        } else if !raid.game.turns().is_empty() {
            return past::draw_panel(canvas, desk.past, raid, self.cursor);
        }
        let mut inside = canvas.panel(desk.past, tr!("In short"));
        let page = markdown::render(in_short(), inside.width);
        canvas.lines(&mut inside, page);
    }
}

/// The vaults that the next set lacks, unless that is all of them, or there can be no next set.
fn needed(game: &Game, seat: usize) -> Vec<Resource> {
    let lacking = game.board().shortfall(game.state().holdings()[seat]);
    let is_telling = lacking.len() < Resource::ALL.len() && game.outlooks()[seat].can_score();
    lacking.into_iter().map(|(resource, _)| resource).filter(|_| is_telling).collect()
}

fn in_short() -> &'static str {
    tr!("\
- The most **complete sets** wins, so you need some of everything.
- In each compartment the **strongest** side loads first.
- Sides that **tie** share by cargo robots, and the rest passes down.
- **Guards** give way to the strength of all sides together.")
}
