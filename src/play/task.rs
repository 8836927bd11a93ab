//! Work that is done beside the front end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::language::Language;

/// Starts tasks.
#[derive(Clone)]
pub(crate) enum Workers {
    /// Tasks run at once, for a front end that has nothing to draw meanwhile.
    Inline,
    Queued(TaskQueue),
}

type Job = Box<dyn FnOnce() + Send>;

/// Tasks that wait for the front end to launch them.
#[derive(Clone)]
pub(crate) struct TaskQueue {
    jobs: Arc<Mutex<Vec<Job>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// A result to come. Dropping it tells the work to stop.
pub(crate) struct Task<T> {
    result: Arc<Mutex<Option<T>>>,
    /// It carries nothing, since a channel for each type of result is slow to compile.
    done: Receiver<()>,
    is_wanted: Arc<AtomicBool>,
}

/// A panic on any thread ends the program, so a poisoned lock needs no care.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workers {
    /// Ends the front end's wait, from any thread.
    pub(crate) fn wake(&self) {
        if let Self::Queued(queue) = self {
            (queue.wake)();
        }
    }

    /// `work` is handed a function that says whether its result is still wanted.
    pub(crate) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Task<T> {
        let (result, is_wanted) = (Arc::new(Mutex::new(None)), Arc::new(AtomicBool::new(true)));
        let (sender, done) = mpsc::channel();
        let task = Task { result: result.clone(), done, is_wanted: is_wanted.clone() };
        let language = Language::current();
        let job = move || {
            let is_wanted = || is_wanted.load(Ordering::Relaxed);
            if is_wanted() {
                *lock(&result) = Some(language.during(|| work(&is_wanted)));
                let _ = sender.send(());
            }
        };
        match self {
            Self::Inline => job(),
            Self::Queued(queue) => lock(&queue.jobs).push(Box::new(job)),
        }
        task
    }
}

impl TaskQueue {
    /// `wake` is called as each task ends.
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { jobs: Arc::default(), wake: Arc::new(wake) }
    }

    /// Gives each waiting task a thread, or runs it here if there is none to be had.
    pub(crate) fn launch(&self) {
        let jobs = std::mem::take(&mut *lock(&self.jobs));
        for job in jobs {
            let (job, wake) = (Arc::new(Mutex::new(Some(job))), self.wake.clone());
            let run = move || {
                lock(&job).take().into_iter().for_each(|job| job());
                wake();
            };
            if thread::Builder::new().spawn(run.clone()).is_err() {
                run();
            }
        }
    }

    /// Runs the waiting tasks here, so that a test chooses when they end.
    #[cfg(test)]
    pub(crate) fn finish_all(&self) {
        lock(&self.jobs).drain(..).for_each(|job| job());
    }
}

impl<T> Task<T> {
    /// The result, once.
    pub(crate) fn take(&self) -> Option<T> {
        self.take_within(Duration::ZERO)
    }

    pub(crate) fn take_within(&self, patience: Duration) -> Option<T> {
        self.done.recv_timeout(patience).ok()?;
        lock(&self.result).take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_task_is_told_to_stop() {
        let ((woken, wakings), (begun, beginnings)) = (mpsc::channel(), mpsc::channel());
        let queue = TaskQueue::new(move || woken.send(()).unwrap());
        let task = Workers::Queued(queue.clone()).start(move |is_wanted| {
            begun.send(()).unwrap();
            while is_wanted() {
                thread::yield_now();
            }
        });
        queue.launch();
        beginnings.recv().unwrap();
        drop(task);
        wakings.recv_timeout(Duration::from_secs(20)).unwrap();
    }
}
