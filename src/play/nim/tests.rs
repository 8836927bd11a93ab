//! The flow of a game of Nim, under random commands.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::nim::{Game, Level, Move, Position, Source, Verdict};
use crate::play::testing::Home;
use crate::play::{self, Workers};
use crate::raid::arbitrary::seeded;
use crate::seats::Duel;
use crate::store::{NimSave, Save};

fn open(home: &Home, piles: &[u64], levels: [Option<Level>; 2]) -> Table {
    seat(home, Game::new(Position::new(piles).unwrap()).unwrap(), levels)
}

fn seat(home: &Home, game: Game, levels: [Option<Level>; 2]) -> Table {
    let save = NimSave::new(Duel::seat(game, levels.map(|level| (None, level))).unwrap(), Some(1));
    let play::Table::Nim(table) = home.open(Save::Nim(save), &Workers::Inline) else { panic!("not a game of Nim") };
    *table
}

fn command() -> impl Strategy<Value = Command> {
    let source = prop_oneof![4 => (0..4_usize).prop_map(Source::Pile), 1 => Just(Source::All)];
    prop_oneof![
        3 => (source, 0..4_u64).prop_map(|(source, take)| Command::Move(Move { source, take })),
        1 => select(vec![Command::Undo, Command::AskForTip, Command::Rematch, Command::RetryFirstBlunder]),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_commands_keep_the_invariants(
        piles in select(vec![vec![3, 5], vec![2, 3, 4]]),
        levels in select(vec![[None, None], [None, Some(Level::Casual)], [Some(Level::Perfect), None]]),
        commands in prop::collection::vec(command(), 60),
    ) {
        let (home, now) = (Home::new(), Duration::ZERO);
        let (mut table, mut finished) = (open(&home, &piles, levels), Vec::new());
        let mut is_unplayed = table.tick(now).is_empty();
        for command in commands {
            let (before, tip) = (table.duel().clone(), table.tip());
            let Ok(events) = table.apply(command, now) else {
                prop_assert_eq!((table.duel(), table.tip()), (&before, tip));
                continue;
            };
            let (duel, moves) = (table.duel(), table.duel().game.moves());
            prop_assert_eq!(table.deadline(), None, "the computer has answered");
            prop_assert_eq!(duel.game.position_after(0), before.game.position_after(0));
            prop_assert_eq!(table.tip().is_some(), command == Command::AskForTip);
            prop_assert_eq!(events.contains(&Event::NewGame), before.game.position().is_over());
            match command {
                Command::Move(play) => prop_assert!(moves.starts_with(&[before.game.moves(), &[play]].concat())),
                Command::Undo => {
                    let undone = (moves.len()..before.game.moves().len()).filter(|&index| before.author(index).bot.is_none());
                    prop_assert!(before.game.moves().starts_with(moves) && undone.count() == 1);
                }
                Command::Coach(_) | Command::NewDeal | Command::SwapSides => unreachable!(),
                Command::AskForTip => prop_assert_eq!(duel, &before),
                Command::Rematch => prop_assert_eq!(moves.len(), usize::from(levels[0].is_some())),
                Command::RetryFirstBlunder => prop_assert_eq!(Some(moves.len()), before.first_blunder()),
            }

            // Every finished game stays as it ended, and the next gets its file with its first change.
            is_unplayed = events.contains(&Event::NewGame) && !matches!(events[..], [.., Event::Moved(_)])
                || is_unplayed && command == Command::AskForTip;
            finished.extend(duel.game.position().is_over().then(|| duel.clone()));
            for duel in finished.iter().chain((!is_unplayed && !moves.is_empty()).then_some(duel)) {
                prop_assert!(home.holds(|save| matches!(save, Save::Nim(it) if it.duel == *duel)));
            }
            prop_assert_eq!(home.files().len(), finished.len() + usize::from(home.unfinished().is_some()));
        }
    }
}

#[test]
fn two_computers_leave_a_break_between_moves() {
    let home = Home::new();
    let mut table = open(&home, &[600, 850, 970], [Some(Level::Perfect); 2]);
    assert_eq!(table.tick(Duration::ZERO), [Event::Moved(0)]);
    let due = table.deadline().unwrap();
    assert_eq!(table.tick(due / 2), []);
    assert!(table.apply(Command::Move(Move { source: Source::All, take: 1 }), due / 2).is_err());
    assert_eq!(table.tick(due), [Event::Moved(1)]);
}

#[test]
fn a_refused_retry_does_not_deny_the_computers_blunder() {
    let mut game = Game::new(Position::new(&[1, 1]).unwrap()).unwrap();
    let verdicts = [0, 1].map(|pile| game.play(Move { source: Source::Pile(pile), take: 1 }).unwrap());
    assert_eq!(verdicts, [Verdict::Blunder, Verdict::Winning]);
    let home = Home::new();
    let refusal = seat(&home, game, [Some(Level::Casual), None]).apply(Command::RetryFirstBlunder, Duration::ZERO);
    assert_eq!(refusal.unwrap_err().to_string(), "You made no blunder, so there is nothing to retry.");
}
