//! The replay viewer, for any game.

mod replay;
mod timeline;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use self::replay::{Mark, Replay};
use super::kit::playback::Control;
use super::kit::{Canvas, Clicks, Context, Cut, Effect, Key, Keymap, Playback, Route, Screen, ScreenId, Step};
use super::widgets::dialog;

#[derive(Clone, Copy)]
pub(super) enum Action<G> {
    Playback(Control),
    GoToChapter(Step),
    OfThisGame(G),
    AskToTakeOver,
    ChooseSeat(Step),
    /// With the choice at this index.
    TakeOver(usize),
    KeepWatching,
    Leave,
}

pub(super) struct Viewer<R> {
    replay: R,
    playback: Playback,
    /// The first beat of each turn or move.
    chapters: Vec<usize>,
    marks: Vec<Mark>,
    /// The chosen way to take over, while that is being asked.
    taking_over: Option<usize>,
    /// What is doubtful about the game's file.
    warning: Option<String>,
}

impl<R: Replay> Viewer<R> {
    pub(super) fn new(replay: R, warning: Option<String>, cx: &Context) -> Self {
        Self {
            playback: Playback::new(replay.lengths(), cx.settings, cx.now).repeating(),
            chapters: replay.chapters(),
            marks: replay.marks(),
            replay,
            taking_over: None,
            warning,
        }
    }

    /// The seats that the player can take over; `None` keeps the players as they were.
    fn seat_choices(&self) -> Vec<Option<usize>> {
        let as_they_were = self.replay.has_people().then_some(None);
        as_they_were.into_iter().chain((0..self.replay.names().len()).map(Some)).collect()
    }

    /// The beat that `step` leads to from `beat`.
    fn chapter(&self, step: Step, beat: usize) -> usize {
        let started = self.chapters.partition_point(|&first| first <= beat);
        let chapter = match step {
            Step::Previous => self.chapters.partition_point(|&first| first < beat).saturating_sub(1),
            Step::Next => started,
            Step::PageBack | Step::PageOn | Step::First | Step::Last | Step::To(_) => {
                step.along(started.saturating_sub(1), self.chapters.len())
            }
        };
        self.chapters.get(chapter).copied().unwrap_or(usize::MAX)
    }
}

impl<R: Replay> Screen for Viewer<R> {
    type Action = Action<R::Action>;

    fn keys(&self, now: Duration) -> Keymap<Self::Action> {
        if let Some(choice) = self.taking_over {
            return Keymap::new(ScreenId::TakeOver(R::GAME))
                .up_down(Action::ChooseSeat, "choose", "Choose who plays")
                .enter(Action::TakeOver(choice), "play", "Start the new game")
                .escape(Action::KeepWatching, "back", "Back to the replay");
        }
        let [previous, next] = [Step::Previous, Step::Next].map(Action::GoToChapter);
        let keys = self
            .playback
            .keys(ScreenId::Replay(R::GAME), now)
            .map(Action::Playback)
            .up_down(Action::GoToChapter, R::CHAPTER, "Go to the one before, or the next")
            .alias(Key::Char('['), previous)
            .alias(Key::Char(']'), next)
            .alias(Key::PageUp, previous)
            .alias(Key::PageDown, next)
            .letter('t', Action::AskToTakeOver, "take over", "Take over from here, in a new game")
            .or(Key::Enter);
        let ends = [(Key::Home, Action::Playback(Control::ToStart)), (Key::End, Action::Playback(Control::ToEnd))];
        self.replay.keys(keys, Action::OfThisGame).keys(ends, "start/end", "Go to the start, or the end").escape(
            Action::Leave,
            "back",
            "Leave the replay",
        )
    }

    fn update(&mut self, action: Self::Action, cx: &mut Context) {
        let moment = self.playback.moment(cx.now);
        match action {
            Action::Playback(control) => self.playback.update(control, cx.now),
            Action::GoToChapter(step) => self.playback.update(Control::Seek(self.chapter(step, moment.beat)), cx.now),
            Action::OfThisGame(action) => cx.effects.extend(self.replay.update(action).map(Effect::Open)),
            Action::AskToTakeOver => {
                self.playback.pause(cx.now);
                self.taking_over = Some(0);
            }
            Action::ChooseSeat(step) => {
                self.taking_over = self.taking_over.map(|choice| step.around(choice, self.seat_choices().len()))
            }
            Action::TakeOver(choice) => {
                cx.ask(Effect::Replace(Route::play(self.replay.take_over(moment, self.seat_choices()[choice]))));
            }
            Action::KeepWatching => self.taking_over = None,
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, whole: Rect, now: Duration) -> Clicks<Self::Action> {
        let (mut area, moment) = (whole, self.playback.moment(now));
        let row = area.cut_bottom(1).padded(1);
        let mut clicks = timeline::draw(canvas, row, &self.playback, &self.chapters, &self.marks, R::LEGEND, now)
            .map(Action::Playback);
        clicks.extend(self.replay.draw(canvas, area, moment).map(Action::GoToChapter));

        let Some(choice) = self.taking_over else { return clicks };
        let names = self.replay.names();
        let label = |seat: Option<usize>| {
            seat.map_or("The same players go on".to_owned(), |seat| {
                format!("I play {}, against the computer", names[seat])
            })
        };
        let labels: Vec<String> = self.seat_choices().into_iter().map(label).collect();
        let note = format!("{} This one stays as it is.", self.replay.new_start(moment));
        dialog::menu(canvas, whole, "Take over from here", &note, &labels, choice).map(Action::TakeOver)
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.playback.next_tick(now)
    }

    fn pause(&mut self, now: Duration) {
        self.playback.pause(now);
    }

    fn notice(&self) -> Option<String> {
        self.warning.clone()
    }
}
