//! The guided first raid on the screen: its table, and the guide under it.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::planning;
use super::table::{self, Situation, TableScreen};
use crate::language::{tr, translated};
use crate::play::Preset;
use crate::play::raid::guide::{self, Chore, FAREWELL, TURNS};
use crate::play::raid::{Command, Edit};
use crate::raid::{CompartmentId, Orders};
use crate::store::{Folders, Recent};
use crate::ui::kit::{Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Route, Screen};
use crate::ui::widgets::{dialog, markdown};

const GUIDE_ROWS: u16 = 5;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    AtTable(table::Action),
    /// It takes effect only once the turn's tasks are done.
    Seal,
    SetUpRealRaid,
    Leave,
}

impl From<table::Action> for Action {
    fn from(action: table::Action) -> Self {
        if matches!(action, table::Action::Plan(planning::Action::Seal)) {
            Self::Seal
        } else if matches!(action, table::Action::Command(Command::Rematch)) {
            Self::SetUpRealRaid
        } else {
            Self::AtTable(action)
        }
    }
}

pub(crate) struct Tutorial {
    table: TableScreen,

    folders: Folders,
}

/// What the guide says, in Markdown: why, and what to do.
struct Advice {
    reason: &'static str,
    request: String,
}

impl Tutorial {
    pub(crate) fn new(folders: Folders) -> Option<Self> {
        Some(Self { table: TableScreen::new(guide::table()?), folders })
    }

    fn chore(&self, draft: Orders, cursor: CompartmentId) -> Option<Advice> {
        let Chore { robot, place, is_recall, reason } = guide::next_chore(self.table.raid(), draft)?;
        let (key, vault) = (robot.digit(), place.resource().vault_title());
        let request = match (cursor == place, is_recall) {
            (true, true) => tr!("Press `{key}` to recall {robot}.", key, robot),
            (true, false) => tr!("Press `{key}` to send {robot}.", key, robot),
            (false, true) => tr!("Move to `{vault}` with the arrow keys, to recall {robot}.", vault, robot),
            (false, false) => tr!("Move to `{vault}` with the arrow keys, to send {robot}.", vault, robot),
        };
        Some(Advice { reason, request })
    }

    fn advice(&self, now: Duration) -> Advice {
        let advice = |reason, request: &str| Advice { reason, request: request.to_owned() };
        match self.table.situation(now) {
            Situation::Planning { turn, draft, cursor } => self.chore(draft, cursor).unwrap_or_else(|| {
                advice(translated(None, TURNS[turn].before_sealing), tr!("Press `Enter` to seal your orders."))
            }),
            Situation::Signal => advice(
                tr!("Among friends, this is when everyone gathers round the screen."),
                tr!("Press `Space` to give the signal."),
            ),
            Situation::Division { turn } => {
                advice(translated(None, TURNS[turn].to_watch), tr!("`Space` pauses, and `←` `→` step."))
            }
            Situation::Summary { turn } => advice(translated(None, TURNS[turn].moral), tr!("Press `Enter` to go on.")),
            Situation::Standings => {
                advice(translated(None, FAREWELL), tr!("Press `Space` for a real raid against the computer."))
            }
            Situation::Aside => advice(tr!("Look around as long as you like."), tr!("`Esc` leads back.")),
        }
    }

    /// Lets the table act in the area above the guide.
    fn at_table(&mut self, cx: &mut Context, act: impl FnOnce(&mut TableScreen, &mut Context)) {
        let whole = cx.area;
        [cx.area, _] = table_and_guide(whole);
        act(&mut self.table, cx);
        cx.area = whole;
    }
}

fn table_and_guide(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::vertical([Fill(1), Length(GUIDE_ROWS)]))
}

impl Screen for Tutorial {
    type Action = Action;

    fn keys(&self, now: Duration) -> Keymap<Action> {
        let is_a_shortcut = |action| {
            matches!(
                action,
                table::Action::Plan(planning::Action::AskForTip | planning::Action::Edit(Edit::RepeatLastTurn))
                    | table::Action::OpenSeats
                    | table::Action::ChangeTable
            )
        };
        self.table
            .keys(now)
            .without(is_a_shortcut)
            .map(Action::from)
            .when(self.table.situation(now) != Situation::Aside, |keys| {
                keys.first(Key::Esc, Action::Leave, tr!("leave"), tr!("Leave the guided raid"))
            })
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let before = self.table.situation(cx.now);
        match action {
            Action::AtTable(action) => {
                self.at_table(cx, |table, cx| table.update(action, cx));
                if before != Situation::Standings && self.table.situation(cx.now) == Situation::Standings {
                    Recent::note_tutorial(&self.folders);
                }
            }
            Action::Seal => {
                if let Situation::Planning { draft, .. } = before
                    && guide::next_chore(self.table.raid(), draft).is_none()
                {
                    self.table.update(table::Action::Command(Command::SealAnyway), cx);
                }
            }
            Action::SetUpRealRaid => cx.ask(Effect::Replace(Route::Setup(Preset::Raid(guide::real_raid().into())))),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Action> {
        let [table, guide] = table_and_guide(area);
        let mut inside = dialog::card(canvas, guide, tr!("Guide"), Ink::Good);
        let Advice { reason, request } = self.advice(now);
        canvas.line(inside.cut_bottom(1), markdown::inline(&format!("► {request}")));
        canvas.paragraph(&mut inside, markdown::inline(reason));
        canvas.clipped(table, |canvas| self.table.draw(canvas, table, now)).map(Action::from)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.at_table(cx, TableScreen::tick);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.table.next_tick(now)
    }

    fn pause(&mut self, now: Duration) {
        self.table.pause(now);
    }
}
