//! What a screen is, and what it may ask of the program.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{Canvas, Clicks, Keymap};
use crate::games::GameKind;
use crate::language::tr;
use crate::play::raid::Curtains;
use crate::play::{Route, SaveOutcome, SavedGame, Workers};
use crate::store::{Fault, Settings};

/// State, a key table, and a picture of the state. Time is passed in, never read.
pub(crate) trait Screen {
    /// What a player can intend here. Keys and clicks both give it.
    type Action: Copy + 'static;

    fn keys(&self, now: Duration) -> Keymap<Self::Action>;

    fn update(&mut self, action: Self::Action, cx: &mut Context);

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Self::Action>;

    /// Lets time pass. It is called before every action and every frame.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When the screen next changes by itself. With `None` the program sleeps.
    fn next_tick(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Something has covered the screen, so whatever is playing should wait.
    fn pause(&mut self, _now: Duration) {}

    /// The screen in front has closed, and may have changed the files.
    fn refresh(&mut self) {}

    /// A game has opened in front of this screen.
    fn game_has_opened(&mut self) {}

    /// The raid that it shows.
    fn curtains(&mut self) -> Option<&mut Curtains> {
        None
    }

    /// Lets time pass at that raid, and serves its phones, whichever screen is in front.
    fn tick_table(&mut self, _now: Duration, _is_in_front: bool) {}

    /// A warning to show under the screen.
    fn notice(&self) -> Option<String> {
        None
    }

    /// Whose clock is running, and the time left on it.
    fn running_clock(&self, _now: Duration) -> Option<(&str, Duration)> {
        None
    }

    /// Puts the screen's game on disk, if it plays one.
    fn save(&mut self, _now: Duration) -> Result<(), Fault> {
        Ok(())
    }

    /// Says where the screen's games were left, if it played any.
    fn close(&mut self, _now: Duration) -> Vec<SaveOutcome> {
        Vec::new()
    }
}

/// What a screen asks for. The program does it before the next frame.
pub(crate) enum Effect {
    Open(Route),
    Replace(Route),
    /// It asks first if that could lose a game.
    Close,
    CloseUnsaved,
    ShowRules(GameKind),
    /// Put these settings in force.
    Configure(Settings),
    /// Write this game as a page, and say where.
    Share(SavedGame),
    /// Say where a game's file is.
    ShowPath(PathBuf),
    RingBell,
}

/// The help for the key that asks for `Effect::Share`.
pub(crate) fn share_help() -> &'static str {
    tr!("Write the game as a web page to send to a friend")
}

/// The world as a screen sees it while it acts.
pub(crate) struct Context {
    pub(crate) now: Duration,
    /// Where the screen is drawn.
    pub(crate) area: Rect,
    pub(crate) workers: Workers,
    pub(crate) settings: Settings,
    pub(crate) is_ascii: bool,
    pub(crate) effects: Vec<Effect>,
}

impl Context {
    pub(crate) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}
