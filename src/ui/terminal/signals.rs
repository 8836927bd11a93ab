//! Signals and a closed terminal. They get threads of their own, because crossterm's read
//! can spin for ever once the terminal has gone.

#[cfg(not(unix))]
pub(super) use elsewhere::Signals;
#[cfg(unix)]
pub(super) use unix::Signals;

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    use super::super::events::Event;
    use crate::ui::input::Input;

    pub(crate) struct Signals(signal_hook::iterator::Signals);

    impl Signals {
        /// From here on signals wait to be watched, instead of ending the program.
        pub(crate) fn catch() -> io::Result<Self> {
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ]).map(Self)
        }

        pub(in super::super) fn watch(mut self, sender: &Sender<Event>) -> io::Result<()> {
            let on_signal = sender.clone();
            thread::Builder::new().name("signals".into()).spawn(move || {
                for signal in &mut self.0 {
                    let _ = match signal {
                        SIGTSTP => on_signal.send(Event::Suspend),
                        SIGCONT => on_signal.send(Event::Continued),
                        // Caught, a file size limit is a failed write like any other.
                        SIGXFSZ => Ok(()),
                        _ => on_signal.send(Event::Input(Input::Interrupt)),
                    };
                }
            })?;

            let on_hang_up = sender.clone();
            thread::Builder::new().name("hang-up".into()).spawn(move || {
                let terminal = io::stdin();
                let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
                while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
                if watched[0].revents().contains(PollFlags::HUP) {
                    let _ = on_hang_up.send(Event::Input(Input::Interrupt));
                }
            })?;
            Ok(())
        }
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;
    use std::sync::mpsc::Sender;

    use super::super::events::Event;

    pub(crate) struct Signals;

    impl Signals {
        pub(crate) fn catch() -> io::Result<Self> {
            Ok(Self)
        }

        pub(in super::super) fn watch(self, _sender: &Sender<Event>) -> io::Result<()> {
            Ok(())
        }
    }
}
