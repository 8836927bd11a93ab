//! What a client may cost. `docs/phones.md` states these.

use std::time::Duration;

/// A browser's request has under 1 KiB of headers, and a tap under 300 bytes.
pub(in crate::pad) const HEADER_BYTES: usize = 16 << 10;
pub(in crate::pad) const BODY_BYTES: usize = 4 << 10;

/// A browser opens six at most, and macOS lets a program have 256 files open.
pub(in crate::pad) const CONNECTIONS: usize = 128;

/// The times that a test shortens.
#[derive(Clone, Copy)]
pub(in crate::pad) struct Patience {
    /// For the headers of a request, and as long again for its body.
    pub(in crate::pad) sending: Duration,
    /// How long a pad's wait for news is held before it is told that there is none.
    pub(in crate::pad) waiting: Duration,
    /// A pad that has not asked again by then is out of touch. A reload takes less.
    pub(in crate::pad) absence: Duration,
}

const USUAL: Patience =
    Patience { sending: Duration::from_secs(4), waiting: Duration::from_secs(8), absence: Duration::from_secs(4) };

#[cfg(test)]
thread_local! {
    pub(in crate::pad) static IN_THIS_TEST: std::cell::Cell<Patience> = const { std::cell::Cell::new(USUAL) };
}

pub(super) fn patience() -> Patience {
    #[cfg(test)]
    return IN_THIS_TEST.get();
    #[cfg(not(test))]
    USUAL
}
