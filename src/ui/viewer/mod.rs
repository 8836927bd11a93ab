//! The replay viewer, for any game.

mod replay;
pub(super) mod take_over;
mod timeline;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use self::replay::{Choice, Mark, Replay, Request};
use self::take_over::{Answer, TakeOver};
use super::kit::playback::Control;
use super::kit::{
    Canvas, Clicks, Context, Cut, Effect, Key, Keymap, Moment, Playback, Route, Screen, ScreenId, Step, share_help,
};
use crate::language::tr;
use crate::play::SavedGame;

#[derive(Clone, Copy)]
pub(super) enum Action<G> {
    Playback(Control),
    GoToChapter(Step),
    OfThisGame(G),
    AskToTakeOver,
    TakeOver(take_over::Action),
    Share,
    Leave,
}

pub(super) struct Viewer<R: Replay> {
    replay: R,
    playback: Playback,
    /// The first beat of each turn or move.
    chapters: Vec<usize>,
    marks: Vec<Mark>,
    taking_over: Option<TakeOver<R::Level>>,
    /// `None` for a game that was never played.
    game: Option<SavedGame>,
}

impl<R: Replay> Viewer<R> {
    pub(super) fn new(replay: R, game: Option<SavedGame>, cx: &Context) -> Self {
        Self {
            playback: Playback::new(replay.lengths(), cx.settings, cx.now).repeating(),
            chapters: replay.chapters(),
            marks: replay.marks(),
            replay,
            taking_over: None,
            game,
        }
    }

    pub(super) fn starting_at(mut self, chapter: usize, cx: &Context) -> Self {
        self.playback.update(Control::Seek(self.chapter(Step::To(chapter), 0)), cx.now);
        self
    }

    fn take_over(&mut self, action: take_over::Action, moment: Moment, cx: &mut Context) {
        let Some(question) = &mut self.taking_over else { return };
        match question.update(action) {
            Some(Answer::Play(players)) => cx.ask(Effect::Replace(Route::play(self.replay.take_over(moment, players)))),
            Some(Answer::Cancel) => self.taking_over = None,
            None => {}
        }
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
        if let Some(question) = &self.taking_over {
            return question.keys(R::GAME).map(Action::TakeOver);
        }
        let [previous, next] = [Step::Previous, Step::Next].map(Action::GoToChapter);
        let keys = self
            .playback
            .keys(ScreenId::Replay(R::GAME), now)
            .map(Action::Playback)
            .up_down(Action::GoToChapter, R::chapter_word(), tr!("Go back or forward by a turn or a move"))
            .alias(Key::Char('['), previous)
            .alias(Key::Char(']'), next)
            .alias(Key::PageUp, previous)
            .alias(Key::PageDown, next);
        // At the end, what to do next matters more than how to move about.
        let deferred = if self.playback.is_in_last_beat(now) { keys.bindings().len() } else { 0 };
        let ends = [(Key::Home, Action::Playback(Control::ToStart)), (Key::End, Action::Playback(Control::ToEnd))];
        let to_the_swing = self.replay.swing().map(|chapter| Action::GoToChapter(Step::To(chapter)));
        let keys = keys.with(to_the_swing, |keys, action| {
            keys.letter('g', action, tr!("swing"), tr!("Go to where the game swung most"))
        });
        let keys = self
            .replay
            .keys(keys, Action::OfThisGame)
            .when(self.game.is_some(), |keys| keys.letter('x', Action::Share, tr!("share"), share_help()))
            .letter('t', Action::AskToTakeOver, tr!("take over"), tr!("Take over from here, in a new game"))
            .or(Key::Enter)
            .deferring(deferred)
            .keys(ends, tr!("start/end"), tr!("Go to the start, or the end"))
            .escape(Action::Leave, tr!("back"), tr!("Leave the replay"));
        keys.with(self.replay.box_closer(), |keys, it| {
            keys.first(Key::Esc, Action::OfThisGame(it), tr!("back"), tr!("Go back"))
        })
    }

    fn update(&mut self, action: Self::Action, cx: &mut Context) {
        let moment = self.playback.moment(cx.now);
        match action {
            Action::Playback(control) => self.playback.update(control, cx.now),
            Action::GoToChapter(step) => self.playback.update(Control::Seek(self.chapter(step, moment.beat)), cx.now),
            Action::OfThisGame(action) => match self.replay.update(action, moment) {
                Some(Request::Open(route)) => cx.ask(Effect::Open(route)),
                Some(Request::Review) => cx.effects.extend(self.game.clone().map(Route::RaidReview).map(Effect::Open)),
                Some(Request::PlayFrom(beat)) => self.playback.update(Control::PlayFrom(beat), cx.now),
                None => {}
            },
            Action::AskToTakeOver => {
                self.playback.pause(cx.now);
                self.taking_over = Some(TakeOver::new(self.replay.players(), None));
            }
            Action::TakeOver(action) => self.take_over(action, moment, cx),
            Action::Share => cx.effects.extend(self.game.clone().map(Effect::Share)),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, whole: Rect, now: Duration) -> Clicks<Self::Action> {
        let (mut area, moment) = (whole, self.playback.moment(now));
        let row = area.cut_bottom(1).padded(1);
        let mut clicks = timeline::draw(canvas, row, &self.playback, &self.chapters, &self.marks, R::legend(), now)
            .map(Action::Playback);
        clicks.extend(self.replay.draw(canvas, area, moment).map(|choice| match choice {
            Choice::Chapter(step) => Action::GoToChapter(step),
            Choice::Own(action) => Action::OfThisGame(action),
        }));

        let Some(question) = &self.taking_over else { return clicks };
        question.draw(canvas, whole, &self.replay.new_start(moment)).map(Action::TakeOver)
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.playback.next_tick(now)
    }

    fn pause(&mut self, now: Duration) {
        self.playback.pause(now);
    }

    fn notice(&self) -> Option<String> {
        self.game.as_ref()?.warning()
    }
}
