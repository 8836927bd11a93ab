//! The program in a pseudo-terminal. Waits are for what is on the screen, never for a time.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{Home, PROGRAM};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// A question that nearly every terminal answers, and its answer.
pub(crate) const ATTRIBUTES: [&str; 2] = ["\x1b[c", "\x1b[?62c"];
pub(crate) const RIGHT: &str = "\x1b[C";

/// A command that runs in `home`, and knows nothing of the real environment.
pub(crate) fn command<'a>(home: &Home, words: impl IntoIterator<Item = &'a str>) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.into_iter().map(Into::into).collect());
    command.env_clear();
    command.cwd(home.path(""));
    command.env("PATH", "/usr/bin:/bin");
    for (key, value) in home.variables() {
        command.env(key, value);
    }
    command
}

pub(crate) struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line discipline before the program touched it.
    original_modes: String,
    transcript: Vec<u8>,
    is_stuck: bool,
}

impl Session {
    pub(crate) fn start(home: &Home, arguments: &str) -> Self {
        Self::spawn(home, [PROGRAM].into_iter().chain(arguments.split_whitespace()))
    }

    pub(crate) fn spawn<'a>(home: &Home, words: impl IntoIterator<Item = &'a str>) -> Self {
        Self::open(home, words, true)
    }

    /// In a terminal that answers nothing by itself.
    pub(crate) fn silent<'a>(home: &Home, words: impl IntoIterator<Item = &'a str>) -> Self {
        Self::open(home, words, false)
    }

    fn open<'a>(home: &Home, words: impl IntoIterator<Item = &'a str>, answers: bool) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let original_modes = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command(home, words)).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let keyboard = Arc::new(Mutex::new(pty.master.take_writer().unwrap()));
        let wire = Arc::downgrade(&keyboard);
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let is_asked = answers && String::from_utf8_lossy(&chunk[..length]).contains(ATTRIBUTES[0]);
                if let Some(wire) = wire.upgrade().filter(|_| is_asked) {
                    thread::spawn(move || wire.lock().unwrap().write_all(ATTRIBUTES[1].as_bytes()));
                }
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            child,
            master: pty.master,
            keyboard,
            output,
            parser: vt100::Parser::default(),
            original_modes,
            transcript: Vec::new(),
            is_stuck: false,
        }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.lock().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// As `resize`, and the screen that is read grows too.
    pub(crate) fn enlarge(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.resize(rows, cols)
    }

    pub(crate) fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    fn read(&mut self) -> bool {
        let output = self.output.recv_timeout(PATIENCE);
        self.is_stuck = output == Err(RecvTimeoutError::Timeout);
        output.map(|bytes| (self.parser.process(&bytes), self.transcript.extend(bytes))).is_ok()
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, expected: &str) -> &mut Self {
        while !self.screen().contains(expected) {
            assert!(self.read(), "expected {expected:?} on\n{}", self.screen());
        }
        self
    }

    #[track_caller]
    pub(crate) fn waits_until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !is_ready(self.terminal()) {
            assert!(self.read(), "still waiting on\n{}", self.screen());
        }
        self
    }

    #[track_caller]
    pub(crate) fn is_sent(&mut self, expected: &str) -> &mut Self {
        while !self.transcript().contains(expected) {
            assert!(self.read(), "{expected:?} was never sent");
        }
        self
    }

    /// Everything that the terminal has been sent.
    pub(crate) fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.transcript).into_owned()
    }

    /// The history and the screen of a printing terminal, which obeys no code at all.
    pub(crate) fn left_behind(&self) -> String {
        let (mut rows, mut row, mut column) = (String::new(), Vec::new(), 0_usize);
        let width = usize::from(self.master.get_size().unwrap().cols);
        for c in self.transcript().chars() {
            if c == '\n' || column == width && !c.is_control() {
                rows.extend(row.drain(..).chain(['\n']));
                column = 0;
            }
            match c {
                '\n' | '\r' => column = 0,
                '\x08' => column = column.saturating_sub(1),
                _ => {
                    row.resize(row.len().max(column + 1), ' ');
                    (row[column], column) = (c, column + 1);
                }
            }
        }
        rows + &String::from_iter(row)
    }

    pub(crate) fn terminal(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        let process = Pid::from_raw(self.process_id().cast_signed()).unwrap();
        kill_process(process, signal).unwrap();
        self
    }

    /// Ends the program without giving it a chance to tidy up.
    pub(crate) fn kill(&mut self) {
        self.signal(Signal::KILL).child.wait().unwrap();
    }

    /// Waits for the program to end, checks that the terminal is as it was, and returns the status.
    #[track_caller]
    pub(crate) fn ends(&mut self) -> u32 {
        while self.read() {}
        assert!(!self.is_stuck, "the program has not ended:\n{}", self.screen());
        let status = self.child.wait().unwrap().exit_code();
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.original_modes);
        status
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
