//! All that passes between the table's thread and the server's.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hyper::body::Bytes;
use tokio::sync::{OnceCell, oneshot};

use crate::language::Language;
use crate::play::SavedGame;
use crate::play::raid::Refusal;
use crate::play::raid::phones::{PadView, PadViews, PhoneId, Role, Tap};
use crate::seats::Name;
use crate::store::Folders;

/// From the server. Each is answered only once the bulletin shows what it did.
pub(super) enum Letter {
    Join(Name, Reply<PhoneId>),
    Tap(PhoneId, Tap, Reply<()>),
    /// Whether the phone is now in touch.
    Touch(PhoneId, bool),
}

pub(super) type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// From the table. The server answers from the latest, so a phone that only waits or looks never wakes the table.
#[derive(Clone)]
pub(super) struct Bulletin {
    pub(super) views: Arc<PadViews>,
    /// What the phones' clock said, and when.
    pub(super) clock: Option<(Duration, Instant)>,
    pub(super) keepsake: Option<Arc<Keepsake>>,
}

impl Bulletin {
    /// The milliseconds that are left now. A guest is not told.
    pub(super) fn clock_for(&self, view: &PadView) -> Option<u128> {
        let (left, then) = self.clock.filter(|_| matches!(view.role, Role::Seated(_)))?;
        Some(left.saturating_sub(then.elapsed()).as_millis())
    }
}

/// The last game to have ended, to take home.
pub(super) struct Keepsake {
    pub(super) game: SavedGame,
    pub(super) folders: Folders,
    /// Its page in each language. One takes a moment to work out, and is worked out once.
    pub(super) pages: Vec<(Language, OnceCell<Bytes>)>,
}

impl Keepsake {
    pub(super) fn new(game: SavedGame, folders: Folders) -> Self {
        Self { game, folders, pages: Language::ALL.iter().map(|&language| (language, OnceCell::new())).collect() }
    }
}
