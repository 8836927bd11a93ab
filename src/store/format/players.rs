//! The `players` of a save, in either game.

use serde::Serialize;

use super::json::{Inline, Json};
use super::node::{Node, Read};
use crate::language::tr;
use crate::player::{Player, Roster, Skill};

/// Reads a list whose length has been checked.
pub(super) fn read<L: Skill>(list: Json) -> Read<Roster<L>> {
    let players = list.each(tr!("seat"), |player| {
        let [name, bot] = player.fields(["name", "bot"])?;
        let level = |level: Json| L::named(&level.string()?).map_err(|error| level.fault(error));
        Ok(Player { name: name.node()?.parsed()?, bot: bot.optional(level)? })
    })?;
    Roster::stored(players).map_err(|error| list.fault(error))
}

#[derive(Serialize)]
pub(super) struct PlayerFields<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<&'static str>,
}

pub(super) fn fields<L: Skill>(roster: &Roster<L>) -> Vec<Inline<PlayerFields<'_>>> {
    roster.iter().map(|it| Inline(PlayerFields { name: it.name.key(), bot: it.bot.map(L::key) })).collect()
}
