//! The `players` of a save, in either game.

use serde::{Deserialize, Serialize};

use super::any_case::keys_in_any_case;
use super::parts::{Inline, List, each};
use super::warnings::Lenient;
use crate::seats::{Name, Player, Roster, Skill};
use crate::store::error::Fault;

pub(super) type Players = List<Inline<PlayerFields>>;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct PlayerFields {
    name: String,
    /// Whether a name that the program also gives was typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<Lenient<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<String>,
}

keys_in_any_case!(PlayerFields);

pub(super) fn of<L: Skill>(roster: &Roster<L>) -> Players {
    let fields = |(seat, Player { name, bot }): (usize, &Player<L>)| PlayerFields {
        name: name.key().into(),
        typed: (!name.is_built_in() && L::is_a_default_name(name.key(), seat)).then_some(Lenient::of(true)),
        bot: bot.map(|bot| bot.key().into()),
    };
    roster.iter().enumerate().map(fields).map(Inline).collect()
}

pub(super) fn read<L: Skill>(players: &Players) -> Result<Roster<L>, Fault> {
    let mut read = each(&players.0, |player| {
        let name = player.name.parse().map_err(|error| Fault::at("name", error))?;
        let bot = player.bot.as_deref().map(L::named).transpose().map_err(|error| Fault::at("bot", error))?;
        Ok(Player { name, bot })
    })?;
    for (seat, (player, fields)) in read.iter_mut().zip(&players.0).enumerate() {
        if !matches!(fields.typed, Some(Lenient(Ok(true)))) && L::is_a_default_name(&fields.name, seat) {
            player.name = Name::built_in(&fields.name);
        }
    }
    Roster::stored(read).map_err(Fault::new)
}
