//! The boards and numbers of seats that the estimate is fitted on.

use anyhow::{Context, Result};
use rand::RngExt;

use crate::chance::Chance;
use crate::raid::{Board, Compartment, Game, Level, Loot, MAX_SEATS, MIN_SEATS, Resource, shuffled};

/// Finds a built-in board by its name.
pub(crate) type BuiltIn = fn(&str) -> Option<Board>;

const BUILT_IN: [(&str, usize); 12] = [
    ("classic", 2),
    ("classic", 3),
    ("classic", 4),
    ("classic", 4),
    ("classic", 4),
    ("balanced", 3),
    ("balanced", 4),
    ("balanced", 4),
    ("duel", 2),
    ("duel", 2),
    ("crowd", 5),
    ("crowd", 6),
];

/// For each resource, the most that a set may ask for.
const LARGEST_RECIPE: [u32; 5] = [2, 12, 2, 2, 10];

/// A new game. One in three is on an invented board, so that the built-in ones are not learnt by heart.
pub(super) fn new_game(boards: BuiltIn, chance: &mut Chance) -> Result<Game> {
    if chance.random_ratio(1, 3) {
        let seats = chance.random_range(MIN_SEATS..=MAX_SEATS);
        return Ok(Game::new(invent(seats as u32, chance)?, seats)?);
    }
    built_in(boards, chance)
}

/// A new game, and the level of each seat. Two in five of the boards are shuffled.
pub(super) fn mixed_table(boards: BuiltIn, chance: &mut Chance) -> Result<(Game, Vec<Level>)> {
    let game = if chance.random_bool(0.4) {
        let seats = any(&[2, 2, 3, 4, 4, 4, 5, 6], chance);
        Game::new(shuffled::deal(seats, chance.random(), |_| String::new()), seats)?
    } else if chance.random_ratio(1, 4) {
        new_game(boards, chance)?
    } else {
        built_in(boards, chance)?
    };
    let (hard, beginners) = (any(&[0, 1, 1, 1, 2, MAX_SEATS], chance), any(&[0.0, 0.0, 0.4], chance));
    let level = |seat| match chance.random_bool(beginners) {
        _ if seat < hard => Level::Hard,
        true => Level::Easy,
        false => Level::Normal,
    };
    let levels = (0..game.seats()).map(level).collect();
    Ok((game, levels))
}

fn built_in(boards: BuiltIn, chance: &mut Chance) -> Result<Game> {
    let (name, seats) = any(&BUILT_IN, chance);
    Ok(Game::new(boards(name).context(name)?, seats)?)
}

/// A board on which each resource may be anything from scarce to endless.
fn invent(seats: u32, chance: &mut Chance) -> Result<Board> {
    let turns = any(&[2, 3, 4, 5, 5, 6, 7, 10], chance);
    let recipe = Loot::new(LARGEST_RECIPE.map(|most| chance.random_range(1..=most)));
    let sets = f64::from(turns * seats) * chance.random_range(0.8..3.5);
    let mut compartments = Vec::new();
    for resource in Resource::ALL {
        let cells = &["A1", "B1", "A2", "B2"][..chance.random_range(1..=4)];
        let units = sets * f64::from(recipe[resource]) * any(&[0.6, 1.0, 1.0, 1.0, 1.2, 1.5, 3.0, 20.0], chance);
        for cell in cells {
            let refills = chance.random_bool(0.15);
            let stock = (units / cells.len() as f64 * chance.random_range(0.5..1.5)) as u32;
            compartments.push(Compartment {
                id: format!("R{}-{cell}", resource.vault()).parse()?,
                stock: stock.div_ceil(if refills { turns } else { 1 }).min(9999),
                guards: if chance.random_bool(0.3) { chance.random_range(1..=7) } else { 0 },
                refills,
            });
        }
    }
    Ok(Board::new("invented", turns as usize, recipe, compartments)?)
}

fn any<T: Copy>(options: &[T], chance: &mut Chance) -> T {
    options[chance.random_range(0..options.len())]
}
