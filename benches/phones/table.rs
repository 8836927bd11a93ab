//! The built program as a table for six phones, with its screens drawn in a pseudo-terminal.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io, thread};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::phone::Phone;
use crate::support::PROGRAM;
use crate::terminal::Terminal;

pub(crate) const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Disk {
    Own,
    /// Each fsync takes 50 ms longer.
    Slow,
}

pub(crate) struct Table {
    pub(crate) process: u32,
    pub(crate) phones: Vec<Phone>,
    /// Each view that a pad's open wait has brought, and when.
    pub(crate) news: mpsc::Receiver<(SystemTime, String)>,
    is_over: Arc<AtomicBool>,
    home: TempDir,
}

impl Table {
    pub(crate) fn open(disk: Disk) -> Result<Self> {
        let home = TempDir::new()?;
        let (library, log) = (home.path().join("slow_disk.so"), home.path().join("syncs"));
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/phones/slow_disk.c");
        let compiled = Command::new("cc")
            .args(["-Wall", "-Werror", "-shared", "-fPIC", "-o"])
            .args([&library, &source])
            .status()?;
        ensure!(compiled.success(), "cc failed");
        let preload =
            format!("LD_PRELOAD={}", if disk == Disk::Slow { library.display().to_string() } else { String::new() });
        let (log, players) = (format!("SYNC_LOG={}", log.display()), NAMES.join(","));
        let words =
            [&*preload, &log, PROGRAM, "raid", "--players", &players, "--board", "crowd", "--listen", "127.0.0.1:0"];
        let mut terminal = Terminal::start("/usr/bin/env", &words, home.path(), (160, 45))?;
        terminal.sees("? help")?;
        let (screen, process) =
            (terminal.parser.screen().contents(), terminal.child.process_id().context("no process")?);

        let is_over = Arc::<AtomicBool>::default();
        let ends = is_over.clone();
        thread::spawn(move || {
            while !ends.load(Ordering::Relaxed) {
                terminal.read(Duration::from_millis(100));
            }
        });
        let (mut phones, (sender, news)) = (Vec::from(NAMES.map(|_| Phone::new(&screen))), mpsc::channel());
        for (phone, name) in phones.iter_mut().zip(NAMES) {
            // As a page does, each keeps a wait open beside its taps.
            let (mut tab, sender) = (phone.join(name)?.tab(), sender.clone());
            thread::spawn(move || -> io::Result<()> {
                while sender.send((tab.wait().map(|_| SystemTime::now())?, tab.html().to_owned())).is_ok() {}
                Ok(())
            });
        }
        phones.iter_mut().try_for_each(|phone| phone.sees("Turn 1").map(drop))?;
        Ok(Self { process, phones, news, is_over, home })
    }

    /// When each fsync of the slow disk ended.
    pub(crate) fn syncs(&self) -> Result<Vec<SystemTime>> {
        let log = fs::read_to_string(self.home.path().join("syncs"))?;
        log.lines().map(|line| Ok(UNIX_EPOCH + Duration::from_nanos(line.parse()?))).collect()
    }

    pub(crate) fn seals_on_disk(&self) -> Result<usize> {
        let files = fs::read_dir(self.home.path().join("saves"))?.flatten().map(|it| it.path());
        let save = files.into_iter().find(|it| it.extension().is_some_and(|it| it == "json")).context("no save")?;
        Ok(fs::read_to_string(save)?.matches("\"sealed\":true").count())
    }

    /// All that its threads have had.
    pub(crate) fn processor_time(&self) -> Result<Duration> {
        let time = |thread: io::Result<fs::DirEntry>| -> Result<Duration> {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            Ok(Duration::from_nanos(figures.split(' ').next().context("no figure")?.parse()?))
        };
        fs::read_dir(format!("/proc/{}/task", self.process))?.map(time).sum()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
        // The program is killed meanwhile, before its folder goes.
        thread::sleep(Duration::from_millis(300));
    }
}
