//! The time to the first frame, and from a key to its effect. The programs take turns in each round.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::support::median;
use crate::terminal::Terminal;
use crate::{Build, LARGE, home};

const ROUNDS: usize = 61;
const QUIET: Duration = Duration::from_millis(40);
const SIZES: [(u16, u16); 2] = [(80, 24), LARGE];
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

fn on_path(name: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}

fn time_key(terminal: &mut Terminal, key: &str) -> Result<Duration> {
    let settled = Instant::now() + QUIET;
    while terminal.read(settled.saturating_duration_since(Instant::now())).is_some() {}
    let before = terminal.parser.screen().contents_formatted();
    let pressed = terminal.press(key)?;
    Ok(terminal.until(|screen| screen.contents_formatted() != before)?.saturating_duration_since(pressed))
}

pub(crate) fn menus(builds: &[Build]) -> Result<()> {
    let (empty, full) = (home(0)?, home(5000)?);
    let rivals = ["tetro-tui", "chess-tui"].into_iter().filter_map(|name| Some((name, on_path(name)?)));
    let mut programs: Vec<_> =
        builds.iter().cloned().chain(rivals).map(|(name, path)| (name.to_owned(), path, &empty)).collect();
    programs.extend(builds.iter().map(|(name, path)| (format!("{name} with 5000 saves"), path.clone(), &full)));
    for size in SIZES {
        let mut times = vec![(Vec::new(), Vec::new()); programs.len()];
        for _ in 0..ROUNDS {
            for ((_, program, home), (starts, keys)) in programs.iter().zip(&mut times) {
                let mut terminal = Terminal::start(program, &[], home.path(), size)?;
                let drawn = terminal.until(|screen| screen.contents().split_whitespace().count() > 10)?;
                starts.push(drawn - terminal.started);
                keys.extend([time_key(&mut terminal, DOWN)?, time_key(&mut terminal, UP)?]);
            }
        }
        for ((name, ..), (starts, keys)) in programs.iter().zip(times) {
            println!("{size:?} {name}: first frame {:.2?}, key to screen {:.2?}", median(starts), median(keys));
        }
    }
    Ok(())
}

/// Placing a robot saves the draft, and moving the cursor does not.
pub(crate) fn planning(builds: &[Build]) -> Result<()> {
    for size in SIZES {
        let mut times = vec![(Vec::new(), Vec::new()); builds.len()];
        for _ in 0..ROUNDS {
            for ((_, program), (moves, placements)) in builds.iter().zip(&mut times) {
                let home = home(0)?;
                let arguments = ["raid", "--players", "Ann,Bo", "--reduced-motion"];
                let mut terminal = Terminal::start(program, &arguments, home.path(), size)?;
                terminal.sees("Ann is next")?;
                terminal.press(" ")?;
                terminal.sees("is planning")?;
                for (arrow, robot) in [(DOWN, "1"), (UP, "2")] {
                    moves.push(time_key(&mut terminal, arrow)?);
                    placements.push(time_key(&mut terminal, robot)?);
                }
            }
        }
        for ((name, _), (moves, placements)) in builds.iter().zip(times) {
            println!(
                "{size:?} {name}, planning: an arrow {:.2?}, placing a robot {:.2?}",
                median(moves),
                median(placements)
            );
        }
    }
    Ok(())
}
