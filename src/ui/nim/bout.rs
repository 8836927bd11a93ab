//! A game in progress on the screen: the move being put together, and the moves being shown one after
//! another. The game itself is always ahead.

use std::time::Duration;

use ratatui::text::Line;

use super::labels;
use super::move_editor::{Action, MoveEditor};
use super::piles::Piles;
use crate::language::tr_template;
use crate::nim::{Move, Position, Source};
use crate::play::nim::Tip;
use crate::seats::Duel;
use crate::ui::kit::{Context, next_frame};

/// How long stones stay marked: after a click, and when the computer has chosen them.
const GLIMPSE: Duration = Duration::from_millis(250);
const COMPUTERS_PAUSE: Duration = Duration::from_millis(1000);
const LEAVING: Duration = Duration::from_millis(450);

/// When marked stones start to leave, and when they are gone.
#[derive(Clone, Copy)]
struct Departure {
    start: Duration,
    end: Duration,
}

impl Departure {
    fn new(pause: Duration, cx: &Context) -> Self {
        let [start, end] = [pause, pause + LEAVING].map(|time| cx.now + time.div_f64(cx.settings.speed.into()));
        Self { start: if cx.settings.reduced_motion { end } else { start }, end }
    }

    fn progress(self, now: Duration) -> f32 {
        if now <= self.start { 0.0 } else { (now - self.start).div_duration_f32(self.end - self.start) }
    }
}

pub(super) struct Bout {
    pub(super) editor: MoveEditor,
    /// How many moves have been shown to their end.
    pub(super) shown: usize,
    /// The next move's stones, while they are on their way.
    departure: Option<Departure>,
    /// Whether the next move to be shown was made by a click, which gave no time to see it marked.
    is_clicked: bool,
}

impl Bout {
    /// The first `shown` moves of `duel` need no showing.
    pub(super) fn new(duel: &Duel, shown: usize) -> Self {
        Self {
            editor: MoveEditor::new(duel.game.position(), Source::Pile(0)),
            shown,
            departure: None,
            is_clicked: false,
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.departure.is_some()
    }

    pub(super) fn catch_up(&mut self, duel: &Duel) {
        (self.shown, self.departure) = (duel.game.moves().len(), None);
    }

    /// Returns a move once one is confirmed.
    pub(super) fn edit(&mut self, action: Action, duel: &Duel) -> Option<Move> {
        // A player who is ready need not wait, but a move aimed at piles still in motion is dropped.
        let was_moving = self.is_moving();
        self.catch_up(duel);
        if was_moving && matches!(action, Action::MakeAimedMove | Action::Make(_) | Action::Aim(_)) {
            return None;
        }
        self.is_clicked = action != Action::MakeAimedMove;
        self.editor.update(action, duel.game.position())
    }

    /// Moves have been made in `duel`.
    pub(super) fn start_turn(&mut self, duel: &Duel) {
        self.editor = MoveEditor::new(duel.game.position(), self.editor.play.source);
    }

    pub(super) fn aim_at(&mut self, tip: Option<Tip>) {
        if let Some(play) = tip.and_then(|tip| tip.play) {
            self.editor = MoveEditor::aimed(play);
        }
    }

    /// Ends the move on show if its time is up, and starts the next.
    pub(super) fn tick(&mut self, duel: &Duel, cx: &Context) {
        self.shown += usize::from(self.departure.take_if(|departure| cx.now >= departure.end).is_some());
        if self.departure.is_none() && self.shown < duel.game.moves().len() {
            let pause = match (duel.author(self.shown).bot, self.is_clicked) {
                (Some(_), _) => COMPUTERS_PAUSE,
                (None, true) => GLIMPSE,
                (None, false) => Duration::ZERO,
            };
            self.departure = Some(Departure::new(pause, cx));
        }
    }

    pub(super) fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.departure.map(|departure| departure.start.max(next_frame(now)))
    }

    /// The piles and the words under them. `position` is that after the moves shown.
    pub(super) fn picture<'a>(
        &self,
        duel: &Duel,
        position: &'a Position,
        tip: Option<Tip>,
        now: Duration,
    ) -> (Piles<'a>, Vec<Line<'static>>) {
        let (piles, shown) =
            (Piles { started_at: duel.game.position_after(0).largest(), ..Piles::new(position) }, self.shown);
        if let Some(departure) = self.departure {
            let marked = Some((duel.game.moves()[shown], labels::seat_ink(shown)));
            return (
                Piles { marked, leaving: departure.progress(now), ..piles },
                vec![labels::about_move(tr_template!("{name} takes {taking}."), duel, shown)],
            );
        }
        let last_move = || Some(labels::about_move(tr_template!("{name} took {taking}."), duel, shown.checked_sub(1)?));
        let words = vec![self.editor.line(position), tip.map(labels::tip).or_else(last_move).unwrap_or_default()];
        (self.editor.on(piles), words)
    }
}
