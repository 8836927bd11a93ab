//! The table's screens while phones play.

use std::{io, thread};

use super::driver::{Driver, LARGE, LONG_NAMES, classic, new_raid};
use crate::games::GameKind;
use crate::pad::parse_listen;
use crate::pad::tests::Phone;
use crate::play::raid::Preset;
use crate::play::raid::phones::{Guests, Invitation};
use crate::store::{RaidSave, Save};
use crate::ui::kit::Route;

fn gather(save: RaidSave, guests: Guests) -> Driver {
    let listen = parse_listen("127.0.0.1:0").unwrap();
    Driver::new(Route::Play(Save::Raid(save).into(), Some(Invitation { listen, guests })))
}

impl Driver {
    /// The table goes on ticking until the phone has its answer.
    fn on(&mut self, phone: &mut Phone, act: impl FnOnce(&mut Phone) -> io::Result<&mut Phone> + Send) -> &mut Self {
        thread::scope(|scope| {
            let asking = scope.spawn(|| act(phone).map(drop));
            while !asking.is_finished() {
                self.wait(0);
                thread::yield_now();
            }
            asking.join().unwrap().unwrap();
        });
        self
    }

    fn taps(&mut self, phone: &mut Phone, tap: &str) -> &mut Self {
        self.wait(0).on(phone, |phone| phone.look()?.tap(tap));
        assert_eq!(phone.refusal(), "", "{tap}");
        self.wait(0)
    }

    fn joins(&mut self, name: &str) -> Phone {
        let mut phone = Phone::new(&self.sees("http://").screen());
        self.on(&mut phone, |phone| phone.join(name));
        phone
    }

    /// The screen without the link and its code, which are never the same twice.
    fn beside_the_code(&mut self) -> String {
        let screen = self.screen();
        let rows = screen.lines().filter(|row| !row.contains("http://")).enumerate();
        let words = |(y, row): (usize, &str)| row.chars().skip(if y % 22 == 0 { 0 } else { 39 }).collect::<String>();
        rows.map(words).collect::<Vec<_>>().join("\n")
    }
}

#[test]
fn phones_and_a_keyboard_play_a_turn() {
    let mut table = gather(
        RaidSave { clock: Some(std::time::Duration::from_secs(60)), ..new_raid(classic(), &["Ann", "Bo", "Cy"]) },
        Guests::Listed,
    );
    let (mut ann, mut bo) = (table.joins("Ann"), table.joins("Bo"));
    insta::assert_snapshot!("joining", table.beside_the_code());

    table.press("Space").sees("Pass the keyboard to ★ Cy").wait(1000).press("Space").sees("Cy only: look away");
    table.press("Right 1").taps(&mut bo, "SealAnyway").press("2").wait(500).sees("┃ 1   2 ");
    table.press("Enter Right Enter").wait(48_500);
    assert!(std::mem::take(&mut table.app.is_bell_due));
    insta::assert_snapshot!("waiting", table.screen());

    table.taps(&mut ann, "Send THOR1 R1-C2").taps(&mut ann, "SealAnyway").sees("Ann gives the signal.");
    assert!(table.app.is_bell_due);
    table.taps(&mut ann, "Signal").sees("Reveal").wait(1000).on(&mut bo, |it| it.sees("Watch the table"));
    table.wait(60_000).sees("Summary").on(&mut ann, |it| it.sees("You bring home 4 thorium."));
    table.taps(&mut ann, "NextTurn").sees("Turn 2 of 5").sees("1:00");
}

#[test]
fn the_senior_agent_skips_the_reveal_even_behind_the_help() {
    let mut table = gather(new_raid(classic(), &["Ann", "Bo"]), Guests::Listed);
    let (mut ann, mut bo) = (table.joins("Ann"), table.joins("Bo"));
    table.app.settings.bell = false;
    table.taps(&mut bo, "SealAnyway").taps(&mut ann, "Send THOR1 R1-A1").taps(&mut ann, "SealAnyway");
    assert!(!table.app.is_bell_due);
    table.taps(&mut ann, "Signal").press("?").wait(60_000).on(&mut bo, |it| it.sees("Watch the table"));
    table.taps(&mut ann, "Skip").sees("Summary").lacks("Keys");
}

#[test]
fn the_host_moves_seats_and_each_move_is_announced() {
    let mut table = gather(new_raid(classic(), &["Ann", "Bo"]), Guests::Listed);
    let (mut ann, _bo) = (table.joins("Ann"), table.joins("Bo"));
    table.taps(&mut ann, "SealAnyway").press("s Enter").lacks("Reopen").press("Down Enter");
    table.sees("The seat of Ann is free for another phone.").press("Down*2 Enter");
    let mut spare = table.joins("Ann");
    table.sees("Phone 3 asks for the seat of Ann. Let it in? y / n").press("n").lacks("Phone 3");
    table.on(&mut spare, |it| it.join("Ann")).press("y").sees("Ann has joined on a phone.").lacks("http://");
    table.press("s Down Enter Down*2 Enter").sees("Bo now plays at the keyboard.").press("Esc");
    table
        .sees("Pass the keyboard to ◆ Bo")
        .press("Esc")
        .sees("Close the table?")
        .press("Enter")
        .sees("Pass the keyboard");
    table.press("Esc Right Enter").sees("Saved games");
    assert!(spare.look().is_err());
}

#[test]
fn a_claim_that_is_withdrawn_under_the_cursor_does_not_turn_into_another_choice() {
    let mut table = gather(new_raid(classic(), &["Ann", "Bo"]), Guests::Returning);
    let mut ann = table.joins("Ann");
    table.press("s Enter Down").rests_on("► Let phone 1 have it").taps(&mut ann, "Leave").rests_on("► Rename");
}

#[test]
fn when_nobody_comes_the_table_says_why_and_the_keyboard_is_still_there() {
    let mut table = gather(new_raid(classic(), &["Ann", "Bo"]), Guests::Listed);
    assert_eq!(table.wait(0).app.next_tick(std::time::Duration::ZERO), Some(std::time::Duration::from_secs(20)));
    table.wait(20_000).sees("No phone has come yet").sees("Only this computer can open");
    table.press("Space").sees("Pass the keyboard to ● Ann").lacks("✓");
}

#[test]
fn phones_can_be_invited_to_a_game_in_play_and_the_table_says_if_there_is_no_network() {
    let mut table = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
    table
        .press("p")
        .lacks("phone")
        .press("s Up")
        .rests_on("► ◆ Bo")
        .press("Down")
        .rests_on("► Invite phones")
        .press("Enter");
    table.sees("No phone can find the table").sees("is on no private network.").press("Tab").sees("No phone can find");
    table.press("Esc").sees("Pass the keyboard to ● Ann");
}

#[test]
fn the_set_up_has_a_row_for_phones_and_is_for_the_keyboard_unless_asked() {
    Driver::new(Route::Setup(GameKind::Raid.into())).sees("at the keyboard, in turn").press("Enter").lacks("http://");
    let preset = Preset { listen: parse_listen("127.0.0.1:0").unwrap(), ..Preset::default() };
    let mut table = Driver::new(Route::Setup(crate::play::Preset::Raid(preset.into())));
    table.press("Up*5 Right").sees("on phones, all at once").press("Enter");
    let mut phones = ["Ann", "Bo", "Cy"].map(|name| table.joins(name));
    table.sees("● Ann").lacks("Red").sees("shuffled").sees("Ann can start").taps(&mut phones[0], "Begin");
    table.sees("Plan on your phones");

    let mut table = gather(new_raid(classic(), &["Ann", "Bo"]), Guests::Listed);
    let mut ann = table.joins("Ann");
    table.press("a").sees("★ Green");
    let mut slip = table.joins("Cyy");
    table
        .sees("★ Cyy")
        .taps(&mut slip, "Leave")
        .sees("★ Green")
        .lacks("Cyy")
        .on(&mut ann, |it| it.sees("Bo and Green"));
}

/// The driver checks each of these frames in every language.
#[test]
fn six_long_names_fit() {
    let mut table = gather(new_raid(classic(), &LONG_NAMES), Guests::Returning);
    let mut phones = LONG_NAMES[..5]
        .iter()
        .map(|name| (table.joins(name), table.sees("Let it in?").wait(1000).press("y").screen()).0)
        .collect::<Vec<_>>();
    table.press("Space").wait(1000).sees("Pass the keyboard").press("Space").sees("look away");
    table.press("Enter Right Enter");
    for phone in &mut phones {
        table.sees("✓").taps(phone, "SealAnyway");
    }
    table.sees("gives the signal").press("s").sees("on a phone").press("Enter Down").sees("Its draft goes with it");
    table.press("Esc Esc p").sees("http://").resize(LARGE).sees("http://");
}
