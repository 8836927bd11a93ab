//! Each catalogue against the source.

mod source;

use std::collections::BTreeSet;
use std::path::Path;

use polib::catalog::Catalog;

use self::source::{Message, Usage};
use crate::games::GameKind;
use crate::language::{Language, filled, plural, tr, translated};
use crate::raid::{Level, MAX_SEATS, Resource};
use crate::seats::{DEFAULT_NAMES, Skill, with_default_names};
use crate::store::{Opened, Save, boards, library};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The messages in the code, and the built-in names, boards and titles, which are kept in English.
fn all_usages() -> Vec<Usage> {
    let agents: Vec<_> =
        Level::seat_kinds().into_iter().flat_map(|bot| with_default_names(&vec![(None, bot); MAX_SEATS])).collect();
    let examples: Vec<_> = library::Entry::examples().map(|example| example.open().unwrap()).collect();
    let titles: Vec<String> = examples.iter().filter_map(Opened::title).collect();
    let played_on = |example: &Opened| {
        if let Save::Raid(save) = &example.save { Some(save.raid.game.board().clone()) } else { None }
    };
    let boards: Vec<_> =
        boards::built_in().chain(boards::training()).chain(examples.iter().filter_map(played_on)).collect();
    let names = agents.iter().map(|it| it.name.key()).chain(DEFAULT_NAMES).map(|it| ("name", it));
    let boards = boards.iter().flat_map(|it| [("board", it.name()), ("board", it.description())]);
    let boards = boards.chain([("board", crate::raid::shuffled::NAME)]);
    let kept =
        names.chain(boards).chain(titles.iter().map(|it| ("example", &**it))).filter(|(_, text)| !text.is_empty()).map(
            |(context, text)| Usage {
                message: Message { context: Some(context.to_owned()), text: text.to_owned(), plural: None },
                file: context.to_owned(),
                arguments: Some(Vec::new()),
            },
        );
    source::usages(&Path::new(ROOT).join("src")).into_iter().chain(kept).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

/// Whether `text` names just these `arguments`. A plural form need not say its number.
fn takes(text: &str, message: &Message, arguments: &BTreeSet<&str>) -> bool {
    let differences = &placeholders(text) ^ arguments;
    differences.iter().all(|&name| name == "n" && message.plural.is_some() && !message.text.contains("{n}"))
}

fn parsed(catalogue: &str) -> Catalog {
    polib::po_file::parse_from_reader(catalogue.as_bytes()).unwrap()
}

/// Each message with its forms. They are read one by one, since a `Catalog` would hide one that is there twice.
fn entries(catalogue: &str) -> Vec<(Message, Vec<String>)> {
    let (header, blocks) = catalogue.split_once("\n\n").unwrap();
    let entry = |block: &str| {
        let alone = parsed(&format!("{header}\n\n{block}"));
        let entry = alone.messages().next()?;
        let message = Message {
            context: entry.msgctxt().map(str::to_owned),
            text: entry.msgid().to_owned(),
            plural: entry.msgid_plural().ok().map(str::to_owned),
        };
        let forms = entry.msgstr_plural().cloned().unwrap_or_else(|_| vec![entry.msgstr().unwrap().to_owned()]);
        Some((message, forms))
    };
    blocks.split("\n\n").filter_map(entry).collect()
}

/// What is wrong between the source and a catalogue. A missing message is an entry to paste and fill in.
fn faults(usages: &[Usage], catalogue: &str) -> Vec<String> {
    let forms = parsed(catalogue).metadata.plural_rules.nplurals;
    let (mut faults, mut seen) = (Vec::new(), BTreeSet::new());
    for (message, texts) in entries(catalogue) {
        let wanted = if message.plural.is_some() { forms } else { 1 };
        let is_sound = |text: &String| !text.is_empty() && takes(text, &message, &placeholders(&message.text));
        if texts.len() != wanted || !texts.iter().all(is_sound) {
            faults.push(format!("# wrong translation of {:?}", message.text));
        }
        if !usages.iter().any(|usage| usage.message == message) || !seen.insert(message.clone()) {
            faults.push(format!("# unused: {:?}", message.text));
        }
    }
    for Usage { message, file, arguments } in usages {
        let given =
            arguments.as_ref().map_or(placeholders(&message.text), |it| it.iter().map(String::as_str).collect());
        if !message.plural.iter().chain([&message.text]).all(|text| takes(text, message, &given)) {
            faults.push(format!("# wrong arguments for {:?} in {file}", message.text));
        }
        if seen.insert(message.clone()) {
            faults.push(format!("# {file}\n{}", blank_entry(message, forms)));
        }
    }
    faults
}

fn blank_entry(Message { context, text, plural }: &Message, forms: usize) -> String {
    let context = context.as_ref().map_or(String::new(), |context| format!("msgctxt {context:?}\n"));
    let blanks = plural.as_ref().map_or("msgstr \"\"\n".to_owned(), |plural| {
        (0..forms).fold(format!("msgid_plural {plural:?}\n"), |entry, form| format!("{entry}msgstr[{form}] \"\"\n"))
    });
    format!("{context}msgid {text:?}\n{blanks}")
}

fn catalogue(language: Language) -> String {
    std::fs::read_to_string(format!("{ROOT}/locales/{}/messages.po", language.code())).unwrap().replace("\r\n", "\n")
}

fn translated_languages() -> impl Iterator<Item = Language> {
    Language::ALL.iter().copied().filter(|language| language.translation().is_some())
}

#[test]
fn each_catalogue_has_just_the_messages_of_the_source() {
    let usages = all_usages();
    for language in translated_languages() {
        let faults = faults(&usages, &catalogue(language));
        assert!(faults.is_empty(), "in {}:\n{}", language.code(), faults.join("\n"));
    }
}

#[test]
fn the_program_has_each_catalogue_built_in() {
    for language in translated_languages() {
        for (Message { context, text, plural: many }, forms) in entries(&catalogue(language)) {
            let (found, written) = language.during(|| match &many {
                None => (translated(context.as_deref(), &text).to_owned(), forms[0].clone()),
                Some(many) => (plural(&text, many, 1, &[]), filled(&forms[0], &[("n", &1)])),
            });
            assert_eq!(found, written);
        }
    }
}

#[test]
fn every_kind_of_fault_is_found() {
    let faults = |code: &str, entries: &str| {
        let header = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n > 1);\\n\"\n\n";
        faults(&source::in_code(code.parse().unwrap(), "here"), &(header.to_owned() + entries)).join("\n")
    };
    let (code, entry) = (r#"tr!("a {b}", b = f(1, c))"#, "msgid \"a {b}\"\nmsgstr \"{b} z\"\n");
    assert_eq!(faults(code, entry), "");
    assert_eq!(faults(code, ""), "# here\nmsgid \"a {b}\"\nmsgstr \"\"\n");
    assert_eq!(faults("", entry), r#"# unused: "a {b}""#);
    assert_eq!(faults(code, &[entry, entry].join("\n")), r#"# unused: "a {b}""#);
    for wrong in ["{c} z", "z", "{b} {c}", ""] {
        assert_eq!(faults(code, &entry.replace("{b} z", wrong)), r#"# wrong translation of "a {b}""#);
    }
    for wrong in [r#"tr!("a {b}")"#, r#"tr!("a {b}", c)"#, r#"tr!("a {b}", b, c)"#] {
        assert_eq!(faults(wrong, entry), r#"# wrong arguments for "a {b}" in here"#);
    }
    let one_form = "msgid \"{n} a\"\nmsgid_plural \"{n} b\"\nmsgstr[0] \"{n} z\"\n";
    assert_eq!(faults(r#"tr!("{n} a" | "{n} b" % 2)"#, one_form), r#"# wrong translation of "{n} a""#);
}

#[test]
fn plurals_follow_the_language() {
    let amounts = || [0, 1, 2, 5, 11, 21, 112].map(|units| Resource::Microchips.amount(units)).join(", ");
    assert_eq!(
        Language::Russian.during(amounts),
        "0 микрочипов, 1 микрочип, 2 микрочипа, 5 микрочипов, 11 микрочипов, 21 микрочип, 112 микрочипов"
    );
    assert!(
        amounts().starts_with("0 microchips, 1 microchip, 2 microchips, 5 microchips, 11 microchips, 21 microchips")
    );
}

#[test]
fn the_plural_rule_is_read_as_gettext_writes_it() {
    assert!(catalogue(Language::Russian).contains("Plural-Forms: nplurals=3; plural=("));
    let forms: [(&str, &[u64]); 3] = [
        ("камень", &[1, 21, 101, 10_u64.pow(18) - 9]),
        ("камня", &[2, 3, 4, 22, 104]),
        ("камней", &[0, 5, 10, 11, 12, 14, 20, 25, 111, 112]),
    ];
    for (form, counts) in forms {
        for &count in counts {
            let said = Language::Russian.during(|| tr!("The pile has {n} stone." | "The pile has {n} stones." % count));
            assert_eq!(said.replace('\u{a0}', ""), format!("В кучке {count} {form}."));
        }
    }
}

#[test]
fn braces_in_an_argument_stay_text() {
    assert_eq!(filled("{a} {b}", &[("a", &"{b}"), ("b", &"}{")]), "{b} }{");
}

/// So a change to a rules page is not forgotten in its translations.
#[test]
fn translated_rules_have_the_blocks_and_the_tables_of_the_english_ones() {
    let shape = |game: GameKind| -> Vec<(bool, usize, String)> {
        let page = game.about().rules.replace("\r\n", "\n");
        let block = |block: &str| {
            let items =
                block.lines().filter(|line| line.starts_with(['|', '-']) || line.get(1..3) == Some(". ")).count();
            let numbers = block.chars().filter(|c| block.starts_with('|') && c.is_ascii_digit()).collect();
            (block.starts_with('#'), items, numbers)
        };
        page.split("\n\n").map(block).collect()
    };
    for language in translated_languages() {
        GameKind::ALL.iter().for_each(|&game| assert_eq!(language.during(|| shape(game)), shape(game)));
    }
}
