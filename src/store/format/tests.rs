//! What is written is read back the same.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::*;
use crate::player::Roster;
use crate::raid::arbitrary::{board, game, seeded};
use crate::raid::{Compartment, Level, Loot, Orders, Raid, Robot, Series, with_default_names};
use crate::store::{Fault, Plan, RaidSave, Save};

fn read(text: &str) -> Result<(Save, Vec<String>), Fault> {
    save_from_json(text).map(|contents| (contents.save, contents.warnings))
}

fn raid_save() -> impl Strategy<Value = Save> {
    (game(), any::<Option<u64>>(), prop::option::of(1..999_u64), any::<bool>()).prop_map(
        |(game, seed, clock, sealed)| {
            let names = ["\"Quoted\\\"", "Вася", "李雷"].map(|name| name.parse().ok());
            let seats: Vec<_> = (0..game.seats()).map(|seat| (names.get(seat).cloned().flatten(), None)).collect();
            let agents = Roster::new(with_default_names(&seats)).unwrap();
            let mut save = RaidSave::new(Raid { game, agents }, seed, clock.map(Duration::from_secs));
            if let Some(orders) = save.raid.game.turns().first().filter(|_| !save.raid.game.is_over()) {
                save.plans[1] =
                    Plan { orders: orders[0], sealed, reopened: !sealed, spent: save.clock.unwrap_or_default() / 2 };
            }
            let (played, wins) = (save.raid.game.turns().len(), names.into_iter().flatten().zip(1..).collect());
            save.handovers.hand_over(&mut save.raid.agents, played + usize::from(sealed), 0, Some(Level::Hard));
            let series = Series {
                id: seed,
                played: played as u32,
                first_to: sealed.then_some(3),
                wins,
                corrections: vec![("Anm".parse().unwrap(), "Ann".parse().unwrap())],
            };
            Save::Raid(RaidSave { series, is_taken_over: sealed, ..save })
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_save_loads_as_the_same_game(save in raid_save()) {
        prop_assert_eq!(read(&save_to_json(&save, &Heading::default(), None).unwrap()), Ok((save, Vec::new())));
    }

    #[test]
    fn a_printed_board_loads_as_the_same_board(board in board()) {
        prop_assert_eq!(board_from_toml(&board_to_toml(&board).unwrap()), Ok(board));
    }
}

/// A few cuts, copies and insertions at random places.
fn mutated(original: &'static str) -> impl Strategy<Value = String> {
    let words = [
        "\"",
        "[",
        "]",
        "{",
        "}",
        ",",
        "-",
        "0",
        "9",
        "1e9",
        "null",
        "\\u001b",
        "\\ud800",
        "\u{1b}",
        "é",
        "\n",
        "=",
        "all",
        "R5-C3",
        "18446744073709551615",
    ];
    let edit = (any::<Index>(), 0..6_usize, prop::option::of(prop::sample::select(words.to_vec())));
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut text: Vec<char> = original.chars().collect();
        for (place, length, word) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), word.unwrap_or_default().chars());
        }
        text.into_iter().collect()
    })
}

const FROZEN_RAID: &str = include_str!("../../../tests/fixtures/format-1/raid-pending.json");
const FROZEN_NIM: &str = include_str!("../../../tests/fixtures/format-1/nim-unfinished.json");

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_save_is_refused_in_plain_text_or_opens_whole(text in prop_oneof![mutated(FROZEN_RAID), mutated(FROZEN_NIM)]) {
        match read(&text) {
            Ok((save, _)) => prop_assert_eq!(read(&save_to_json(&save, &Heading::default(), Some(&text)).unwrap()), Ok((save, Vec::new()))),
            Err(fault) => prop_assert!(fault.to_string().starts_with("line ") && !fault.to_string().contains(char::is_control), "{fault:?}"),
        }
    }

    #[test]
    fn a_damaged_board_is_refused_in_plain_text_or_opens_whole(text in mutated(include_str!("../../../assets/boards/classic.toml"))) {
        match board_from_toml(&text) {
            Ok(board) => prop_assert_eq!(board_from_toml(&board_to_toml(&board).unwrap()), Ok(board)),
            Err(fault) => prop_assert!(fault.to_string().starts_with("line ") && !fault.to_string().contains(char::is_control), "{fault:?}"),
        }
    }
}

/// These files are frozen: every later version must read them as this one does.
#[test]
fn format_1_opens_whole() {
    let Ok((Save::Raid(save), warnings)) = read(FROZEN_RAID) else { panic!("not a raid") };
    assert_eq!(warnings, [""; 0]);
    assert_eq!((save.seed, save.clock), (Some(7), Some(Duration::from_secs(60))));
    assert_eq!(save.raid.agents.names(0..3), "Ann, Вася and Hard 1");
    assert_eq!(save.raid.agents[2].bot, Some(Level::Hard));
    assert_eq!(save.raid.game.state().holdings()[0], Loot::new([4, 24, 0, 0, 0]));
    let draft = Orders::default().with(Robot::Mic2, "R2-A2".parse().ok());
    assert!(save.plans[0].sealed);
    assert_eq!(
        save.plans[1],
        Plan { orders: draft, sealed: false, reopened: false, spent: Duration::from_millis(12_500) }
    );

    let Ok((Save::Nim(save), _)) = read(FROZEN_NIM) else { panic!("not a game of Nim") };
    assert_eq!((save.seed, save.duel.game.position().piles()), (Some(3), &[999_999_999_999_999_998, 1, 7][..]));
}

/// This file is frozen too.
#[test]
fn a_board_of_the_first_release_opens_whole() {
    let frozen = include_str!("../../../tests/fixtures/format-1/board.toml");
    let board = board_from_toml(frozen).unwrap();
    assert_eq!((board.name(), board.turns(), board.recipe()), ("balanced", 5, Loot::new([1, 5, 1, 1, 4])));
    let total = |part: fn(&Compartment) -> u32| board.compartments().iter().map(part).sum::<u32>();
    assert_eq!([total(|it| it.stock), total(|it| it.guards), total(|it| it.refills.into())], [547, 17, 1]);
}

#[test]
fn unknown_fields_anywhere_are_kept() {
    /// Adds a field of its own to every object that may have one.
    fn mark(value: &mut Value, path: &str) {
        match value {
            _ if path.ends_with("/orders") => {}
            Value::Array(items) => {
                items.iter_mut().zip(0..).for_each(|(item, index)| mark(item, &format!("{path}/{index}")))
            }
            Value::Object(fields) => {
                fields.iter_mut().for_each(|(key, field)| mark(field, &format!("{path}/{key}")));
                fields.insert("my \"own\"".to_owned(), json!({"id": [path, {}]}));
            }
            _ => {}
        }
    }
    for frozen in [FROZEN_RAID, FROZEN_NIM] {
        let save = read(frozen).unwrap().0;
        let mut expected: Value =
            serde_json::from_str(&save_to_json(&save, &Heading::default(), None).unwrap()).unwrap();
        mark(&mut expected, "");
        let mut edited = expected.clone();
        edited.pointer_mut("/board/compartments").and_then(Value::as_array_mut).into_iter().for_each(|it| it.reverse());

        let once = save_to_json(&save, &Heading::default(), Some(&edited.to_string())).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&once).unwrap(), expected);
        assert_eq!(save_to_json(&save, &Heading::default(), Some(&once)).unwrap(), once);
    }
}
