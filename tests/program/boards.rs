//! `spoils boards`, and the board and players of `spoils raid`.

use crate::home::Home;

#[test]
fn a_printed_board_can_be_checked_again() {
    let home = Home::new();
    assert!(home.run("boards").text().starts_with("classic "));
    let classic = home.run("boards CLASSIC").text();
    home.write("mine.toml", format!("\u{feff}{}", classic.replace("R3-A1", "r3-a1").replace('\n', "\r\n")));
    assert_eq!(home.run("boards mine.toml").text(), classic);
}

#[test]
fn a_built_in_name_wins_over_a_file() {
    let home = Home::new();
    home.write("classic", home.run("boards classic").text().replace("\"classic\"", "\"mine\""));
    assert!(home.run("boards classic").text().starts_with("name = \"classic\""));
    assert!(home.run("boards ./classic").text().starts_with("name = \"mine\""));
}

#[test]
fn a_bad_board_is_refused_with_file_line_and_cause() {
    let home = Home::new();
    let classic = home.run("boards classic").text();
    let damages = [
        ("guards = 5", "gaurds = 5"),
        ("guards = 5", "guards = 19"),
        ("guards = 5", "guards = -1"),
        ("guards = 5", "guards = \"five\""),
        ("guards = 5", "guards 5"),
        ("refills = true", "refills = 1"),
        ("stock = 147", "stock = 10000"),
        ("stock = 147", "stock = 99999999999"),
        ("stock = 147", ""),
        ("R2-B2", "R2-D2"),
        ("R2-B2", "R2-A1"),
        ("R5-A1", "R4-B1"),
        ("turns = 5", "turns = 21"),
        ("helium = 1", "helium = 0"),
        ("helium = 1", "gold = 1"),
        ("name = \"classic\"", "name = \"a\\u001b[2J\""),
    ];
    let refusals =
        damages.map(|(good, bad)| home.write("b.toml", classic.replace(good, bad)).run("boards b.toml").refusal());
    insta::assert_snapshot!(refusals.join("\n"));
    let padded = classic + &" ".repeat(1 << 20);
    assert_eq!(
        home.write("b.toml", padded).run("boards b.toml").refusal(),
        "b.toml: the file is larger than the limit of 1 MiB"
    );
}

#[test]
fn a_bad_table_is_refused() {
    let refusal = |arguments: &str| Home::new().run(arguments).refusal();
    assert_eq!(refusal("raid --players Ann"), "--players: a raid takes 2 to 6 agents, not 1");
    assert_eq!(refusal("raid --players Ann,,Bo"), "--players: seat 2: a name cannot be empty");
    assert_eq!(refusal("raid --players Ann,Ann"), "--players: two players are called \"Ann\"");
    assert!(refusal("raid --players Ann,Ann\u{200b}").contains("two players are called"));
    assert!(refusal("raid --board nowhere").starts_with("nowhere: no such file, and no such built-in board"));
    assert_eq!(Home::new().run("raid --clock 0").status, 2);
}

#[test]
fn a_shuffled_board_is_the_same_in_print_and_at_the_table_and_a_rematch_deals_the_next() {
    let home = Home::new();
    let printed = |arguments: &str| home.run(&format!("boards Shuffled {arguments}")).text();
    assert_eq!(printed("--seed 7"), printed("--agents 4 --seed 7"));
    assert_ne!(printed(""), printed(""));
    assert_eq!(home.run("boards shuffled --agents 7").status, 2);

    let game = "seal!\nsignal\n".repeat(5) + "keep Hoard\nrematch\nkeep Next\n";
    let said = home.run_with_input("raid --plain --players Ann,bot:easy --board shuffled --seed 7", game).text();
    assert!(said.contains("A hoard of") && said.contains("The board is new. The loot is scattered"), "{said}");
    for (name, seed) in [("Hoard", 7), ("Next", 8)] {
        let dealt = printed(&format!("--agents 2 --seed {seed}"));
        assert_eq!(home.run(&format!("boards {name}")).text(), dealt.replace("shuffled", name));
    }
}

#[test]
fn a_printed_shuffled_board_stays_as_it_is_in_a_rematch() {
    let home = Home::new();
    home.write("mine.toml", home.run("boards shuffled --seed 7").text());
    let game = "seal!\nsignal\n".repeat(5) + "rematch\nboard\n";
    let said = home.run_with_input("raid --plain --players Ann,bot:easy --board mine.toml", game).text();
    assert!(said.contains("A new game begins") && !said.contains("The board is new"), "{said}");
}
