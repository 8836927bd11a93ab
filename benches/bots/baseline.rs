//! The `hard` of another build, asked through its `spoils suggest`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};
use spoils::raid::{Compartment, Game, Orders, Resource};

pub(crate) fn orders(program: &Path, game: &Game, seat: usize, seed: u64) -> Result<Orders> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, save(game).to_string())?;
    let output = Command::new(program)
        .arg("suggest")
        .arg(file.path())
        .args(["--seat", &(seat + 1).to_string(), "--seed", &seed.to_string()])
        .output()
        .with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let targets: Map<String, Value> = serde_json::from_slice(&output.stdout)?;
    targets.iter().try_fold(Orders::default(), |orders, (robot, id)| {
        Ok(orders.with(robot.parse()?, id.as_str().map(str::parse).transpose()?))
    })
}

fn save(game: &Game) -> Value {
    let board = game.board();
    let [thorium, microchips, helium, chemicals, graphene] = Resource::ALL.map(|it| board.recipe()[it]);
    let compartment = |it: &Compartment| json!({ "id": it.id.to_string(), "stock": it.stock, "guards": it.guards, "refills": it.refills });
    let orders =
        |it: &Orders| it.placements().map(|(robot, id)| (robot.to_string(), id.to_string())).collect::<Value>();
    let turn = |turn: &Vec<Orders>| json!({ "orders": turn.iter().map(orders).collect::<Value>() });
    json!({
        "format": 1,
        "game": "raid",
        "board": {
            "name": board.name(),
            "turns": board.turns(),
            "set": {
                "thorium": thorium, "microchips": microchips, "helium": helium,
                "chemicals": chemicals, "graphene": graphene,
            },
            "compartments": board.compartments().iter().map(compartment).collect::<Value>(),
        },
        "players": (1..=game.seats()).map(|seat| json!({ "name": format!("Seat {seat}") })).collect::<Value>(),
        "turns": game.turns().iter().map(turn).collect::<Value>(),
    })
}
