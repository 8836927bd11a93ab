//! A program in a pseudo-terminal that answers its questions as a real terminal would.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub(crate) struct Terminal {
    pub(crate) child: Box<dyn Child + Send + Sync>,
    pub(crate) parser: vt100::Parser,
    /// Just before the program was started.
    pub(crate) started: Instant,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub(crate) fn start(
        program: impl AsRef<OsStr>,
        arguments: &[&str],
        home: &Path,
        (cols, rows): (u16, u16),
    ) -> Result<Self> {
        let pty = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_clear();
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("HOME", home);
        command.env("SPOILS_SAVES", home.join("saves"));
        for (key, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")] {
            command.env(key, value);
        }

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader()?;
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let parser = vt100::Parser::new(NonZero::try_from(rows)?, NonZero::try_from(cols)?, 0);
        let (keyboard, started) = (pty.master.take_writer()?, Instant::now());
        Ok(Self { child: pty.slave.spawn_command(command)?, parser, started, keyboard, output, _master: pty.master })
    }

    /// Returns the time just before the keys were sent.
    pub(crate) fn press(&mut self, keys: &str) -> Result<Instant> {
        let time = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        Ok(time)
    }

    /// The next output and when it came, if any does within `patience`.
    pub(crate) fn read(&mut self, patience: Duration) -> Option<(Instant, Vec<u8>)> {
        let (time, bytes) = self.output.recv_timeout(patience).ok()?;
        self.parser.process(&bytes);
        for (question, answer) in [(&b"\x1b[c"[..], "\x1b[?62c"), (b"\x1b[6n", "\x1b[1;1R")] {
            if bytes.windows(question.len()).any(|window| window == question) {
                self.press(answer).ok()?;
            }
        }
        Some((time, bytes))
    }

    /// When the screen came to satisfy `is_ready`.
    pub(crate) fn until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> Result<Instant> {
        loop {
            let output = self.read(Duration::from_secs(10));
            let (time, _) = output.with_context(|| format!("stuck on\n{}", self.parser.screen().contents()))?;
            if is_ready(self.parser.screen()) {
                return Ok(time);
            }
        }
    }

    pub(crate) fn sees(&mut self, text: &str) -> Result<Instant> {
        self.until(|screen| screen.contents().contains(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Whether `bytes` complete a frame of spoils, which sends each as a synchronized update.
pub(crate) fn ends_a_frame(bytes: &[u8]) -> bool {
    bytes.ends_with(b"\x1b[?2026l")
}
