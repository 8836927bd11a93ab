//! Tips before a turn of a raid, and hindsight after the game.

use super::raid::{loot, ordinal};
use crate::bots::hindsight::Regret;
use crate::bots::tip::Tip;
use crate::raid::{CompartmentId, Crew, Game, Loot, Robot, Standing};
use crate::text::{counted, listed};

/// The reason for a tip.
pub(crate) fn tip(game: &Game, Tip { orders, bottleneck }: Tip) -> String {
    let Some(resource) = bottleneck else {
        return "Nothing that is left on the board can change your score.".to_owned();
    };
    let vault = || game.board().vault(resource);
    let left: u32 = vault().map(|it| game.state().stock(it.id)).sum();
    let sides: Vec<Crew> = vault().map(|it| orders.crew(Some(it.id))).filter(|crew| crew.carriers() > 0).collect();
    let (carriers, strength) =
        (sides.iter().map(|it| it.carriers()).sum::<u32>(), sides.iter().map(|it| it.strength()).max().unwrap_or(0));
    let robots = counted(carriers, "cargo robot", "cargo robots");
    let plan = match (strength, sides.len()) {
        (0, 1) => format!("This sends {robots} there, and saves your strength for elsewhere."),
        (0, _) => format!("This sends {robots} there, spread out, so that no one rival can shut you out."),
        _ => format!("This sends {robots} there, with strength {strength}, to get in early."),
    };
    format!("Your sets are likeliest to be capped by {resource} ({left} on the board). {plan}")
}

/// "Turn 2 cost 3 sets", or the like.
pub(crate) fn regret_headline(game: &Game, seat: usize, regret: Option<Regret>) -> String {
    let actual = game.standings()[seat];
    match regret {
        None => "No turn could be bettered".to_owned(),
        Some(Regret { turn, standing, .. }) if standing.sets > actual.sets => {
            format!("Turn {} cost {}", turn + 1, counted(standing.sets - actual.sets, "set", "sets"))
        }
        Some(Regret { turn, standing, .. }) if standing.place < actual.place => {
            format!("Turn {} cost {} place", turn + 1, ordinal(standing.place))
        }
        Some(Regret { turn, .. }) => format!("Turn {} could have gone a little better", turn + 1),
    }
}

/// The change that would have done best, and what it would have brought.
pub(crate) fn regret(game: &Game, seat: usize, regret: Option<Regret>) -> String {
    let Some(Regret { turn, better, haul, standing }) = regret else {
        return "Against what the others did, no change of one or two robots in any turn would have done better."
            .to_owned();
    };
    let (real, actual) = (game.turns()[turn][seat], game.standings()[seat]);
    let place = |target: Option<CompartmentId>| target.map_or("home".to_owned(), |id| id.to_string());
    let robots: Vec<Robot> = better.changes_from(real).collect();
    let route = |robot: &Robot| (better.target(*robot), real.target(*robot));
    let changes = robots.chunk_by(|a, b| route(a) == route(b)).map(|together| {
        let (to, from) = route(&together[0]);
        format!("{} at {} instead of {}", listed(together), place(to), place(from))
    });
    let real_haul = game.hauls(turn)[seat];
    let (turn, changes) = (turn + 1, listed(changes));
    let gain = match (haul.since(real_haul), real_haul.since(haul)) {
        (more, _) if more == Loot::default() => format!("In turn {turn}, {changes} would have held the others back."),
        (more, less) if less == Loot::default() => {
            format!("In turn {turn}, {changes} would have brought {} more.", loot(more))
        }
        (more, less) => format!("In turn {turn}, {changes} would have traded {} for {}.", loot(less), loot(more)),
    };
    let score = |it: Standing| format!("{} ({})", counted(it.sets, "set", "sets"), ordinal(it.place));
    let end = if standing == actual {
        format!("With all other orders as they were, the score stays {}.", score(actual))
    } else {
        format!("With all other orders as they were, that makes {} instead of {}.", score(standing), score(actual))
    };
    format!("{gain} {end}")
}
