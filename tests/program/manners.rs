//! How the program treats its terminal.

use std::io::{Read, Write};

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;
use vt100::{Color, MouseProtocolMode};

use crate::home::{Home, PROGRAM};
use crate::session::{Session, command};

#[test]
fn a_signal_saves_the_game_and_gives_the_terminal_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        Session::start(&home, "raid --players A,B")
            .sees("A is next")
            .press(" 1")
            .sees("You lift")
            .signal(signal)
            .ends();
        Session::start(&home, "resume").sees("A is next").press(" ").sees("You lift");
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = Home::new();
    let mut shell = Session::spawn(&home, ["sh", "-i"]);
    shell.press(&format!("'{PROGRAM}'\n")).sees("Vault Raid").press("\x1a").sees("Stopped");
    assert!(!shell.terminal().alternate_screen() && !shell.terminal().hide_cursor());
    assert_eq!(shell.terminal().mouse_protocol_mode(), MouseProtocolMode::None);
    shell.press("fg\n").sees("Vault Raid").press("\r").sees("Set-up").press("q").sees("fg").press("exit\n").ends();
}

#[test]
fn a_suspended_program_can_be_killed_without_taking_the_terminal() {
    let home = Home::new();
    let mut shell = Session::spawn(&home, ["sh", "-i"]);
    shell.press(&format!("'{PROGRAM}' nim 3 4 --vs human\n")).sees("to move").press("\r\x1a").sees("Stopped");
    shell.press("kill %1; bg\n").sees("Saved in");
    assert!(!shell.terminal().alternate_screen() && !shell.terminal().hide_cursor());
}

#[test]
fn closing_the_terminal_ends_the_program_with_the_game_saved() {
    let home = Home::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut program = pty.slave.spawn_command(command(&home, [PROGRAM, "nim", "3", "4", "--vs", "human"])).unwrap();
    let (mut reader, mut keyboard) = (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut terminal = vt100::Parser::default();
    for (expected, keys) in [("Sherlock to move", "\r"), ("Watson to move", "")] {
        while !terminal.screen().contents().contains(expected) {
            let mut chunk = [0; 4096];
            let length = reader.read(&mut chunk).unwrap();
            terminal.process(&chunk[..length]);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((reader, keyboard, pty));
    assert!(program.wait().unwrap().signal().is_none());
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn a_dumb_terminal_is_refused() {
    let home = Home::new();
    assert_eq!(Session::spawn(&home, ["env", "TERM=dumb", PROGRAM]).sees("TERM is dumb").ends(), 1);
}

#[test]
fn the_environment_and_the_flags_choose_the_look() {
    let home = Home::new();
    let look = |words: &[&str]| {
        let mut session = Session::spawn(&home, ["env"].iter().chain(words).copied());
        let screen = session.sees("q quit").terminal();
        let title = screen.cell(0, 1).unwrap().fgcolor();
        (title, screen.contents().is_ascii(), screen.mouse_protocol_mode() != MouseProtocolMode::None)
    };
    assert_eq!(look(&[PROGRAM, "raid"]), (Color::Idx(166), false, true));
    assert_eq!(
        look(&["COLORTERM=truecolor", PROGRAM, "raid", "--no-mouse"]),
        (Color::Rgb(0xc8, 0x78, 0x1a), false, false)
    );
    assert_eq!(look(&["NO_COLOR=1", "LANG=C", PROGRAM, "raid"]), (Color::Default, true, true));
    assert_eq!(look(&[PROGRAM, "--ascii", "raid", "--players", "Вася,李雷"]), (Color::Idx(166), true, true));

    home.write(".config/spoils/settings.toml", "theme = \"dark\"\nascii = true");
    if cfg!(target_os = "linux") {
        assert_eq!(look(&[PROGRAM, "raid"]), (Color::Idx(214), true, true));
    }
    assert_eq!(look(&[PROGRAM, "raid", "--theme", "light", "--unicode"]), (Color::Idx(130), false, true));
}
