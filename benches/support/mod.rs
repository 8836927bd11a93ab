//! What the benchmarks of the built program share. Memory is read from `/proc`, so they need Linux.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_spoils");

pub(crate) fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The most memory that a running process has had, in MiB.
pub(crate) fn peak_memory(process: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let field = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(field.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}
