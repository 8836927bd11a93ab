//! A game of Nim in progress, and its review once it is over.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::composer::MoveEditor;
use super::move_list::MoveList;
use super::piles::Piles;
use super::{labels, review, tableau};
use crate::chance;
use crate::narrate::nim as phrases;
use crate::nim::{Duel, Move, Source};
use crate::store::{NimSave, Save};
use crate::ui::kit::{Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, Route, Rulebook, Screen, next_frame};
use crate::ui::widgets::{dialog, list};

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

pub(crate) struct Table {
    save: NimSave,
    seed: u64,
    composer: MoveEditor,
    /// The last move, until its stones are gone.
    departure: Option<Departure>,
    has_coach: bool,
    /// The tips given for this position.
    tips: usize,
    /// The move on show, once the game is over.
    reviewed: usize,
}

impl Table {
    pub(crate) fn new(save: NimSave) -> Self {
        let composer = MoveEditor::new(save.duel.game.position(), Source::Pile(0));
        let seed = save.seed.unwrap_or_else(chance::fresh_seed);
        let mut table = Self { save, seed, composer, departure: None, has_coach: false, tips: 0, reviewed: 0 };
        table.start_turn();
        table
    }

    fn duel(&self) -> &Duel {
        &self.save.duel
    }

    fn is_reviewing(&self) -> bool {
        self.duel().game.position().is_over() && self.departure.is_none()
    }

    fn start_turn(&mut self) {
        let game = &self.save.duel.game;
        self.composer = MoveEditor::new(game.position(), self.composer.play.source);
        self.tips = 0;
        self.reviewed = self.duel().first_blunder().unwrap_or(game.moves().len().saturating_sub(1));
    }

    fn make(&mut self, play: Move, pause: Duration, cx: &mut Context) {
        if self.save.duel.game.play(play).is_ok() {
            cx.ask(Effect::Save);
            self.departure = Some(Departure::new(pause, cx));
            self.start_turn();
        }
    }

    /// Ends the move on show, and lets the computer answer if it is its turn.
    fn move_on(&mut self, cx: &mut Context) {
        self.departure = None;
        let game = &self.duel().game;
        let chance = &mut chance::for_decision(self.seed, game.moves().len() as u64);
        if let Some(play) =
            self.duel().players[game.mover()].bot.and_then(|level| level.choose(game.position(), chance))
        {
            self.make(play, COMPUTERS_PAUSE, cx);
        }
    }

    /// The last move that a person made.
    fn undoable(&self) -> Option<usize> {
        let moves = self.duel().game.moves().len();
        (moves.saturating_sub(2)..moves).rfind(|&index| self.duel().author(index).bot.is_none())
    }

    fn undo(&mut self, cx: &mut Context) {
        let Some(index) = self.undoable() else { return };
        if self.duel().game.position().is_over() {
            // A finished game stays as it ended.
            cx.ask(self.again_from(index));
        } else {
            let play = self.duel().game.moves()[index];
            (self.save.duel, self.departure) = (self.duel().rewound(index), None);
            cx.ask(Effect::Save);
            self.start_turn();
            self.composer = MoveEditor::aimed(play);
        }
    }

    fn tip(&mut self) {
        let position = self.save.duel.game.position();
        let count = phrases::tips(position).len();
        self.tips = count.min(self.tips + 1);
        if let Some(&play) = position.winning_moves().first().filter(|_| self.tips == count) {
            self.composer = MoveEditor::aimed(play);
        }
    }

    /// A new game, from the position after `moves` moves of this one.
    fn again_from(&self, moves: usize) -> Effect {
        let seed = self.save.seed.map(|seed| seed.wrapping_add(1));
        Effect::Replace(Route::play(Save::Nim(NimSave { duel: self.duel().rewound(moves), seed })))
    }

    fn draw_play(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) {
        let (duel, game) = (self.duel(), &self.duel().game);
        let played = game.moves().len() - usize::from(self.departure.is_some());
        let position = game.position_after(played);
        let mut piles = Piles { started_at: game.position_after(0).largest(), ..Piles::new(&position) };
        let announce = |index: usize, verb| {
            Line::from(vec![
                labels::name(duel, index),
                format!(" {verb} {}.", phrases::taking(game.moves()[index])).into(),
            ])
        };
        let words = match self.departure {
            Some(departure) => {
                piles.marked = Some((game.moves()[played], labels::seat_ink(played)));
                piles.leaving = departure.progress(now);
                vec![announce(played, "takes")]
            }
            None => {
                piles.cursor = Some(self.composer.play.source);
                piles.marked = self.composer.legal(&position).map(|play| (play, Ink::Accent));
                let tips = phrases::tips(&position);
                let second = match self.tips.checked_sub(1) {
                    Some(tip) => {
                        vec![Ink::Good.bold(format!("Tip {} of {}: ", tip + 1, tips.len())), tips[tip].clone().into()]
                            .into()
                    }
                    None => played.checked_sub(1).map(|last| announce(last, "took")).unwrap_or_default(),
                };
                vec![self.composer.line(&position), second]
            }
        };

        let is_yours = duel.author(played).bot.is_none() && duel.author(played + 1).bot.is_some();
        let status = if is_yours {
            vec![labels::seat_ink(played).bold("Your move")]
        } else {
            vec![labels::name(duel, played), " to move".into()]
        };
        labels::header(canvas, &mut area, duel, status);
        let (side, prompt) = tableau::draw(canvas, area, piles, self.has_coach, words);
        canvas.clickable(prompt, Action::Confirm);
        MoveList { duel, length: played, reviewed: None }.draw(canvas, side);
    }

    fn draw_review(&self, canvas: &mut Canvas, mut area: Rect) {
        let duel = self.duel();
        labels::header(canvas, &mut area, duel, "Game over");
        dialog::banner(canvas, &mut area, &phrases::outcome(duel), labels::seat_ink(duel.game.winner().unwrap_or(0)));
        review::draw(canvas, area, duel, self.reviewed, 0.0, self.has_coach);
        let retry = duel.first_blunder().map(|_| ("b", "try again from the first blunder", Action::Retry));
        let prompts: Vec<_> = [("Space", "rematch", Action::Proceed)].into_iter().chain(retry).collect();
        dialog::prompts(canvas, area.cut_bottom(1), Ink::Accent, &prompts);
    }
}

impl Screen for Table {
    fn keys(&self, _now: Duration) -> Keymap {
        let keys = if self.is_reviewing() {
            Keymap::new("Review", Rulebook::Nim)
                .up_down("move", "Look at another move")
                .letter(' ', Action::Proceed, "rematch", "Play again from the same piles")
                .letter('w', Action::Replay, "watch the replay", "Watch the game again")
                .when(self.duel().first_blunder().is_some(), |keys| {
                    keys.letter('b', Action::Retry, "", "Try again from the first blunder")
                        .alias(Key::Tab, Action::Retry)
                })
                .paging()
        } else {
            MoveEditor::keys(Keymap::new("Nim", Rulebook::Nim)).letter(
                't',
                Action::Tip,
                "tip",
                "Get a tip; each press tells more",
            )
        };
        keys.letter('c', Action::Coach, "coach", "Show or hide the coach")
            .when(self.undoable().is_some(), |keys| keys.letter('u', Action::Undo, "undo", "Take back your last move"))
            .escape("menu", "Back to the menu; the game is kept")
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Back => cx.ask(Effect::Close),
            Action::Coach => self.has_coach = !self.has_coach,
            Action::Replay => cx.ask(Effect::Open(Route::replay(Save::Nim(self.save.clone())))),
            Action::Undo => self.undo(cx),
            Action::Proceed => cx.ask(self.again_from(0)),
            Action::Retry => cx.ask(self.again_from(self.duel().first_blunder().unwrap_or(0))),
            _ if self.is_reviewing() => {
                self.reviewed = list::moved(self.reviewed, self.duel().game.moves().len(), action)
            }
            _ => {
                // A player who is ready need not wait, but a move aimed at piles still in motion is dropped.
                let was_moving = self.departure.is_some();
                for _ in 0..2 {
                    if self.departure.is_some() {
                        self.move_on(cx);
                    }
                }
                if self.departure.is_some()
                    || was_moving && matches!(action, Action::Confirm | Action::Take(_) | Action::Aim(_))
                {
                    return;
                }
                if action == Action::Tip {
                    self.tip();
                } else if let Some(play) = self.composer.update(action, self.save.duel.game.position()) {
                    self.make(play, if action == Action::Confirm { Duration::ZERO } else { GLIMPSE }, cx);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) {
        if self.is_reviewing() { self.draw_review(canvas, area) } else { self.draw_play(canvas, area, now) }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.departure.is_none_or(|departure| cx.now >= departure.end) {
            self.move_on(cx);
        }
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.departure.map(|departure| departure.start.max(next_frame(now)))
    }

    fn save(&self, _now: Duration) -> Option<Save> {
        Some(Save::Nim(self.save.clone()))
    }
}
