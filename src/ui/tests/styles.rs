//! Snapshots of the colours and attributes, which the snapshots of the text do not hold.

use insta::assert_snapshot;

use super::driver::{Driver, classic, new_raid, saved};
use super::nim::table;
use crate::games::GameKind;
use crate::ui::kit::Route;

#[test]
fn screens() {
    let mut raid = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
    assert_snapshot!("planning", raid.press("Space Right*2 16 Tab*2 38").wait(500).styles());
    assert_snapshot!("question", raid.press("Enter").styles());
    assert_snapshot!(
        "division",
        Driver::new(Route::replay(saved("cases/tie-and-surplus.json"))).press("Right*4").styles()
    );
    assert_snapshot!("coach", table(&[13, 6, 9], None).press("c Down Right").styles());
    assert_snapshot!(
        "caret",
        Driver::new(Route::Setup(GameKind::Raid.into())).press("Up*3 Right Up*4 Anna Left*2").styles()
    );
}
