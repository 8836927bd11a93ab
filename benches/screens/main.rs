//! The built program through a pseudo-terminal: its start, its keys, its frames and its memory.
//!
//! `SPOILS_BASELINE` may name another build to measure beside this one, and `tetro-tui` and
//! `chess-tui` are measured too if they are on the `PATH`. Arguments pick parts, as in `-- keys frames`.

mod frames;
mod keys;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/terminal.rs"]
mod terminal;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use support::{PROGRAM, median, peak_memory};
use tempfile::TempDir;
use terminal::Terminal;

const LARGE: (u16, u16) = (160, 45);
const RAID: &str = "saves/close-raid.json";

/// A program's name in the results, and its path.
type Build = (&'static str, PathBuf);

fn main() -> Result<()> {
    let baseline = env::var_os("SPOILS_BASELINE").map(|path| ("baseline", path.into()));
    let builds: Vec<Build> = [("spoils", PROGRAM.into())].into_iter().chain(baseline).collect();
    type Part = fn(&[Build]) -> Result<()>;
    let parts: [(&str, Part); 6] = [
        ("menus", keys::menus),
        ("keys", keys::planning),
        ("library", library),
        ("idle", frames::idle),
        ("frames", frames::turns),
        ("memory", memory),
    ];
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    parts
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name))
        .try_for_each(|(_, part)| part(&builds))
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

fn library(builds: &[Build]) -> Result<()> {
    for saves in [500, 5000] {
        let home = home(saves)?;
        for (name, program) in builds {
            let (mut openings, mut searches) = (Vec::new(), Vec::new());
            for _ in 0..7 {
                let mut terminal = Terminal::start(program, &[], home.path(), LARGE)?;
                terminal.sees("Saved games")?;
                // From the foot of the menu, which is the same in every build.
                let pressed = terminal.press("kkkkk\r")?;
                openings.push(terminal.sees("Blue won")? - pressed);
                let pressed = terminal.press("/duel")?;
                searches.push(terminal.sees("1 of ")? - pressed);
            }
            println!(
                "{name}, library of {saves}: opens in {:.1?}, a filter reads all in {:.2?}",
                median(openings),
                median(searches)
            );
        }
    }
    Ok(())
}

fn memory(builds: &[Build]) -> Result<()> {
    let tables = [
        ("Ann,bot:hard,bot:normal,bot:easy", "classic"),
        ("Ann,bot:hard,bot:hard,bot:hard,bot:hard,bot:hard", "balanced"),
    ];
    for ((players, board), (name, program)) in
        tables.into_iter().flat_map(|table| builds.iter().map(move |build| (table, build)))
    {
        let home = home(0)?;
        let mut terminal = Terminal::start(
            program,
            &["raid", "--players", players, "--board", board, "--seed", "1"],
            home.path(),
            LARGE,
        )?;
        for turn in 1..=5 {
            // Once the winner is decided, a question stands before the planning.
            let (header, question) = (format!("Turn {turn} of 5"), "Finish now");
            terminal.until(|screen| {
                let shown = screen.contents();
                shown.contains(&header) && (shown.contains(question) || shown.contains("is planning"))
            })?;
            if terminal.parser.screen().contents().contains(question) {
                terminal.press("\r")?;
                terminal.sees("is planning")?;
            }
            for (keys, expected) in [("t", "take it"), ("\r\r ", "Reveal"), ("\r", "Summary")] {
                terminal.press(keys)?;
                terminal.sees(expected)?;
            }
            terminal.press("\r")?;
        }
        terminal.sees("Final standings")?;
        println!(
            "{name}, peak memory of {players} on {board}: {:.1} MiB",
            peak_memory(terminal.child.process_id().context("no process")?)?
        );
    }
    Ok(())
}
