//! A signalled turn: its summary, and the playing of all or part of its division.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::areas::Areas;
use super::board::BoardLayout;
use super::division::{self, Cue, Script};
use super::{labels, summary};
use crate::language::tr;
use crate::raid::{CompartmentId, Division};
use crate::seats::Raid;
use crate::store::Settings;
use crate::ui::kit::playback::Control;
use crate::ui::kit::{Canvas, Clicks, Context, Direction, Effect, Ink, Key, Keymap, Moment, Playback, ScreenId};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Playback(Control),
    SkipToSummary,
    MoveCursor(Direction),
    ChooseCompartment(CompartmentId),
    WatchCompartment,
    WatchTurn,
}

pub(super) struct Results {
    script: Script,
    /// `None` if nobody left home.
    cursor: Option<CompartmentId>,
    /// The beats being played, while any are.
    showing: Option<(Range<usize>, Playback)>,
    is_a_glimpse: bool,
}

impl Results {
    /// Opens on the summary of `turn`.
    pub(super) fn new(raid: &Raid, turn: usize) -> Self {
        let script = Script::new(&raid.game, turn);
        Self { cursor: script.busiest().map(Division::id), script, showing: None, is_a_glimpse: false }
    }

    /// Plays what happened in `id`, and nothing more.
    pub(super) fn glimpse(raid: &Raid, turn: usize, id: CompartmentId, cx: &mut Context) -> Self {
        let mut results = Self { cursor: Some(id), is_a_glimpse: true, ..Self::new(raid, turn) };
        results.update(Action::WatchCompartment, raid, cx);
        results
    }

    /// Whether it has nothing more to show.
    pub(super) fn is_spent(&self) -> bool {
        self.is_a_glimpse && !self.is_showing()
    }

    pub(super) fn turn(&self) -> usize {
        self.script.turn
    }

    pub(super) fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    fn play(&mut self, beats: Range<usize>, cx: &Context) {
        let lengths = self.script.lengths().take(beats.end).skip(beats.start);
        self.showing = Some((beats, Playback::new(lengths, cx.settings, cx.now)));
    }

    fn cue(&self, now: Duration) -> Cue {
        self.showing.as_ref().map_or(Cue::END, |(beats, playback)| {
            let moment = playback.moment(now);
            let mut cue = self.script.cue(Moment { beat: beats.start + moment.beat, ..moment });
            cue.chosen = self.cursor.filter(|_| beats.start > 0);
            cue
        })
    }

    /// `leave` adds the keys that leave the summary, which depend on who shows it.
    pub(super) fn keys<A: Copy + 'static>(
        &self,
        now: Duration,
        action: fn(Action) -> A,
        leave: impl FnOnce(Keymap<A>) -> Keymap<A>,
    ) -> Keymap<A> {
        match &self.showing {
            Some((_, playback)) => playback
                .keys(ScreenId::Division, now)
                .alias(Key::Down, Control::Slower)
                .alias(Key::Up, Control::Faster)
                .map(Action::Playback)
                .when(self.is_a_glimpse, |keys| keys.enter(Action::SkipToSummary, tr!("back"), tr!("Back to the game")))
                .when(!self.is_a_glimpse, |keys| {
                    keys.enter(Action::SkipToSummary, tr!("skip to summary"), tr!("Skip to the summary of the turn"))
                })
                .or(Key::Esc)
                // A lone person's seal leads straight here.
                .not_when_held()
                .map(action),
            None => leave(Keymap::new(ScreenId::Summary))
                .when(!self.script.divisions.is_empty(), |keys| {
                    keys.arrows(
                        |way| action(Action::MoveCursor(way)),
                        tr!("choose"),
                        tr!("Choose a compartment and read its story"),
                    )
                    .letter(
                        ' ',
                        action(Action::WatchCompartment),
                        tr!("watch it"),
                        tr!("Watch the chosen compartment again"),
                    )
                })
                .letter('w', action(Action::WatchTurn), tr!("watch all"), tr!("Watch the whole turn again")),
        }
    }

    pub(super) fn update(&mut self, action: Action, raid: &Raid, cx: &mut Context) {
        match action {
            Action::Playback(control) => {
                let Some((_, playback)) = &mut self.showing else { return };
                playback.update(control, cx.now);
                // The next division starts at the speed that was chosen for this one.
                cx.ask(Effect::Configure(Settings { speed: playback.speed(), ..cx.settings }));
            }
            Action::SkipToSummary => self.showing = None,
            Action::MoveCursor(direction) => {
                let layout = BoardLayout::new(raid.game.board(), Areas::of_screen(raid, cx.area).board);
                self.cursor = self.cursor.map(|id| layout.neighbour(id, direction));
            }
            Action::ChooseCompartment(id) => self.cursor = Some(id),
            Action::WatchCompartment => {
                if let Some(beats) = self.cursor.and_then(|id| self.script.beats_of(id)) {
                    self.play(beats, cx);
                }
            }
            Action::WatchTurn => self.play(0..self.script.lengths().count(), cx),
        }
    }

    /// Whether the playing has just come to its end.
    pub(super) fn tick(&mut self, now: Duration) -> bool {
        self.showing.take_if(|(_, playback)| playback.has_run_out(now)).is_some()
    }

    pub(super) fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.showing.as_ref()?.1.next_tick(now)
    }

    pub(super) fn pause(&mut self, now: Duration) {
        if let Some((_, playback)) = &mut self.showing {
            playback.pause(now);
        }
    }

    /// `clock` ends the header, if one is running.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        raid: &Raid,
        clock: Line,
        now: Duration,
    ) -> Clicks<Action> {
        let cue = self.cue(now);
        let mut status = Line::from(self.script.status(cue));
        status
            .extend(self.showing.as_ref().map(|(_, playback)| Ink::Accent.bold(format!(" {}", playback.status(now)))));
        status.extend(clock);
        labels::header(canvas, &mut area, raid, self.turn(), status);
        if self.is_showing() {
            division::draw(canvas, area, raid, &self.script, cue);
            return Clicks::none();
        }
        let meaning = |id| {
            if Some(id) == self.cursor { Action::WatchCompartment } else { Action::ChooseCompartment(id) }
        };
        summary::draw(canvas, area, raid, &self.script, self.cursor).map(meaning)
    }
}
