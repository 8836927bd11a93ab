//! Who is out of a raid and why, and who has it won.

use crate::language::tr;
use crate::narrate::count;
use crate::raid::{Fate, Game, Limit, Outlook, Resource};
use crate::seats::Raid;

/// "no thorium is left".
pub(crate) fn limit(limit: Limit) -> String {
    match limit {
        Limit::Supply(resource, 0) => match resource {
            Resource::Thorium => tr!("no thorium is left"),
            Resource::Microchips => tr!("no microchips are left"),
            Resource::Helium => tr!("no helium-3 is left"),
            Resource::Chemicals => tr!("no chemicals are left"),
            Resource::Graphene => tr!("no graphene is left"),
        }
        .to_owned(),
        Limit::Supply(it @ (Resource::Microchips | Resource::Chemicals), left @ 2..) => {
            tr!("only {amount} are left", amount = it.amount(left))
        }
        Limit::Supply(it, left) => tr!("only {amount} is left", amount = it.amount(left)),
        Limit::Guards(resource) => tr!("the guards on the {resource} are too strong for all agents together", resource),
        Limit::Time => tr!("five robots cannot lift enough in the turns left").to_owned(),
    }
}

/// What to tell the agent in `seat`, unless all is still open. The fullest wording comes first.
pub(crate) fn fate(Raid { game, agents, .. }: &Raid, seat: usize) -> Option<[String; 2]> {
    let outlooks = game.outlooks();
    let (own, name) = (outlooks[seat], agents.name(seat));
    let (why, best) = (limit(own.limit), outlooks.iter().map(|it| it.sets).max()?);
    let most = count::sets(own.most_sets);
    Some(match own.fate {
        _ if game.is_over() => return None,
        Fate::Open => return None,
        Fate::CannotWin if own.can_score() => [
            tr!("{name} cannot win: {why}, so {most} is the most, and the lead is {best}.", name, why, most, best),
            tr!("Cannot win: {why}.", why),
        ],
        Fate::CannotWin => {
            [tr!("{name} cannot win, nor score again: {why}.", name, why), tr!("Cannot win: {why}.", why)]
        }
        Fate::CannotScore => [
            tr!("{name} cannot score again, since {why}, but can still keep the others from it.", name, why),
            tr!("Cannot score again: {why}.", why),
        ],
        Fate::HasWon if own.sets == 0 => {
            [tr!("{name} cannot score: {why}.", name, why), tr!("Cannot score: {why}.", why)]
        }
        Fate::HasWon => [tr!("{name} cannot be overtaken.", name), tr!("Cannot be overtaken.").to_owned()],
    })
}

/// That the winner is known, if that is so before the end.
pub(crate) fn decision(Raid { game, agents, .. }: &Raid) -> Option<String> {
    let leaders = Some(game.leaders()).filter(|_| game.is_decided() && !game.is_over())?;
    let (names, sets) = (agents.names(leaders.iter().copied()), game.standings()[leaders[0]].sets);
    Some(match (leaders.len(), sets) {
        (_, 0) => tr!("Nobody can complete a set, so all will share first place.").to_owned(),
        (1, _) => tr!("{names} has won: nobody else can reach {sets}.", names, sets = count::sets(sets)),
        _ => tr!("{names} will share the win: nobody can pass {sets}.", names, sets = count::sets(sets)),
    })
}

/// A warning, if not even one set can be completed in `game`, which has not begun.
pub(crate) fn hopeless_board(game: &Game) -> Option<String> {
    let Outlook { limit: cause, .. } =
        Some(game).filter(|it| it.turns().is_empty())?.outlooks().pop().filter(|it| !it.can_score())?;
    let why = match cause {
        Limit::Supply(resource, _) => tr!("its {resource} will not do for one", resource),
        Limit::Guards(_) | Limit::Time => limit(cause),
    };
    Some(tr!("With {seats} agents nobody can complete a set on this board: {why}.", seats = game.seats(), why))
}
