//! Who is out of a raid and why, and who has it won.

use crate::raid::{Fate, Game, Limit, Outlook, Raid, Resource};
use crate::text::counted;

/// "no thorium is left".
pub(crate) fn limit(limit: Limit) -> String {
    match limit {
        Limit::Supply(it @ (Resource::Microchips | Resource::Chemicals), 0) => format!("no {it} are left"),
        Limit::Supply(it, 0) => format!("no {it} is left"),
        Limit::Supply(it @ (Resource::Microchips | Resource::Chemicals), left @ 2..) => {
            format!("only {} are left", it.amount(left))
        }
        Limit::Supply(it, left) => format!("only {} is left", it.amount(left)),
        Limit::Guards(it) => format!("the guards on the {it} are too strong for all agents together"),
        Limit::Time => "five robots cannot lift enough in the turns left".to_owned(),
    }
}

/// What to tell the agent in `seat`, unless all is still open. The fullest wording comes first.
pub(crate) fn fate(Raid { game, agents }: &Raid, seat: usize) -> Option<[String; 2]> {
    let outlooks = game.outlooks();
    let (own, name) = (outlooks[seat], agents.name(seat));
    let (why, best) = (limit(own.limit), outlooks.iter().map(|it| it.sets).max()?);
    let most = counted(own.most_sets, "set", "sets");
    Some(match own.fate {
        _ if game.is_over() => return None,
        Fate::Open => return None,
        Fate::CannotWin if own.can_score() => [
            format!("{name} cannot win: {why}, so {most} is the most, and the lead is {best}."),
            format!("Cannot win: {why}."),
        ],
        Fate::CannotWin => [format!("{name} cannot win, nor score again: {why}."), format!("Cannot win: {why}.")],
        Fate::CannotScore => [
            format!("{name} cannot score again, since {why}, but can still keep the others from it."),
            format!("Cannot score again: {why}."),
        ],
        Fate::HasWon if own.sets == 0 => [format!("{name} cannot score: {why}."), format!("Cannot score: {why}.")],
        Fate::HasWon => [format!("{name} cannot be overtaken."), "Cannot be overtaken.".to_owned()],
    })
}

/// That the winner is known, if that is so before the end.
pub(crate) fn decision(Raid { game, agents }: &Raid) -> Option<String> {
    let leaders = Some(game.leaders()).filter(|_| game.is_decided() && !game.is_over())?;
    let (names, sets) = (agents.names(leaders.iter().copied()), game.standings()[leaders[0]].sets);
    Some(match (leaders.len(), sets) {
        (_, 0) => "Nobody can complete a set, so all will share first place.".to_owned(),
        (1, _) => format!("{names} has won: nobody else can reach {}.", counted(sets, "set", "sets")),
        _ => format!("{names} will share the win: nobody can pass {}.", counted(sets, "set", "sets")),
    })
}

/// A warning, if not even one set can be completed in `game`, which has not begun.
pub(crate) fn hopeless_board(game: &Game) -> Option<String> {
    let Outlook { limit: cause, .. } =
        Some(game).filter(|it| it.turns().is_empty())?.outlooks().pop().filter(|it| !it.can_score())?;
    let why = match cause {
        Limit::Supply(resource, _) => format!("its {resource} will not do for one"),
        Limit::Guards(_) | Limit::Time => limit(cause),
    };
    Some(format!("With {} agents nobody can complete a set on this board: {why}.", game.seats()))
}
