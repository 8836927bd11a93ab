//! A signalled turn: its summary, and the playing of all or part of its division.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::division::{self, Cue, Script};
use super::{labels, summary};
use crate::raid::Raid;
use crate::store::Settings;
use crate::ui::kit::{Action, Canvas, Context, Effect, Ink, Key, Keymap, Moment, Playback, Rulebook};
use crate::ui::widgets::list;

pub(super) struct Results {
    script: Script,
    cursor: usize,
    /// The beats being played, while any are.
    showing: Option<(Range<usize>, Playback)>,
}

impl Results {
    /// Opens on the summary of `turn`.
    pub(super) fn new(raid: &Raid, turn: usize) -> Self {
        Self { script: Script::new(&raid.game, turn), cursor: 0, showing: None }
    }

    pub(super) fn turn(&self) -> usize {
        self.script.turn
    }

    pub(super) fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    pub(super) fn play_all(&mut self, cx: &Context) {
        self.play(0..self.script.lengths().count(), cx);
    }

    fn play(&mut self, beats: Range<usize>, cx: &Context) {
        let lengths = self.script.lengths().take(beats.end).skip(beats.start);
        self.showing = Some((beats, Playback::new(lengths, cx.settings, cx.now)));
    }

    fn cue(&self, now: Duration) -> Cue {
        self.showing.as_ref().map_or(Cue::END, |(beats, playback)| {
            let moment = playback.moment(now);
            self.script.cue(Moment { beat: beats.start + moment.beat, ..moment })
        })
    }

    /// `leave` adds the keys that leave the summary, which depend on who shows it.
    pub(super) fn keys(&self, now: Duration, leave: impl FnOnce(Keymap) -> Keymap) -> Keymap {
        match &self.showing {
            Some((_, playback)) => playback
                .keys(Keymap::new("Division", Rulebook::Raid), now)
                .alias(Key::Down, Action::Slower)
                .alias(Key::Up, Action::Faster)
                .enter("skip to summary", "Skip to the summary of the turn")
                .alias(Key::Esc, Action::Confirm),
            None => leave(Keymap::new("Summary", Rulebook::Raid))
                .when(!self.script.divisions.is_empty(), |keys| {
                    keys.up_down("choose", "Choose a compartment and read its story").letter(
                        ' ',
                        Action::Proceed,
                        "watch it",
                        "Watch the chosen compartment again",
                    )
                })
                .letter('w', Action::Watch, "watch all", "Watch the whole turn again")
                .paging(),
        }
    }

    /// Returns an action that it has no use for.
    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Action> {
        let divisions = &self.script.divisions;
        match (&mut self.showing, action) {
            (Some(_), Action::Confirm) => self.showing = None,
            (Some((_, playback)), _) => {
                playback.update(action, cx.now);
                // The next division starts at the speed that was chosen for this one.
                cx.ask(Effect::Configure(Settings { speed: playback.speed(), ..cx.settings }));
            }
            (None, Action::Watch) => self.play_all(cx),
            (None, Action::Proceed) => self.play(self.script.beats_of(self.cursor), cx),
            (None, Action::Pick(index)) if index == self.cursor => self.play(self.script.beats_of(index), cx),
            (None, Action::Compartment(id) | Action::Page(id)) => {
                self.cursor = divisions.iter().position(|it| it.id() >= id)?
            }
            (None, Action::Confirm | Action::Back | Action::Left | Action::Right) => {
                return Some(action);
            }
            (None, _) => self.cursor = list::moved(self.cursor, divisions.len(), action),
        }
        None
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
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, raid: &Raid, clock: Line, now: Duration) {
        let cue = self.cue(now);
        let mut status = Line::from(self.script.status(cue));
        status
            .extend(self.showing.as_ref().map(|(_, playback)| Ink::Accent.bold(format!(" {}", playback.status(now)))));
        status.extend(clock);
        labels::header(canvas, &mut area, raid, self.turn(), status);
        match self.showing {
            Some(_) => division::draw(canvas, area, raid, &self.script, cue),
            None => summary::draw(canvas, area, raid, &self.script, self.cursor),
        }
    }
}
