//! The guided first raid: a real table with scripted rivals, and a guide under it.

mod course;

use std::time::Duration;

use ratatui::layout::Rect;

use self::course::{FAREWELL, NAMES, Placement, TURNS, Turn};
use super::table::{Sight, Table};
use crate::player::{Name, Player, Roster};
use crate::raid::{Board, CompartmentId, Level, Orders, Raid, Resource, Robot};
use crate::store::{Folders, RaidSave, Recent, boards};
use crate::ui::kit::{Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, RaidPreset, Route, Screen};
use crate::ui::widgets::{dialog, markdown};

const GUIDE_ROWS: u16 = 5;

pub(crate) struct Tutorial {
    table: Table,
    board: Board,
    folders: Folders,
}

/// What the guide says, in Markdown: why, and what to do.
struct Advice {
    reason: &'static str,
    request: String,
}

impl Tutorial {
    pub(crate) fn new(folders: Folders, now: Duration) -> Option<Self> {
        let board = boards::training()?;
        let player =
            |(seat, name): (usize, &str)| Player { name: Name::built_in(name), bot: (seat > 0).then_some(Level::Easy) };
        let agents = Roster::new(NAMES.into_iter().enumerate().map(player).collect()).ok()?;
        let script = TURNS.iter().map(|turn| {
            (1..)
                .zip(turn.rivals)
                .map(|(seat, placements)| (seat, orders(&board, placements.iter().copied())))
                .collect()
        });
        let table = Table::new(RaidSave::new(Raid::new(board.clone(), agents).ok()?, None, None), now)
            .scripted(script.collect());
        Some(Self { table, board, folders })
    }

    /// The first thing that keeps `draft` from being sealed.
    fn next_task(&self, turn: &Turn, draft: Orders, cursor: CompartmentId) -> Option<Advice> {
        let wanted = orders(&self.board, turn.tasks.iter().map(|&(placement, _)| placement));
        let stray = draft.placements().find(|&(robot, _)| wanted.target(robot).is_none() && !turn.is_free);
        let (robot, place, reason, verb) = match stray {
            Some((robot, place)) => (
                robot,
                place,
                "Good to try, but that robot is not needed this turn. A robot's number also calls it home again.",
                "recall",
            ),
            None => {
                let &((robot, _), reason) =
                    turn.tasks.iter().find(|((robot, _), _)| draft.target(*robot) != wanted.target(*robot))?;
                let astray = "That robot has gone to another vault. Sending it again moves it.";
                (robot, wanted.target(robot)?, if draft.target(robot).is_some() { astray } else { reason }, "send")
            }
        };
        let request = match cursor == place {
            true => format!("Press `{}` to {verb} {robot}.", robot.digit()),
            false => format!(
                "Move to `R{} {}` with the arrow keys, to {verb} {robot}.",
                place.resource().vault(),
                super::labels::resource(place.resource())
            ),
        };
        Some(Advice { reason, request })
    }

    fn advice(&self) -> Advice {
        let advice = |reason, request: &str| Advice { reason, request: request.to_owned() };
        match self.table.sight() {
            Sight::Planning { turn, draft, cursor } => self
                .next_task(&TURNS[turn], draft, cursor)
                .unwrap_or_else(|| advice(TURNS[turn].before_sealing, "Press `Enter` to seal your orders.")),
            Sight::Signal => advice(
                "Among friends, this is when everyone gathers round the screen.",
                "Press `Space` to give the signal.",
            ),
            Sight::Division { turn } => advice(TURNS[turn].to_watch, "`Space` pauses, and `←` `→` step."),
            Sight::Summary { turn } => advice(TURNS[turn].moral, "Press `Enter` to go on."),
            Sight::Standings => advice(FAREWELL, "Press `Space` to set up a real raid."),
            Sight::Aside => advice("Look around as long as you like.", "`Esc` leads back."),
        }
    }

    /// Lets the table act in the area above the guide.
    fn at_table(&mut self, cx: &mut Context, act: impl FnOnce(&mut Table, &mut Context)) {
        let whole = cx.area;
        cx.area.cut_bottom(GUIDE_ROWS);
        act(&mut self.table, cx);
        cx.area = whole;
    }
}

fn orders(board: &Board, placements: impl Iterator<Item = Placement>) -> Orders {
    let place = |resource: Resource| board.vault(resource).next().map(|it| it.id);
    placements.fold(Orders::default(), |orders, (robot, resource): (Robot, _)| orders.with(robot, place(resource)))
}

impl Screen for Tutorial {
    fn keys(&self, now: Duration) -> Keymap {
        let keys = self.table.keys(now).without(&[Action::Tip, Action::RepeatOrders]);
        keys.when(!matches!(self.table.sight(), Sight::Aside), |keys| {
            keys.first(Key::Esc, Action::Leave, "leave", "Leave the guided raid")
        })
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match (self.table.sight(), action) {
            (_, Action::Leave) => cx.ask(Effect::Close),
            (Sight::Standings, Action::Proceed) => cx.ask(Effect::Replace(Route::RaidSetup(RaidPreset::default()))),
            (Sight::Planning { turn, draft, cursor }, Action::Confirm) => {
                if self.next_task(&TURNS[turn], draft, cursor).is_none() {
                    self.table.seal(0, cx);
                }
            }
            (sight, _) => {
                self.at_table(cx, |table, cx| table.update(action, cx));
                if sight != Sight::Standings && self.table.sight() == Sight::Standings {
                    Recent::note_tutorial(&self.folders);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) {
        let mut inside = dialog::card(canvas, area.cut_bottom(GUIDE_ROWS), "Guide", Ink::Good);
        let Advice { reason, request } = self.advice();
        canvas.line(inside.cut_bottom(1), markdown::inline(&format!("► {request}")));
        canvas.paragraph(&mut inside, markdown::inline(reason));
        canvas.clipped(area, |canvas| self.table.draw(canvas, area, now));
    }

    fn tick(&mut self, cx: &mut Context) {
        self.at_table(cx, Table::tick);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.table.next_tick(now)
    }

    fn pause(&mut self, now: Duration) {
        self.table.pause(now);
    }
}
