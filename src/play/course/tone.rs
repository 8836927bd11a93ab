//! A few words from the course, and whether they are praise.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Neutral,
    Right,
    Wrong,
}

pub(crate) struct Words {
    pub(crate) tone: Tone,
    pub(crate) headline: String,
    /// The working, or what is to be done.
    pub(crate) detail: String,
}

pub(super) fn words(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Words {
    Words { tone, headline: headline.into(), detail: detail.into() }
}
