//! `spoils study`.

use crate::play::Route;
use crate::play::nim::Study;

/// Try moves in a Nim position, and see which win and why
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  spoils study 15 6 9
  spoils study 1 3 5 7 --rules misere"
)]
pub(super) struct Args {
    /// The piles, each from 0 to 10^18
    #[arg(required = true)]
    piles: Vec<String>,

    #[command(flatten)]
    kind: super::nim::Kind,
}

impl Args {
    pub(super) fn start(self) -> anyhow::Result<Route> {
        Ok(Route::study(Study::of_position(self.kind.position(&self.piles)?).map_err(anyhow::Error::msg)?))
    }
}
