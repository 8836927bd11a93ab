//! Results go to standard output, errors to standard error, and neither can panic.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;

use crate::language::tr;
use crate::{ascii, text};

pub(super) fn write_failed() -> &'static str {
    tr!("cannot write the output")
}

pub(super) fn print(text: &str) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context(write_failed())
}

pub(super) fn print_lines(lines: impl IntoIterator<Item = String>) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let written = lines.into_iter().try_for_each(|line| writeln!(out, "{line}"));
    written.and_then(|()| out.flush()).context(write_failed())
}

/// Lines for a person, whose terminal may show nothing but ASCII.
pub(super) fn print_prose(lines: impl IntoIterator<Item = String>, is_ascii: bool) -> anyhow::Result<()> {
    print_lines(lines.into_iter().map(|line| if is_ascii { ascii::text(&line) } else { line }))
}

/// A line on standard error.
pub(super) fn remark(message: impl Display) {
    let _ = writeln!(io::stderr(), "spoils: {message}");
}

/// Reports a failure, unless it is only that the reader has gone.
pub(super) fn conclude(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    remark(format_args!("{error:#}"));
    ExitCode::FAILURE
}

/// Prints the help, the version or a usage error.
pub(super) fn usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return conclude(error.print().context(write_failed()));
    }
    // The message quotes arguments, which must not act on the terminal.
    for line in error.render().to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", text::escaped(line));
    }
    ExitCode::from(2)
}
