//! Work that is done off the drawing thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Starts tasks, and wakes the event loop as each one ends.
#[derive(Clone)]
pub(crate) enum Workers {
    Threads {
        wake: Arc<dyn Fn() + Send + Sync>,
    },
    /// Tasks run at once, so that tests repeat.
    #[cfg(test)]
    Inline,
}

/// A result to come. Dropping it abandons the work: nothing ever waits for a task.
pub(crate) struct Task<T>(Receiver<T>);

impl Workers {
    pub(crate) fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Clone + Send + 'static) -> Task<T> {
        let (sender, receiver) = mpsc::channel();
        let job = move || _ = sender.send(work());
        match self {
            Self::Threads { wake } => {
                let (wake, threaded) = (wake.clone(), job.clone());
                let spawned = thread::Builder::new().spawn(move || {
                    threaded();
                    wake();
                });
                if spawned.is_err() {
                    job();
                }
            }
            #[cfg(test)]
            Self::Inline => job(),
        }
        Task(receiver)
    }
}

impl<T> Task<T> {
    /// The result, once.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
