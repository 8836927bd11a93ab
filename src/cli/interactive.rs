//! Hands a game to a front end, and reports how it ended.

use std::io::{self, IsTerminal};

use anyhow::{Context, bail};

use super::looks::Looks;
use super::output;
use crate::language::tr;
use crate::plain;
use crate::play::{Ending, Route, SaveOutcome};
use crate::store::{Folders, Settings};
use crate::ui;

pub(super) fn screens(start: Route, folders: Folders, looks: &Looks) -> anyhow::Result<()> {
    let mut settings = Settings::load(&folders);
    settings.value = looks.over(settings.value);
    let damage = settings.damage.clone();
    let ending = ui::run(start, folders, settings)?;
    let _ = output::print_lines(damage);
    report(ending, tr!("the terminal failed"))
}

pub(super) fn lines(start: Route, folders: &Folders, looks: &Looks) -> anyhow::Result<()> {
    looks.language(folders, io::stdout().is_terminal()).make_current();
    let settings = looks.over(Settings::load(folders).value);
    report(plain::run(start, folders, settings)?, tr!("cannot read a command or write its answer"))
}

/// The output may be gone by now, which is no failure once the games are safe.
fn report(Ending { games, failure }: Ending, on_failure: &'static str) -> anyhow::Result<()> {
    let (lost, kept): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| matches!(game, SaveOutcome::Lost { .. }));
    let _ = output::print_lines(kept.iter().map(SaveOutcome::to_string));
    for game in &lost {
        if let SaveOutcome::Lost { text: Some(text), .. } = game {
            let _ =
                output::print_lines([tr!("To keep the game, copy this line into a file:").to_owned(), text.clone()]);
        }
    }
    if let Some(loss) = lost.last() {
        bail!("{loss}");
    }
    failure.map_or(Ok(()), Err).context(on_failure)
}
