//! `spoils review`, the page to share, and the names by which a game is found.

use serde_json::{Value, json};

use crate::home::{Home, fixture_text};

fn with_game(fixture: &str, edit: impl FnOnce(&mut Value)) -> Home {
    let (home, mut save) = (Home::new(), serde_json::from_str(&fixture_text(fixture)).unwrap());
    edit(&mut save);
    home.write("saves/game.json", save.to_string());
    home
}

fn chances(home: &Home) -> Vec<Vec<f64>> {
    serde_json::from_value(home.run("review game.json --json").json()["chances"].take()).unwrap()
}

#[test]
fn the_chances_add_up_end_with_the_winner_and_know_no_future() {
    let whole = with_game("format-1/raid-finished.json", |_| {});
    let (rows, report) = (chances(&whole), whole.run("replay game.json --json").json());
    assert_eq!(rows.len(), 6);
    assert!(rows.iter().all(|row| (row.iter().sum::<f64>() - 1.0).abs() < 1e-9));
    let winner = report["standings"].as_array().unwrap().iter().find(|it| it["place"] == 1).unwrap();
    let players = whole.only_save()["players"].take();
    let seat = players.as_array().unwrap().iter().position(|it| it["name"] == winner["name"]).unwrap();
    assert_eq!(rows[5][seat], 1.0);

    let begun = with_game("format-1/raid-finished.json", |save| save["turns"].as_array_mut().unwrap().truncate(2));
    assert_eq!(chances(&begun), rows[..3]);
}

#[test]
fn reviews_tell_the_game() {
    for (name, fixture) in [("raid", "format-1/raid-finished.json"), ("nim", "cases/nim-game.json")] {
        insta::assert_snapshot!(name, with_game(fixture, |_| {}).run("review game.json").text());
    }
}

#[test]
fn a_page_is_small_whole_and_fetches_nothing() {
    for (fixture, last) in [("format-1/raid-finished.json", "id=\"turn5\""), ("cases/nim-game.json", "id=\"move4\"")] {
        let page = with_game(fixture, |_| {}).run("replay game.json --html").text();
        assert!(page.starts_with("<!DOCTYPE html>") && page.contains(last) && page.len() < 300_000);
        assert!(["<script", "src=", "url(", "@import", "//", "<link"].iter().all(|it| !page.contains(it)));
        for target in page.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(page.contains(&format!("id=\"{}\"", target.strip_prefix('#').unwrap())), "{target}");
        }
    }
}

#[test]
fn names_titles_and_board_text_stay_text_on_a_page() {
    let home = with_game("format-1/raid-finished.json", |save| {
        save["players"][0]["name"] = json!("<x a=\"1\">&");
        save["board"]["name"] = json!("</title><x>");
        save["title"] = json!("<x>\u{1b}[2J");
    });
    let page = home.run("replay game.json --html").text();
    assert!(page.contains("&lt;x a=&quot;1&quot;&gt;&amp;") && page.contains("&lt;/title&gt;&lt;x&gt;"));
    assert!(!page.contains("<x") && !page.contains('\u{1b}'));
}

#[test]
fn a_haul_on_a_page_does_not_run_into_a_name() {
    let home = with_game("format-1/raid-finished.json", |save| save["players"][0]["name"] = json!("Unit 1"));
    assert!(home.run("replay game.json --html").text().contains(">Unit 1: +"));
}

#[test]
fn nothing_pending_is_in_a_page_or_a_review() {
    let with = with_game("format-1/raid-pending.json", |_| {});
    let without =
        with_game("format-1/raid-pending.json", |save| _ = save.as_object_mut().unwrap().remove("pending").unwrap());
    for command in ["replay game.json --html", "review game.json", "review game.json --json"] {
        assert_eq!(with.run(command).text(), without.run(command).text());
    }
}

#[test]
fn a_game_without_a_title_is_found_by_who_played() {
    let home = with_game("cases/nim-game.json", |save| save["players"] = json!([{"name": "Ann"}, {"name": "Bo"}]));
    let replay = || home.run_words(&["replay", "ann and bo", "--json"], "");
    assert_eq!(replay().json()["game"], "nim");
    home.write("saves/again.json", std::fs::read_to_string(home.path("saves/game.json")).unwrap());
    assert!(replay().refusal().contains("2 games are called that"));
}

#[test]
fn a_game_is_found_by_its_path_then_by_its_file_name_or_title() {
    let home = with_game("cases/nim-game.json", |save| save["title"] = json!("Дуэль"));
    for name in ["saves/game.json", "game.json", "game", "дуэль"] {
        assert_eq!(home.run(&format!("replay {name} --json")).json()["game"], "nim", "{name}");
    }
    assert!(home.run("replay other --json").refusal().contains("other"));
    home.write("game.json", fixture_text("cases/corners.json"));
    assert_ne!(home.run("replay game.json --json").json()["game"], "nim");
}
