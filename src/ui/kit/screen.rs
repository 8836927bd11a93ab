//! What a screen is, and what it may ask of the program.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Action, Canvas, Keymap, Rulebook, Workers};
use crate::nim;
use crate::raid::{Board, Raid};
use crate::store::{Opened, Save, Settings};

/// State, a key table, and a picture of the state. Time is passed in, never read.
pub(crate) trait Screen {
    fn keys(&self, now: Duration) -> Keymap;

    fn update(&mut self, action: Action, cx: &mut Context);

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration);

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

    /// The game to keep on disk, if the screen plays one.
    fn save(&self, _now: Duration) -> Option<Save> {
        None
    }
}

/// A screen by name, so that screens need not know one another.
pub(crate) enum Route {
    Menu,
    Rules(Rulebook),
    RaidSetup(RaidPreset),
    NimSetup(NimPreset),
    Practice {
        seed: u64,
    },
    /// Play a game, new or saved.
    Play(Box<Opened>),
    Replay(Box<Opened>),
    Review(Box<Raid>),
    Library,
    Tutorial,
    Settings,
}

impl Route {
    pub(crate) fn replay(game: Save) -> Self {
        Self::Replay(Box::new(game.into()))
    }

    pub(crate) fn play(game: impl Into<Opened>) -> Self {
        Self::Play(Box::new(game.into()))
    }
}

/// What the command line has already chosen for a raid.
#[derive(Default)]
pub(crate) struct RaidPreset {
    pub(crate) board: Option<Board>,
    pub(crate) seed: Option<u64>,
    pub(crate) clock: Option<Duration>,
}

/// What the command line has already chosen for a game of Nim.
pub(crate) struct NimPreset {
    /// `None` is a second person.
    pub(crate) rival: Option<nim::Level>,
    pub(crate) rival_starts: bool,
    pub(crate) seed: Option<u64>,
}

impl Default for NimPreset {
    fn default() -> Self {
        Self { rival: Some(nim::Level::Perfect), rival_starts: false, seed: None }
    }
}

/// What a screen asks for. The program does it before the next frame.
pub(crate) enum Effect {
    /// Keep the screen's game on disk.
    Save,
    Open(Route),
    Replace(Route),
    Close,
    /// Show a warning under the screen, or stop showing it.
    Notice(Option<String>),
    /// Put these settings in force.
    Configure(Settings),
}

/// The world as a screen sees it while it acts.
pub(crate) struct Context {
    pub(crate) now: Duration,
    /// Where the screen is drawn.
    pub(crate) area: Rect,
    pub(crate) workers: Workers,
    pub(crate) settings: Settings,
    pub(crate) effects: Vec<Effect>,
}

impl Context {
    pub(crate) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}
