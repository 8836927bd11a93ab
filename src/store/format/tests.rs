//! What is written is read back the same.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::player::Roster;
use crate::raid::arbitrary::{board, game, seeded};
use crate::raid::{Raid, with_default_names};
use crate::store::{Plan, RaidSave, Save};

fn raid_save() -> impl Strategy<Value = Save> {
    (game(), any::<Option<u64>>(), prop::option::of(1..999_u64), any::<bool>()).prop_map(
        |(game, seed, clock, sealed)| {
            let names = ["\"Quoted\\\"", "Вася", "李雷"].map(|name| name.parse().ok());
            let seats: Vec<_> =
                (0..game.seats()).map(|seat| (names.get(seat).cloned().flatten(), None)).collect();
            let agents = Roster::new(with_default_names(&seats)).unwrap();
            let mut save =
                RaidSave::new(Raid { game, agents }, seed, clock.map(Duration::from_secs));
            if let Some(orders) =
                save.raid.game.turns().first().filter(|_| !save.raid.game.is_over())
            {
                save.plans[1] =
                    Plan { orders: orders[0], sealed, spent: save.clock.unwrap_or_default() / 2 };
            }
            Save::Raid(save)
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_save_loads_as_the_same_game(save in raid_save()) {
        prop_assert_eq!(save_from_json(&save_to_json(&save).unwrap()), Ok((save, Vec::new())));
    }

    #[test]
    fn a_printed_board_loads_as_the_same_board(board in board()) {
        prop_assert_eq!(board_from_toml(&board_to_toml(&board).unwrap()), Ok(board));
    }
}
