//! Asks who plays a raid, on which board, and for how long.

use std::path::Path;
use std::time::Duration;

use super::super::console::Console;
use super::super::conversation::{Objection, yes_or_no};
use super::super::setup::ask;
use crate::language::tr;
use crate::narrate::{self, outlook::hopeless_board};
use crate::play::raid::Preset;
use crate::raid::{Agents, Board, Game, Series, parse_agents};
use crate::store::{Folders, RaidSave, boards, people};
use crate::text::{self, choices, listed};

fn how_to_name_computers() -> &'static str {
    tr!("A computer is bot:easy, bot:normal or bot:hard.")
}

const MOST_NAMES_SAID: usize = 8;

/// With `asks_all` it also asks what a command line may leave out. `None` if the player leaves first.
pub(crate) fn set_up(mut preset: Preset, asks_all: bool, folders: &Folders, console: &mut Console) -> Option<RaidSave> {
    let agents = ask_for_agents(preset.agents.take(), folders, console)?;
    let board = match preset.board.take() {
        Some(board) if !preset.is_rematch => board,
        last => ask_for_board(agents.len(), last, folders, console)?,
    };
    if asks_all {
        let seconds = preset.clock.map(|clock| clock.as_secs());
        let advice = tr!("Type the seconds that each person has for a turn, or no.");
        let seconds = ask_for_number(
            console,
            [advice, tr!("How many seconds on the clock?")],
            seconds,
            *RaidSave::CLOCK_SECONDS.end(),
        )?;
        preset.clock = seconds.map(Duration::from_secs);

        let (advice, most) = (tr!("Type the wins that make a champion, or no."), u64::from(*Series::FIRST_TO.end()));
        let wins = ask_for_number(
            console,
            [advice, tr!("First to how many wins?")],
            preset.series.first_to.map(u64::from),
            most,
        )?;
        preset.series.first_to = wins.and_then(|wins| wins.try_into().ok());
    }
    preset.game(board, agents).ok()
}

fn is_same(line: &str) -> bool {
    line.eq_ignore_ascii_case("same")
}

fn ask_for_agents(last: Option<Agents>, folders: &Folders, console: &mut Console) -> Option<Agents> {
    let known = listed(people::names(folders).into_iter().take(MOST_NAMES_SAID));
    let advice = [
        Some(tr!("Name two to six agents, with commas between. For example: Ann, Bo, bot:normal").to_owned()),
        Some(how_to_name_computers().to_owned()),
        (!known.is_empty()).then(|| tr!("Played here before: {known}.", known)),
        last.as_ref()
            .map(|agents| tr!("Type same to keep {list}.", list = listed(agents.iter().map(narrate::table::agent)))),
    ];
    ask(console, &advice.into_iter().flatten().collect::<Vec<_>>(), tr!("Who plays?"), |line| {
        last.clone().filter(|_| is_same(line)).map_or_else(|| agents(line), Ok)
    })
}

fn agents(line: &str) -> Result<Agents, Objection> {
    if !line.contains(',') {
        return Err(tr!("Name at least two agents, with commas between.").to_owned());
    }
    let agents = parse_agents(line).map_err(text::sentence)?;
    match agents.iter().any(|agent| ["computer", "bot"].contains(&agent.name.key().to_lowercase().as_str())) {
        true => Err(how_to_name_computers().to_owned()),
        false => Ok(agents),
    }
}

fn ask_for_board(seats: usize, last: Option<Board>, folders: &Folders, console: &mut Console) -> Option<Board> {
    let mut advice = vec![
        tr!(
            "For {seats} agents, {best} suits best. The original is classic.",
            seats,
            best = boards::recommended(seats)
        ),
        tr!(
            "Type {choices}, or a board's file. Type own to hear how to make one.",
            choices = choices(boards::names(folders))
        ),
    ];
    advice.extend(last.as_ref().map(|board| tr!("Type same to keep {name}.", name = board.shown_name())));
    let mut warned_of = None;
    ask(console, &advice, tr!("Which board?"), |line| {
        let board = match last.clone().filter(|_| is_same(line)) {
            Some(board) => board,
            None if line.eq_ignore_ascii_case("own") => return Err(boards::how_to_make_one(folders).join("\n")),
            None => boards::find(Path::new(line), folders).map_err(|error| format!("{error}."))?,
        };
        match Game::new(board.clone(), seats).ok().as_ref().and_then(hopeless_board) {
            Some(warning) if warned_of.replace(board.clone()).as_ref() != Some(&board) => {
                Err(tr!("{warning} Name it again to play on it anyway.", warning))
            }
            _ => Ok(board),
        }
    })
}

/// A number from 1 to `most`, or none. `same` keeps the `last`.
fn ask_for_number(
    console: &mut Console,
    [advice, prompt]: [&str; 2],
    last: Option<u64>,
    most: u64,
) -> Option<Option<u64>> {
    ask(console, &[advice.to_owned()], prompt, |line| {
        match line.split_whitespace().next().unwrap_or_default().parse() {
            Ok(number) if (1..=most).contains(&number) => Ok(Some(number)),
            _ if is_same(line) => Ok(last),
            _ if yes_or_no(line) == Some(false) => Ok(None),
            _ => Err(tr!("Type a number from 1 to {most}, or no.", most)),
        }
    })
}
