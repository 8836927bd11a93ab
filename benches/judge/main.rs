//! `spoils judge` against a plain C solution, on a million games. It needs `cc`.

#[path = "../support/mod.rs"]
mod support;

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use support::{PROGRAM, median, peak_memory};

const GAMES: usize = 1_000_000;
const ROUNDS: usize = 7;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let [input, plain, our_answers, its_answers] =
        ["games", "plain", "ours", "its"].map(|name| folder.path().join(name));
    let games = games()?;
    fs::write(&input, &games)?;
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/judge/plain.c");
    ensure!(
        Command::new("cc")
            .args(["-O2", "-Wall", "-Wextra", "-Werror"])
            .arg(source)
            .arg("-lm")
            .arg("-o")
            .arg(&plain)
            .status()?
            .success()
    );

    let (mut ours, mut its) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        ours.push(time(Command::new(PROGRAM).arg("judge"), &input, &our_answers)?);
        its.push(time(&mut Command::new(&plain), &input, &its_answers)?);
    }
    ensure!(fs::read(our_answers)? == fs::read(its_answers)?, "the answers differ");
    let (ours, its) = (median(ours), median(its));
    println!("{GAMES} games, {} MB; medians of {ROUNDS} alternating runs", games.len() / 1_000_000);
    println!("spoils judge {ours:.2?}, plain C {its:.2?}: {:.1} times as fast", its.div_duration_f64(ours));
    println!("peak memory {:.1} MiB", memory(&games)?);
    Ok(())
}

fn games() -> Result<String> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut text = format!("{GAMES}\n");
    for _ in 0..GAMES {
        let count = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29][chance.random_range(0..10)];
        let piles: Vec<String> = (0..count).map(|_| chance.random_range(1..=100_000).to_string()).collect();
        writeln!(text, "{count}\n{}", piles.join(" "))?;
    }
    Ok(text)
}

fn time(command: &mut Command, input: &Path, output: &Path) -> Result<Duration> {
    command.stdin(File::open(input)?).stdout(File::create(output)?);
    let start = Instant::now();
    ensure!(command.status()?.success());
    Ok(start.elapsed())
}

/// The judge waits for the end of its input, which keeps it alive to be measured.
fn memory(games: &str) -> Result<f64> {
    let mut judge = Command::new(PROGRAM).arg("judge").stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    judge.stdin.as_mut().context("no pipe")?.write_all(games.as_bytes())?;
    let peak = peak_memory(judge.id());
    judge.wait()?;
    peak
}
