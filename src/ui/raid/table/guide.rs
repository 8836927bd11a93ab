//! The guide, who stands under the table in the guided raid.

use std::time::Duration;

use ratatui::layout::Rect;

use super::TableScreen;
use crate::language::tr;
use crate::play::raid::guide::{self, Sight, Task};
use crate::play::raid::{SeatView, View};
use crate::ui::kit::{Canvas, Cut, Ink};
use crate::ui::widgets::{dialog, markdown};

const GUIDE_ROWS: u16 = 5;

impl TableScreen {
    /// The guide has no rows in a real raid.
    pub(super) fn table_and_guide(&self, mut area: Rect) -> (Rect, Rect) {
        let guide = area.cut_bottom(if self.curtains.public().is_guided { GUIDE_ROWS } else { 0 });
        (area, guide)
    }

    pub(super) fn draw_guide(&self, canvas: &mut Canvas, area: Rect, now: Duration) {
        let mut inside = dialog::card(canvas, area, tr!("Guide"), Ink::Good);
        let (reason, request) = self.advice(now);
        canvas.line(inside.cut_bottom(1), markdown::inline(&format!("► {request}")));
        canvas.paragraph(&mut inside, markdown::inline(&reason));
    }

    /// Why, and what to do, in Markdown.
    fn advice(&self, now: Duration) -> (String, String) {
        let view = self.curtains.view(now);
        let remark = guide::remark(self.raid(), view);
        let (reason, request) = match view {
            _ if self.is_aside(now) => (tr!("Look around as long as you like."), tr!("`Esc` leads back.")),
            View::Planning(seat) => match guide::next_task(self.raid(), seat.draft) {
                Some(task) => return self.task(task, seat),
                None => (remark, tr!("Press `Enter` to seal your orders.")),
            },
            // The pupil is alone, so none of these stays on the screen.
            View::Gathering | View::Waiting | View::Curtain { .. } | View::Signal { .. } => return Default::default(),
            View::Results { turn } if self.results.as_ref().is_some_and(|results| results.is_showing()) => {
                (guide::to_watch(turn), tr!("`Space` pauses, and `←` `→` step."))
            }
            View::Results { .. } => (remark, tr!("Press `Enter` to go on.")),
            View::Over => {
                let keys = tr!("In a real raid, `t` gives a tip and `?` the rules.");
                return (format!("{remark} {keys}"), tr!("Press `Space` for a real raid against the computer.").into());
            }
        };
        (reason.into(), request.into())
    }

    fn task(&self, Task { robot, place, is_recall, reason, sight }: Task, seat: SeatView) -> (String, String) {
        let (key, vault) = (robot.digit(), place.resource().vault_title());
        let is_alone = self.raid().game.board().vault(place.resource()).count() == 1;
        let vault = if is_alone { vault } else { format!("{vault}, {}", place.cell()) };
        let request = match (self.planning.free_cursor(seat) == Some(place), is_recall) {
            (true, true) => tr!("Press `{key}` to recall {robot}.", key, robot),
            (true, false) => tr!("Press `{key}` to send {robot}.", key, robot),
            (false, true) => tr!("Move to `{vault}` with the arrow keys, to recall {robot}.", vault, robot),
            (false, false) => tr!("Move to `{vault}` with the arrow keys, to send {robot}.", vault, robot),
        };
        let sight = sight.map(|sight| match sight {
            Sight::Lifts => tr!("Under each robot you see what it lifts."),
            Sight::Shortfall => tr!("On the scoreboard, your shortest bars are what you need."),
        });
        let how = is_recall.then(|| tr!("A robot's number also calls it home again."));
        (sight.into_iter().chain([reason]).chain(how).collect::<Vec<_>>().join(" "), request)
    }
}
