//! The `players` of a save, in either game.

use serde::{Deserialize, Serialize};

use super::any_case::keys_in_any_case;
use super::parts::{Inline, List, each};
use crate::seats::{Player, Roster, Skill};
use crate::store::error::Fault;

pub(super) type Players = List<Inline<PlayerFields>>;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct PlayerFields {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<String>,
}

keys_in_any_case!(PlayerFields);

pub(super) fn of<L: Skill>(roster: &Roster<L>) -> Players {
    let fields = |it: &Player<L>| PlayerFields { name: it.name.key().into(), bot: it.bot.map(|bot| bot.key().into()) };
    roster.iter().map(fields).map(Inline).collect()
}

pub(super) fn read<L: Skill>(players: &Players) -> Result<Roster<L>, Fault> {
    let players = each(&players.0, |player| {
        let name = player.name.parse().map_err(|error| Fault::at("name", error))?;
        let bot = player.bot.as_deref().map(L::named).transpose().map_err(|error| Fault::at("bot", error))?;
        Ok(Player { name, bot })
    })?;
    Roster::stored(players).map_err(Fault::new)
}
