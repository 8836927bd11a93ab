//! Keeps a table's game on disk while it is played, and says so when that goes wrong.

use std::sync::{Arc, Mutex};

use super::outcome::{SaveOutcome, copy_notice};
use super::task::{Task, Workers, lock};
use crate::language::tr;
use crate::store;
use crate::store::{CopyReason, Fault, Folders, GameFile, Kept, Opened, Save};

pub(super) struct Autosave {
    folders: Folders,
    workers: Workers,
    writer: Arc<Mutex<Writer>>,
    /// The latest game that is still to be written in the background, and the task that will.
    waiting: Arc<Mutex<Option<(Ticket, Save)>>>,
    writing: Option<Task<Option<Ticket>>>,
    last_asked: Ticket,
    last_done: Ticket,
    /// The writer's status, as last seen. Asking the writer could mean waiting for the disk.
    status: Status,
    /// What was doubtful about the file when it was opened.
    doubt: Option<String>,
    /// What the players are told until the game is next kept.
    remark: Option<String>,
    /// Earlier games at this table that could not be saved as usual.
    troubles: Vec<(SaveOutcome, Opened)>,
}

/// One write in the background. A later one stands for all before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket(u64);

struct Writer {
    file: GameFile,
    status: Status,
}

#[derive(Clone, Default)]
struct Status {
    /// Why the last write failed. The next one that succeeds clears it.
    failure: Option<Fault>,
    /// Why the game goes on in a copy, if it does.
    copied: Option<CopyReason>,
}

impl Writer {
    fn write(&mut self, write: impl FnOnce(&mut GameFile) -> Result<Kept, Fault>) -> Status {
        let outcome = write(&mut self.file);
        if let Ok(Kept::InCopy(reason)) = outcome {
            self.status.copied = Some(reason);
        }
        self.status.failure = outcome.err();
        self.status.clone()
    }
}

impl Autosave {
    pub(super) fn new(folders: &Folders, workers: &Workers, opened: Opened) -> Self {
        let doubt = opened.warning();
        let writer = Writer { file: GameFile::new(folders.saves.clone(), opened), status: Status::default() };
        Self {
            folders: folders.clone(),
            workers: workers.clone(),
            writer: Arc::new(Mutex::new(writer)),
            waiting: Arc::default(),
            writing: None,
            last_asked: Ticket::default(),
            last_done: Ticket::default(),
            status: Status::default(),
            doubt,
            remark: None,
            troubles: Vec::new(),
        }
    }

    /// Returns once `save` is on disk, or cannot be.
    pub(super) fn keep(&mut self, save: &Save) -> Result<(), Fault> {
        self.write_now(|file| file.keep(save))
    }

    /// Returns at once. Of several in a row, only the last need be written.
    pub(super) fn keep_soon(&mut self, save: Save) -> Ticket {
        self.last_asked.0 += 1;
        (*lock(&self.waiting), self.remark) = (Some((self.last_asked, save)), None);
        self.poll();
        self.last_asked
    }

    /// Whether that game is on disk, or cannot be.
    pub(super) fn is_done(&self, ticket: Ticket) -> bool {
        ticket <= self.last_done
    }

    pub(super) fn work_with(&mut self, workers: &Workers) {
        self.workers = workers.clone();
    }

    /// Notes how the last write in the background went, and starts the next.
    pub(super) fn poll(&mut self) {
        loop {
            if let Some(written) = self.writing.as_ref().and_then(Task::take) {
                (self.writing, self.status) = (None, lock(&self.writer).status.clone());
                self.last_done = self.last_done.max(written.unwrap_or_default());
            }
            if self.writing.is_some() || lock(&self.waiting).is_none() {
                return;
            }
            let (writer, waiting) = (self.writer.clone(), self.waiting.clone());
            self.writing = Some(self.workers.start(move |_| {
                // The writer is locked first, so that an older game can never follow a newer one.
                let mut writer = lock(&writer);
                let (ticket, save) = lock(&waiting).take()?;
                writer.write(|file| file.keep(&save));
                Some(ticket)
            }));
        }
    }

    fn write_now(&mut self, write: impl FnOnce(&mut GameFile) -> Result<Kept, Fault>) -> Result<(), Fault> {
        (*lock(&self.waiting), self.remark) = (None, None);
        (self.status, self.last_done) = (lock(&self.writer).write(write), self.last_asked);
        self.status.failure.clone().map_or(Ok(()), Err)
    }

    /// What the players should know about the file, the most urgent thing only.
    pub(super) fn notice(&self) -> Option<String> {
        let failure =
            self.status.failure.as_ref().map(|fault| tr!("Not saved: {fault}. Each move tries again.", fault));
        failure
            .or_else(|| self.status.copied.map(|reason| copy_notice(reason).to_owned()))
            .or_else(|| self.troubles.last().map(|(outcome, _)| outcome.to_string()))
            .or_else(|| self.remark.clone())
            .or_else(|| self.doubt.clone())
    }

    pub(super) fn remark(&mut self, sentence: Option<String>) {
        self.remark = sentence;
    }

    /// Leaves `last` in its file, and keeps `next` in a new one.
    pub(super) fn start_another(&mut self, last: &Save, next: Save) {
        let trouble =
            self.leave(last).filter(SaveOutcome::is_trouble).map(|outcome| (outcome, self.holding(last.clone())));
        let troubles = self.troubles.drain(..).chain(trouble).collect();
        let next = self.holding(last.clone()).followed_by(next);
        *self = Self { troubles, ..Self::new(&self.folders, &self.workers, next) };
    }

    /// Keeps the game one last time, and gives any earlier one that was lost another try.
    pub(super) fn finish(&mut self, save: &Save) -> Vec<SaveOutcome> {
        let last = self.leave(save);
        let retried = self.troubles.drain(..).map(|(outcome, game)| {
            if let SaveOutcome::Lost { fault, .. } = outcome { rescue(&game, &self.folders, fault) } else { outcome }
        });
        retried.chain(last).collect()
    }

    /// `save` with this game's identity and title.
    pub(super) fn holding(&self, save: Save) -> Opened {
        lock(&self.writer).file.holding(save)
    }

    pub(super) fn folders(&self) -> &Folders {
        &self.folders
    }

    /// `None` if nothing was played.
    fn leave(&mut self, save: &Save) -> Option<SaveOutcome> {
        if let Err(fault) = self.write_now(|file| file.keep_and_verify(save)) {
            return Some(rescue(&self.holding(save.clone()), &self.folders, fault));
        }
        let path = lock(&self.writer).file.path()?.to_owned();
        Some(SaveOutcome::Saved { path, copied: self.status.copied })
    }
}

fn rescue(game: &Opened, folders: &Folders, fault: Fault) -> SaveOutcome {
    match store::rescue(game, folders.saves.as_deref()) {
        Ok(path) => SaveOutcome::Rescued { path, fault },
        Err(rescue_fault) => SaveOutcome::Lost { fault, rescue_fault, text: GameFile::as_a_line(game) },
    }
}
