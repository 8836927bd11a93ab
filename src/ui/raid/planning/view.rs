//! Draws the planning screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::super::areas::Areas;
use super::super::board::{BoardClick, BoardLayout, BoardView, Page, Pieces};
use super::super::capacities;
use super::super::scoreboard::Scoreboard;
use super::state::{Action, Planning, Popup};
use super::{advice, tip, tray};
use crate::language::tr;
use crate::narrate;
use crate::play::raid::{SeatView, TipState};
use crate::raid::{Doubts, Game, Orders, Resource};
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};
use crate::ui::widgets::dialog;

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
        let (Areas { board, mut desk, scoreboard }, mut scores) = (Areas::new(raid, area), Scoreboard::of(raid));
        scores.focus = Some(seat.seat);
        scores.draw(canvas, scoreboard);
        let tray = tray::cut(&mut desk);
        self.draw_advice(canvas, desk, raid, seat, now);
        let clicks = self.draw_robots(canvas, [board, tray], raid, seat, now);
        match self.popup {
            None => seat.doubts.map_or(clicks, |doubts| self.draw_doubts(canvas, area, seat.draft, doubts)),
            // A tip stands below the tray, so that the board and the tray can show it.
            Some(Popup::Tip(page)) => {
                tip::draw(canvas, { area }.cut_bottom(area.bottom() - tray.bottom()), raid, seat.tip, page)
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

    /// The board and the tray, between which they fly.
    fn draw_robots(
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
            cursor: Some(self.cursor),
            needed: needed(&raid.game, seat.seat),
            marked: Orders::default(),
            largest_figure: tray::room_for_a_figure(tray),
        };
        let layout = BoardLayout::new(board, area);
        let Page { tokens, form, clicks } = view.draw_page(canvas, &layout, layout.page_of(self.cursor));
        let mut clicks = clicks.map(|click| match click {
            BoardClick::Compartment(id) => Action::ChooseCompartment(id),
            BoardClick::Page(id) => Action::TurnPage(id),
        });
        let robots = tray::Robots {
            seat: seat.seat,
            orders: self.shown(seat),
            in_hand: self.in_hand,
            cursor: self.cursor,
            form,
        };
        clicks.extend(tray::draw(canvas, tray, &raid.game, robots).map(Action::PickUp));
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
}

/// The vaults that the next set lacks, unless that is all of them, or there can be no next set.
fn needed(game: &Game, seat: usize) -> Vec<Resource> {
    let lacking = game.board().shortfall(game.state().holdings()[seat]);
    let is_telling = lacking.len() < Resource::ALL.len() && game.outlooks()[seat].can_score();
    lacking.into_iter().map(|(resource, _)| resource).filter(|_| is_telling).collect()
}
