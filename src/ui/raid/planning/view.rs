//! Draws the planning screen.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::board::{BoardLayout, BoardView};
use super::super::scoreboard::Scoreboard;
use super::super::{capacities, labels};
use super::{Planning, Popup, advice, tray};
use crate::narrate;
use crate::raid::{Raid, Resource};
use crate::text::{counted, listed};
use crate::ui::kit::{Action, Canvas, Cut, Ink, is_roomy};
use crate::ui::widgets::{dialog, markdown};

/// The parts of the screen between the header and the scoreboard.
pub(super) struct Areas {
    pub(super) board: Rect,
    tray: Rect,
    advice: Rect,
    side: Rect,
}

impl Areas {
    /// The board is served first; the tray and the advice grow with what it can spare.
    pub(super) fn new(raid: &Raid, mut area: Rect) -> Self {
        let has_side = is_roomy(area) && area.width >= 150;
        Scoreboard::cut(raid, &mut area);
        let side = area.cut_right(if has_side { capacities::WIDTH + 4 } else { 0 });
        let (tray_rows, advice_rows, gap) = match area.height {
            0..=15 => (2, 1, 0),
            16 => (3, 1, 0),
            17 => (3, 2, 0),
            18..=26 => (3, 2, u16::from(area.height > 18)),
            _ => (tray::DRAWN_HEIGHT, 2, 0),
        };
        area.cut_bottom(gap);
        let advice = area.cut_bottom(advice_rows).padded(1);
        let tray = area.cut_bottom(tray_rows);
        Self { board: area, tray, advice, side }
    }
}

impl Planning {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, raid: &Raid, now: Duration) {
        let (game, board) = (&raid.game, raid.game.board());
        let mut areas = Areas::new(raid, area);
        let mut scoreboard = Scoreboard::of(raid);
        scoreboard.focus = Some(self.seat);
        scoreboard.draw(canvas, &mut { area });
        tray::draw(canvas, areas.tray, self);
        if let Some(compartment) = board.compartment(self.cursor) {
            let width = areas.advice.width;
            let lines = [
                advice::here(game, compartment, self.orders, width),
                advice::unopposed(game, self.seat, self.orders, width),
            ];
            canvas.lines(&mut areas.advice, lines);
        }
        if !areas.side.is_empty() {
            self.draw_side(canvas, areas.side, raid);
        }
        self.draw_board(canvas, &areas, raid, now);
        self.draw_popup(canvas, area, areas.tray.bottom(), raid);
    }

    fn draw_board(&self, canvas: &mut Canvas, areas: &Areas, raid: &Raid, now: Duration) {
        let (board, state) = (raid.game.board(), raid.game.state());
        let lacking: Vec<Resource> =
            board.shortfall(state.holdings()[self.seat]).into_iter().map(|(it, _)| it).collect();
        let view = BoardView {
            board,
            stock: &|id| state.stock(id),
            orders: vec![(self.seat, self.shown())],
            cursor: Some(self.cursor),
            needed: if lacking.len() < Resource::ALL.len() { lacking } else { Vec::new() },
        };
        let layout = BoardLayout::new(board, areas.board);
        for mut token in view.draw_page(canvas, &layout, layout.page_of(self.cursor)) {
            let robot = token.crew.first().filter(|_| token.crew.len() == 1);
            if let (Some(robot), Some((flying, progress))) = (robot, self.flying(now))
                && flying.robots().any(|it| it == robot)
            {
                token = token.in_flight(tray::slot(areas.tray, robot).as_position(), progress);
            }
            // With a robot in hand a click means the compartment, whoever stands in it.
            if let (Some(robot), None) = (robot, self.in_hand) {
                canvas.clickable(token.area, Action::Pick(robot as usize));
            }
            token.draw(canvas);
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, mut area: Rect, raid: &Raid) {
        let table = canvas.panel(area.cut_top(capacities::HEIGHT + 2), "What robots lift");
        capacities::draw(canvas, table, self.cursor.resource());

        let game = &raid.game;
        if game.turns().is_empty() {
            let mut inside = canvas.panel(area, "In short");
            let page = markdown::render(IN_SHORT, inside.width);
            canvas.lines(&mut inside, page);
            return;
        }
        let mut inside = canvas.panel(area, &format!("Past turns at {}", self.cursor));
        let mut lines: Vec<Line> = Vec::new();
        for turn in (0..game.turns().len()).rev() {
            let Some(division) = game.divisions(turn).into_iter().find(|it| it.id() == self.cursor) else {
                lines.push(Ink::Muted.text(format!("Turn {}: nobody came", turn + 1)).into());
                continue;
            };
            lines.push(
                Ink::Plain.bold(format!("Turn {}: {}", turn + 1, division.resource().amount(division.stock))).into(),
            );
            lines.extend(division.visitors().map(|(seat, crew)| {
                let gap = " ".repeat(raid.agents.name_width() - crate::text::width(raid.agents.name(seat)));
                let result = format!("{gap} ▲{} {:>4} ", crew.strength(), format!("+{}", division.taken_by(seat)));
                Line::from(vec![
                    " ".into(),
                    labels::agent(&raid.agents, seat),
                    result.into(),
                    Ink::Seat(seat).text(format!("[{}]", labels::digits(crew, " "))),
                ])
            }));
        }
        canvas.lines(&mut inside, lines);
    }

    /// A tip stands below `tray_end`, so that the board and the tray can show it.
    fn draw_popup(&self, canvas: &mut Canvas, area: Rect, tray_end: u16, raid: &Raid) {
        match &self.popup {
            None => {}
            Some(popup @ (Popup::AwaitingTip(_) | Popup::Tip(_))) => {
                let foot = { area }.cut_bottom(area.bottom() - tray_end);
                canvas.deafen(area);
                let mut inside = dialog::card(canvas, foot, "Tip", Ink::Good);
                let Popup::Tip(tip) = *popup else {
                    return canvas.paragraph(&mut inside, Ink::Muted.text("Thinking…"));
                };
                dialog::prompts(
                    canvas,
                    inside.cut_bottom(1),
                    Ink::Good,
                    &[("Enter", "take it", Action::Confirm), ("Esc", "leave it", Action::Back)],
                );
                canvas.paragraph(&mut inside, narrate::advice::tip(&raid.game, tip));
            }
            Some(Popup::Capacities) => {
                let inside = dialog::popup(canvas, area, "What each robot lifts", 64, capacities::HEIGHT);
                capacities::draw(canvas, inside, self.cursor.resource());
                canvas.clickable(area, Action::Back);
            }
            Some(Popup::RobotsAtHome(question)) => {
                let idle = self.orders.crew(None);
                let paragraphs = [
                    format!("{} would stay at home and bring nothing.", listed(idle.robots())),
                    "To send a robot, move to a compartment with the arrow keys and press the robot's number."
                        .to_owned(),
                ];
                let title = format!("{} still at home", counted(idle.len(), "robot"));
                question.draw(canvas, area, &title, &paragraphs, ["Keep planning", "Seal anyway"]);
            }
        }
    }
}

const IN_SHORT: &str = "\
- The most **complete sets** wins, so you need some of everything.
- In each compartment the **strongest** side loads first.
- Sides that **tie** share by cargo robots, and the rest passes down.
- **Guards** give way to the strength of all sides together.";
