//! The help, the manual, and how commands end.

use std::process::{Command, Stdio};

use crate::home::{Home, PROGRAM};

const COMMANDS: [&str; 11] =
    ["raid", "nim", "resume", "replay", "judge", "solve", "suggest", "arena", "boards", "completions", "man"];

#[test]
fn every_command_has_examples_and_is_in_the_manual() {
    let home = Home::new();
    let (manual, completions) = (home.run("man").text(), home.run("completions zsh").text());
    for command in COMMANDS {
        let help = home.run(&format!("{command} --help")).text();
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("spoils {command}")));
        assert!(manual.contains(&format!(".SS spoils {command}\n")) && completions.contains(&format!("'{command}:")));
    }
    assert_eq!(home.run("--version").text(), format!("spoils {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn shells_are_given_boards_levels_and_paths() {
    let script = |shell: &str| Home::new().run(&format!("completions {shell}")).text();
    assert!(["classic balanced duel crowd", "easy normal hard"].iter().all(|words| script("bash").contains(words)));
    assert!(
        script("zsh").contains("{compadd shuffled classic balanced duel crowd; _files}")
            && script("zsh").contains("_files -/")
    );
    assert!(script("fish").lines().any(|line| line.contains("-l board") && line.contains(" -F -a \"shuffled")));
}

#[test]
fn wrong_usage_exits_2_and_echoes_no_control_code() {
    let outcome = Home::new().run("nim --vs \u{1b}]0;x\u{7}");
    assert_eq!((outcome.status, outcome.out.as_str()), (2, ""));
    assert!(!outcome.errors.contains(['\u{1b}', '\u{7}']));
}

#[test]
fn an_interactive_command_needs_a_terminal() {
    for command in ["", "raid --players A,B", "nim 1 2"] {
        let refusal = Home::new().run(command).refusal();
        assert!(refusal.contains("needs a terminal") && refusal.contains("--plain"));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in
        [&["man"][..], &["completions", "bash"], &["solve", "1", "2"], &["--help"], &["nim", "3", "4", "--plain"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(PROGRAM).args(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
