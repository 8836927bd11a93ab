//! How the program treats its terminal.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;
use vt100::{Color, MouseProtocolMode};

use crate::home::{Home, PROGRAM};
use crate::session::{Session, command};

fn time_spent(home: &Home) -> Duration {
    Duration::from_millis(home.only_save()["pending"][0]["spent_ms"].as_u64().unwrap())
}

/// Placing the robot saves the draft, but only the last save can hold the second that passes after it.
#[test]
fn a_signal_saves_the_game_and_gives_the_terminal_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut table = Session::start(&home, "raid --players A,B --clock 600");
        table.sees("A is next").press(" 1").sees("You can lift");
        home.wait_for_draft(0);
        let autosaved = time_spent(&home);
        assert_eq!(table.sees("9:59").signal(signal).ends(), 0);
        assert!(time_spent(&home) > autosaved && time_spent(&home) >= Duration::from_secs(1));
    }
}

#[test]
fn ctrl_z_stops_the_clock_even_through_bg() {
    for (flag, lift, lifted) in [("", " 1", "You can lift"), ("--plain", "1 R1-A1\n", "You can lift")] {
        let (home, began) = (Home::new(), Instant::now());
        let mut shell = Session::spawn(&home, ["sh", "-i"]);
        shell.press(&format!("'{PROGRAM}' raid --players A,B --clock 600 {flag}\n")).sees("Pass the keyboard");
        shell.press(lift).sees(lifted).press("\x1a").sees("Stopped");
        // The time away is the thing under test, so it must really pass.
        shell
            .press("bg; sleep 1; fg; exit\n")
            .sees(if flag.is_empty() { "is planning" } else { "A to plan" })
            .press("\x03")
            .ends();
        assert!(time_spent(&home) + Duration::from_secs(1) <= began.elapsed());
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = Home::new();
    let mut shell = Session::spawn(&home, ["sh", "-i"]);
    shell.press(&format!("'{PROGRAM}'\n")).sees("Vault Raid").press("\x1a").sees("Stopped");
    assert!(!shell.terminal().alternate_screen() && !shell.terminal().hide_cursor());
    assert_eq!(shell.terminal().mouse_protocol_mode(), MouseProtocolMode::None);
    shell.press("fg; exit\n").sees("Vault Raid").press("\r").sees("Set-up").press("q").ends();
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
fn a_program_started_in_the_background_waits_for_fg_or_kill() {
    let home = Home::new();
    let stopped = format!("'{PROGRAM}' & until jobs >jobs && grep -q Stopped jobs; do :; done");
    Session::spawn(&home, ["sh", "-i"]).press(&format!("{stopped}; fg; exit\n")).sees("Vault Raid").press("q").ends();
    let mut shell = Session::spawn(&home, ["sh", "-i"]);
    shell.press(&format!("{stopped}; kill %1; bg; wait $!; echo status $?; exit\n")).sees("status 0").ends();
}

#[test]
fn stray_bytes_move_no_robot() {
    let home = Home::new();
    let mut table = Session::start(&home, "raid --players Ann,Bo");
    table.sees("Ann is next").press(" ?").sees("Keys · Planning").press("\x1b\x1b[<35;18;4M\x1bq\x1b[E");
    assert_eq!(table.terminal().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    table.press("c").sees("What each robot lifts").resize(24, 70).sees("More room");
    assert_eq!(table.press(&("\x1b[A".repeat(342) + "\x03")).ends(), 0);
    assert_eq!(home.saves(), [""; 0]);
}

#[test]
fn a_terminal_without_a_size_or_an_alternate_screen_is_served() {
    let home = Home::new();
    let start = |variables: &str| {
        let script = format!("stty rows 0 cols 0; {variables} exec \"$0\" raid --players Ann,Bo");
        Session::spawn(&home, ["sh", "-c", &script, PROGRAM])
    };
    start("COLUMNS=60 LINES=20").sees("this window is 60×20");

    let mut table = start("");
    table.sees("Ann is next").press(" 1").sees("You can lift").press("q").ends();
    let mut one_screen = vt100::Parser::default();
    one_screen.process(table.transcript().replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert!(
        one_screen.screen().contents().starts_with("Saved in") && !one_screen.screen().contents().contains("THOR1")
    );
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
fn the_cursor_rests_on_the_choice_and_shows_only_in_a_text() {
    let home = Home::new();
    let mut host = Session::start(&home, "raid");
    host.sees("q quit").waits_until(|screen| screen.cursor_position().0 == 10 && screen.hide_cursor());
    host.press("jjAnn\x1b[D").waits_until(|screen| screen.cursor_position() == (2, 14) && !screen.hide_cursor());
    host.press("\t").waits_until(|screen| screen.cursor_position() == (2, 31) && screen.hide_cursor());
}

#[test]
fn a_dumb_terminal_is_refused() {
    let home = Home::new();
    assert_eq!(Session::spawn(&home, ["env", "TERM=dumb", PROGRAM]).sees("TERM is dumb").sees("--plain").ends(), 1);
}

#[test]
fn the_environment_and_the_flags_choose_the_look() {
    let home = Home::new();
    let looks = |words: &[&str]| {
        let mut session = Session::spawn(&home, ["env"].iter().chain(words).copied());
        let screen = session.sees("q quit").terminal();
        let title = screen.cell(0, 1).unwrap().fgcolor();
        (title, screen.contents().is_ascii(), screen.mouse_protocol_mode() != MouseProtocolMode::None)
    };
    assert_eq!(looks(&[PROGRAM, "raid"]), (Color::Idx(166), false, true));
    assert_eq!(
        looks(&["COLORTERM=truecolor", PROGRAM, "raid", "--no-mouse"]),
        (Color::Rgb(0xc8, 0x78, 0x1a), false, false)
    );
    assert_eq!(looks(&["NO_COLOR=1", "LANG=C", PROGRAM, "raid"]), (Color::Default, true, true));
    assert_eq!(looks(&[PROGRAM, "--ascii", "raid", "--players", "Вася,李雷"]), (Color::Idx(166), true, true));

    home.write(".config/spoils/settings.toml", "theme = \"dark\"\nascii = true");
    if cfg!(target_os = "linux") {
        assert_eq!(looks(&[PROGRAM, "raid"]), (Color::Idx(214), true, true));
    }
    assert_eq!(looks(&[PROGRAM, "raid", "--theme", "light", "--unicode"]), (Color::Idx(130), false, true));
}
