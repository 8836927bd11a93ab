//! `spoils fit`, which only a build with the `fit` feature has.

use std::fs;
use std::path::Path;

use anyhow::Context;

use super::output;
use crate::bots::fit;
use crate::store::boards::built_in_board;

/// Remake the weights of the computer agents in the source tree, which takes about ten minutes
#[derive(clap::Args)]
pub(super) struct Args {
    /// Remake only the blend of the networks that this build has
    #[arg(long)]
    blend: bool,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        if self.blend {
            return write("blend", &fit::blend(built_in_board)?);
        }
        let ordinary = fit::ordinary(built_in_board)?;
        write("ordinary", &ordinary)?;
        write("ruthless", &fit::ruthless(&ordinary, built_in_board)?)
    }
}

fn write(name: &str, weights: &[i16]) -> anyhow::Result<()> {
    let weights: Vec<String> = weights.iter().map(|weight| format!("{weight},")).collect();
    let lines: Vec<String> = weights.chunks(18).map(|line| line.join(" ")).collect();
    let text = format!("// Written by `spoils fit`.\n[\n{}\n]\n", lines.join("\n"));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/bots/estimate/weights/{name}.in"));
    let was_current = fs::read_to_string(&path).is_ok_and(|old| old == text);
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    output::print_lines([format!("{}: {}", path.display(), if was_current { "unchanged" } else { "changed" })])
}
