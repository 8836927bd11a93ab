//! `spoils judge`.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::output;
use crate::nim::Rules;
use crate::store::contest::Contest;
use crate::store::{Fault, text_file};

/// Solve the contest problem: print Sherlock for each game that the first player wins, else Watson
///
/// The input is the number of games, then for each game the number of piles and the piles.
/// Any white space separates the numbers.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 2  3 2 3 2  2 2 1 | spoils judge
  spoils judge games.txt")]
pub(super) struct Args {
    /// The games [default: standard input]
    file: Option<PathBuf>,
}

/// Input that sends the answers so far before it waits, so that a person or a program
/// which feeds one game at a time gets each answer at once.
struct FlushBeforeRead<'a, R, W> {
    input: R,
    answers: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for FlushBeforeRead<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If the output has failed, the next write or the last flush reports it.
        let _ = self.answers.borrow_mut().flush();
        self.input.read(buffer)
    }
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let file = self.file.filter(|file| file != Path::new("-"));
        let name = file.as_deref().unwrap_or(Path::new("standard input"));
        let located = |fault: Fault| fault.in_file(name);
        let is_typed = file.is_none() && io::stdin().is_terminal();
        if is_typed {
            output::remark(
                "waiting for the number of games, then for each game its number of piles and the piles, as in: 1  3 2 3 4",
            );
        }
        let input: Box<dyn Read> = match &file {
            Some(file) => Box::new(text_file::stream(File::open(file).map_err(|error| located(error.into()))?)),
            None if is_typed => Box::new(io::stdin().lock()),
            None => Box::new(text_file::stream(io::stdin().lock())),
        };

        let answers = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
        let judge = || -> anyhow::Result<()> {
            let mut contest = Contest::open(FlushBeforeRead { input, answers: &answers }).map_err(located)?;
            while let Some(piles) = contest.next_game().map_err(located)? {
                let answer: &[u8] = if Rules::Return.explain(piles).mover_wins() { b"Sherlock\n" } else { b"Watson\n" };
                answers.borrow_mut().write_all(answer).context(output::write_failed())?;
            }
            Ok(contest.finish(!is_typed).map_err(located)?)
        };
        let outcome = judge();
        answers.borrow_mut().flush().context(output::write_failed())?;
        outcome
    }
}
