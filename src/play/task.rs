//! Work that is done beside the front end.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Starts tasks, and wakes the event loop as each one ends.
#[derive(Clone)]
pub(crate) enum Workers {
    Threads {
        wake: Arc<dyn Fn() + Send + Sync>,
    },
    /// Tasks run at once, for a front end that has nothing to draw meanwhile.
    Inline,
    #[cfg(test)]
    Held(HeldTasks),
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
            Self::Inline => job(),
            #[cfg(test)]
            Self::Held(held) => held.0.lock().unwrap().push(Box::new(job)),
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

#[cfg(test)]
type Job = Box<dyn FnOnce() + Send>;

/// Tasks that end only when a test lets them.
#[cfg(test)]
#[derive(Clone, Default)]
pub(crate) struct HeldTasks(Arc<std::sync::Mutex<Vec<Job>>>);

#[cfg(test)]
impl HeldTasks {
    pub(crate) fn finish_all(&self) {
        self.0.lock().unwrap().drain(..).for_each(|job| job());
    }
}
