//! What is written is read back the same.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::*;
use crate::raid::Level;
use crate::raid::arbitrary::{board, game, seeded};
use crate::seats::{Note, Raid, Roster, Series, with_default_names};
use crate::store::{Fault, Plan, RaidSave, Save};

fn read(text: &str) -> Result<(Save, Vec<String>), Fault> {
    save_from_json(text).map(|contents| (contents.save, contents.warnings))
}

fn written(save: &Save) -> String {
    save_to_json(save, &Heading::default()).unwrap()
}

fn written_over(old: &str, save: &Save) -> String {
    with_own_fields(old, &written(save)).unwrap()
}

fn raid_save() -> impl Strategy<Value = Save> {
    (game(), any::<Option<u64>>(), prop::option::of(1..999_u64), any::<bool>()).prop_map(
        |(game, seed, clock, sealed)| {
            let names = ["\"Quoted\\\"", "Вася", "李雷"].map(|name| name.parse().ok());
            let seats: Vec<_> = (0..game.seats()).map(|seat| (names.get(seat).cloned().flatten(), None)).collect();
            let agents = Roster::new(with_default_names(&seats)).unwrap();
            let mut save = RaidSave::new(Raid::of(game, agents), seed, clock.map(Duration::from_secs));
            if let Some(orders) = save.raid.game.turns().first().filter(|_| !save.raid.game.is_over()) {
                save.plans[1] = Plan {
                    orders: orders[0],
                    sealed,
                    reopened: !sealed,
                    had_a_tip: true,
                    is_late: sealed,
                    spent: save.clock.unwrap_or_default() / 2,
                };
            }
            let (played, wins) = (save.raid.game.turns().len(), names.into_iter().flatten().zip(1..).collect());
            (save.deal, save.is_help_off) = (seed, sealed);
            for turn in 0..played {
                save.raid.notes.add(turn, turn % 2, if turn % 3 == 0 { Note::Late } else { Note::Tip });
            }
            save.raid.hand_over(played + usize::from(sealed), 0, Some(Level::Hard));
            let series = Series {
                id: seed,
                played: played as u32,
                first_to: sealed.then_some(3),
                wins,
                bot_won_for: Vec::from_iter("Вася".parse()),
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
        prop_assert_eq!(read(&written(&save)), Ok((save, Vec::new())));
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
const FROZEN_MATCH: &str = include_str!("../../../tests/fixtures/format-2/raid-match-pending.json");
const FROZEN_HELP: &str = include_str!("../../../tests/fixtures/format-2/nim-helped.json");

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_save_is_refused_in_plain_text_or_opens_whole(text in prop_oneof![mutated(FROZEN_RAID), mutated(FROZEN_NIM), mutated(FROZEN_HELP)]) {
        match read(&text) {
            Ok((save, _)) => prop_assert_eq!(read(&written_over(&text, &save)), Ok((save, Vec::new()))),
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

#[test]
fn unknown_fields_anywhere_are_kept() {
    /// Adds a field of its own to every object that may have one.
    fn mark(value: &mut Value, path: &str) {
        match value {
            _ if path.ends_with("/orders") || path.ends_with("/wins") => {}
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
    for frozen in [FROZEN_RAID, FROZEN_NIM, FROZEN_MATCH, FROZEN_HELP] {
        let save = read(frozen).unwrap().0;
        let mut expected: Value = serde_json::from_str(&written(&save)).unwrap();
        mark(&mut expected, "");
        let mut edited = expected.clone();
        edited.pointer_mut("/board/compartments").and_then(Value::as_array_mut).into_iter().for_each(|it| it.reverse());

        let once = written_over(&edited.to_string(), &save);
        assert_eq!(serde_json::from_str::<Value>(&once).unwrap(), expected);
        assert_eq!(written_over(&once, &save), once);
    }
}

#[test]
fn a_key_beside_its_lower_case_twin_is_a_persons_own() {
    let tally = FROZEN_MATCH.replace("\"wins\":{", "\"wins\":{\"Zed\":1,\"zed\":2,");
    let save = read(&tally).unwrap();
    let twins =
        tally.replace("\"game\":", "\"Game\":[],\"game\":").replace("\"helium\":5", "\"helium\":5,\"HELIUM\":true");
    assert!(tally.contains("Zed") && twins.matches("Game").count() == 2 && twins.contains("HELIUM"));
    assert_eq!(read(&twins).unwrap(), save);
    let value = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let expected = value(&twins.replace("\"format\": 1", "\"format\": 2"));
    assert_eq!(value(&written_over(&twins, &save.0)), expected);
}

#[test]
fn an_unknown_value_is_kept_as_it_was_written() {
    let value = r#"[123456789012345678901234567890, 1e999, 0.10, "\ud800"]"#;
    let old = FROZEN_HELP.replace("\"take\":2", &format!("\"take\":2,\"mine\":{value}"));
    assert_eq!(written_over(&old, &read(&old).unwrap().0), old.replace("\"format\": 1", "\"format\": 2"));
}

#[test]
fn a_known_field_that_the_game_has_left_behind_is_not_kept() {
    let old = FROZEN_MATCH.replace("\"MIC2\"", "\"mic2\"").replace("\"seed\": 0", "\"seed\": \"damaged\"");
    let Ok((Save::Raid(mut save), _)) = read(&old) else { panic!("not a raid") };
    save.raid.agents.set_bot(2, None);
    save.plans[1] = Plan::default();
    save.series.wins.clear();
    for plans in [save.plans.clone(), vec![Plan::default(); 3]] {
        let save = Save::Raid(RaidSave { plans, ..save.clone() });
        assert_eq!(written_over(&old, &save), written(&save));
    }
}

#[test]
fn a_damaged_optional_field_costs_only_itself() {
    let Ok((Save::Raid(whole), _)) = read(FROZEN_MATCH) else { panic!("not a raid") };
    let damages = [
        ("\"seed\": 0", "\"seed\": -1", "line 9, seed: expected a whole number, 0 or more, found -1"),
        ("\"to\":\"Ann\"", "\"to\":[]", "line 11, match, correction 1, to: expected text in quotes, found [...]"),
        ("\"seat\":3", "\"seat\":4", "line 13, handover 1, seat: expected 1 to 3, found 4"),
        (
            "\"helium\":5",
            "\"helium\":true",
            "line 97, turn 1, hauls, seat 2, helium: expected a whole number, 0 or more, found true",
        ),
    ];
    let rests = [
        RaidSave { seed: None, ..whole.clone() },
        RaidSave { series: Series::default(), ..whole.clone() },
        RaidSave { raid: Raid { handovers: Default::default(), ..whole.raid.clone() }, ..whole.clone() },
        whole,
    ];
    for ((good, bad, fault), rest) in damages.into_iter().zip(rests) {
        let warnings = vec![format!("{fault}; that field is ignored")];
        assert_eq!(read(&FROZEN_MATCH.replace(good, bad)), Ok((Save::Raid(rest), warnings)));
    }
}

#[test]
fn null_counts_as_absent() {
    let nulls = FROZEN_RAID
        .replace("\"Ann\"", "\"Ann\", \"bot\": null")
        .replace("\"guards\": 0", "\"guards\": null")
        .replace("{\"CHEM4\"", "{\"KD3\": null, \"CHEM4\"")
        .replace("\"seed\"", "\"match\": null, \"title\": null, \"seed\"");
    assert_eq!(save_from_json(&nulls), Ok(save_from_json(FROZEN_RAID).unwrap()));
}

#[test]
fn format_1_is_played_by_the_default_rules() {
    let old = FROZEN_HELP.replace("\"seed\"", "\"rules\": \"misere\", \"seed\"");
    let (save, warnings) = read(&old).unwrap();
    assert_eq!(warnings, ["line 8: other rules need \"format\": 2; that field is ignored"]);
    assert_eq!(read(&written_over(&old, &save)), read(FROZEN_HELP));
}
