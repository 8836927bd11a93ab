//! The things that are counted all over: "1 set", "2 sets".

use crate::language::tr;

pub(crate) fn sets(sets: u32) -> String {
    tr!("{n} set" | "{n} sets" % sets)
}

pub(crate) fn new_sets(sets: u32) -> String {
    tr!("{n} new set" | "{n} new sets" % sets)
}

pub(crate) fn turns(turns: usize) -> String {
    tr!("{n} turn" | "{n} turns" % turns)
}

pub(crate) fn moves(moves: usize) -> String {
    tr!("{n} move" | "{n} moves" % moves)
}

pub(crate) fn games(games: impl TryInto<u64>) -> String {
    tr!("{n} game" | "{n} games" % games)
}

pub(crate) fn wins(wins: u32) -> String {
    tr!("{n} win" | "{n} wins" % wins)
}

pub(crate) fn puzzles(puzzles: usize) -> String {
    tr!("{n} puzzle" | "{n} puzzles" % puzzles)
}
