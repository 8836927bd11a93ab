//! What each player can learn from a raid.

use super::chances;
use super::raid::{loot, ordinal, outcome};
use crate::analysis::review::{Excuse, is_excused};
use crate::analysis::winning_chances::WinningChances;
use crate::bots::advice::{self, Flaw, Lesson};
use crate::language::tr;
use crate::narrate::count;
use crate::raid::{CompartmentId, Game, Loot, Resource, Standing};
use crate::seats::Raid;
use crate::text::listed;

/// One agent's review.
#[derive(Clone, Copy)]
pub(crate) struct Hindsight<'a> {
    pub(crate) raid: &'a Raid,
    pub(crate) seat: usize,
    pub(crate) verdict: advice::Verdict,
}

/// Robots that should have gone from one place to another.
pub(crate) struct Change {
    pub(crate) robots: String,
    pub(crate) to: String,
    pub(crate) from: String,
}

impl Hindsight<'_> {
    /// "Turn 2 cost 3 sets", or the like.
    pub(crate) fn headline(self) -> String {
        let is_always = |why| self.turns_with(why).len() == self.raid.game.turns().len();
        match (self.verdict.lesson, self.verdict.well_played) {
            (Some(lesson), _) => tr!("Turn {turn} cost {cost}", turn = lesson.turn + 1, cost = self.cost(lesson)),
            _ if self.neglected().is_some() => tr!("A set needs all five").to_owned(),
            (None, Some(turn)) => tr!("Turn {turn} was well played", turn = turn + 1),
            _ if self.has_a_judged_turn() => tr!("No clear mistake").to_owned(),
            _ if is_always(Excuse::Computer) => tr!("Played by the computer").to_owned(),
            _ if is_always(Excuse::Tip) => tr!("Every turn had a tip").to_owned(),
            _ => tr!("No turn to judge").to_owned(),
        }
    }

    fn turns_with(self, why: Excuse) -> Vec<usize> {
        (0..self.raid.game.turns().len()).filter(|&turn| why.holds(self.raid, turn, self.seat)).collect()
    }

    fn has_a_judged_turn(self) -> bool {
        (0..self.raid.game.turns().len()).any(|turn| !is_excused(self.raid, turn, self.seat))
    }

    /// The vaults to which no cargo robot was ever sent. A small change to one turn may not make up for those.
    fn neglected(self) -> Option<String> {
        let game = &self.raid.game;
        let sent = || game.turns().iter().flat_map(|turn| turn[self.seat].placements());
        let is_neglected = |it: &Resource| !sent().any(|(robot, id)| robot.is_cargo() && id.resource() == *it);
        let resources = listed(Resource::ALL.into_iter().filter(is_neglected));
        let is_a_mistake = game.is_over() && !game.leaders().contains(&self.seat) && self.has_a_judged_turn();
        (is_a_mistake && !resources.is_empty()).then(|| tr!("No cargo robot ever went for {resources}.", resources))
    }

    fn cost(self, Lesson { turn, better, .. }: Lesson) -> String {
        let (game, seat) = (&self.raid.game, self.seat);
        let other = game.with_change(turn, seat, better);
        let (actual, standing) = (game.standings()[seat], other.standings()[seat]);
        match (standing.place == 1 && actual.place > 1, game.is_over()) {
            (true, true) if other.leaders().len() > 1 => tr!("a share of the win").to_owned(),
            (true, true) => tr!("the win").to_owned(),
            (true, false) => tr!("the lead").to_owned(),
            (false, true) if other.leaders() == [seat] && game.leaders().len() > 1 => tr!("the sole win").to_owned(),
            _ if standing.sets > actual.sets => count::sets(standing.sets - actual.sets),
            _ => tr!("a larger share of first place").to_owned(),
        }
    }

    pub(crate) fn changes(self) -> Vec<Change> {
        let Some(Lesson { turn, better, .. }) = self.verdict.lesson else { return Vec::new() };
        let real = self.raid.game.turns()[turn][self.seat];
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

    /// All that follows the changes, a paragraph for each turn that it speaks of.
    pub(crate) fn remarks(self) -> Vec<String> {
        let advice::Verdict { lesson, well_played, bad_luck } = self.verdict;
        let lesson =
            lesson.map(|it| format!("{} {}", self.flaw(it), self.consequences(it))).or_else(|| self.neglected());
        let praise = well_played.map(|turn| {
            let loot = loot(self.raid.game.hauls(turn)[self.seat]);
            match lesson {
                Some(_) => tr!("Turn {turn} was well played.", turn = turn + 1),
                None => tr!("It brought {loot}, and other orders did not look much better.", loot),
            }
        });
        let bad_luck = bad_luck.map(|turn| tr!("Turn {turn} was bad luck, not a mistake.", turn = turn + 1));
        let others: Vec<String> = praise.into_iter().chain(bad_luck).chain(self.unjudged()).collect();
        lesson.into_iter().chain((!others.is_empty()).then(|| others.join(" "))).collect()
    }

    fn flaw(self, Lesson { turn, flaw, .. }: Lesson) -> String {
        let (game, held) = (&self.raid.game, self.raid.game.state_after(turn).holdings()[self.seat]);
        let worth = |resource| count::sets(game.board().worth(resource, held[resource]));
        match flaw {
            Flaw::Idle(robot) => tr!("{robot} stayed at home.", robot),
            Flaw::Empty(id) => tr!("{id} was already empty.", id),
            Flaw::Guarded(id) => tr!(
                "Strength {strength} could not pass the guards of {id} alone.",
                strength = game.turns()[turn][self.seat].crew(Some(id)).strength(),
                id
            ),
            Flaw::Surplus(ample, short) => tr!(
                "The {ample} in hand would do for {many}, but the {short} for {few}.",
                ample,
                many = worth(ample),
                short,
                few = worth(short)
            ),
            Flaw::Unescorted(id) => tr!("{id} was likely to be fought over, and needed more strength.", id),
            Flaw::Crowded(id) => tr!("Rivals were likely to take most of {id}.", id),
            Flaw::Missed(resource) => tr!("There was a better chance of {resource} to be had.", resource),
            Flaw::Unopposed(rival) => tr!("The one to hold back was {name}.", name = self.raid.agents.name(rival)),
        }
    }

    /// What the change would have brought.
    fn consequences(self, Lesson { turn, better, .. }: Lesson) -> String {
        let (game, seat) = (&self.raid.game, self.seat);
        let other = game.with_change(turn, seat, better);
        let (haul, real_haul) = (other.hauls(turn)[seat], game.hauls(turn)[seat]);
        let gain = match (haul.since(real_haul), real_haul.since(haul)) {
            (more, less) if more == less => {
                tr!("The change brings no more in that turn, but alters what the others get.").to_owned()
            }
            (more, less) if more == Loot::default() => {
                tr!("The change gives up {loot}, but alters what the others get.", loot = loot(less))
            }
            (more, less) if less == Loot::default() => tr!("The change brings {loot} more.", loot = loot(more)),
            (more, less) => tr!("The change trades {less} for {more}.", less = loot(less), more = loot(more)),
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
        // The change can help or hurt the others too, which would make the places a riddle.
        let best_rival =
            |game: &Game| game.standings().iter().enumerate().filter(|it| it.0 != seat).map(|it| it.1.sets).max();
        match best_rival(&other).zip(best_rival(game)).filter(|(then, now)| then != now) {
            Some((then, now)) => {
                format!("{gain} {end} {}", tr!("The best rival makes {then} instead of {now}.", then, now))
            }
            None => format!("{gain} {end}"),
        }
    }

    /// The turns that the seat does not answer for, unless that is plain.
    fn unjudged(self) -> Vec<String> {
        let sentence = |why: Excuse| {
            let turns = self.turns_with(why);
            let (n, numbers) = (turns.len(), listed(turns.iter().map(|turn| turn + 1)));
            let turns = if n == 1 { tr!("turn {turn}", turn = numbers) } else { tr!("turns {numbers}", numbers) };
            match why {
                _ if n == 0 || why == Excuse::Computer && n == self.raid.game.turns().len() => None,
                Excuse::Computer => Some(tr!("Played by the computer: {turns}.", turns)),
                Excuse::Tip => Some(tr!("Asked for a tip: {turns}.", turns)),
                Excuse::Late => Some(tr!("Time ran out: {turns}.", turns)),
                Excuse::Decided => {
                    (!self.has_a_judged_turn()).then(|| tr!("The winner was already known: {turns}.", turns))
                }
            }
        };
        Excuse::ALL.into_iter().filter_map(sentence).collect()
    }

    /// All but the headline, as sentences.
    pub(crate) fn in_full(self) -> Vec<String> {
        let changes = self
            .changes()
            .into_iter()
            .map(|it| tr!("{robots} to {to} instead of {from}", robots = it.robots, to = it.to, from = it.from));
        let advice =
            |it: Lesson| tr!("Better in turn {turn}: {changes}.", turn = it.turn + 1, changes = listed(changes));
        self.verdict.lesson.map(advice).into_iter().chain(self.remarks()).collect()
    }
}

/// A raid's whole review. `verdicts` has one for each seat.
pub(crate) fn of_raid(raid: &Raid, chances: &WinningChances, verdicts: &[advice::Verdict]) -> Vec<String> {
    if raid.game.turns().is_empty() {
        return vec![tr!("No turn has been played yet.").to_owned()];
    }
    let mut lines = vec![outcome(raid)];
    lines.extend((1..chances.rows().len()).map(|turn| chances::after(&raid.agents, chances, turn)));
    lines.push(chances::shared_win().to_owned());
    lines.extend(chances::swing(&raid.agents, chances));
    for (seat, &verdict) in verdicts.iter().enumerate() {
        let hindsight = Hindsight { raid, seat, verdict };
        lines.extend([String::new(), format!("{}. {}.", raid.agents.name(seat), hindsight.headline())]);
        lines.extend(hindsight.in_full());
    }
    lines
}
