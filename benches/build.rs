//! The README's two commands from clean folders, for this tree and for the checkout that
//! `SPOILS_BASELINE_TREE` names. Words after `--` pick commands: `release` and `test`.
//! Processor time is read from `/proc`, so it needs Linux.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const COMMANDS: [(&str, &[&str]); 2] =
    [("release", &["run", "--release", "--", "--version"]), ("test", &["test", "--no-fail-fast"])];

/// In seconds.
struct Cost {
    wall: f64,
    processor: f64,
}

fn main() -> Result<()> {
    let baseline = env::var_os("SPOILS_BASELINE_TREE").context("SPOILS_BASELINE_TREE must name a checkout")?;
    let trees = [Path::new(&baseline), Path::new(env!("CARGO_MANIFEST_DIR"))];
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let picked = COMMANDS.iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name));

    println!("| command | time | baseline | this tree | ratio |\n| --- | --- | --- | --- | --- |");
    for (name, arguments) in picked {
        let (old, new) = (cost(trees[0], arguments)?, cost(trees[1], arguments)?);
        for (time, old, new) in [("wall", old.wall, new.wall), ("processor", old.processor, new.processor)] {
            println!("| {name} | {time} | {old:.0} s | {new:.0} s | {:.2} |", new / old);
        }
    }
    Ok(())
}

/// What a command of cargo's takes in `tree`, with nothing built yet. Downloads do not count.
fn cost(tree: &Path, arguments: &[&str]) -> Result<Cost> {
    let target = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    cargo(tree, target.path(), &["fetch", "--locked"])?;
    let (start, spent) = (Instant::now(), time_of_children()?);
    cargo(tree, target.path(), arguments)?;
    Ok(Cost { wall: start.elapsed().as_secs_f64(), processor: time_of_children()? - spent })
}

fn cargo(tree: &Path, target: &Path, arguments: &[&str]) -> Result<()> {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments).current_dir(tree).env("CARGO_TARGET_DIR", target).stdin(Stdio::null());
    let output = command.output().with_context(|| format!("cannot run cargo in {}", tree.display()))?;
    let said = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&said));
    Ok(())
}

/// The user and system time, in seconds, of all the processes that this one has waited for.
fn time_of_children() -> Result<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let status = fs::read_to_string("/proc/self/stat")?;
    // `cutime` and `cstime` are the fourteenth and fifteenth fields after the name.
    let (_, fields) = status.rsplit_once(')').context("no name")?;
    let ticks = fields.split_whitespace().skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}
