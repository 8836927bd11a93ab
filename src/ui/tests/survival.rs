//! Every screen survives any keys, clicks and sizes, and looks the same after a resize.

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Size;

use super::driver::{Driver, LARGE, LONG_NAMES, SMALL, largest_board, new_raid, saved};
use crate::games::GameKind;
use crate::language::Language;
use crate::nim::course::Lesson;
use crate::play::course::{Entrance, Unit};
use crate::play::{self, Preset};
use crate::raid::Game;
use crate::raid::arbitrary::{game, seeded};
use crate::seats::{Raid, Roster, with_default_names};
use crate::store::{GameFile, RaidSave, Save};
use crate::text;
use crate::tty::Input;
use crate::ui::kit::Route;

#[derive(Clone, Debug)]
enum Event {
    Keys(&'static str),
    /// In thousandths of the window.
    Click(u16, u16),
    Wait(u64),
    Resize(Size),
    /// To a size and back.
    Glance(Size),
}

fn size() -> impl Strategy<Value = Size> {
    prop_oneof![
        2 => (1..=90_u16, 1..=30_u16).prop_map(Size::from),
        4 => (80..=170_u16, 24..=50_u16).prop_map(Size::from),
        1 => (1..=500_u16, 1..=200_u16).prop_map(Size::from),
        3 => select(vec![SMALL, LARGE, Size::new(1, 1), Size::new(80, 200), Size::new(500, 24), Size::new(120, 35)]),
    ]
}

fn event() -> impl Strategy<Value = Event> {
    const KEYS: &str = "Enter Enter Enter Space Space Up Down Down Left Right Right Right*7 Tab Home End PageUp PageDown \
        Backspace Delete Esc 1 2 38 0 9 12345678 a b c c d f g m n p r s s t u v w x ? / + - [ ] 王 e\u{308}";
    prop_oneof![
        14 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(Event::Keys),
        4 => (0..1000_u16, 0..1000_u16).prop_map(|(x, y)| Event::Click(x, y)),
        4 => (0..2500_u64).prop_map(Event::Wait),
        1 => size().prop_map(Event::Resize),
        2 => size().prop_map(Event::Glance),
    ]
}

const STARTS: usize = 31;

fn start(number: usize, game: Game) -> Driver {
    let seats: Vec<_> = LONG_NAMES[..game.seats()].iter().map(|name| (name.parse().ok(), None)).collect();
    let raid = Raid::of(game, Roster::new(with_default_names(&seats)).unwrap());
    let save = Save::Raid(RaidSave::new(raid.clone(), Some(1), Some(std::time::Duration::from_secs(20))));
    Driver::new(match number {
        0 => Route::Menu,
        1 => Route::Library,
        2 => Route::Settings,
        3 => Route::GuidedRaid,
        4 => {
            let mut reader = Driver::new(Route::Menu);
            reader.press("? Enter");
            return reader;
        }
        5 => super::practice::practice(),
        6 => Route::Setup(GameKind::Raid.into()),
        7 => Route::Setup(Preset::Nim(play::nim::Preset { seed: Some(1), ..Default::default() })),
        8 => Route::RaidReview(save.into()),
        9 => Route::play(Save::Raid(new_raid(largest_board(), &LONG_NAMES))),
        10 => Route::play(saved("format-1/nim-unfinished.json")),
        11 => Route::replay(saved("cases/nim-game.json")),
        12 => return super::nim::table(&[19, 30], None),
        13 => return super::nim::table(&[1000; 29], None),
        18 => {
            let reader = Driver::new(Route::Menu);
            GameFile::new(Some(reader.path("saves")), saved("format-1/nim-unfinished.json").into())
                .keep(&save)
                .unwrap();
            return reader.restart(Route::Record);
        }
        27 => Route::Study(None),
        28 => return super::study::board(&[10_u64.pow(18), 3]),
        29 => return super::study::board(&[9; 29]),
        30 => return super::class::class(super::practice::practice()),
        19..=26 => {
            let units = [3, 4, 6, 8, 9, 10, 11].map(|number| Unit::Lesson(Lesson::ALL[number - 1]));
            let mut pupil = Driver::new(Route::Practice(Entrance {
                unit: Some(units.get(number - 19).copied().unwrap_or(Unit::Exam)),
                seed: Some(1),
                learner: None,
            }));
            pupil.press("Enter");
            return pupil;
        }
        14 | 15 => Route::play(save),
        _ => Route::replay(save),
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_input_and_no_size_breaks_a_screen(language in select(Language::ALL), number in 0..STARTS, game in game(), first in size(), events in prop::collection::vec(event(), 30..60)) {
        language.make_current();
        let (mut player, mut size) = (start(number, game), first);
        player.resize(size);
        for event in events {
            match event {
                Event::Keys(keys) => _ = player.press(keys),
                Event::Click(x, y) => {
                    let along = |share: u16, length: u16| (u32::from(share) * u32::from(length) / 1000) as u16;
                    player.input(Input::Click((along(x, size.width), along(y, size.height)).into()));
                }
                Event::Wait(time) => _ = player.wait(time),
                Event::Resize(new) => {
                    size = new;
                    player.resize(size);
                }
                Event::Glance(other) => {
                    let before = player.frame();
                    player.resize(other).frame();
                    prop_assert!(player.resize(size).frame() == before);
                }
            }
            prop_assert!(player.frame().content.iter().all(|cell| !cell.symbol().contains(text::is_control)));
        }
    }
}
