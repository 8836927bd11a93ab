//! The built program through a pseudo-terminal: its start, its keys, its frames and its memory.
//! `tetro-tui` and `chess-tui` are measured in the same run if they are on the `PATH`.

mod support;
#[path = "support/terminal.rs"]
mod terminal;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use support::{PROGRAM, median, peak_memory};
use tempfile::TempDir;
use terminal::{Terminal, ends_a_frame};

const LARGE: (u16, u16) = (160, 45);
const ROUNDS: usize = 21;
const QUIET: Duration = Duration::from_millis(40);
const RAID: &str = "saves/close-raid.json";

fn main() -> Result<()> {
    let homes = [home(0)?, home(500)?, home(5000)?];
    menus(&homes)?;
    for (saves, home) in [500, 5000].into_iter().zip(&homes[1..]) {
        library(saves, home.path())?;
    }
    idle(homes[0].path())?;
    animation(homes[0].path())?;
    memory(homes[0].path())
}

/// A home folder with this many finished raids in it.
fn home(saves: usize) -> Result<TempDir> {
    let (home, raid) = (TempDir::new()?, fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(RAID))?);
    fs::create_dir(home.path().join("saves"))?;
    for number in 0..saves {
        fs::write(home.path().join(format!("saves/{number}.json")), &raid)?;
    }
    Ok(home)
}

fn on_path(name: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}

fn menus([empty, _, full]: &[TempDir; 3]) -> Result<()> {
    let mut programs = vec![("spoils", PathBuf::from(PROGRAM), empty), ("spoils, 5000 saves", PROGRAM.into(), full)];
    programs.extend(["tetro-tui", "chess-tui"].into_iter().filter_map(|name| Some((name, on_path(name)?, empty))));
    for size in [(80, 24), LARGE] {
        let mut times = vec![(Vec::new(), Vec::new()); programs.len()];
        for _ in 0..ROUNDS {
            for ((_, program, home), (starts, keys)) in programs.iter().zip(&mut times) {
                let mut terminal = Terminal::start(program, &[], home.path(), size)?;
                let drawn = terminal.until(|screen| screen.contents().split_whitespace().count() > 10)?;
                starts.push(drawn - terminal.started);
                for key in ["\x1b[B", "\x1b[A"] {
                    let settled = Instant::now() + QUIET;
                    while terminal.read(settled.saturating_duration_since(Instant::now())).is_some() {}
                    let before = terminal.parser.screen().contents_formatted();
                    let pressed = terminal.press(key)?;
                    keys.push(
                        terminal
                            .until(|screen| screen.contents_formatted() != before)?
                            .saturating_duration_since(pressed),
                    );
                }
            }
        }
        for ((name, ..), (starts, keys)) in programs.iter().zip(times) {
            println!("{size:?} {name}: first frame {:.2?}, key to screen {:.2?}", median(starts), median(keys));
        }
    }
    Ok(())
}

fn library(saves: usize, home: &Path) -> Result<()> {
    let (mut openings, mut searches) = (Vec::new(), Vec::new());
    for _ in 0..7 {
        let mut terminal = Terminal::start(PROGRAM, &[], home, LARGE)?;
        terminal.sees("Saved games")?;
        let pressed = terminal.press("jjjj\r")?;
        openings.push(terminal.sees("Blue won")? - pressed);
        let pressed = terminal.press("/duel")?;
        searches.push(terminal.sees("1 of ")? - pressed);
    }
    println!("library of {saves}: opens in {:.1?}, a filter reads all in {:.0?}", median(openings), median(searches));
    Ok(())
}

/// The nanoseconds that a process's threads have run, and how often they were scheduled.
fn work(terminal: &Terminal) -> Result<(u64, u64)> {
    let mut total = (0, 0);
    for thread in fs::read_dir(format!("/proc/{}/task", terminal.child.process_id().context("no process")?))? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        let figures = figures.split_whitespace().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
        total = (total.0 + figures[0], total.1 + figures[2]);
    }
    Ok(total)
}

fn idle(home: &Path) -> Result<()> {
    let mut terminal = Terminal::start(PROGRAM, &["raid", "--players", "Ann,Bo"], home, LARGE)?;
    terminal.press(" ")?;
    terminal.sees("is planning")?;
    while terminal.read(QUIET).is_some() {}
    let before = work(&terminal)?;
    let bytes = terminal.read(Duration::from_secs(3)).map_or(0, |(_, bytes)| bytes.len());
    println!("idle for 3 s: {bytes} bytes, {} wake-ups", work(&terminal)?.1 - before.1);
    Ok(())
}

/// One whole turn of four agents. A frame's time is all the processor time between two frames.
fn animation(home: &Path) -> Result<()> {
    let mut terminal = Terminal::start(PROGRAM, &["replay", RAID], home, LARGE)?;
    terminal.sees("Reveal")?;
    let (mut frames, mut output, mut last) = (Vec::new(), Vec::new(), work(&terminal)?);
    let start = Instant::now();
    while !terminal.parser.screen().contents().contains("Summary") {
        let (time, bytes) = terminal.read(Duration::from_secs(10)).context("the replay has stopped")?;
        output.push((time, bytes.len()));
        if ends_a_frame(&bytes) {
            // The program has gone back to sleep by now, so its account is up to date.
            std::thread::sleep(Duration::from_millis(2));
            let now = work(&terminal)?;
            // A tick that changed nothing sent nothing, and its time is not this frame's.
            if time - frames.last().map_or(start, |&(time, _)| time) < Duration::from_millis(25) {
                frames.push((time, Some(Duration::from_nanos(now.0 - last.0))));
            } else {
                frames.push((time, None));
            }
            last = now;
        }
    }
    let within_a_second = |from: Instant| from..from + Duration::from_secs(1);
    let rate =
        frames.iter().map(|&(from, _)| frames.iter().filter(|(time, _)| within_a_second(from).contains(time)).count());
    let bytes_from = |&(from, _): &(Instant, usize)| {
        output.iter().filter(|(time, _)| within_a_second(from).contains(time)).map(|(_, bytes)| bytes).sum::<usize>()
    };
    let mut costs: Vec<Duration> = frames.iter().filter_map(|&(_, cost)| cost).collect();
    costs.sort();
    println!(
        "a turn of {:.0?}: frame median {:.2?}, 99% under {:.2?}, worst {:.2?}; {} frames and {} KB in the busiest second",
        start.elapsed(),
        costs[costs.len() / 2],
        costs[costs.len() * 99 / 100],
        costs[costs.len() - 1],
        rate.max().unwrap_or(0),
        output.iter().map(bytes_from).max().unwrap_or(0) / 1000,
    );
    Ok(())
}

fn memory(home: &Path) -> Result<()> {
    for (players, board) in [
        ("Ann,bot:hard,bot:normal,bot:easy", "classic"),
        ("Ann,bot:hard,bot:hard,bot:hard,bot:hard,bot:hard", "balanced"),
    ] {
        let mut terminal = Terminal::start(PROGRAM, &["raid", "--players", players, "--board", board], home, LARGE)?;
        for turn in 1..=5 {
            terminal.sees(&format!("Turn {turn} of 5"))?;
            for (keys, sight) in [("t", "take it"), ("\r\r ", "Reveal"), ("\r", "Summary")] {
                terminal.press(keys)?;
                terminal.sees(sight)?;
            }
            terminal.press("\r")?;
        }
        terminal.sees("Final standings")?;
        println!(
            "peak memory of {players} on {board}: {:.1} MiB",
            peak_memory(terminal.child.process_id().context("no process")?)?
        );
    }
    Ok(())
}
