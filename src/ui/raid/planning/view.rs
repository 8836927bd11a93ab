//! Draws the planning screen.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::board::{BoardClick, BoardLayout, BoardView};
use super::super::scoreboard::Scoreboard;
use super::super::{capacities, labels};
use super::areas::Areas;
use super::state::{Action, Planning, Popup};
use super::{advice, tray};
use crate::narrate;
use crate::play::raid::{Edit, SeatView, TipState};
use crate::raid::{Orders, Raid, Resource};
use crate::text::{counted, listed};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};
use crate::ui::widgets::{dialog, markdown};

impl Planning {
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        raid: &Raid,
        seat: SeatView,
        now: Duration,
    ) -> Clicks<Action> {
        let (game, board) = (&raid.game, raid.game.board());
        let mut areas = Areas::new(raid, area);
        let mut scoreboard = Scoreboard::of(raid);
        scoreboard.focus = Some(seat.seat);
        scoreboard.draw(canvas, &mut { area });
        let robots =
            tray::Robots { seat: seat.seat, orders: self.shown(seat), in_hand: self.in_hand, cursor: self.cursor };
        let mut clicks = tray::draw(canvas, areas.tray, robots).map(Action::PickUp);
        if let Some(compartment) = board.compartment(self.cursor) {
            let width = areas.advice.width;
            let lines = [
                advice::here(game, compartment, seat.draft, width),
                advice::unopposed(game, seat.seat, seat.draft, width),
            ];
            canvas.lines(&mut areas.advice, lines);
        }
        if !areas.side.is_empty() {
            self.draw_side(canvas, areas.side, raid);
        }
        clicks.extend(self.draw_board(canvas, &areas, raid, seat, now));
        match self.popup {
            None => clicks,
            // A tip stands below the tray, so that the board and the tray can show it.
            Some(Popup::Tip) => {
                draw_tip(canvas, { area }.cut_bottom(area.bottom() - areas.tray.bottom()), raid, seat.tip)
            }
            Some(Popup::Capacities) => {
                let inside = dialog::popup(canvas, area, "What each robot lifts", 64, capacities::HEIGHT);
                capacities::draw(canvas, inside, self.cursor.resource());
                Clicks::on(area, Action::ClosePopup)
            }
            Some(Popup::RobotsAtHome(idle, question)) => {
                let paragraphs = [
                    format!("{} would stay at home and bring nothing.", listed(idle.robots())),
                    "To send a robot, move to a compartment with the arrow keys and press the robot's number."
                        .to_owned(),
                ];
                let title = format!("{} still at home", counted(idle.len(), "robot", "robots"));
                question
                    .draw(canvas, area, &title, &paragraphs, ["Keep planning", "Seal anyway"])
                    .map(Action::ReplySealAnyway)
            }
        }
    }

    /// The orders on the board: a tip while it is on offer, else the draft.
    fn shown(&self, seat: SeatView) -> Orders {
        if let (Some(Popup::Tip), TipState::Ready(tip)) = (self.popup, seat.tip) { tip.orders } else { seat.draft }
    }

    fn draw_board(
        &self,
        canvas: &mut Canvas,
        areas: &Areas,
        raid: &Raid,
        seat: SeatView,
        now: Duration,
    ) -> Clicks<Action> {
        let (board, state) = (raid.game.board(), raid.game.state());
        let lacking: Vec<Resource> =
            board.shortfall(state.holdings()[seat.seat]).into_iter().map(|(it, _)| it).collect();
        let view = BoardView {
            board,
            stock: &|id| state.stock(id),
            orders: vec![(seat.seat, self.shown(seat))],
            cursor: Some(self.cursor),
            needed: if lacking.len() < Resource::ALL.len() { lacking } else { Vec::new() },
        };
        let layout = BoardLayout::new(board, areas.board);
        let (tokens, clicks) = view.draw_page(canvas, &layout, layout.page_of(self.cursor));
        let mut clicks = clicks.map(|click| match click {
            BoardClick::Compartment(id) => Action::ChooseCompartment(id),
            BoardClick::Page(id) => Action::TurnPage(id),
        });
        for mut token in tokens {
            let robot = token.crew.first().filter(|_| token.crew.len() == 1);
            if let (Some(robot), Some((flying, progress))) = (robot, self.flying(now))
                && flying.robots().any(|it| it == robot)
            {
                token = token.in_flight(tray::slot(areas.tray, robot).as_position(), progress);
            }
            // With a robot in hand a click means the compartment, whoever stands in it.
            if let (Some(robot), None) = (robot, self.in_hand) {
                clicks.add(token.area, Action::PickUp(robot));
            }
            token.draw(canvas);
        }
        clicks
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
}

fn draw_tip(canvas: &mut Canvas, area: Rect, raid: &Raid, tip: TipState) -> Clicks<Action> {
    let mut inside = dialog::card(canvas, area, "Tip", Ink::Good);
    let TipState::Ready(tip) = tip else {
        canvas.paragraph(&mut inside, Ink::Muted.text("Thinking…"));
        return Clicks::none();
    };
    let prompts = [("Enter", "take it", Action::Edit(Edit::TakeTip)), ("Esc", "leave it", Action::ClosePopup)];
    let clicks = dialog::prompts(canvas, inside.cut_bottom(1), Ink::Good, &prompts);
    canvas.focus(inside);
    canvas.paragraph(&mut inside, narrate::advice::tip(&raid.game, tip));
    clicks
}

const IN_SHORT: &str = "\
- The most **complete sets** wins, so you need some of everything.
- In each compartment the **strongest** side loads first.
- Sides that **tie** share by cargo robots, and the rest passes down.
- **Guards** give way to the strength of all sides together.";
