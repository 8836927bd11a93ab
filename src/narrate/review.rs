//! Who was winning, where a game turned, and what each agent should have done.

use super::nim;
use super::raid::{loot, ordinal, outcome, shortfall};
use super::tip::likely;
use crate::analysis::winning_chances::{Swing, WinningChances};
use crate::bots::advice::Regret;
use crate::language::tr;
use crate::narrate::count;
use crate::nim::{JudgedMove, Verdict};
use crate::raid::{CompartmentId, Game, Loot, Standing};
use crate::seats::{Agents, Duel, Raid};
use crate::text::listed;

/// Why an agent who is sure of first place may still read 50%.
pub(crate) fn shared_win() -> &'static str {
    tr!("Those who share first place divide the 100%.")
}

/// Only what is settled reads as 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

pub(crate) fn swing(agents: &Agents, Swing { turn, seat, from, to }: Swing) -> String {
    tr!(
        "Turn {turn} swung most: {name} went from {from} to {to}.",
        turn = turn + 1,
        name = agents.name(seat),
        from = percent(from),
        to = percent(to)
    )
}

/// Who had the win at the start, and whether it changed hands.
pub(crate) fn nim_swing(Duel { game, players }: &Duel) -> String {
    let first = players.name(game.favourite_after(0));
    let Some(last) = game.last_blunder() else { return tr!("{first} had the win from the start, and kept it.", first) };
    let (giver, number) = (players.name(last % 2), last + 1);
    match game.verdicts().iter().filter(|&&verdict| verdict == Verdict::Blunder).count() {
        1 => tr!("{giver} had the win from the start, and gave it away in move {number}.", giver, number),
        times => tr!(
            "The win changed hands {n} time, last when {giver} gave it away in move {number}."
                | "The win changed hands {n} times, last when {giver} gave it away in move {number}." % times,
            giver,
            number
        ),
    }
}

/// One agent's review.
#[derive(Clone, Copy)]
pub(crate) struct Hindsight<'a> {
    pub(crate) game: &'a Game,
    pub(crate) seat: usize,
    pub(crate) regret: Option<Regret>,
}

/// Robots that should have gone from one place to another.
pub(crate) struct Change {
    pub(crate) robots: String,
    pub(crate) to: String,
    pub(crate) from: String,
}

impl Hindsight<'_> {
    /// "Turn 2 cost 3 sets: bad luck", or the like.
    pub(crate) fn headline(self) -> String {
        let Self { game, seat, regret } = self;
        let Some(regret) = regret else { return tr!("No small change would have helped").to_owned() };
        let (other, turn) = (game.with_change(regret.turn, seat, regret.better), regret.turn + 1);
        let (actual, standing) = (game.standings()[seat], other.standings()[seat]);
        let cost = match (standing.place == 1 && actual.place > 1, game.is_over()) {
            (true, true) if other.leaders().len() > 1 => tr!("a share of the win").to_owned(),
            (true, true) => tr!("the win").to_owned(),
            (true, false) => tr!("the lead").to_owned(),
            (false, true) if other.leaders() == [seat] && game.leaders().len() > 1 => tr!("the sole win").to_owned(),
            _ if standing.sets > actual.sets => count::sets(standing.sets - actual.sets),
            _ => tr!("a larger share of first place").to_owned(),
        };
        let cause = if regret.was_foreseeable() { tr!("a poor order") } else { tr!("bad luck") };
        tr!("Turn {turn} cost {cost}: {cause}", turn, cost, cause)
    }

    pub(crate) fn changes(self) -> Vec<Change> {
        let Some(Regret { turn, better, .. }) = self.regret else { return Vec::new() };
        let real = self.game.turns()[turn][self.seat];
        let place = |target: Option<CompartmentId>| target.map_or(tr!("home").to_owned(), |id| id.to_string());
        let route = |&robot: &_| (better.target(robot), real.target(robot));
        let mut robots: Vec<_> = better.changes_from(real).collect();
        robots.sort_by_key(route);
        let change = |together: &[_]| {
            let (to, from) = route(&together[0]);
            Change { robots: listed(together), to: place(to), from: place(from) }
        };
        robots.chunk_by(|a, b| route(a) == route(b)).map(change).collect()
    }

    /// What the change would have brought, and whether that could be known.
    pub(crate) fn consequences(self) -> Vec<String> {
        let Self { game, seat, regret } = self;
        let Some(Regret { turn, better, does_better, does_worse }) = regret else { return vec![self.no_remedy()] };
        let other = game.with_change(turn, seat, better);
        let (haul, real_haul) = (other.hauls(turn)[seat], game.hauls(turn)[seat]);
        let gain = match (haul.since(real_haul), real_haul.since(haul)) {
            (more, less) if more == less => {
                tr!("That brings no more in that turn, but changes what the others get.").to_owned()
            }
            (more, less) if more == Loot::default() => {
                tr!("That gives up {loot}, but changes what the others get.", loot = loot(less))
            }
            (more, less) if less == Loot::default() => tr!("That brings {loot} more.", loot = loot(more)),
            (more, less) => tr!("That trades {less} for {more}.", less = loot(less), more = loot(more)),
        };
        let score = |game: &Game| match game.standings()[seat] {
            Standing { sets, place: 1 } if game.leaders().len() > 1 => {
                tr!("{sets} (1st, shared by {leaders})", sets = count::sets(sets), leaders = game.leaders().len())
            }
            Standing { sets, place } => tr!("{sets} ({place})", sets = count::sets(sets), place = ordinal(place)),
        };
        let end = tr!(
            "With all other orders as they were, it makes {score} instead of {real}.",
            score = score(&other),
            real = score(game)
        );
        let (better, worse) = (likely(does_better), likely(does_worse));
        let odds = tr!(
            "against the rivals' likely orders it does better {better} of the time, and worse {worse}.",
            better,
            worse
        );
        let cause = match regret.is_some_and(Regret::was_foreseeable) {
            true => tr!("It was there to be seen: {odds}", odds),
            false => tr!("Only hindsight shows it: {odds}", odds),
        };
        vec![format!("{gain} {end}"), cause]
    }

    fn no_remedy(self) -> String {
        let needs = shortfall(self.game.board(), self.game.state().holdings()[self.seat]);
        tr!(
            "One more set needed {needs}. Against what the others did, no change that was tried in any one turn gains a set or first place: neither moving one or two robots, nor an escorted raid.",
            needs
        )
    }

    /// All but the headline, as sentences.
    pub(crate) fn in_full(self) -> Vec<String> {
        let changes = self
            .changes()
            .into_iter()
            .map(|it| tr!("{robots} to {to} instead of {from}", robots = it.robots, to = it.to, from = it.from));
        let advice = self
            .regret
            .map(|regret| tr!("Better in turn {turn}: {changes}.", turn = regret.turn + 1, changes = listed(changes)));
        advice.into_iter().chain(self.consequences()).collect()
    }
}

/// A raid's whole review. `regrets` has one for each seat.
pub(crate) fn of_raid(raid: &Raid, chances: &WinningChances, regrets: &[Option<Regret>]) -> Vec<String> {
    if raid.game.turns().is_empty() {
        return vec![tr!("No turn has been played yet.").to_owned()];
    }
    let mut lines = vec![outcome(raid)];
    lines.extend((1..chances.rows().len()).map(|turn| chances_after(&raid.agents, chances, turn)));
    lines.push(shared_win().to_owned());
    lines.extend(chances.greatest_swing().map(|it| swing(&raid.agents, it)));
    for (seat, &regret) in regrets.iter().enumerate() {
        let hindsight = Hindsight { game: &raid.game, seat, regret };
        lines.extend([String::new(), format!("{}. {}.", raid.agents.name(seat), hindsight.headline())]);
        lines.extend(hindsight.in_full());
    }
    lines
}

/// `turn` counts from 1.
pub(crate) fn chances_after(agents: &Agents, chances: &WinningChances, turn: usize) -> String {
    let seats =
        chances.rows()[turn].iter().enumerate().map(|(seat, &it)| format!("{} {}", agents.name(seat), percent(it)));
    tr!("Chances of winning after turn {turn}: {seats}.", turn, seats = listed(seats))
}

/// Where a game of Nim turned, and the verdict on each move.
pub(crate) fn of_nim(duel: &Duel) -> impl Iterator<Item = String> {
    [nim_swing(duel)].into_iter().chain(duel.game.judged_moves().map(|it| judgement(duel, &it)))
}

pub(crate) fn judgement(duel: &Duel, it: &JudgedMove) -> String {
    let (name, verdict) = (duel.author_name(it.index), nim::verdict(it.verdict));
    let comment = nim::comment(&it.before, it.play, it.verdict);
    tr!(
        "Move {index}, {verdict}. {name} takes {taking}. {comment}",
        index = it.index + 1,
        verdict,
        name,
        taking = nim::taking(it.play),
        comment
    )
}
