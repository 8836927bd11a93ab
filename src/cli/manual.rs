//! `spoils completions` and `spoils man`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::output;
use crate::play::course::Unit;
use crate::raid;
use crate::seats::Skill;
use crate::store::boards;

/// Print a script that completes commands in your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils completions bash > ~/.local/share/bash-completion/completions/spoils
  spoils completions fish > ~/.config/fish/completions/spoils.fish")]
pub(super) struct Completions {
    /// Your shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, program: Command) -> anyhow::Result<()> {
        let mut program = program.mut_subcommands(|command| command.mut_args(with_suggestions));
        // Written straight to a closed pipe, the generator would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "spoils", &mut script);
        let (script, boards) = (String::from_utf8_lossy(&script), board_names());
        let mended = |line: &str| match self.shell {
            // These two offer nothing but the names that they are given, and a board may also be a file.
            Shell::Zsh => {
                line.replace(&format!(":({})", boards.join(" ")), &format!(":{{compadd {}; _files}}", boards.join(" ")))
            }
            Shell::Fish if line.contains(" -l board ") => line.replace(" -f -a ", " -F -a "),
            // While a flag still waits for its value, fish cannot parse the line, and would offer nothing.
            Shell::Fish if line.trim_start().starts_with("argparse") => {
                format!("{line}\n    or {}", line.trim_start().replace("$cmd", "$cmd value"))
            }
            _ => line.to_owned(),
        };
        let positionals = program.get_subcommands().filter(|_| self.shell == Shell::Fish).filter_map(fish_positionals);
        output::print(&script.lines().map(mended).chain(positionals).map(|line| line + "\n").collect::<String>())
    }
}

/// The generator gives fish the values of flags only.
fn fish_positionals(command: &Command) -> Option<String> {
    let argument = command.get_positionals().next()?;
    let words: Vec<String> = argument.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    let (name, files) = (command.get_name(), if argument.get_id() == "board" { "-F" } else { "-f" });
    let condition = format!("__fish_spoils_using_subcommand {name}");
    (!words.is_empty()).then(|| format!("complete -c spoils -n \"{condition}\" {files} -a \"{}\"", words.join(" ")))
}

fn board_names() -> Vec<String> {
    boards::built_in_names().collect()
}

/// Gives `argument` the words that a shell should offer for it. This must not be used for parsing,
/// where any other word is welcome too.
fn with_suggestions(argument: Arg) -> Arg {
    let words = match argument.get_id().as_str() {
        "board" => board_names(),
        "lesson" => Unit::all().into_iter().map(|unit| unit.key().to_owned()).collect(),
        "level" => raid::Level::ALL.iter().map(|level| level.key().to_owned()).collect(),
        _ => return argument,
    };
    argument.value_parser(PossibleValuesParser::new(words))
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils man | man -l -
  spoils man > ~/.local/share/man/man1/spoils.1")]
pub(super) struct Manual;

impl Manual {
    /// One page, with a section for each command.
    pub(super) fn run(self, program: &Command) -> anyhow::Result<()> {
        let mut page = Vec::new();
        let overview = Man::new(program.clone().disable_help_subcommand(true));
        overview.render_title(&mut page)?;
        overview.render_name_section(&mut page)?;
        overview.render_synopsis_section(&mut page)?;
        overview.render_description_section(&mut page)?;
        overview.render_options_section(&mut page)?;
        let mut page = String::from_utf8_lossy(&page).into_owned();

        page += ".SH COMMANDS\n";
        for command in program.get_subcommands() {
            let name = format!("spoils {}", command.get_name());
            page += &format!(
                ".SS {name}\n{}",
                verbatim(&command.clone().bin_name(&name).term_width(72).render_long_help().to_string())
            );
        }
        if let Some(notes) = program.get_after_help() {
            page += &format!(".SH NOTES\n{}", verbatim(&notes.to_string()));
        }
        output::print(&page)
    }
}

/// Text that roff shows line by line, as it is.
fn verbatim(text: &str) -> String {
    let lines = text.lines().map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")));
    format!(".nf\n{}.fi\n", lines.collect::<String>())
}
