//! What a click would do. Drawing returns it, so the picture and the hit test cannot disagree.

use ratatui::layout::{Position, Rect};

/// Areas with their actions. A later one covers an earlier one.
pub(crate) struct Clicks<A>(Vec<(Rect, A)>);

impl<A> Clicks<A> {
    pub(crate) fn none() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn on(area: Rect, action: A) -> Self {
        Self(vec![(area, action)])
    }

    pub(crate) fn add(&mut self, area: Rect, action: A) {
        self.0.push((area, action));
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// A part's clicks as the actions of the screen that shows it.
    pub(crate) fn map<B>(self, meaning: impl Fn(A) -> B) -> Clicks<B> {
        self.filter_map(|action| Some(meaning(action)))
    }

    pub(crate) fn filter_map<B>(self, meaning: impl Fn(A) -> Option<B>) -> Clicks<B> {
        Clicks(self.0.into_iter().filter_map(|(area, action)| Some((area, meaning(action)?))).collect())
    }

    pub(crate) fn at(self, position: Position) -> Option<A> {
        self.0.into_iter().rfind(|(area, _)| area.contains(position)).map(|(_, action)| action)
    }
}
