//! Text fields and the set-up forms.

use super::driver::Driver;
use crate::games::GameKind;
use crate::tty::Input;
use crate::ui::kit::{Edit, Route};

fn set_up(game: GameKind) -> Driver {
    Driver::new(Route::Setup(game.into()))
}

#[test]
fn left_in_a_name_moves_the_caret() {
    let mut host = set_up(GameKind::Raid);
    host.press("Down*2 王n Left").rests_on("n").press("Left*5").rests_on("王n").lacks(" bot ►");
    host.press("A Delete End a").sees("Ana▏").input(Input::Edit(Edit::DeleteLine)).sees("▏Red");
}

#[test]
fn a_seats_kind_lies_to_the_right_of_its_name() {
    let mut host = set_up(GameKind::Raid);
    host.press("Down*2 Al Right").rests_on("person").press("Right").rests_on("easy bot");
    host.press("Left*2").rests_on("hard bot").press("Right BackTab").rests_on("▏").press("Tab Down").rests_on("person");
    // A name that is typed there is still a name, whatever commands its letters are.
    host.press("quill").sees("quill▏").press("Down*3 Enter").sees("Al is next");
}

#[test]
fn long_piles_can_be_edited_in_the_middle() {
    let mut player = set_up(GameKind::Nim);
    let piles: Vec<String> = (1..=29).map(|pile| (1000 + pile).to_string()).collect();
    player.press("Up").input(Input::Paste(piles.join(" "))).sees("…").sees("1029▏");
    player.press("Home Right*20").rests_on("1005").press("Delete*4 77").sees("1004 77 1006").sees("5th   77");
    player.press("Enter").sees("Your move").sees("5th   77");
}

#[test]
fn typing_replaces_a_deal_unless_the_caret_has_moved() {
    set_up(GameKind::Nim).press("Up 9 Space 8").sees("Piles     9 8▏").lacks("you can win");
    let mut player = set_up(GameKind::Nim);
    player.press("Up Home 10").sees("1st 10").sees("3rd").press("Up*8 Right").sees("casual").sees("1st 10");
}
