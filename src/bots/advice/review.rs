//! What each person can learn from a game. Orders are judged by what could be known when they were given.

use std::iter::zip;

use super::expected::Expected;
use super::flaw::Flaw;
use super::hindsight::{Merit, helpful_changes};
use super::reading::{Cast, Effort, Impressions, Reading, impressions, side_by_side};
use crate::bots::forecast::Forecast;
use crate::bots::race::Race;
use crate::bots::takings::LANES;
use crate::bots::value::{Aim, Valuer};
use crate::bots::winning;
use crate::chance::{self, Chance};
use crate::raid::{Game, Orders};

/// What a set is worth beside the whole win. All gains here are in wins.
const SET: f32 = 0.15;
/// A change that gains less than this, on average, could not have been seen.
const CLEAR_GAIN: f32 = 0.1;
/// Whoever has won alone is told only of a change that gains this much.
const WINNERS_GAIN: f32 = 0.3;
/// It must also do better this many times as often as it does worse.
const CLEAR_ODDS: usize = 3;
/// What moving one more robot must gain, since a small change teaches more.
const PER_ROBOT: f32 = 0.015;
/// Orders are sound if a free search finds none that gain this much.
const NEAR_THE_BEST: f32 = 0.1;
const TRIES: usize = 250;
/// A turn was unlucky if it came out among this share of the worst that could be expected.
const UNLUCKY: f32 = 0.1;

/// What there is to say of one seat's game. Each turn is counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) lesson: Option<Lesson>,
    /// Of the turns with sound orders that paid, the one that paid most.
    pub(crate) well_played: Option<usize>,
    /// Of the turns with no mistake that fell far short of what could be expected, the one that fell shortest.
    pub(crate) bad_luck: Option<usize>,
}

impl Verdict {
    /// The turn that it has most to say of.
    pub(crate) fn turn(self) -> Option<usize> {
        self.lesson.map(|it| it.turn).or(self.well_played)
    }
}

/// A change that was clearly the better bet at the time, and would have gained a set or a share of first place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) turn: usize,
    pub(crate) better: Orders,
    pub(crate) flaw: Flaw,
}

/// One seat's orders in one turn. Each finding comes with its weight.
#[derive(Default)]
struct Finding {
    turn: usize,
    lesson: Option<(Lesson, Merit, f32)>,
    praise: Option<f32>,
    bad_luck: Option<f32>,
}

/// A verdict for each seat, on the turns that `is_judged` holds it answerable for. It ends early once it is not wanted.
pub(crate) fn review(
    game: &Game,
    cast: &Cast,
    is_judged: &dyn Fn(usize, usize) -> bool,
    is_wanted: &dyn Fn() -> bool,
) -> Vec<Verdict> {
    let mut findings: Vec<Vec<Finding>> = (0..game.seats()).map(|_| Vec::new()).collect();
    let (mut past, seats) = (Vec::<Impressions>::new(), Vec::from_iter(0..game.seats()));
    for turn in (0..game.turns().len()).take_while(|_| is_wanted()) {
        let (before, chance) = (game.rewound(turn), &mut chance::for_decision(0, turn as u64));
        let judged: Vec<usize> = seats.iter().copied().filter(|&seat| is_judged(turn, seat)).collect();
        let count = if judged.is_empty() { 0 } else { 2 };
        let readings =
            side_by_side(count, chance, |_, chance| Reading::new(&before, cast, &past, &seats, Effort::ROUGH, chance));
        let found = side_by_side(judged.len(), chance, |index, chance| {
            let expected = [0, 1].map(|it| readings[it].expected(judged[index], chance));
            Trial::new(game, &expected).finding(&readings[0].repertoires[0].settled.concat(), chance)
        });
        zip(judged, found).for_each(|(seat, finding)| findings[seat].push(finding));
        past.extend((turn + 1 < game.turns().len()).then(|| impressions(game, cast, turn, chance)));
    }
    findings.iter().map(|findings| verdict(findings)).collect()
}

fn verdict(findings: &[Finding]) -> Verdict {
    let lessons = findings.iter().filter_map(|it| it.lesson);
    let greatest = |weight: fn(&Finding) -> Option<f32>| {
        let weighed = findings.iter().filter_map(|it| Some((it.turn, weight(it)?)));
        weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(turn, _)| turn)
    };
    Verdict {
        lesson: lessons.max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(lesson, ..)| lesson),
        well_played: greatest(|it| it.praise),
        bad_luck: greatest(|it| it.bad_luck),
    }
}

/// One seat's real orders in one turn, against two samples of what it could expect.
struct Trial<'a> {
    game: &'a Game,
    expected: &'a Expected<'a>,
    real: Orders,
    choosing: Forecast<'a>,
    checking: Forecast<'a>,
}

impl<'a> Trial<'a> {
    fn new(game: &'a Game, [first, second]: &'a [Expected<'a>; 2]) -> Self {
        let real = game.turns()[first.game.turns().len()][first.seat];
        Self {
            game,
            expected: second,
            real,
            choosing: forecast(first, &first.turns),
            checking: forecast(second, &second.turns),
        }
    }

    fn turn(&self) -> usize {
        self.expected.game.turns().len()
    }

    /// `models` are good orders to borrow from.
    fn finding(mut self, models: &[Orders], chance: &mut Chance) -> Finding {
        let (turn, expectations) = (self.turn(), self.values(self.real));
        if let Some(lesson) = self.lesson() {
            return Finding { turn, lesson: Some(lesson), ..Finding::default() };
        }
        let best = Race::new(&mut self.choosing, self.real, 1.0).finish(TRIES, models, chance);
        let (due, idle) = (self.checking.value(self.real), self.checking.value(Orders::default()));
        let shortfall = self.checking.value(best) - due;

        let mut played = forecast(self.expected, &vec![self.game.turns()[turn].clone(); LANES]);
        let (outcome, gain) = (played.value(self.real), played.value(self.real) - played.value(Orders::default()));
        let worse = expectations.iter().filter(|&&value| value < outcome).count() as f32 / expectations.len() as f32;
        let is_sound = shortfall < NEAR_THE_BEST && due - idle >= 2.0 * CLEAR_GAIN;
        let has_paid = gain >= 2.0 * CLEAR_GAIN && worse >= 3.0 * UNLUCKY;
        let is_unlucky = shortfall < 2.0 * NEAR_THE_BEST && worse < UNLUCKY && due - outcome >= 2.0 * CLEAR_GAIN;
        Finding {
            turn,
            lesson: None,
            praise: (is_sound && has_paid).then_some(gain),
            bad_luck: is_unlucky.then_some(due - outcome),
        }
    }

    /// Of the changes that would have helped, the best bet, if it is clearly a better one than the real orders.
    fn lesson(&mut self) -> Option<(Lesson, Merit, f32)> {
        let (turn, real) = (self.turn(), self.real);
        let mut bet =
            |orders: Orders| self.choosing.value(orders) - PER_ROBOT * orders.changes_from(real).count() as f32;
        let changes = helpful_changes(self.game, self.expected.seat, turn).into_iter();
        let ((better, merit), _) = changes.map(|change| (change, bet(change.0))).max_by(|a, b| a.1.total_cmp(&b.1))?;

        let gains: Vec<f32> =
            zip(self.values(better), self.values(real)).map(|(with, without)| with - without).collect();
        let gain = gains.iter().sum::<f32>() / gains.len() as f32;
        let [helps, harms] = [1.0, -1.0].map(|way| gains.iter().filter(|&&it| way * it > CLEAR_GAIN / 10.0).count());
        let has_won_alone = self.game.is_over() && self.game.leaders() == [self.expected.seat];
        let least_gain = if has_won_alone { WINNERS_GAIN } else { CLEAR_GAIN };
        let is_clear = gain >= least_gain && helps >= CLEAR_ODDS * harms && 2 * helps > gains.len();
        is_clear.then(|| (Lesson { turn, better, flaw: Flaw::of(self.expected, real, better) }, merit, gain))
    }

    fn values(&mut self, orders: Orders) -> Vec<f32> {
        self.checking.values(orders).flat_map(|batch| batch.0).collect()
    }
}

/// The seat's share of the win, and its sets, so that a game which is as good as won or lost still has its lessons.
fn forecast<'a>(&Expected { game, seat, .. }: &Expected<'a>, turns: &[Vec<Orders>]) -> Forecast<'a> {
    let (share, valuer) = (winning::by_rule_of_thumb(game, seat), Valuer::new(game, seat, Aim::SetsAtTheEnd));
    Forecast::new(game, seat, turns, move |takings| share(takings) + valuer.sets(takings) * SET)
}
