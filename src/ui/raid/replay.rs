//! A whole raid for the replay viewer: each turn's division and summary, then the standings.

use std::time::Duration;

use ratatui::layout::Rect;

use super::board::BoardView;
use super::division::{self, Cue, Script};
use super::scoreboard::Scoreboard;
use super::{labels, standings, summary};
use crate::games::GameKind;
use crate::raid::{self, Agents, Level, Raid, Series};
use crate::store::{RaidSave, Save};
use crate::ui::kit::{Canvas, Clicks, Ink, Keymap, Moment, Route, Step};
use crate::ui::viewer::{Mark, Replay};

const SUMMARY: Duration = Duration::from_secs(4);
const ENDING: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
pub(crate) struct OpenReview;

/// It is given the raid without its pending orders, so it cannot show them.
pub(crate) struct RaidReplay {
    raid: Raid,
    /// Each turn's script, and its first beat.
    turns: Vec<(Script, usize)>,
    /// The last beat, which shows how things stand.
    ending: usize,
}

impl RaidReplay {
    pub(crate) fn new(raid: Raid) -> Self {
        let (mut turns, mut ending) = (Vec::new(), 0);
        for turn in 0..raid.game.turns().len() {
            let script = Script::new(&raid.game, turn);
            let first = ending;
            ending += script.lengths().count() + 1;
            turns.push((script, first));
        }
        Self { raid, turns, ending }
    }

    /// The turn on show and the point in it; `None` at the ending.
    fn scene(&self, moment: Moment) -> Option<(&Script, Cue)> {
        let (script, first) =
            self.turns.iter().rfind(|(_, first)| *first <= moment.beat).filter(|_| moment.beat < self.ending)?;
        Some((script, script.cue(Moment { beat: moment.beat - first, ..moment })))
    }

    /// The turn that a new game would start with: the one on show, unless it has been divided.
    fn next_turn(&self, moment: Moment) -> usize {
        let played =
            self.scene(moment).map_or(self.turns.len(), |(script, cue)| script.turn + usize::from(cue.is_end()));
        played.min(self.raid.game.board().turns() - 1)
    }
}

impl Replay for RaidReplay {
    type Action = OpenReview;
    type Level = Level;

    const GAME: GameKind = GameKind::Raid;
    const CHAPTER: &'static str = "turn";
    const LEGEND: &'static str = "lead changes";

    fn lengths(&self) -> Vec<Duration> {
        self.turns.iter().flat_map(|(script, _)| script.lengths().chain([SUMMARY])).chain([ENDING]).collect()
    }

    fn chapters(&self) -> Vec<usize> {
        self.turns.iter().map(|&(_, first)| first).collect()
    }

    /// Where the lead changed from one turn to the next: the beat in which the new leaders got there.
    fn marks(&self) -> Vec<Mark> {
        let board = self.raid.game.board();
        let leaders = |holdings: &[raid::Loot]| raid::leaders(&raid::standings(board, holdings));
        let mark = |(script, first): &(Script, usize)| {
            let [before, after] =
                [script.turn, script.turn + 1].map(|turns| leaders(self.raid.game.state_after(turns).holdings()));
            let is_settled =
                |&beat: &usize| leaders(&script.holdings(script.cue(Moment { beat, progress: 1.0 }))) == after;
            let beat = (0..script.lengths().count()).rev().take_while(is_settled).last().filter(|_| before != after)?;
            let sign =
                if let [seat] = after[..] { Ink::Seat(seat).bold(labels::mark(seat)) } else { Ink::Plain.bold("=") };
            Some(Mark { beat: first + beat, sign })
        };
        self.turns.iter().filter_map(mark).collect()
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, moment: Moment) -> Clicks<Step> {
        let (raid, game) = (&self.raid, &self.raid.game);
        match self.scene(moment) {
            Some((script, cue)) => {
                labels::header(canvas, &mut area, raid, script.turn, format!("Replay · {}", script.status(cue)));
                if cue.is_end() {
                    summary::draw(canvas, area, raid, script, script.busiest());
                } else {
                    division::draw(canvas, area, raid, script, cue);
                }
            }
            None if game.is_over() => _ = standings::draw::<Step>(canvas, area, raid, &Series::default(), &[]),
            None => {
                labels::header(canvas, &mut area, raid, self.turns.len(), "Replay · not played yet");
                Scoreboard::of(raid).draw(canvas, &mut area);
                BoardView::new(game.board(), &|id| game.state().stock(id)).draw(canvas, area);
            }
        }
        Clicks::none()
    }

    fn keys<A: Copy + 'static>(&self, keys: Keymap<A>, action: fn(OpenReview) -> A) -> Keymap<A> {
        keys.when(!self.turns.is_empty(), |keys| {
            keys.letter('r', action(OpenReview), "review", "See which turn cost each agent the most")
        })
    }

    fn update(&mut self, _: OpenReview) -> Option<Route> {
        Some(Route::RaidReview(self.raid.clone().into()))
    }

    fn players(&self) -> &Agents {
        &self.raid.agents
    }

    fn new_start(&self, moment: Moment) -> String {
        format!("A new game starts at turn {}.", self.next_turn(moment) + 1)
    }

    fn take_over(&self, moment: Moment, agents: Agents) -> Save {
        let raid = Raid { game: self.raid.game.rewound(self.next_turn(moment)), agents };
        Save::Raid(RaidSave { is_taken_over: true, ..RaidSave::new(raid, None, None) })
    }
}
