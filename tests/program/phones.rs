//! The built program as the table for phones.

use std::io::Result;
use std::net::TcpListener;

use vt100::{Cell, Color};

use crate::home::Home;
use crate::phone::Phone;
use crate::session::Session;

const LISTEN: &str = "--listen 127.0.0.1:0";

/// What a camera reads off the screen of a terminal whose own background is dark, or light.
fn scan(screen: &vt100::Screen, is_light: bool) -> Option<String> {
    const PIXELS: usize = 4;
    let is_dark = |cell: &Cell, is_upper: bool| {
        let is_ink = match cell.contents() {
            "▀" => is_upper,
            "▄" => !is_upper,
            other => !other.trim().is_empty(),
        };
        let is_foreground = is_ink != cell.inverse();
        match if is_foreground { cell.fgcolor() } else { cell.bgcolor() } {
            Color::Default => is_foreground == is_light,
            colour => ![Color::Idx(231), Color::Idx(15)].contains(&colour),
        }
    };
    let (rows, columns) = screen.size();
    let (width, height) = (usize::from(columns.get()) * PIXELS, usize::from(rows.get()) * 2 * PIXELS);
    let pixel = |x: usize, y: usize| {
        screen
            .cell((y / PIXELS / 2) as u16, (x / PIXELS) as u16)
            .is_some_and(|it| is_dark(it, (y / PIXELS).is_multiple_of(2)))
    };
    let grids = rqrr::PreparedImage::prepare_from_bitmap(width, height, pixel)
        .detect_grids()
        .iter()
        .map(|grid| grid.decode().ok())
        .collect::<Vec<_>>();
    Some(grids.into_iter().flatten().next()?.1)
}

fn link(table: &mut Session) -> String {
    let has_link = |screen: &vt100::Screen| Phone::new(&screen.contents()).path.len() == 15;
    let phone = Phone::new(&table.waits_until(has_link).screen());
    format!("http://{}{}", phone.host, phone.path)
}

#[test]
fn the_code_on_the_screen_is_the_link_in_every_theme() {
    let home = Home::new();
    for looks in ["--theme auto", "--theme dark", "--theme light", "--theme mono", "--lang ru"] {
        let mut table = Session::start(&home, &format!("raid --players Ann,Bo {LISTEN} {looks}"));
        let link = link(&mut table);
        assert_eq!(
            [false, true].map(|is_light| scan(table.terminal(), is_light)),
            [Some(link.clone()), Some(link)],
            "{looks}"
        );
    }
}

#[test]
fn the_code_is_there_in_ascii_in_a_large_window_without_colours_and_in_line_mode() {
    let home = Home::new();
    let mut ascii = Session::start(&home, &format!("raid --players Ann,Bo {LISTEN} --ascii"));
    let expected = link(ascii.sees("larger window"));
    ascii.enlarge(45, 120).waits_until(|screen| scan(screen, true) == Some(expected.clone()));

    let words = format!("env TERM=vt100 {} raid --players Ann,Bo {LISTEN}", crate::home::PROGRAM);
    let mut colourless = Session::spawn(&home, words.split(' '));
    assert_eq!(Some(link(&mut colourless)), scan(colourless.terminal(), false));

    let mut lines = Session::start(&home, &format!("raid --players Ann,Bo {LISTEN} --plain"));
    let expected = link(&mut lines);
    lines.press("code\r").waits_until(|screen| scan(screen, true) == Some(expected.clone()));
}

#[test]
fn after_a_crash_every_seal_and_draft_is_there_behind_a_new_link() -> Result<()> {
    let home = Home::new();
    let mut table = Session::start(&home, &format!("raid --players Ann,Bo,Cy {LISTEN}"));
    let [mut ann, mut bo, mut cy] = [(); 3].map(|()| Phone::new(&link(&mut table)));
    for (phone, name) in [(&mut ann, "Ann"), (&mut bo, "Bo"), (&mut cy, "Cy")] {
        phone.join(name)?;
    }
    bo.sees("Turn 1")?.tap("Send MIC2 R2-B2")?;
    ann.sees("Turn 1")?.tap("Send THOR1 R1-C2")?.tap("SealAnyway")?;
    table.kill();
    assert!(!table.transcript().contains(ann.seat.as_ref().unwrap()));

    let mut table = Session::start(&home, &format!("resume {LISTEN}"));
    let [mut ann_again, mut bo] = [(); 2].map(|()| Phone::new(&link(&mut table)));
    assert_ne!(ann.path, ann_again.path);
    ann_again.seat = ann.seat.take();
    assert!(ann_again.look()?.html().contains("This phone has no seat now."));
    ann_again.join("Ann")?;
    table.sees("Phone 1 asks for the seat of Ann").press("y");
    bo.join("Bo")?;
    table.sees("Phone 2 asks for the seat of Bo").press("y ").sees("Pass the keyboard to ★ Cy");
    assert!(bo.sees("Sealed: Ann.")?.html().contains("MIC2, R2-B2"));
    assert!(ann_again.look()?.tap("Reopen")?.html().contains("THOR1, R1-C2"));
    assert_eq!(table.press("q").ends(), 0);
    assert!(bo.look().is_err());
    Ok(())
}

#[test]
fn line_mode_is_the_table_and_a_phone_costs_nobody_a_half_typed_order() -> Result<()> {
    let home = Home::new();
    let mut table = Session::start(&home, &format!("raid --players Ann,Bo {LISTEN} --plain"));
    let mut ann = Phone::new(&link(&mut table));
    ann.join("Ann")?;
    table.sees("Ann has joined on a phone.").press("start\r").sees("Bo to plan:").press("1 R1-").sees("1 R1-");
    ann.sees("Turn 1")?.tap("SealAnyway")?;
    table.sees("Ann's orders are sealed.").press("C2\rreopen Ann\r").sees("That is done on the seat's own phone.");
    ann.tap("Reopen")?.tap("SealAnyway")?;
    table.press("seal!\r").sees("Everyone has sealed.");
    assert_eq!(table.transcript().matches('\x07').count(), 1);
    assert!(!table.transcript().contains("Bo to plan: Bo to plan:"));
    ann.sees(">Signal<")?.tap("Signal")?.sees("You bring home nothing.")?;
    table.sees("Bo takes 4 thorium.").press("next\r").sees("Turn 2 of 5.").press("free ann\r");
    table.sees("The seat of Ann is free for another phone.");
    ann.sees("This phone has no seat now.")?.join("Ann")?;
    table.sees("Phone 2 asks for the seat of Ann. Type admit or refuse.").press("admit\r");
    ann.sees("Turn 2").map(drop)
}

#[test]
fn in_line_mode_the_phones_clock_closes_nothing_that_the_host_has_open() -> Result<()> {
    let home = Home::new();
    let mut table = Session::start(&home, &format!("raid --players Ann,Bo --clock 1 {LISTEN} --plain"));
    Phone::new(&link(&mut table)).join("Ann")?;
    table.sees("Ann has joined").press("start\rsettings\r").sees("Time is up.").press("bell off\r").sees("Bell: off.");
    Ok(())
}

#[test]
fn in_line_mode_a_number_will_do_for_people_who_type_their_own_names() {
    let said = Home::new().run_with_input(&format!("raid --plain {LISTEN}"), "3\nbalanced\nadd\nremove blue\n").text();
    assert!(said.contains("No phone yet: Red, Green and Gold."), "{said}");
}

#[test]
fn an_address_that_cannot_be_had_is_refused_at_once() {
    let (home, taken) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap();
    let refusal = home.run(&format!("raid --players Ann,Bo --plain --listen {address}")).refusal();
    assert!(refusal.starts_with(&format!("cannot listen on {address}: ")), "{refusal}");
    let wrong = home.run("raid --listen kitchen");
    assert!(wrong.status == 2 && wrong.errors.contains("\"kitchen\" is no address such as"), "{wrong:?}");
    home.run_with_input("nim 3 4 5 --plain", "1 1\n").text();
    assert_eq!(
        home.run(&format!("resume --plain {LISTEN}")).refusal(),
        "that game is Nim, and phones are for Vault Raid"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_socket_listens_unless_phones_are_asked_for_in_this_run() {
    let home = Home::new();
    let listeners = |table: &mut Session| {
        let (process, read) = (table.process_id(), |path| std::fs::read_to_string(path).unwrap_or_default());
        let files = std::fs::read_dir(format!("/proc/{process}/fd")).unwrap();
        let files: Vec<String> =
            files.filter_map(|it| Some(std::fs::read_link(it.ok()?.path()).ok()?.display().to_string())).collect();
        let sockets = ["tcp", "tcp6", "udp", "udp6"].map(|kind| read(format!("/proc/{process}/net/{kind}"))).concat();
        let rows = sockets.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
        rows.filter(|row| files.contains(&format!("socket:[{}]", row[9])))
            .map(|row| row[1][..8].to_owned())
            .collect::<Vec<_>>()
    };
    let mut with_phones = Session::start(&home, &format!("raid --players Ann,Bo {LISTEN}"));
    assert_eq!(listeners(with_phones.sees("http://")), ["0100007F"]);
    with_phones
        .press(" ")
        .sees("Pass the keyboard")
        .press("\t 1")
        .sees("You can lift")
        .press("\x1b")
        .sees("Pass the keyboard");
    assert_eq!(listeners(with_phones.press("\x1b").sees("Saved games")), [""; 0]);
    assert_eq!(listeners(Session::start(&home, "resume").sees("Pass the keyboard")), [""; 0]);
}
