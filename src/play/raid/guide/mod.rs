//! The guided first raid: a table with scripted rivals, and what the pupil must do before sealing.

mod turns;

pub(crate) use self::turns::{FAREWELL, TURNS};
use self::turns::{NAMES, Placement};
use super::{Preset, Table};
use crate::language::{tr, translated};
use crate::player::{Name, Player, Roster};
use crate::raid::{Board, CompartmentId, Level, Orders, Raid, Robot, with_default_names};
use crate::store::boards;

const SEATS: [Option<Level>; 3] = [None, Some(Level::Easy), Some(Level::Easy)];

/// A robot to send to `place`, or to call home from there.
pub(crate) struct Chore {
    pub(crate) robot: Robot,
    pub(crate) place: CompartmentId,
    pub(crate) is_recall: bool,
    /// In Markdown.
    pub(crate) reason: &'static str,
}

/// `None` if the built-in board is broken.
pub(crate) fn table() -> Option<Table> {
    let board = boards::training()?;
    let player = |(name, bot)| Player { name: Name::built_in(translated(None, name)), bot };
    let agents = Roster::new(NAMES.into_iter().zip(SEATS).map(player).collect()).ok()?;
    let rivals = |(seat, placements): (usize, &[Placement])| (seat, orders(&board, placements.iter().copied()));
    let script = TURNS.iter().map(|turn| (1..).zip(turn.rivals).map(rivals).collect()).collect();
    Some(Table::scripted(Raid::new(board, agents).ok()?, script))
}

/// The first thing that keeps `draft` from being sealed in the coming turn of `raid`.
pub(crate) fn next_chore(raid: &Raid, draft: Orders) -> Option<Chore> {
    let turn = TURNS.get(raid.game.turns().len())?;
    let wanted = orders(raid.game.board(), turn.tasks.iter().map(|&(placement, _)| placement));
    if let Some((robot, place)) = draft.placements().find(|&(robot, _)| wanted.target(robot).is_none() && !turn.is_free)
    {
        let reason =
            tr!("Good to try, but that robot is not needed this turn. A robot's number also calls it home again.");
        return Some(Chore { robot, place, is_recall: true, reason });
    }
    let &((robot, _), reason) =
        turn.tasks.iter().find(|((robot, _), _)| draft.target(*robot) != wanted.target(*robot))?;
    let reason = match draft.target(robot) {
        Some(_) => tr!("That robot has gone to another vault. Sending it again moves it."),
        None => translated(None, reason),
    };
    Some(Chore { robot, place: wanted.target(robot)?, is_recall: false, reason })
}

/// The set-up that follows: the same seats, with rivals who think for themselves.
pub(crate) fn real_raid() -> Preset {
    Preset { agents: Roster::new(with_default_names(&SEATS.map(|bot| (None, bot)))).ok(), ..Preset::default() }
}

fn orders(board: &Board, placements: impl Iterator<Item = Placement>) -> Orders {
    placements.fold(Orders::default(), |orders, (robot, resource)| {
        orders.with(robot, board.vault(resource).next().map(|it| it.id))
    })
}
