//! Each phone's secret, and whether it has been heard from.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::pad::secret::Secret;
use crate::play::raid::phones::PhoneId;

struct Key {
    phone: PhoneId,
    secret: Secret,
    /// What the claim came with.
    nonce: Secret,
    open_requests: usize,
    last_heard: Instant,
    /// What the table has been told.
    is_in_touch: bool,
}

#[derive(Default)]
pub(super) struct Keys(Mutex<Vec<Key>>);

/// A request of a phone's, for as long as it is open.
pub(super) struct Visit<'a> {
    keys: &'a Keys,
    pub(super) phone: PhoneId,
}

impl Keys {
    fn all(&self) -> MutexGuard<'_, Vec<Key>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn add(&self, phone: PhoneId, secret: Secret, nonce: Secret) {
        self.all().push(Key { phone, secret, nonce, open_requests: 0, last_heard: Instant::now(), is_in_touch: true });
    }

    pub(super) fn keep(&self, is_known: impl Fn(PhoneId) -> bool) {
        self.all().retain(|key| is_known(key.phone));
    }

    /// What an earlier try of the same claim was given.
    pub(super) fn claimed_with(&self, nonce: &str) -> Option<(PhoneId, Secret)> {
        self.all().iter().find(|key| key.nonce.is(nonce)).map(|key| (key.phone, key.secret.clone()))
    }

    pub(super) fn visit(&self, secret: &str) -> Option<Visit<'_>> {
        let mut keys = self.all();
        let key = keys.iter_mut().find(|key| key.secret.is(secret))?;
        key.open_requests += 1;
        Some(Visit { keys: self, phone: key.phone })
    }

    /// Tells of each phone that has come back, or been silent for an `absence`. `tell` says whether it could.
    pub(super) fn report_changes(&self, absence: Duration, tell: impl Fn(PhoneId, bool) -> bool) {
        for key in self.all().iter_mut() {
            let is_in_touch = key.open_requests > 0 || key.last_heard.elapsed() < absence;
            if is_in_touch != key.is_in_touch && tell(key.phone, is_in_touch) {
                key.is_in_touch = is_in_touch;
            }
        }
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        if let Some(key) = self.keys.all().iter_mut().find(|key| key.phone == self.phone) {
            (key.open_requests, key.last_heard) = (key.open_requests - 1, Instant::now());
        }
    }
}
