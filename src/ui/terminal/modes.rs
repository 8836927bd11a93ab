//! Takes the terminal over, and gives it back.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process, thread};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use crate::tty;

/// Left to itself xterm sends Alt-i as é, which is also the 2 of a French keyboard. The first of these notes its
/// mode and has it send an escape byte before the key, as other terminals do. The second puts the mode back.
const ALT_AS_ESCAPE: [&[u8]; 2] = if cfg!(unix) { [b"\x1b[?1036s\x1b[?1036h", b"\x1b[?1036r"] } else { [b""; 2] };

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Takes the terminal over. Doing it again mends modes that a shell has changed meanwhile.
pub(super) fn enter(with_mouse: bool) -> io::Result<()> {
    if IS_TAKEN.swap(true, Ordering::SeqCst) {
        terminal::disable_raw_mode()?;
    } else {
        stdout().write_all(ALT_AS_ESCAPE[0])?;
        queue!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    }
    terminal::enable_raw_mode()?;
    queue!(stdout(), cursor::Hide, DisableLineWrap)?;
    if with_mouse {
        report_mouse(true)?;
    }
    // An old Windows console has no bracketed paste, and is usable without.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

pub(super) fn report_mouse(is_wanted: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    // crossterm's command would have every motion reported too, and only presses are used.
    const PRESSES: &[u8] = b"\x1b[?1000h\x1b[?1006h";
    match is_wanted {
        true if cfg!(unix) => stdout().write_all(PRESSES).and_then(|()| stdout().flush()),
        true => execute!(stdout(), EnableMouseCapture),
        false => execute!(stdout(), DisableMouseCapture),
    }
}

/// Blanks the screen row by row, because some terminals keep a cleared screen in their scrollback.
pub(super) fn erase_rows(out: &mut impl Write, rows: u16) -> io::Result<()> {
    (0..rows).rev().try_for_each(|row| queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine)))
}

/// Gives the terminal back, once. It may be gone, so every step is tried and none can fail.
pub(super) fn leave() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = report_mouse(false);
        let _ = stdout().write_all(ALT_AS_ESCAPE[1]);
        // Without an alternate screen the last frame would stay, and a draft with it.
        let _ = erase_rows(&mut stdout(), tty::size().height);
        let _ = execute!(
            stdout(),
            EndSynchronizedUpdate,
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Makes a panic's message land on the player's own screen.
pub(super) fn restore_on_panic() {
    let drawing_thread = thread::current().id();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        // Otherwise the drawing thread would go on drawing over the shell.
        if thread::current().id() != drawing_thread {
            process::exit(101);
        }
    }));
}

/// Forgets a terminal that the shell has taken back, where even tidying up would stop the program.
pub(super) fn abandon() {
    IS_TAKEN.store(false, Ordering::SeqCst);
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, and that copy panics.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        const IS_COPY: &str = "SPOILS_TEST_PANIC";
        if std::env::var_os(IS_COPY).is_some() {
            restore_on_panic();
            enter(true).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || format!("{:?}", pty.master.get_termios());
        let original = modes();
        let mut copy = CommandBuilder::new(std::env::current_exe().unwrap());
        copy.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        copy.env(IS_COPY, "1");
        copy.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(copy).unwrap();
        drop(pty.slave);

        let mut terminal = vt100::Parser::default();
        io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut terminal).unwrap();
        assert!(!child.wait().unwrap().success());
        let screen = terminal.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(modes(), original);
    }
}
