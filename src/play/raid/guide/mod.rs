//! The guided first raid: a table with scripted rivals, and what the pupil must do before sealing.

mod turns;

pub(crate) use self::turns::Sight;
use self::turns::{NAMES, Placement, TURNS};
use super::curtains::{Curtains, Medium, View};
use super::setup::Preset;
use super::table::Table;
use crate::language::{tr, translated};
use crate::play::Workers;
use crate::raid::{CompartmentId, Level, Orders, Robot};
use crate::seats::{Name, Player, Raid, Roster, with_default_names};
use crate::store::{Folders, boards};

const SEATS: [Option<Level>; 3] = [None, Some(Level::Easy), Some(Level::Easy)];

/// A robot to send to `place`, or to call home from there.
pub(crate) struct Task {
    pub(crate) robot: Robot,
    pub(crate) place: CompartmentId,
    pub(crate) is_recall: bool,
    /// In Markdown.
    pub(crate) reason: &'static str,
    pub(crate) sight: Option<Sight>,
}

/// `None` if the built-in board is broken.
pub(crate) fn open(folders: &Folders, workers: &Workers, medium: Medium) -> Option<Curtains> {
    let board = boards::training()?;
    let player = |(name, bot)| Player { name: Name::built_in(translated(None, name)), bot };
    let agents = Roster::new(NAMES.into_iter().zip(SEATS).map(player).collect()).ok()?;
    let rivals = |(seat, placements): (usize, &[Placement])| (seat, orders(placements.iter().copied()));
    let script = TURNS.iter().map(|turn| (1..).zip(turn.rivals).map(rivals).collect()).collect();
    Some(Curtains::new(Table::guided(Raid::new(board, agents).ok()?, script, folders, workers), medium))
}

/// The first thing that keeps `draft` from being sealed in the coming turn of `raid`.
pub(crate) fn next_task(raid: &Raid, draft: Orders) -> Option<Task> {
    let turn = TURNS.get(raid.game.turns().len())?;
    let wanted = orders(turn.tasks.iter().map(|&(placement, _)| placement));
    if let Some((robot, place)) = draft.placements().find(|&(robot, _)| wanted.target(robot).is_none() && !turn.is_free)
    {
        let reason = tr!("Good to try, but that robot is not needed this turn.");
        return Some(Task { robot, place, is_recall: true, reason, sight: None });
    }
    let &((robot, _), reason) =
        turn.tasks.iter().find(|((robot, _), _)| draft.target(*robot) != wanted.target(*robot))?;
    let (reason, sight) = match draft.target(robot) {
        Some(_) => (tr!("That robot has gone to another compartment. Sending it again moves it."), None),
        None => (translated(None, reason), turn.sight.filter(|&(with, _)| with == robot).map(|(_, sight)| sight)),
    };
    Some(Task { robot, place: wanted.target(robot)?, is_recall: false, reason, sight })
}

/// What the guide says of `view` once no task is left, in Markdown.
pub(crate) fn remark(raid: &Raid, view: View) -> &'static str {
    match view {
        View::Curtain { .. } | View::Planning(_) => translated(None, TURNS[raid.game.turns().len()].before_sealing),
        View::Gathering | View::Waiting | View::Signal { .. } => {
            tr!("Among friends, this is when everyone gathers round the screen.")
        }
        View::Results { turn } => translated(None, TURNS[turn].moral),
        View::Over => tr!("That is the whole game: guess your rivals, and keep your five resources level."),
    }
}

/// What to look out for while the loot of `turn` is divided, in Markdown.
pub(crate) fn to_watch(turn: usize) -> &'static str {
    translated(None, TURNS[turn].to_watch)
}

/// The set-up that follows: the same seats, with rivals who think for themselves.
pub(super) fn real_raid() -> Preset {
    let agents = Roster::new(with_default_names(&SEATS.map(|bot| (None, bot)))).ok();
    Preset { agents, is_rematch: true, ..Preset::default() }
}

fn orders(placements: impl Iterator<Item = Placement>) -> Orders {
    placements.fold(Orders::default(), |orders, (robot, id)| orders.with(robot, id.parse().ok()))
}
