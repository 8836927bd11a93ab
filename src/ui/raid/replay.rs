//! A whole raid for the replay viewer: each turn's division and summary, then the standings.

use std::time::Duration;

use ratatui::layout::Rect;

use super::areas::Areas;
use super::board::BoardView;
use super::chances::{self, Chart};
use super::division::{self, Cue, Script};
use super::scoreboard::{Scoreboard, figures};
use super::standings::{Click, Ending};
use super::{labels, summary};
use crate::analysis::highlights::Highlight;
use crate::games::GameKind;
use crate::language::tr;
use crate::play::{SavedGame, take_over};
use crate::raid::{self, Division, Level};
use crate::seats::{Agents, Raid, Series};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Keymap, Moment, Step};
use crate::ui::viewer::{Choice, Mark, Replay, Request};
use crate::ui::widgets::dialog;

const SUMMARY: Duration = Duration::from_secs(4);
const ENDING: Duration = Duration::from_millis(600);
/// It marks a new leader on the timeline, in their colour.
const NEW_LEAD: &str = "▲";
const LEAST_ROWS_WITH_A_BAR: u16 = 26;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Toggle(Popup),
    Watch(Highlight),
    OpenReview,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Popup {
    Chart,
    Figures,
}

/// It is given the raid without its pending orders, so it cannot show them.
pub(crate) struct RaidReplay {
    raid: Raid,
    /// Each turn's script, and its first beat.
    turns: Vec<(Script, usize)>,
    /// The last beat, which shows how things stand.
    last_beat: usize,
    ending: Ending,
    popup: Option<Popup>,
    /// Whether it is a game that might have been.
    is_imagined: bool,
}

impl RaidReplay {
    pub(crate) fn new(raid: Raid) -> Self {
        let (mut turns, mut last_beat) = (Vec::new(), 0);
        for turn in 0..raid.game.turns().len() {
            let script = Script::new(&raid.game, turn);
            let first = last_beat;
            last_beat += script.lengths().count() + 1;
            turns.push((script, first));
        }
        Self { ending: Ending::of(&raid), raid, turns, last_beat, popup: None, is_imagined: false }
    }

    pub(crate) fn imagined(raid: Raid) -> Self {
        Self { is_imagined: true, ..Self::new(raid) }
    }

    /// The chances as they stand in the turn on show: in a row, where there is one to spare.
    fn draw_bar(&self, canvas: &mut Canvas, area: &mut Rect, script: &Script, cue: Cue) {
        if area.height >= LEAST_ROWS_WITH_A_BAR {
            let mut row = area.cut_bottom(1).padded(1);
            canvas.line(row.cut_left(13), Ink::Muted.text(tr!("to win")));
            let chances = &self.ending.chances.rows()[script.turn + usize::from(cue.is_end())];
            chances::bar(canvas, row, chances, Some(&self.raid.agents));
        }
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Rect, cursor: Option<usize>) -> Clicks<Choice<Action>> {
        let chart = Chart { chances: &self.ending.chances, agents: &self.raid.agents, cursor };
        let height = (2 * chart.height() - 2).max(area.height / 2).min(area.height.saturating_sub(4));
        let inside = dialog::popup(canvas, area, chances::title(), (area.width - 10).min(120), height);
        chart.draw(canvas, inside).map(|turn| Choice::Chapter(Step::To(turn)))
    }

    /// The turn on show and the point in it; `None` at the ending.
    fn scene(&self, moment: Moment) -> Option<(&Script, Cue)> {
        let (script, first) =
            self.turns.iter().rfind(|(_, first)| *first <= moment.beat).filter(|_| moment.beat < self.last_beat)?;
        Some((script, script.cue(Moment { beat: moment.beat - first, ..moment })))
    }

    /// The turn that a new game would start with: the one on show, unless it has been divided.
    fn next_turn(&self, moment: Moment) -> usize {
        self.scene(moment).map_or(self.turns.len(), |(script, cue)| script.turn + usize::from(cue.is_end()))
    }
}

impl Replay for RaidReplay {
    type Action = Action;
    type Level = Level;

    const GAME: GameKind = GameKind::Raid;

    fn chapter_word() -> &'static str {
        tr!("turn")
    }

    fn legend() -> &'static str {
        tr!("! swing  ▲ new lead")
    }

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
            let sign = if let [seat] = after[..] { Ink::Seat(seat) } else { Ink::Plain }.bold(NEW_LEAD);
            Some(Mark { beat: first + beat, sign })
        };
        let swing =
            self.swing().map(|turn| Mark { beat: self.turns[turn].1 + 1, sign: Ink::Accent.bold(chances::SWING) });
        let mut marks: Vec<Mark> = swing.into_iter().chain(self.turns.iter().filter_map(mark)).collect();
        marks.sort_by_key(|mark| mark.beat);
        marks
    }

    fn swing(&self) -> Option<usize> {
        self.ending.chances.greatest_swing().map(|swing| swing.turn)
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, moment: Moment) -> Clicks<Choice<Action>> {
        let (raid, game) = (&self.raid, &self.raid.game);
        let kind = if self.is_imagined {
            Ink::Accent.chip(format!(" {} ", tr!("What if")))
        } else {
            format!("{} ", tr!("Replay")).into()
        };
        let status = |words: &str| vec![kind.clone(), format!("· {words}").into()];
        let mut clicks = Clicks::none();
        match self.scene(moment) {
            Some((script, cue)) => {
                labels::header(canvas, &mut area, raid, script.turn, status(&script.status(cue)));
                self.draw_bar(canvas, &mut area, script, cue);
                if cue.is_end() {
                    summary::draw(canvas, area, raid, script, script.busiest().map(Division::id));
                } else {
                    division::draw(canvas, area, raid, script, cue);
                }
            }
            None if game.is_over() => {
                clicks = self.ending.draw(canvas, area, raid, &Series::default(), &[]).map(|click| match click {
                    Click::Prompt(choice) => choice,
                    Click::Turn(turn) => Choice::Chapter(Step::To(turn)),
                    Click::Highlight(highlight) => Choice::Own(Action::Watch(highlight)),
                });
                canvas.right(area.cut_top(1).padded(1), status(tr!("Final standings")));
            }
            None => {
                labels::header(canvas, &mut area, raid, self.turns.len(), status(tr!("not played yet")));
                let Areas { board, desk, scoreboard } = Areas::new(raid, area);
                Scoreboard::of(raid).draw(canvas, scoreboard);
                BoardView::new(game.board(), &|id| game.state().stock(id)).draw(canvas, board.union(desk));
            }
        }
        let figures = Choice::Own(Action::Toggle(Popup::Figures));
        clicks.extend(figures::offer(canvas, Areas::new(raid, area).scoreboard).map(|()| figures));
        match self.popup {
            Some(Popup::Chart) => return self.draw_chart(canvas, area, self.scene(moment).map(|(it, _)| it.turn)),
            Some(Popup::Figures) => {
                let holdings = self.scene(moment).map(|(script, cue)| script.holdings(cue));
                let mut scoreboard = Scoreboard::after(raid, self.next_turn(moment));
                scoreboard.holdings = holdings.as_deref().unwrap_or(scoreboard.holdings);
                scoreboard.draw_figures(canvas, area);
                return Clicks::on(area, figures);
            }
            None => {}
        }
        clicks
    }

    fn keys<A: Copy + 'static>(&self, keys: Keymap<A>, action: fn(Action) -> A) -> Keymap<A> {
        let keys = keys
            .when(!self.turns.is_empty(), |keys| {
                let help = tr!("Show or hide each agent's chance of winning");
                keys.letter('c', action(Action::Toggle(Popup::Chart)), tr!("chances"), help)
            })
            .when(!self.turns.is_empty() && !self.is_imagined, |keys| {
                keys.letter(
                    'r',
                    action(Action::OpenReview),
                    tr!("review"),
                    tr!("See what each agent can learn from the game"),
                )
            })
            .when(self.raid.game.is_over(), |keys| self.ending.keys(keys, "", |it| action(Action::Watch(it))));
        figures::key(keys, action(Action::Toggle(Popup::Figures)))
    }

    fn box_closer(&self) -> Option<Action> {
        self.popup.map(Action::Toggle)
    }

    fn update(&mut self, action: Action, _: Moment) -> Option<Request> {
        match action {
            Action::Toggle(popup) => self.popup = Some(popup).filter(|&popup| self.popup != Some(popup)),
            Action::Watch(Highlight { turn, id, .. }) => {
                let (script, first) = &self.turns[turn];
                return script.beats_of(id).map(|beats| Request::PlayFrom(first + beats.start));
            }
            Action::OpenReview => return Some(Request::Review),
        }
        None
    }

    fn players(&self) -> &Agents {
        &self.raid.agents
    }

    fn new_start(&self, moment: Moment) -> String {
        take_over::raid_start(&self.raid.game, self.next_turn(moment))
    }

    fn take_over(&self, moment: Moment, agents: Agents) -> SavedGame {
        take_over::raid(&self.raid.game, self.next_turn(moment), agents, None)
    }
}
