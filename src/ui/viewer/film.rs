//! What the viewer needs of a game.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::store::Save;
use crate::ui::kit::{Action, Canvas, Keymap, Moment, Route, Rulebook};

/// A sign on the timeline.
pub(crate) struct Mark {
    pub(crate) beat: usize,
    pub(crate) sign: Span<'static>,
}

/// A game as a row of beats, any moment of which can be drawn.
pub(crate) trait Film {
    const RULEBOOK: Rulebook;
    /// What a chapter is called: "turn" or "move".
    const CHAPTER: &'static str;
    /// What the marks on the timeline mean.
    const LEGEND: &'static str;
    /// Whether a click on row `n` of the picture means chapter `n`.
    const LISTS_CHAPTERS: bool;

    /// The length of each beat. There is at least one.
    fn lengths(&self) -> Vec<Duration>;

    /// The first beat of each chapter.
    fn chapters(&self) -> Vec<usize>;

    /// In the order of their beats.
    fn marks(&self) -> Vec<Mark>;

    fn draw(&self, canvas: &mut Canvas, area: Rect, moment: Moment);

    /// Adds the keys of this game's replay.
    fn keys(&self, keys: Keymap) -> Keymap;

    /// Acts on one of those keys, perhaps by opening another screen.
    fn update(&mut self, action: Action) -> Option<Route>;

    fn names(&self) -> Vec<&str>;

    fn has_people(&self) -> bool;

    /// Where a game taken over at `moment` starts, as "at turn 3".
    fn place(&self, moment: Moment) -> String;

    /// A new game from `moment`. With a `seat`, the computer plays all the others.
    fn take_over(&self, moment: Moment, seat: Option<usize>) -> Save;
}
