//! Asks what to play, and whatever the command line has left open.

use super::console::{Console, Heard};
use super::conversation::{Objection, yes_or_no};
use super::raid;
use crate::games::GameKind;
use crate::language::{or_in_english, tr};
use crate::narrate;
use crate::narrate::count;
use crate::nim::{Game, Level, Position, Rules};
use crate::play::nim::Odds;
use crate::play::{Preset, Start, describe, nim};
use crate::player::Skill;
use crate::store::library::{self, Unfinished};
use crate::store::{Folders, Progress, Save, people};
use crate::text::{self, choices};

/// Asks until there is a game or the course to start. `None` if the player leaves first.
pub(super) fn settle(start: Start, folders: &Folders, console: &mut Console) -> Option<Start> {
    let asks_all = matches!(start, Start::Menu);
    match if asks_all { menu(folders, console)? } else { start } {
        Start::Setup(Preset::Raid(preset)) => {
            raid::set_up(*preset, asks_all, folders, console).map(Save::Raid).map(Start::play)
        }
        Start::Setup(Preset::Nim(preset)) => set_up_nim(preset, asks_all, console).map(Start::play),
        settled @ (Start::Menu | Start::Play(_) | Start::Practice(_)) => Some(settled),
    }
}

/// Says `advice`, and asks until `read` takes the answer.
pub(super) fn ask<T>(
    console: &mut Console,
    advice: &[String],
    prompt: &str,
    mut read: impl FnMut(&str) -> Result<T, Objection>,
) -> Option<T> {
    console.say_all(advice);
    loop {
        let Heard::Line(line) = console.listen(prompt, false, None) else { return None };
        if line == "?" || line.eq_ignore_ascii_case("help") {
            console.say_all(advice);
            console.say(tr!("Type quit to leave."));
            continue;
        }
        match read(&line) {
            Ok(answer) => return Some(answer),
            Err(objection) => console.say_all(objection.lines()),
        }
    }
}

fn menu(folders: &Folders, console: &mut Console) -> Option<Start> {
    let Unfinished { game, notice } = library::latest_unfinished(folders, |_| true);
    let unfinished = game.map(|(entry, opened)| (entry, describe(&opened.save)));
    console.say_all(notice);
    let offer = |game: &GameKind| {
        tr!("Type {key} for {title}. {gist}", key = game.key(), title = game.about().title, gist = game.about().pitch)
    };
    let go_on = unfinished
        .iter()
        .map(|(_, game)| tr!("Type continue for your last game. {in_a_line}.", in_a_line = game.in_a_line()));
    let practice = match Progress::load(folders).value.puzzles().len() {
        0 => tr!("Type practice for the Nim course.").to_owned(),
        puzzles => {
            tr!("Type practice for the Nim course. Waiting there: {puzzles}.", puzzles = count::puzzles(puzzles))
        }
    };
    let record = tr!("Type record to hear who has won what.").to_owned();
    let advice: Vec<String> = go_on.chain(GameKind::ALL.iter().map(offer)).chain([practice, record]).collect();
    let words = unfinished
        .iter()
        .map(|_| "continue")
        .chain(GameKind::ALL.iter().map(|game| game.key()))
        .chain(["practice", "record", "quit"]);
    let objection = tr!("Type {words}.", words = choices(words));
    ask(console, &advice, tr!("What do you want to play?"), |line| match (game_named(line), &unfinished) {
        (Some(game), _) => Ok(Start::Setup(game.into())),
        (None, Some((entry, _))) if line.eq_ignore_ascii_case("continue") => {
            entry.open().map(Start::play).map_err(text::sentence)
        }
        (None, _) if line.eq_ignore_ascii_case("practice") => Ok(Start::Practice(Default::default())),
        (None, _) if line.eq_ignore_ascii_case("record") => Err(record_lines(folders).join("\n")),
        (None, _) => Err(objection.clone()),
    })
}

/// Who has won what, and which files could not be counted.
pub(super) fn record_lines(folders: &Folders) -> Vec<String> {
    match people::record(folders, &|| true) {
        Ok((record, complaints)) => [narrate::record::account(&record), complaints].concat(),
        Err(problem) => vec![problem],
    }
}

fn game_named(name: &str) -> Option<GameKind> {
    let is_titled = |game: &GameKind| game.about().title.to_lowercase() == name.to_lowercase();
    GameKind::with_key(name).or_else(|| or_in_english(|| GameKind::ALL.iter().copied().find(is_titled)))
}

fn set_up_nim(mut preset: nim::Preset, asks_all: bool, console: &mut Console) -> Option<Save> {
    if asks_all {
        let advice = Rules::ALL.map(|rules| {
            tr!(
                "Type {key} for {title}. {gist}",
                key = rules.key(),
                title = narrate::nim::title(rules),
                gist = narrate::nim::gist(rules)
            )
        });
        preset.rules = ask(console, &advice, tr!("Which rules?"), |line| {
            Rules::with_key(line).ok_or_else(|| tr!("Type {words}.", words = choices(Rules::ALL.map(Rules::key))))
        })?;
        let advice = tr!("Type perfect or casual for the computer, or human for a second person.");
        preset.rival =
            ask(console, &[advice.to_owned()], tr!("Who is your opponent?"), |line| match Level::named(line) {
                Ok(level) => Ok(Some(level)),
                Err(_) if line.eq_ignore_ascii_case("human") => Ok(None),
                Err(_) => Err(advice.to_owned()),
            })?;
    }
    let read = |line: &str| yes_or_no(line).ok_or_else(|| tr!("Answer yes or no.").to_owned());
    match preset.rival {
        _ if !asks_all => {}
        Some(_) => preset.rival_starts = !ask(console, &[], tr!("Do you move first, yes or no?"), read)?,
        None => preset.is_help_off = !ask(console, &[], tr!("Allow tips, the coach and undo, yes or no?"), read)?,
    }
    let advice = match preset.rules.takes_from_all() {
        true => tr!("Type 2, 3, 5 or 7 piles, such as 13 6 9. Or type deal for three small ones."),
        false => tr!("Type up to 29 piles, such as 13 6 9. Or type deal for three small ones."),
    };
    let game = ask(console, &[advice.to_owned()], tr!("Which piles?"), |line| {
        let position = match line.eq_ignore_ascii_case("deal") {
            true => Ok(preset.deal(nim::Preset::USUAL_DEAL, Odds::Winnable, &mut preset.dealer())),
            false => Position::parse(preset.rules, line.split([' ', '\t', ',']).filter(|word| !word.is_empty())),
        };
        position.and_then(Game::new).map_err(text::sentence)
    })?;
    preset.game(game, [None, None]).ok()
}
