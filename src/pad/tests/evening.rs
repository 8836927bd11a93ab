//! Joining, planning, the reveal, and what goes wrong on the way.

use std::io::Result;
use std::thread;
use std::time::Duration;

use serde_json::json;

use super::room::Room;
use crate::pad::server::limits::{IN_THIS_TEST, Patience};
use crate::play::raid::Preset;
use crate::play::raid::phones::{Guests, HostCommand, Place};
use crate::play::raid::{Edit, News, Refusal, SeatCommand, TableCommand, View};
use crate::raid::{Crew, Level};
use crate::seats::parse_agents;
use crate::store::boards::Choice;

fn names(room: &Room) -> String {
    room.at_table(|it| it.curtains.raid().agents.names(0..it.curtains.raid().agents.len()))
}

fn view(room: &Room) -> View {
    room.at_table(|it| it.curtains.view(it.now))
}

#[test]
fn listed_people_begin_when_each_has_a_phone_and_a_seat_is_claimed_once() -> Result<()> {
    let room = Room::new("Ann,Bo,bot:easy", None, Guests::Listed);
    let mut ann = room.phone("ann");
    assert_eq!(ann.tap("Send THOR1 R1-A1")?.refusal(), "The table is still gathering.");
    assert_eq!(ann.tap("Begin")?.refusal(), "The table is still gathering.");
    assert_eq!(room.guest().join("Ann")?.refusal(), "Another phone has that seat.");
    assert_eq!(room.guest().join("Easy 1")?.refusal(), "A computer plays that seat.");
    assert_eq!(view(&room), View::Gathering);
    room.phone("Bo");
    assert_eq!((view(&room), room.news()), (View::Waiting, vec![News::Joined(0), News::Joined(1), News::Begun]));
    Ok(())
}

#[test]
fn a_rivals_last_strength_does_not_run_into_their_name() -> Result<()> {
    let (_room, [mut ann, mut unit]) = Room::playing(["Ann", "Unit 1"], None);
    unit.tap("Send KD3 R1-A1")?.tap("SealAnyway")?;
    ann.look()?.tap("SealAnyway")?.sees(">Signal<")?.tap("Signal")?.sees("Skip")?.tap("Skip")?.tap("NextTurn")?;
    assert!(ann.tap("Send THOR1 R1-A1")?.html().contains("here last turn: Unit 1: 3"));
    Ok(())
}

#[test]
fn a_typed_name_takes_an_unnamed_seat_or_a_new_one_and_the_board_follows() -> Result<()> {
    let room = Room::on(&Choice::Shuffled(3), "Ann,Bo", None, Guests::Anyone);
    let mut cy = room.phone("Cy");
    let _others = ["Di", "Ed", "Flo"].map(|name| room.phone(name));
    assert_eq!(room.guest().join("Gil")?.refusal(), "There is no seat for another name.");
    assert_eq!(room.guest().join("Bartholomew the Second")?.refusal(), "That name is too long.");
    [0, 0].into_iter().for_each(|seat| room.host(HostCommand::Remove(seat)).unwrap());
    assert_eq!(names(&room), "Cy, Di, Ed and Flo");
    assert_eq!(room.at_table(|it| it.curtains.raid().game.board().clone()), crate::shuffled_board(4, 3).unwrap());
    assert!(cy.look()?.html().contains("shuffled") && cy.tap("Begin")?.html().contains("does not refill is guarded"));
    assert_eq!(room.host(HostCommand::Remove(0)), Err(Refusal::HasBegun));
    Ok(())
}

#[test]
fn a_mistyped_name_goes_with_its_phone() -> Result<()> {
    let room = Room::new("Ann,Bo", None, Guests::Listed);
    let (mut slip, mut cy) = (room.phone("Bp"), room.phone("Cy"));
    slip.tap("Leave")?.join("Bo")?;
    room.phone("Ann");
    assert!(cy.sees("Turn 1")?.html().contains("★ </span>Cy</b></h1>") && names(&room) == "Ann, Bo and Cy");
    Ok(())
}

#[test]
fn a_name_that_was_taken_away_and_typed_again_leaves_no_seat_behind() -> Result<()> {
    let room = Room::new("Ann,Bo", None, Guests::Listed);
    room.host(HostCommand::Add).unwrap();
    let _first = room.phone("Cy");
    room.host(HostCommand::Remove(2)).unwrap();
    room.phone("Cy").tap("Leave")?;
    assert_eq!(names(&room), "Ann and Bo");
    Ok(())
}

#[test]
fn no_move_of_a_seat_winds_the_phones_clock_back() -> Result<()> {
    let room = Room::new("Ann,Bo,Cy", Some(30), Guests::Listed);
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| room.phone(name));
    let left = || room.at_table(|it| it.curtains.time_left_on_phones(it.now).map(|left| left.as_secs()));
    room.host(HostCommand::Begin).unwrap();
    ann.look()?.tap("SealAnyway")?;
    room.wait(28);
    bo.tap("Leave")?;
    ann.look()?.tap("Reopen")?.tap("SealAnyway")?.tap("Reopen")?;
    assert_eq!(left(), Some(2));
    room.wait(2);

    // Cy has had no time yet, and that gives Ann none.
    let _cy = room.phone("Cy");
    room.admit();
    assert_eq!(left(), Some(30));
    assert_eq!(ann.look()?.tap("Reopen")?.refusal(), Refusal::NoTimeLeft.to_string());
    Ok(())
}

#[test]
fn a_claim_whose_answer_was_lost_gets_the_same_seat() -> Result<()> {
    let room = Room::new("Ann,Bo", None, Guests::Listed);
    let claim = |nonce: &str| json!({ "wish": { "join": { "name": "Ann", "nonce": nonce } } });
    let [first, second] = [(); 2].map(|()| room.guest().ask(&claim(&"7".repeat(32))).unwrap().seat.take());
    assert!(first.is_some() && first == second);
    assert!(room.guest().ask(&claim("7")).is_err());
    Ok(())
}

#[test]
fn a_tap_that_comes_twice_or_a_turn_late_does_nothing() -> Result<()> {
    let (room, [mut ann, mut bo]) = Room::playing(["Ann", "Bo"], None);
    let late = ann.question_for("Send KD3 R2-A1");
    ann.tap("Send THOR1 R1-A1")?.tap("Send MIC2 R2-A1")?;
    let undo = ann.question_for("Undo");
    assert_eq!(ann.ask(&undo)?.ask(&undo)?.refusal(), Refusal::TooLate.to_string());
    assert!(ann.html().contains("THOR1, R1-A1") && ann.html().contains("MIC2, home"));

    assert!(ann.tap("Seal")?.html().contains("7 robots would bring nothing"));
    ann.tap("SealAnyway")?;
    bo.tap("SealAnyway")?;
    assert_eq!(bo.tap("Signal")?.refusal(), "That is for the senior agent.");
    ann.sees(">Signal<")?.tap("Signal")?.sees("Skip")?.tap("Skip")?.tap("NextTurn")?;
    assert_eq!(ann.ask(&late)?.refusal(), Refusal::TooLate.to_string());
    assert!(ann.html().contains("Turn 2") && ann.html().contains("KD3, home") && view(&room) == View::Waiting);
    Ok(())
}

#[test]
fn a_seal_counts_only_once_it_is_on_disk_and_holds_up_no_other_pad() -> Result<()> {
    let (room, [mut ann, mut bo]) = Room::playing(["Ann", "Bo"], None);
    room.at_table(|it| it.is_disk_stuck = true);
    let (mut tab, stamp) = (ann.tab(), ann.answer["stamp"].clone());
    let sealing = thread::spawn(move || ann.tap("SealAnyway").map(|it| it.html().to_owned()));
    while tab.wait()?.answer["stamp"] == stamp {}

    assert!(bo.tap("Send THOR1 R1-A1")?.html().contains("Nobody has sealed yet."));
    assert!(!sealing.is_finished() && !room.files().contains("sealed") && !room.news().contains(&News::Sealed(0)));
    room.at_table(|it| it.is_disk_stuck = false);
    assert!(sealing.join().unwrap()?.contains("Your orders are sealed."));
    assert!(room.files().contains("\"sealed\":true") && bo.look()?.html().contains("Sealed: Ann."));
    Ok(())
}

#[test]
fn phones_share_a_clock_and_the_keyboard_keeps_its_own() -> Result<()> {
    let room = Room::new("Ann,Bo,Cy", Some(30), Guests::Listed);
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| room.phone(name));
    let left = || room.at_table(|it| it.curtains.time_left_on_phones(it.now).map(|left| left.as_secs()));
    room.wait(100);
    room.host(HostCommand::Begin).unwrap();
    room.wait(5);
    ann.look()?.tap("SealAnyway")?;
    room.wait(10);
    ann.tap("Reopen")?;
    assert_eq!(room.at_table(|it| it.curtains.deadline()), Some(Duration::from_secs(120)));
    room.news();
    room.wait(5);
    assert_eq!((left(), room.news()), (Some(10), vec![News::TimeIsShort(Duration::from_secs(10))]));

    // It stands while all phones have sealed, and sealing early has saved nobody any time.
    bo.look()?.tap("SealAnyway")?;
    room.wait(4);
    ann.look()?.tap("SealAnyway")?;
    room.wait(60);
    assert_eq!(left(), None);
    bo.look()?.tap("Reopen")?;
    assert_eq!(left(), Some(6));
    room.wait(6);
    assert_eq!(ann.look()?.tap("Reopen")?.refusal(), Refusal::NoTimeLeft.to_string());
    assert!(ann.html().contains("✓ Your orders are sealed.") && bo.look()?.html().contains("Time is up."));
    assert_eq!(bo.tap("Send THOR1 R1-A1")?.refusal(), Refusal::TimeRanOut.to_string());
    assert!(room.news().contains(&News::TimeUp(1)) && !ann.html().contains("Reopen<"));
    assert_eq!(view(&room), View::Curtain { seat: 2, time_left: Some(Duration::from_secs(30)), is_held: false });
    Ok(())
}

#[test]
fn a_seat_that_moves_keeps_its_draft_and_its_old_secret_ends() -> Result<()> {
    let (room, [mut ann, mut bo]) = Room::playing(["Ann", "Bo"], None);
    ann.tap("Send THOR1 R1-A1")?.tap("SealAnyway")?;
    assert_eq!(room.at_table(|it| it.curtains.reopen(0, it.now)), Err(Refusal::OnAPhone));
    ann.tap("Reopen")?;
    bo.sees("Ann reopened their orders")?;

    let stale = ann.question_for("Home");
    room.host(HostCommand::Free(0)).unwrap();
    bo.sees("The seat of Ann is free for another phone.")?;
    let mut spare = room.phone("Ann");
    assert!(spare.html().contains("Waiting for the host") && !spare.html().contains("R1-A1"));
    assert_eq!(spare.ask(&stale)?.refusal(), "This phone has no seat.");
    room.admit();
    spare.sees("THOR1, R1-A1")?;
    assert_eq!(ann.ask(&stale)?.refusal(), "This phone has no seat.");
    assert!(!ann.html().contains("R1-A1"));

    room.host(HostCommand::ToKeyboard(0)).unwrap();
    spare.sees("This phone has no seat now.")?;
    bo.sees("Ann now plays at the keyboard.")?;
    let draft = room.at_table(|it| it.curtains.look(it.now).unwrap().draft);
    assert_eq!(draft.placements().count(), 1);
    bo.sees("Look away from the table: Ann plans there.")?;

    room.at_table(|it| it.curtains.run(TableCommand::HandOver(1, Some(Level::Easy)), it.now)).unwrap();
    bo.sees("This phone has no seat now.").map(drop)
}

#[test]
fn after_a_resume_every_claim_is_confirmed_and_may_be_refused() -> Result<()> {
    let room = Room::new("Ann,Bo", None, Guests::Returning);
    let (mut stranger, mut ann) = (room.phone("Ann"), room.phone("Ann"));
    assert!(stranger.html().contains("Phone 1") && ann.html().contains("Phone 2"));
    assert_eq!(room.guest().join("Cy")?.refusal(), "There is no seat for another name.");
    let first = room.at_table(|it| it.curtains.public().phones.unwrap().claims[0].phone);
    room.host(HostCommand::Refuse(first)).unwrap();
    room.admit();
    stranger.sees("This phone has no seat now.")?;
    ann.sees("You are in")?;
    (0..12).for_each(|_| _ = room.phone("Bo"));
    assert_eq!(room.guest().join("Bo")?.refusal(), Refusal::TooManyClaims.to_string());
    Ok(())
}

#[test]
fn seniority_passes_on_when_a_phone_leaves_or_falls_silent() -> Result<()> {
    IN_THIS_TEST.set(Patience { absence: Duration::from_millis(100), ..IN_THIS_TEST.get() });
    let (room, mut phones) = Room::playing(["Ann", "Bo", "Cy"], None);
    phones.iter_mut().for_each(|phone| _ = phone.tap("SealAnyway").unwrap());
    let [ann, _, cy] = &mut phones;
    ann.tap("Leave")?;
    // Bo's phone asks nothing more.
    cy.sees(">Signal<")?;
    let places = room.at_table(|it| it.curtains.public().phones.unwrap().places);
    assert_eq!(places[..2], [Place::Free, Place::OutOfTouch]);
    assert!(room.phone("Bo").html().contains("Waiting for the host"));
    cy.tap("Signal")?.sees("Skip").map(drop)
}

#[test]
fn the_senior_agent_leads_from_the_first_turn_to_the_rematch_and_each_pad_takes_the_game_home() -> Result<()> {
    let (room, [mut ann, mut bo]) = Room::playing(["Ann", "Bo"], None);
    assert!(bo.get("/game.html")?.starts_with("HTTP/1.1 404"));
    for _ in 0..5 {
        bo.look()?.tap("SealAnyway")?;
        ann.look()?.tap("Send THOR1 R1-A1")?.tap("SealAnyway")?;
        assert_eq!(room.news().iter().filter(|news| news.rings_the_bell()).count(), 1);
        ann.tap("Signal")?.sees("Skip")?;
        assert_eq!(ann.tap("NextTurn")?.refusal(), Refusal::TooLate.to_string());
        room.at_table(|it| it.curtains.note_revealed());
        ann.sees("You bring home")?.tap("NextTurn")?;
    }
    bo.language = "ru";
    assert!(bo.sees("Скачать партию")?.get("/game.html")?.contains("<html lang=\"ru\">"));
    room.at_table(|it| it.curtains.note_busy(true));
    assert_eq!(ann.tap("Rematch")?.refusal(), Refusal::TableIsBusy.to_string());
    room.at_table(|it| it.curtains.note_busy(false));
    assert!(ann.tap("Rematch")?.html().contains("Take the last game home") && ann.html().contains("Turn 1"));
    Ok(())
}

#[test]
fn a_phone_disturbs_nobody_at_the_keyboard() -> Result<()> {
    let room = Room::new("Ann,Bo", Some(30), Guests::Listed);
    let mut ann = room.phone("Ann");
    room.host(HostCommand::Begin).unwrap();
    room.wait(20);
    let send = SeatCommand::Edit(Edit::Send(Crew::ALL, "R1-A1".parse().ok()));
    room.at_table(|it| it.curtains.plan(send, it.now)).unwrap();
    ann.look()?.tap("SealAnyway")?.tap("Reopen")?;
    room.wait(10);
    assert!(matches!(view(&room), View::Planning(seat) if seat.seat == 1 && seat.draft.placements().count() == 8));
    assert!(!room.at_table(|it| it.curtains.is_held()));
    Ok(())
}

#[test]
fn a_pad_is_in_the_first_of_its_languages_that_we_have() -> Result<()> {
    let room = Room::new("Ann,Bo", None, Guests::Listed);
    for (language, words) in [("de-DE, ru-RU;q=0.9, en;q=0.8", "Кто вы?"), ("en-US,ru", "Who are"), ("fi", "Who are")]
    {
        let mut phone = room.guest();
        phone.language = language;
        assert!(phone.look()?.html().contains(words), "{language}");
    }
    Ok(())
}

#[test]
fn the_first_load_is_under_60_kb() -> Result<()> {
    let (_room, [mut ann, ..]) = Room::playing(["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], None);
    ann.language = "ru";
    let files: usize = ["", "/pad.css", "/pad.js"].map(|thing| ann.get(thing).unwrap().len()).iter().sum();
    assert!(files > 20_000 && files + ann.look()?.received.len() < 60_000, "{files}");
    Ok(())
}

#[test]
fn a_table_without_tips_has_no_button_for_them_and_refuses_the_word() -> Result<()> {
    let preset = Preset { is_help_off: true, ..Preset::default() };
    let game = preset.game(&Choice::Shuffled(1), parse_agents("Ann,bot:easy").unwrap()).unwrap();
    let room = Room::with(game.into(), Guests::Listed);
    let mut ann = room.phone("Ann");
    assert!(ann.look()?.html().contains("Seal") && !ann.look()?.html().contains("Tip"));
    assert_eq!(ann.tap("Tip")?.refusal(), "This table plays without tips.");
    Ok(())
}
