//! Which language the program speaks, and what never changes with it.

use std::fs;

use crate::home::{Home, PROGRAM, fixture_text};
use crate::session::Session;

const RUSSIAN: &str = "LANG=ru_RU.UTF-8";
const SETTINGS: &str = ".config/spoils/settings.toml";

/// `spoils` in a shell's command line, at a terminal.
fn shell(home: &Home, line: &str) -> Session {
    Session::spawn(home, ["sh", "-c", &line.replace("spoils", PROGRAM)])
}

/// The Latin words in `text`, other than the ids and the people in the rulebook's examples.
fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.contains(char::is_lowercase));
    words.filter(|word| !["Vasya", "Dima", "Petya", "Vanya"].contains(word)).collect()
}

#[test]
fn the_flag_beats_the_setting_which_beats_the_locale() {
    let home = Home::new();
    let speaks = |line: &str, russian: bool| {
        shell(&home, line).sees(if russian { "Налёт на хранилища" } else { "Vault Raid" });
    };
    speaks(&format!("{RUSSIAN} spoils"), true);
    speaks(&format!("{RUSSIAN} spoils --plain"), true);
    speaks("LC_MESSAGES=ru_UA.utf8 spoils", true);
    speaks(&format!("{RUSSIAN} LC_ALL=de_DE.UTF-8 spoils"), false);
    speaks(&format!("{RUSSIAN} spoils --lang en"), false);
    home.write(SETTINGS, "language = \"en\"");
    speaks(&format!("{RUSSIAN} spoils"), false);
    speaks("spoils --lang RU", true);
    home.write(SETTINGS, "language = \"ru\"");
    speaks("spoils --plain", true);
}

#[test]
fn ascii_is_english() {
    let home = Home::new();
    for line in ["spoils --lang ru --ascii", "spoils --lang ru --ascii --plain"] {
        assert!(shell(&home, line).sees("Vault Raid").transcript().contains("has English only"));
    }
    shell(&home, "LANG=C spoils --lang ru").sees(">  Налёт на хранилища");
    shell(&home, "LANG=ru_RU.KOI8-R spoils --plain").sees("Vault Raid");
}

#[test]
#[cfg(target_os = "linux")]
fn the_ascii_setting_holds_for_what_is_printed_at_a_terminal() {
    let home = Home::new();
    home.write(SETTINGS, "ascii = true").write("game.json", fixture_text("format-1/raid-pending.json"));
    shell(&home, "spoils replay game.json --text | head -3").sees("Вася");
    let mut account = shell(&home, "spoils replay game.json --text");
    account.ends();
    assert!(account.transcript().contains("Vasia") && !account.transcript().contains("Вася"));
}

#[test]
fn a_pipe_gets_english_unless_the_flag_is_given() {
    let home = Home::new();
    home.write(SETTINGS, "language = \"ru\"");
    shell(&home, &format!("{RUSSIAN} spoils solve 1 2")).sees("Тот, чей ход, проигрывает.");
    shell(&home, &format!("{RUSSIAN} spoils solve 1 2 | cat")).sees("The player to move loses.");
    shell(&home, &format!("{RUSSIAN} spoils replay lost")).sees("нет такого файла");
    shell(&home, &format!("{RUSSIAN} spoils replay lost 2>log; cat log")).sees("no such file");
    shell(&home, "spoils solve 1 2 --lang ru | cat").sees("Тот, чей ход, проигрывает.");
}

#[test]
fn reports_the_judge_and_statuses_are_the_same() {
    let home = Home::new();
    let commands = [
        "replay close-raid --json",
        "review close-raid --json",
        "replay nim --json",
        "review nim --json",
        "record --json",
        "solve 2 3 4 --json",
        "suggest pending --seed 1",
        "arena --players bot:easy,bot:easy --games 3 --seed 1 --json",
        "boards duel",
        "judge games",
    ];
    home.write("saves/close-raid.json", include_str!("../../saves/close-raid.json"))
        .write("nim", fixture_text("cases/nim-game.json"))
        .write("saves/nim.json", fixture_text("cases/nim-game.json"))
        .write("pending", fixture_text("format-1/raid-pending.json"))
        .write("games", "3  2 1 2  2 2 2");
    for command in commands {
        let english = home.run(command);
        assert!(!english.out.is_empty(), "{command}: {}", english.errors);
        assert_eq!(home.run(&format!("{command} --lang ru")), english);
    }
    assert_eq!(home.run("solve 1 2 3 4 --lang ru").refusal().split(' ').next(), Some("число"));
    assert_eq!(home.run("--lang tlh").status, 2);
}

#[test]
fn english_commands_make_the_same_save() {
    let games = [
        ("raid --players Ann,bot:easy --first-to 2", "1 8 R1-C2\nseal!\nsignal\n2 R2-A1\n", "Новичок 1 привозит"),
        ("nim 13 6 9", "1 2\ntip\nundo\nall 1\n", "Ватсон берёт"),
    ];
    for (game, lines, sign) in games {
        let [english, russian] = ["en", "ru"].map(|language| {
            let home = Home::new();
            let said = home.run_with_input(&format!("{game} --plain --seed 1 --lang {language}"), lines).text();
            assert_eq!(said.contains(sign), language == "ru", "{said}");
            home.only_game()
        });
        assert_eq!(english, russian);
    }
}

#[test]
fn accounts_reviews_and_pages_have_no_english_left() {
    let home = Home::new();
    for example in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap() {
        home.write("saves/game.json", fs::read(example.unwrap().path()).unwrap());
        for command in ["replay game --text", "review game", "record"] {
            assert_eq!(english_in(&home.run(&format!("{command} --lang ru")).text()), [""; 0], "{command}");
        }
        let page = home.run("replay game --html --lang ru").text();
        let (head, body) = page.split_once("<body>").unwrap();
        let words: Vec<&str> = body.split(['<', '>']).step_by(2).collect();
        assert!(head.contains("<html lang=\"ru\">"));
        assert_eq!(english_in(&words.join(" ").replace("&lt;", "").replace("&gt;", "")), ["spoils"]);
    }
}

#[test]
fn a_default_name_is_known_in_both_languages_and_never_doubled() {
    let home = Home::new();
    let lines = "rename Новичок 1 to Боря\nrename normal 1 to Вера\nseats\n";
    let said = home.run_with_input("raid --players Мастер,bot:easy,bot:normal --plain --lang ru", lines).text();
    assert!(said.contains("Место 2: Боря") && said.contains("Место 3: Вера"), "{said}");
    let said = home.run_words(&["raid", "--players", "Мастер 1,bot:hard", "--plain", "--lang", "ru"], "").text();
    assert!(said.contains("Мастер 1 и Мастер 2"), "{said}");
}

#[test]
fn the_words_that_are_shown_can_be_typed() {
    let home = Home::new();
    let said = home.run_with_input("practice 1 --plain --seed 1 --lang ru", "Выигрышная\n").text();
    assert!(said.contains("Верно.") || said.contains("Нет, она проигрышная."), "{said}");
    let said = home.run_with_input("raid --players Аня,bot:easy --board Дуэль --plain --lang ru", "seal\nда\n").text();
    assert!(said.contains("поле «дуэль»") && said.contains("Аня: приказы запечатаны."), "{said}");
}

#[test]
fn a_setting_that_names_no_language_is_pointed_out() {
    let home = Home::new();
    home.write(SETTINGS, "language = \"russian\"");
    for line in ["spoils solve 1 2; cat", "spoils --plain"] {
        shell(&home, line).sees("1 entry of settings.toml is left out");
    }
}
