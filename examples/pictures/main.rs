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
const LAST_FRAME: Duration = Duration::from_secs(2);

fn main() -> Result<ExitCode> {
    // With arguments this example is spoils itself, which is what it runs in the terminal.
    if env::args().len() > 1 {
        return Ok(spoils::run());
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    let home = TempDir::new()?;
    let start = |arguments: &[&str], size| Terminal::start(env::current_exe()?, arguments, home.path(), size);

    let mut replay = start(&["replay", "saves/rulebook-tie-and-surplus.json", "--theme", "dark"], (96, 33))?;
    fs::write(folder.join("division.svg"), division(&mut replay)?.to_svg())?;

    let mut nim = start(&["nim", "13", "6", "9", "--theme", "dark"], (80, 24))?;
    nim.press("cjhtt")?;
    nim.until(|screen| screen.contents().contains("Tip 2") && screen.contents().contains("q quit"))?;
    let mut still = Film::default();
    still.add(nim.parser.screen(), Duration::ZERO);
    fs::write(folder.join("coach.svg"), still.to_svg())?;
    Ok(ExitCode::SUCCESS)
}

/// The replay from its first frame up to its summary.
fn division(replay: &mut Terminal) -> Result<Film> {
    replay.sees("q quit")?;
    let (mut film, mut due) = (Film::default(), Duration::ZERO);
    loop {
        let (time, bytes) = replay.read(Duration::from_secs(10)).context("the replay has stopped")?;
        let time = time - replay.started;
        if replay.parser.screen().contents().contains("Summary") {
            return Ok(film.ending_at(time + LAST_FRAME));
        }
        if ends_a_frame(&bytes) && time >= due {
            film.add(replay.parser.screen(), time);
            due = time + FRAME_GAP;
        }
    }
}
