//! Outside Unix there are no signals to catch, and no shell to take turns with.

use std::io;

use super::Signal;

pub(crate) struct Signals {
    pub(crate) job_control: JobControl,
}

impl Signals {
    pub(crate) fn catch() -> io::Result<Self> {
        Ok(Self { job_control: JobControl })
    }

    pub(crate) fn watch(self, _report: impl Fn(Signal)) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone)]
pub(crate) struct JobControl;

impl JobControl {
    pub(crate) fn suspend(&self, _tidy_up: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn wait_for_terminal(&self) -> io::Result<bool> {
        Ok(true)
    }
}
