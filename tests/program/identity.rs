//! A game, a match and a person are each one thing, whatever happens to files and spellings.

use std::fs;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::game_night::{FULL_HAUL, with_a_small_board};
use crate::home::{Home, fixture_text};

/// A whole game of two on the small board. An `a` is a win for the first seat, and a `b` for the second.
fn game(winner: char) -> String {
    let turn = if winner == 'a' { format!("{FULL_HAUL}; seal!") } else { format!("seal!; {FULL_HAUL}") };
    format!("{turn}; signal; finish")
}

fn games(winners: &str) -> String {
    winners.chars().map(game).collect::<Vec<_>>().join("; rematch; ")
}

fn play(home: &Home, arguments: &str, lines: &str) -> String {
    home.run_with_input(&format!("{arguments} --plain"), lines.replace("; ", "\n")).text()
}

fn after(flags: &str, lines: &str) -> Home {
    let home = with_a_small_board(0);
    play(&home, &format!("raid --players Ann,Bo --board small.toml {flags}"), lines);
    home
}

/// Each person as "Ann 2/3 1": raids won, raids played, and matches won.
fn record(home: &Home) -> String {
    let people = home.run("record --json").json()["people"].take();
    let row = |it: &Value| format!("{} {}/{} {}", it["name"], it["raid_wins"], it["raids"], it["matches_won"]);
    people.as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(", ").replace('"', "")
}

fn read(home: &Home, name: &str) -> Value {
    serde_json::from_slice(&fs::read(home.path(name)).unwrap()).unwrap()
}

fn file_of_game(home: &Home, number: u32) -> String {
    home.saves().into_iter().find(|name| read(home, name)["match"]["game"] == number).unwrap()
}

fn date(home: &Home, name: &str, time: SystemTime) {
    fs::File::options().write(true).open(home.path(name)).unwrap().set_modified(time).unwrap();
}

fn edit_saves(home: &Home, edit: impl Fn(&mut Value)) {
    for name in home.saves() {
        let (mut save, modified) = (read(home, &name), home.path(&name).metadata().unwrap().modified().unwrap());
        edit(&mut save);
        date(home.write(&name, save.to_string()), &name, modified);
    }
}

/// Runs `test` on saves as they are written now, and as they were before they had an identity.
fn with_new_and_older_saves(make: impl Fn() -> Home, test: impl Fn(&Home)) {
    test(&make());
    let home = make();
    edit_saves(&home, |save| {
        save.as_object_mut().unwrap().remove("identity").unwrap();
        save.get_mut("match").and_then(|series| series.as_object_mut()?.remove("bot_won_for"));
    });
    test(&home);
}

fn has_nothing_to_resume(home: &Home) -> bool {
    home.run("resume --plain").errors.contains("there is no unfinished game")
}

#[test]
fn a_match_goes_on_whatever_is_done_to_its_first_game() {
    with_new_and_older_saves(
        || after("--first-to 3", &games("ab")),
        |home| {
            let first = file_of_game(home, 1);
            date(home, &first, SystemTime::now() + Duration::from_secs(1));
            assert!(play(home, "resume", "").contains("Game 2, first to 3. Wins: Ann 1, Bo 1."));
            assert!(play(home, &format!("resume {first}"), "rename Bo to Bob").contains("This is its last game."));
            assert!(play(home, "resume", "rematch").contains("Game 3, first to 3. Wins: Ann 1, Bob 1."));
            assert_eq!(record(home), "Ann 1/2 0, Bob 1/2 0");
        },
    );
}

#[test]
fn continue_and_the_list_go_by_when_a_game_was_played() {
    let home = Home::new();
    ["5 6 7", "8 9 10"].iter().for_each(|piles| _ = play(&home, &format!("nim {piles} --vs human"), "1 1"));
    let earlier = home.saves().into_iter().find(|name| read(&home, name)["piles"][0] == 5).unwrap();
    date(&home, &earlier, SystemTime::now() + Duration::from_secs(1));
    let said = play(&home, "", "saved; title 2 Old; list");
    assert!(said.contains("2. Old. Nim on 5 6 7"), "{said}");
    assert!(play(&home, "resume", "").contains("7, 9 and 10"));
    play(&home, &format!("resume {earlier}"), "1 1");
    assert!(play(&home, "resume", "").contains("3, 6 and 7"));
}

#[test]
fn a_copied_file_is_the_same_game() {
    with_new_and_older_saves(
        || after("--first-to 1", &game('a')),
        |home| {
            fs::copy(home.path(&home.saves()[0]), home.path("saves/x (conflicted copy).json")).unwrap();
            assert_eq!(record(home), "Ann 1/1 1, Bo 0/1 0");
            assert_eq!(play(home, "", "saved").matches("spare copy").count(), 1);
        },
    );
}

#[test]
fn two_games_that_were_played_alike_are_two_and_their_copies_are_not() {
    let twice = || {
        let home = after("--seed 1", &game('a'));
        play(&home, "raid --players Ann,Bo --board small.toml --seed 1", &game('a'));
        (0..2).for_each(|_| _ = play(&home, "nim 3 3", "all 3"));
        // The last release made a match's id from the seed.
        edit_saves(&home, |save| _ = save.get_mut("match").map(|series| series["id"] = json!(7)));
        home
    };
    with_new_and_older_saves(twice, |home| {
        for name in home.saves() {
            fs::copy(home.path(&name), home.path(&name.replace(".json", ".sync-conflict.json"))).unwrap();
        }
        fs::copy(home.path(&home.saves()[0]), home.path("saves/x (conflicted copy).json")).unwrap();
        assert_eq!(record(home), "Ann 2/2 0, Sherlock 0/0 0, Bo 0/2 0");
        assert!(home.run("record").text().contains("Sherlock has won 2 of 2 games of Nim"));
    });
}

#[test]
fn a_game_ends_once_however_many_copies_finish_it() {
    with_new_and_older_saves(
        || after("--first-to 1", "1 r1a1"),
        |home| {
            let original = home.saves().remove(0);
            for copy in ["saves/other.json", "saves/stale.json"] {
                fs::copy(home.path(&original), home.path(copy)).unwrap();
            }
            play(home, &format!("resume {original}"), &game('a'));
            let said = play(home, "resume saves/other.json", &format!("all home; {}", game('b')));
            assert!(said.contains("spare copy of a game that has ended") && !said.contains("champion"), "{said}");
            assert_eq!(record(home), "Ann 1/1 1, Bo 0/1 0");
            assert!(has_nothing_to_resume(home));
        },
    );

    let home = after("--first-to 2", "1 r1a1");
    let original = home.saves().remove(0);
    fs::copy(home.path(&original), home.path("saves/other.json")).unwrap();
    play(&home, &format!("resume {original}"), &game('a'));
    // As if it had been finished elsewhere meanwhile, and the folders were then joined.
    fs::rename(home.path(&original), home.path("away.json")).unwrap();
    play(&home, "resume saves/other.json", &format!("all home; {}", game('b')));
    fs::rename(home.path("away.json"), home.path(&original)).unwrap();
    play(&home, "resume saves/other.json", &format!("rematch; {}", game('b')));
    assert_eq!(record(&home), "Ann 1/2 0, Bo 1/2 0");
}

#[test]
fn a_stale_copy_leads_to_where_its_game_has_got_to() {
    let home = after("", "1 r1a1");
    fs::copy(home.path(&home.saves()[0]), home.path("saves/stale copy.json")).unwrap();
    play(&home, "resume", "rename Ann to Anna; seal!; seal!; signal");
    let stale = home.saves().into_iter().find(|name| read(&home, name)["turns"] == json!([])).unwrap();
    let said = home.run_words(&["resume", &stale, "--plain"], "seal!\n").text();
    assert!(said.contains("Turn 2 of 2") && said.contains("in its latest file"), "{said}");
    assert!(play(&home, "resume", "").contains("with Anna and Bo"));
}

#[test]
fn an_order_in_a_stale_copy_hides_no_turn_or_seal_that_arrives_late() {
    for (lines, expected) in [("seal!; seal!; signal", "Turn 2 of 2"), ("seal!", "Bo to plan")] {
        let home = after("", "1 r1a1");
        let file = home.saves().remove(0);
        let stale = read(&home, &file).to_string();
        play(&home, "resume", lines);
        let further_on = read(&home, &file).to_string();
        play(home.write(&file, stale), "resume", "2 r1a1");
        let said = play(home.write("saves/late (conflicted copy).json", further_on), "resume", "");
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_copy_from_the_middle_of_a_finished_game_leads_back_to_its_match() {
    for (lines, expected) in [("", "in its latest file"), ("; rematch; seal!", "That match has gone on since")] {
        let home = after("--first-to 3", "1 r1a1");
        let stale = read(&home, &home.saves()[0]).to_string();
        play(&home, "resume", &format!("seal!; seal!; signal; seal!; seal!; signal{lines}"));
        let said = play(home.write("saves/stale.json", stale), "resume saves/stale.json", "");
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_matchs_next_game_is_one_game_though_it_was_begun_twice() {
    let home = after("--first-to 2", &games("aba"));
    let file = file_of_game(&home, 3);
    let decider = read(&home, &file).to_string();
    fs::remove_file(home.path(&file)).unwrap();
    play(&home, "resume", &format!("rematch; {}", game('b')));
    assert_eq!(record(home.write("saves/late.json", decider)), "Ann 2/3 1, Bo 1/3 0");
}

#[test]
fn every_id_of_a_match_survives_a_reader_that_knows_only_doubles() {
    let home = after("--first-to 3", &games("abab"));
    let ids: Vec<_> = home.saves().iter().map(|name| read(&home, name)["identity"]["id"].as_u64().unwrap()).collect();
    assert!(ids.len() == 4 && ids.iter().all(|&id| id < 1 << f64::MANTISSA_DIGITS), "{ids:?}");
}

#[test]
fn what_follows_a_games_second_ending_makes_no_champion() {
    let (home, other) = (after("--first-to 2", "1 r1a1"), with_a_small_board(0));
    other.write("saves/start.json", read(&home, &home.saves()[0]).to_string());
    play(&home, "resume", &format!("clear; {}; rematch; seal!", game('a')));
    assert!(play(&other, "resume", &format!("clear; {}", games("bb"))).contains("Bo is the champion"));
    for (index, name) in other.saves().iter().enumerate() {
        home.write(&format!("saves/late {index}.json"), read(&other, name).to_string());
    }
    assert_eq!(record(&home), "Ann 1/1 0, Bo 0/1 0");
    assert!(play(&home, "resume", "").contains("Wins: Ann 1, Bo 0"));
}

#[test]
fn a_save_that_an_older_copy_has_replaced_stays_replaced() {
    let (home, original) = (Home::new(), fixture_text("format-1/nim-unfinished.json"));
    let hash = original
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |it, byte| (it ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let copy = original.replacen('{', &format!("{{\"copy_of\": \"{hash:016x}\","), 1);
    home.write("saves/original.json", original).write("saves/copy.json", copy);
    play(&home, "resume", "3 1");
    assert!(read(&home, "saves/copy.json")["identity"].is_object());
    assert_eq!(play(&home, "", "saved").matches("spare copy").count(), 1);
}

#[test]
fn a_match_has_one_champion() {
    with_new_and_older_saves(
        || after("--first-to 2", &games("aa")),
        |home| {
            let said = play(home, &format!("resume {}", file_of_game(home, 1)), &format!("rematch; {}", games("bb")));
            assert!(said.contains("Game 2, first to 2. Wins: Bo 2, Ann 0."), "{said}");
            assert_eq!(record(home), "Ann 2/4 1, Bo 2/4 1");
        },
    );
}

#[test]
fn a_match_that_forked_in_the_last_release_keeps_its_games_and_its_first_champion() {
    let home = after("--first-to 2", &format!("{}; rematch; {}", games("aa"), games("abb")));
    edit_saves(&home, |save| {
        save.as_object_mut().unwrap().remove("identity");
        save["match"]["id"] = json!(7);
    });
    assert_eq!(record(&home), "Ann 2/4 1, Bo 2/4 0");
    assert!(has_nothing_to_resume(&home));
}

#[cfg(unix)]
#[test]
fn a_table_that_was_left_open_does_not_go_on_with_a_match_that_has_ended() {
    let home = after("--first-to 2", &game('a'));
    let mut idle = crate::session::Session::start(&home, "resume --plain");
    idle.sees("Game over");
    play(&home, "resume", &format!("rematch; {}", game('a')));
    idle.press("rematch\n").sees("Game 1, first to 2.\nTurn 1");
}

#[cfg(unix)]
#[test]
fn a_rescued_game_comes_home_in_place_of_the_stale_one() {
    use crate::home::PROGRAM;

    for by_name in [false, true] {
        let home = Home::new();
        play(&home, "nim 5 6 7 --vs human", "1 1");
        let name = home.saves().remove(0);
        // The folder is out of reach from the first prompt until the game has been left.
        let mut table = crate::session::Session::spawn(&home, [PROGRAM, "resume", "--plain"]);
        table.sees("Watson to move");
        fs::rename(home.path("saves"), home.path("away")).unwrap();
        home.write("saves", "in the way");
        table.press("2 2\n").sees("Not saved").press("quit\n").ends();
        fs::remove_file(home.path("saves")).and_then(|()| fs::rename(home.path("away"), home.path("saves"))).unwrap();

        assert!(home.run("resume --plain --saves other").errors.contains("there is no unfinished game"));
        assert!(play(&home, &format!("resume {}", if by_name { &name } else { "" }), "").contains("4, 4 and 7"));
        assert_eq!(home.saves(), [name]);
        assert!(
            fs::read_dir(home.path("")).unwrap().all(|it| !it
                .unwrap()
                .file_name()
                .to_string_lossy()
                .contains("rescued"))
        );
    }
}

#[test]
fn a_computers_win_is_neither_a_persons_raid_nor_her_match() {
    let stand_in = "seal!; seal!; signal; computer Ann hard; seal!; signal; person Ann";
    let make = || after("--first-to 2 --seed 1", &format!("{stand_in}; rematch; {}", game('a')));
    let home = make();
    let said = play(&home, "", "saved");
    assert!(said.contains("Ann (bot) won in game 1") && said.contains("Ann (bot) won the match"), "{said}");
    assert!(home.run(&format!("replay {} --html", file_of_game(&home, 1))).text().contains("Ann (bot) wins"));
    with_new_and_older_saves(make, |home| assert_eq!(record(home), "Ann 1/2 0, Bo 0/2 0"));
}

#[test]
fn a_computer_under_a_persons_name_is_marked_in_nim_too() {
    let (home, players) = (Home::new(), json!([{"name": "Ann"}, {"name": "Bo"}]));
    home.write(
        "saves/g.json",
        json!({"format": 2, "game": "nim", "players": players, "piles": [3, 3], "moves": []}).to_string(),
    );
    let said = play(&home, "", "saved; 1; take over; computer Ann; yes; saved");
    assert!(said.contains("Ann (bot) takes 3 from every pile.") && said.contains("Ann (bot) won"), "{said}");
}

#[test]
fn help_stays_with_a_game_through_every_way_back() {
    for way_back in ["undo", "replay; take over; yes"] {
        let home = Home::new();
        let said = play(&home, "nim 3 3", &format!("tip; tip; tip; all 3; {way_back}; all 3"));
        assert!(said.contains("won with help: 3 tips and 1 undo") && !said.contains("unaided"), "{said}");
        assert!(home.run("record").text().contains("won 1 of 1 game of Nim"));
    }
    let home = Home::new();
    let said = play(&home, "nim 3 3", "1 3; retry; all 3");
    assert!(said.contains("won with help: 1 undo") && home.run("record").text().contains("won 0 of 1 game"), "{said}");
}

#[test]
fn letter_case_and_yo_make_no_second_person() {
    let home = with_a_small_board(0);
    for players in ["Ann,Пётр", "ann,ПЕТР", "José,Ａｎｎ", "Jose,Пётр"] {
        play(&home, &format!("raid --players {players} --board small.toml"), &game('a'));
    }
    assert_eq!(record(&home), "Ann 2/3 0, Jose 1/1 0, José 1/1 0, Пётр 0/3 0");
    assert!(home.run("raid --players Ann,ANN --plain").refusal().contains("two players are called"));
    for (words, found) in [("jose", "2 games"), ("петр", "3 games"), ("JOSÉ ann", "1 game")] {
        assert!(
            play(&home, "", &format!("saved; search {words}")).contains(&format!("{found}, the newest")),
            "{words}"
        );
    }

    let said = play(&home, "raid --players Zoë,Bo --first-to 2", "seal!; seal!; signal; computer zoe");
    assert!(said.contains("plays for Zoë from here on.\nSealed orders stand. A win with its help"), "{said}");
    assert!(play(&home, "resume", "").contains("Game 1, first to 2."));

    let home = after("--first-to 2", &format!("{}; change; ann, Bo; same; no; 2; {}", game('a'), game('a')));
    assert_eq!(record(&home), "Ann 2/2 1, Bo 0/2 0");
}

#[test]
fn an_older_save_with_both_spellings_opens_and_counts() {
    let home = after("--first-to 3", &games("ab"));
    edit_saves(&home, |save| save["players"][1]["name"] = json!("ann"));
    assert_eq!(record(&home), "Ann 2/2 0");
    assert!(play(&home, "resume", "rematch").contains("Game 3, first to 3. Wins: Ann 1, ann 1."));
}

#[test]
fn a_corrected_name_takes_its_wins_along_and_a_rival_does_not() {
    let mistyped = format!("{0}; change; Anm, Bo; same; no; 3; {0}; rematch; rename Anm to Ann; scores", game('a'));
    let home = after("--first-to 3", &mistyped);
    assert!(play(&home, "resume", "").contains("Wins: Ann 2, Bo 0."));
    assert_eq!(record(&home), "Ann 2/2 0, Bo 0/2 0");

    let home = after("--first-to 2", &format!("{0}; change; Anna, Bo; same; no; 2; {0}", game('a')));
    let said = play(&home, "resume", "rename ann to Bo; rename ann to Anna");
    assert!(said.contains("so they are two people") && said.contains("Anna is the champion, with 2 wins!"), "{said}");
    assert_eq!(record(&home), "Anna 2/2 1, Bo 0/2 0");

    let home = after("--first-to 3", &format!("{}; change; Ann, Cy; same; no; 3; rename Ann to Bo", game('a')));
    assert!(play(&home, "resume", "").contains("Wins: Ann 1, Bo 0, Cy 0."));
}

#[test]
fn a_typed_name_is_shown_as_typed_and_no_two_look_alike() {
    let home = with_a_small_board(0);
    play(&home, "raid --players Red,Blue --board small.toml", &game('a'));
    assert!(play(&home, &format!("resume {} --lang ru", home.saves()[0]), "").contains("Red и Blue"));

    // These are default names, in a save that does not say so.
    edit_saves(&home, |save| save["players"] = json!([{"name": "Red"}, {"name": "Blue"}]));
    play(&home, "raid --players Красный,Gold --board small.toml", &game('a'));
    let said = home.run("record --lang ru").text();
    let rows: Vec<&str> =
        said.lines().filter_map(|line| line.split([' ', ':']).next().filter(|it| !it.is_empty())).collect();
    assert_eq!(rows, ["Red", "Красный", "Синий", "Gold"], "{said}");
}
