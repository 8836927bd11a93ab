//! The command line: arguments in, exit status out.

mod arena;
mod boards;
#[cfg(feature = "fit")]
mod fit;
mod interactive;
mod judge;
mod learner;
mod looks;
mod manual;
mod nim;
mod output;
mod phones;
mod practice;
mod raid;
mod record;
mod replay;
mod resume;
mod review;
mod solve;
mod study;
mod suggest;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::language::{Language, tr};
use crate::play::Route;
use crate::store::{Folders, Settings};
use crate::ui;

const NOTES: &str = "Examples:
  spoils                                 the menu
  spoils raid --players Ann,Bo,bot:hard  a raid for two friends and a computer
  spoils raid --phones                   a raid in which everyone plans on their own phone
  spoils nim 13 6 9                      Nim against the perfect player
  spoils practice --as Ann               the Nim course, for Ann
  spoils resume                          the latest unfinished game
  spoils record                          who has won what
  spoils --plain                         play as lines of text
  spoils --lang ru                       играть по-русски

Games are saved as you play. On any screen, ? shows the keys and the rules.
Exit status: 0 done, 1 bad input or a failed read or write, 2 wrong usage.";

/// A board-game table for the terminal: Vault Raid and Return of the Nim.
///
/// Without a command it opens the menu.
#[derive(Default, Parser)]
#[command(name = "spoils", version, max_term_width = 100, after_help = NOTES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Keep games in DIR [default: $SPOILS_SAVES, else spoils/saves in your data folder]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath, global = true)]
    saves: Option<PathBuf>,

    /// Play as lines of text, for screen readers, braille displays, plain terminals and scripts
    #[arg(long, global = true)]
    plain: bool,

    #[command(flatten)]
    looks: looks::Looks,
}

#[derive(Subcommand)]
enum Command {
    Raid(raid::Args),
    Nim(nim::Args),
    Practice(practice::Args),
    Study(study::Args),
    Resume(resume::Args),
    Replay(replay::Args),
    Review(review::Args),
    Record(record::Args),
    Judge(judge::Args),
    Solve(solve::Args),
    Suggest(suggest::Args),
    Arena(arena::Args),
    Boards(boards::Args),
    Completions(manual::Completions),
    Man(manual::Manual),
    #[cfg(feature = "fit")]
    Fit(fit::Args),
}

impl Cli {
    /// Chooses the language until a front end has its terminal.
    fn choose_language(&self, folders: &Folders) {
        let has_screens = match &self.command {
            // The judge answers programs, in the words of its contest.
            Some(Command::Judge(_)) => return,
            Some(Command::Replay(args)) => !args.prints(),
            command => matches!(
                command,
                None | Some(
                    Command::Raid(_) | Command::Nim(_) | Command::Practice(_) | Command::Study(_) | Command::Resume(_)
                )
            ),
        };
        let is_at_a_terminal = io::stdout().is_terminal() && io::stderr().is_terminal();
        if is_at_a_terminal && has_screens && !self.plain {
            self.looks.over(Settings::load(folders).value).language(ui::has_unicode()).make_current();
        } else {
            self.looks.language(folders, is_at_a_terminal).make_current();
            // Into a pipe, only line mode has a use for the settings.
            let has_settings = is_at_a_terminal || has_screens && self.plain;
            has_settings.then(|| Settings::load(folders).damage).flatten().into_iter().for_each(output::remark);
        }
        if self.looks.lang.is_some_and(|asked| asked != Language::current()) {
            output::remark(tr!("ASCII was asked for, and has English only; add --unicode for that language"));
        }
    }
}

/// Runs the `spoils` program on this process's arguments.
///
/// The status is 0 when done, 1 for bad input or a failed read or write, and 2 for wrong usage.
pub fn run() -> ExitCode {
    // Building the parser would take a seventh of the time to the menu.
    let cli = if std::env::args_os().len() == 1 { Ok(Cli::default()) } else { Cli::try_parse() };
    match cli {
        Ok(cli) => output::conclude(execute(cli)),
        Err(error) => output::usage(&error),
    }
}

fn execute(cli: Cli) -> anyhow::Result<()> {
    let mut folders = Folders::find(cli.saves.clone());
    folders.user.is_never_asked = cli.plain && !io::stdin().is_terminal();
    cli.choose_language(&folders);
    // With nobody to step through it, a replay in line mode is printed whole.
    let has_a_person = io::stdin().is_terminal() && io::stdout().is_terminal();
    let start = match cli.command {
        None => Route::Menu,
        Some(Command::Raid(args)) => args.start(&folders)?,
        Some(Command::Nim(args)) => args.start(&mut folders)?,
        Some(Command::Practice(args)) => args.start(&mut folders)?,
        Some(Command::Study(args)) => args.start()?,
        Some(Command::Judge(args)) => return args.run(),
        Some(Command::Solve(args)) => return args.run(),
        Some(Command::Resume(args)) => args.start(&folders)?,
        Some(Command::Replay(args)) if args.prints() || cli.plain && !has_a_person => {
            return args.run(&folders, cli.looks.prints_ascii(&folders), cli.plain);
        }
        Some(Command::Replay(args)) => args.route(&folders)?,
        Some(Command::Review(args)) => return args.run(&folders, cli.looks.prints_ascii(&folders)),
        Some(Command::Record(args)) => return args.run(&folders, cli.looks.prints_ascii(&folders)),
        Some(Command::Suggest(args)) => return args.run(&folders),
        Some(Command::Arena(args)) => return args.run(&folders),
        Some(Command::Boards(args)) => return args.run(&folders),
        Some(Command::Completions(args)) => return args.run(Cli::command()),
        Some(Command::Man(args)) => return args.run(&Cli::command()),
        #[cfg(feature = "fit")]
        Some(Command::Fit(args)) => return args.run(),
    };
    if cli.plain {
        interactive::lines(start, &folders, &cli.looks)
    } else {
        interactive::screens(start, folders, &cli.looks)
    }
}
