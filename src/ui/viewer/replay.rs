//! What the viewer needs of a game.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::games::GameKind;
use crate::play::SavedGame;
use crate::seats::{Roster, Skill};
use crate::ui::kit::{Canvas, Clicks, Keymap, Moment, Route, Step};

/// A sign on the timeline.
pub(crate) struct Mark {
    pub(crate) beat: usize,
    pub(crate) sign: Span<'static>,
}

/// What a click on a replay means.
#[derive(Clone, Copy)]
pub(crate) enum Choice<A> {
    Chapter(Step),
    Own(A),
}

/// What a replay cannot do by itself.
pub(crate) enum Request {
    Open(Route),
    Review,
    PlayFrom(usize),
}

/// A game as a row of beats, any moment of which can be drawn.
pub(crate) trait Replay {
    /// What only this game's replay offers.
    type Action: Copy + 'static;
    /// The game's kind of computer player.
    type Level: Skill;

    const GAME: GameKind;
    /// What a chapter is called: "turn" or "move".
    fn chapter_word() -> &'static str;

    /// What the marks on the timeline mean.
    fn legend() -> &'static str;

    /// The length of each beat. There is at least one.
    fn lengths(&self) -> Vec<Duration>;

    /// The first beat of each chapter.
    fn chapters(&self) -> Vec<usize>;

    /// In the order of their beats.
    fn marks(&self) -> Vec<Mark>;

    /// The chapter that changed the chances most.
    fn swing(&self) -> Option<usize>;

    fn draw(&self, canvas: &mut Canvas, area: Rect, moment: Moment) -> Clicks<Choice<Self::Action>>;

    /// Adds the keys of this game's replay.
    fn keys<A: Copy + 'static>(&self, keys: Keymap<A>, action: fn(Self::Action) -> A) -> Keymap<A>;

    /// What closes the box that is in front of the replay, if there is one.
    fn box_closer(&self) -> Option<Self::Action> {
        None
    }

    /// Acts on one of those keys.
    fn update(&mut self, action: Self::Action, moment: Moment) -> Option<Request>;

    fn players(&self) -> &Roster<Self::Level>;

    /// Says where a game taken over at `moment` starts.
    fn new_start(&self, moment: Moment) -> String;

    /// A new game from `moment`.
    fn take_over(&self, moment: Moment, players: Roster<Self::Level>) -> SavedGame;
}
