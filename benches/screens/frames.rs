//! What frames cost, from the kernel's account of the program's processor time.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::support::PROGRAM;
use crate::terminal::{Terminal, ends_a_frame};
use crate::{Build, LARGE, RAID, home};

/// Here the scoreboard is in large letters too.
const HUGE: (u16, u16) = (200, 55);
const SAMPLING: Duration = Duration::from_millis(1);

fn folder_of(terminal: &Terminal) -> Result<String> {
    Ok(format!("/proc/{}", terminal.child.process_id().context("no process")?))
}

/// The nanoseconds that a process's threads have run, and how often they were scheduled.
fn work(terminal: &Terminal) -> Result<(u64, u64)> {
    let mut total = (0, 0);
    for thread in fs::read_dir(folder_of(terminal)? + "/task")? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        let figures = figures.split_whitespace().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
        total = (total.0 + figures[0], total.1 + figures[2]);
    }
    Ok(total)
}

fn is_asleep(terminal: &Terminal) -> Result<bool> {
    Ok(fs::read_to_string(folder_of(terminal)? + "/stat")?.contains(") S "))
}

pub(crate) fn idle(builds: &[Build]) -> Result<()> {
    for (name, program) in builds {
        let home = home(0)?;
        let mut terminal = Terminal::start(program, &["raid", "--players", "Ann,Bo"], home.path(), LARGE)?;
        terminal.press(" ")?;
        terminal.sees("is planning")?;
        while terminal.read(Duration::from_millis(40)).is_some() {}
        let before = work(&terminal)?;
        let bytes = terminal.read(Duration::from_secs(3)).map_or(0, |(_, bytes)| bytes.len());
        println!("{name}, idle for 3 s: {bytes} bytes, {} wake-ups", work(&terminal)?.1 - before.1);
    }
    Ok(())
}

/// The first turn of a raid of four, and of a raid of six.
pub(crate) fn turns(builds: &[Build]) -> Result<()> {
    let home = home(0)?;
    let players = ["bot:normal"; 6].join(",");
    Command::new(PROGRAM)
        .args(["raid", "--plain", "--board", "balanced", "--seed", "1", "--players", &players, "--saves"])
        .arg(home.path().join("saves"))
        .stdin(Stdio::null())
        .output()?;
    let six = fs::read_dir(home.path().join("saves"))?.next().context("no raid of six")??.path();
    for (agents, save) in [(4, RAID), (6, &*six.to_string_lossy())] {
        for size in [LARGE, HUGE] {
            for (name, program) in builds {
                println!("{size:?} {name}, {agents} agents: {}", turn(program, save, home.path(), size)?);
            }
        }
    }
    Ok(())
}

/// A frame is all the processor time between two sleeps, whether or not it changed the screen.
/// None is left out, and two that fall between samples count as one long one.
fn turn(program: &Path, save: &str, home: &Path, size: (u16, u16)) -> Result<String> {
    let mut terminal = Terminal::start(program, &["replay", save], home, size)?;
    terminal.sees("q quit")?;
    while !is_asleep(&terminal)? {}
    let (mut costs, mut output, mut last) = (Vec::new(), Vec::new(), work(&terminal)?.0);
    let (start, mut is_over) = (Instant::now(), false);
    while !(is_over && work(&terminal)?.0 == last && is_asleep(&terminal)?) {
        if let Some((time, bytes)) = terminal.read(SAMPLING) {
            output.push((time, bytes.len(), ends_a_frame(&bytes)));
            is_over = terminal.parser.screen().contents().contains("Summary");
        }
        let (was_asleep, now) = (is_asleep(&terminal)?, work(&terminal)?.0);
        if now > last && was_asleep && is_asleep(&terminal)? {
            costs.push(Duration::from_nanos(now - std::mem::replace(&mut last, now)));
        }
    }
    let second_from = |&(from, ..): &(Instant, usize, bool)| {
        output.iter().filter(move |(time, ..)| (from..from + Duration::from_secs(1)).contains(time))
    };
    costs.sort();
    Ok(format!(
        "{} frames in {:.0?}, median {:.2?}, 99% under {:.2?}, worst {:.2?}; {} sent and {} KB in the busiest second",
        costs.len(),
        start.elapsed(),
        costs[costs.len() / 2],
        costs[costs.len() * 99 / 100],
        costs[costs.len() - 1],
        output.iter().map(|from| second_from(from).filter(|(.., ends)| *ends).count()).max().unwrap_or(0),
        output.iter().map(|from| second_from(from).map(|(_, bytes, _)| bytes).sum::<usize>()).max().unwrap_or(0) / 1000,
    ))
}
