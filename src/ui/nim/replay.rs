//! A game of Nim for the replay viewer.
//!
//! In beat `n` the stones of the move before leave, and then move `n` stands marked with
//! its verdict, which is where a step stops.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{labels, review};
use crate::games::GameKind;
use crate::language::tr;
use crate::nim::{Help, Level, Verdict};
use crate::play::nim::Study;
use crate::play::{Route, SavedGame, take_over};
use crate::seats::{Duel, Roster};
use crate::ui::kit::{Canvas, Clicks, Keymap, Moment};
use crate::ui::viewer::{Choice, Mark, Replay, Request};

const BEAT: Duration = Duration::from_millis(2400);
/// The share of a beat in which stones leave.
const LEAVING: f32 = 0.2;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    ToggleCoach,
    Study,
}

pub(crate) struct NimReplay {
    duel: Duel,
    help: Option<[Help; 2]>,
    has_coach: bool,
}

impl NimReplay {
    pub(crate) fn new(duel: Duel, help: Option<[Help; 2]>) -> Self {
        Self { duel, help, has_coach: false }
    }

    fn moves(&self) -> usize {
        self.duel.game.moves().len()
    }

    /// The move on show, and how far its stones have gone.
    fn scene(moment: Moment) -> (usize, f32) {
        match moment.beat.checked_sub(1) {
            Some(before) if moment.progress < LEAVING => (before, moment.progress / LEAVING),
            _ => (moment.beat, 0.0),
        }
    }
}

impl Replay for NimReplay {
    type Action = Action;
    type Level = Level;

    const GAME: GameKind = GameKind::Nim;

    fn chapter_word() -> &'static str {
        tr!("move")
    }

    fn legend() -> &'static str {
        tr!("✗ blunder")
    }

    fn lengths(&self) -> Vec<Duration> {
        vec![BEAT; self.moves() + 1]
    }

    fn chapters(&self) -> Vec<usize> {
        (0..self.moves()).collect()
    }

    fn marks(&self) -> Vec<Mark> {
        let (sign, ink) = labels::verdict(Verdict::Blunder);
        let verdicts = self.duel.game.verdicts().iter().enumerate();
        verdicts
            .filter(|&(_, &verdict)| verdict == Verdict::Blunder)
            .map(|(beat, _)| Mark { beat, sign: ink.bold(sign) })
            .collect()
    }

    fn swing(&self) -> Option<usize> {
        self.duel.game.last_blunder()
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, moment: Moment) -> Clicks<Choice<Action>> {
        let (index, leaving) = Self::scene(moment);
        let status = if index < self.moves() {
            tr!("Replay · move {number} of {moves}", number = index + 1, moves = self.moves())
        } else {
            tr!("Replay · the end").to_owned()
        };
        labels::header(canvas, &mut area, &self.duel, status);
        review::draw(canvas, area, &self.duel, index, leaving, self.has_coach).map(Choice::Chapter)
    }

    fn keys<A: Copy + 'static>(&self, keys: Keymap<A>, action: fn(Action) -> A) -> Keymap<A> {
        keys.letter('a', action(Action::Study), tr!("study"), tr!("Try other moves from here, on the study board"))
            .letter('c', action(Action::ToggleCoach), tr!("coach"), tr!("Show or hide the coach"))
    }

    fn update(&mut self, action: Action, moment: Moment) -> Option<Request> {
        match action {
            Action::ToggleCoach => self.has_coach = !self.has_coach,
            Action::Study => {
                return Some(Request::Open(Route::study(Study::of_game(&self.duel, Self::scene(moment).0))));
            }
        }
        None
    }

    fn players(&self) -> &Roster<Level> {
        &self.duel.players
    }

    fn new_start(&self, moment: Moment) -> String {
        take_over::nim_start(&self.duel.game, Self::scene(moment).0)
    }

    fn take_over(&self, moment: Moment, players: Roster<Level>) -> SavedGame {
        take_over::nim(&self.duel.game, self.help, Self::scene(moment).0, players)
    }
}
