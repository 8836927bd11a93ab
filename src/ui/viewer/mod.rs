//! The replay viewer, for a film of either game.

mod film;
mod timeline;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use self::film::{Film, Mark};
use super::kit::{Action, Canvas, Context, Cut, Effect, Key, Keymap, Playback, Route, Screen};
use super::widgets::{dialog, list};
use crate::store::Settings;

pub(super) struct Viewer<F> {
    film: F,
    playback: Playback,
    /// The first beat of each turn or move.
    chapters: Vec<usize>,
    marks: Vec<Mark>,
    /// The chosen way to take over, while that is being asked.
    taking_over: Option<usize>,
}

impl<F: Film> Viewer<F> {
    pub(super) fn new(film: F, settings: Settings, now: Duration) -> Self {
        Self {
            playback: Playback::new(film.lengths(), settings, now).repeating(),
            chapters: film.chapters(),
            marks: film.marks(),
            film,
            taking_over: None,
        }
    }

    /// The seats that the player can take over; `None` keeps the players as they were.
    fn seat_choices(&self) -> Vec<Option<usize>> {
        let as_they_were = self.film.has_people().then_some(None);
        as_they_were.into_iter().chain((0..self.film.names().len()).map(Some)).collect()
    }

    fn choose_seat(&mut self, cursor: usize, action: Action, cx: &mut Context) {
        let choices = self.seat_choices();
        let cursor = list::turned(cursor, choices.len(), action);
        self.taking_over = Some(cursor).filter(|_| action != Action::Back);
        if matches!(action, Action::Confirm | Action::Pick(_)) {
            let save = self.film.take_over(self.playback.moment(cx.now), choices[cursor]);
            cx.ask(Effect::Replace(Route::play(save)));
        }
    }
}

impl<F: Film> Screen for Viewer<F> {
    fn keys(&self, now: Duration) -> Keymap {
        if self.taking_over.is_some() {
            return Keymap::new("Take over", F::RULEBOOK)
                .up_down("choose", "Choose who plays")
                .enter("play", "Start the new game")
                .escape("back", "Back to the replay");
        }
        let keys = self.playback.keys(Keymap::new("Replay", F::RULEBOOK), now);
        let keys = keys
            .up_down(F::CHAPTER, "Go to the one before, or the next")
            .alias(Key::Char('['), Action::Up)
            .alias(Key::Char(']'), Action::Down)
            .alias(Key::PageUp, Action::Up)
            .alias(Key::PageDown, Action::Down)
            .letter('t', Action::Confirm, "take over", "Take over from here, in a new game")
            .alias(Key::Enter, Action::Confirm);
        self.film
            .keys(keys)
            .keys([(Key::Home, Action::First), (Key::End, Action::Last)], "start/end", "Go to the start, or the end")
            .escape("back", "Leave the replay")
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        if let Some(cursor) = self.taking_over {
            return self.choose_seat(cursor, action, cx);
        }
        let beat = self.playback.moment(cx.now).beat;
        let target = match action {
            Action::Up => self.chapters.iter().rfind(|&&first| first < beat).copied().or(Some(0)),
            Action::Down => self.chapters.iter().find(|&&first| first > beat).copied().or(Some(usize::MAX)),
            Action::Pick(chapter) if F::LISTS_CHAPTERS => self.chapters.get(chapter).copied(),
            _ => None,
        };
        match (target, action) {
            (Some(beat), _) => self.playback.update(Action::Seek(beat), cx.now),
            (_, Action::Back) => cx.ask(Effect::Close),
            (_, Action::Confirm) => {
                self.playback.pause(cx.now);
                self.taking_over = Some(0);
            }
            _ => {
                self.playback.update(action, cx.now);
                cx.effects.extend(self.film.update(action).map(Effect::Open));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, whole: Rect, now: Duration) {
        let (mut area, moment) = (whole, self.playback.moment(now));
        timeline::draw(
            canvas,
            area.cut_bottom(1).padded(1),
            &self.playback,
            &self.chapters,
            &self.marks,
            F::LEGEND,
            now,
        );
        self.film.draw(canvas, area, moment);

        if let Some(cursor) = self.taking_over {
            let names = self.film.names();
            let label = |seat: Option<usize>| {
                seat.map_or("The same players go on".to_owned(), |seat| {
                    format!("I play {}, against the computer", names[seat])
                })
            };
            let labels: Vec<String> = self.seat_choices().into_iter().map(label).collect();
            let note = format!("A new game starts {}. This one stays as it is.", self.film.place(moment));
            dialog::menu(canvas, whole, "Take over from here", &note, &labels, cursor);
        }
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.playback.next_tick(now)
    }

    fn pause(&mut self, now: Duration) {
        self.playback.pause(now);
    }
}
