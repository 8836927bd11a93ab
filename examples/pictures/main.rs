//! Makes the README's pictures from the program's own frames: `cargo run --example pictures`.

mod svg;
#[path = "../../benches/support/terminal.rs"]
mod terminal;

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use svg::Film;
use tempfile::TempDir;
use terminal::{Terminal, ends_a_frame};

const FRAME_GAP: Duration = Duration::from_millis(60);
const INTO_THE_HAUL: Duration = Duration::from_millis(450);
/// The fight that is filmed, and words that show once it is in full swing.
const FIGHT: &str = "left in R3-B1";
const IN_FULL_SWING: &str = "Red has 1 share";

fn main() -> Result<ExitCode> {
    // With arguments this example is spoils itself, which is what it runs in the terminal.
    if env::args().len() > 1 {
        return Ok(spoils::run());
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    let home = TempDir::new()?;
    let start = |arguments: &[&str], size| Terminal::start(env::current_exe()?, arguments, home.path(), size);

    let mut replay = start(&["replay", "saves/close-raid.json", "--theme", "dark"], (136, 46))?;
    fs::write(folder.join("division.svg"), division(&mut replay)?.to_svg())?;

    let mut nim = start(&["nim", "13", "6", "9", "--theme", "dark"], (80, 24))?;
    nim.press("cjhtt")?;
    fs::write(folder.join("coach.svg"), still(&mut nim, "Tip 2")?)?;

    let table = "raid --players Аня,Боря --board balanced --seed 4 --lang ru --theme dark --reduced-motion";
    let mut raid = start(&table.split(' ').collect::<Vec<_>>(), (100, 30))?;
    raid.sees("поднять занавес")?;
    raid.press(" t")?;
    raid.sees("принять")?;
    raid.press("\r")?;
    fs::write(folder.join("planning-ru.svg"), still(&mut raid, "Без соперников")?)?;
    Ok(ExitCode::SUCCESS)
}

/// The first whole frame that has `words` on it.
fn still(terminal: &mut Terminal, words: &str) -> Result<String> {
    loop {
        let (_, bytes) = terminal.read(Duration::from_secs(10)).context("the words never came")?;
        if ends_a_frame(&bytes) && terminal.parser.screen().contents().contains(words) {
            let mut film = Film::default();
            film.add(terminal.parser.screen(), Duration::ZERO);
            return Ok(film.to_svg());
        }
    }
}

/// One fight of the second turn, in a loop that opens in the thick of it.
fn division(replay: &mut Terminal) -> Result<Film> {
    replay.sees("q quit")?;
    replay.press("j")?;
    replay.sees(FIGHT)?;
    let (mut film, mut due, mut start) = (Film::default(), Duration::ZERO, None);
    loop {
        let (time, bytes) = replay.read(Duration::from_secs(10)).context("the replay has stopped")?;
        let (time, screen) = (time - replay.started, replay.parser.screen());
        if !ends_a_frame(&bytes) || time < due {
            continue;
        } else if !screen.contents().contains(FIGHT) {
            return Ok(film.looping(start.context("the fight has changed")?, time));
        }
        film.add(screen, time);
        due = time + FRAME_GAP;
        start = start.or(screen.contents().contains(IN_FULL_SWING).then_some(time + INTO_THE_HAUL));
    }
}
