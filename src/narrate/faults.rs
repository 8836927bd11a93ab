//! The words for each way in which the rules refuse something. The rules themselves know no language.

use std::fmt::{self, Display, Formatter};

use super::count;
use super::nim::nth;
use crate::language::tr;
use crate::nim::{IllegalMove, MOST_PILES, PRIME_COUNTS, PileError};
use crate::raid::{
    BadCompartmentId, BoardError, GameError, MAX_GUARDS, MAX_RECIPE, MAX_SEATS, MAX_STOCK, MAX_TURNS, MIN_SEATS, Robot,
    UnknownRobot,
};
use crate::text::{choices, excerpt, listed, quoted};

impl Display for BoardError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Name => tr!("a board needs a name, without control characters").into(),
            Self::Description => tr!("the description has a control character in it").into(),
            Self::Turns(turns) => tr!("turns is {turns}, but a game has 1 to {most} turns", turns, most = MAX_TURNS),
            Self::Recipe(resource, units) => {
                tr!("a set must take 1 to {most} {resource}, not {units}", most = MAX_RECIPE, resource, units)
            }
            Self::Stock(id, stock) => {
                tr!("{id} has stock {stock}, but the most is {most}", id, stock = stock.to_string(), most = MAX_STOCK)
            }
            Self::Guards(id, guards) => {
                tr!("{id} has guards {guards}, but the most is {most}", id, guards, most = MAX_GUARDS)
            }
            Self::Repeated(id) => tr!("{id} is listed twice", id),
            Self::EmptyVault(resource) => {
                let vault = resource.vault();
                tr!("vault R{vault} ({resource}) has no compartment; every vault needs one", vault, resource)
            }
        })
    }
}

impl Display for GameError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Seats(seats) => {
                tr!("a raid takes {least} to {most} agents, not {seats}", least = MIN_SEATS, most = MAX_SEATS, seats)
            }
            Self::Over(turns) => tr!("the game is already over: this board has {turns}", turns = count::turns(turns)),
            Self::OrderCount { given, seats } => tr!(
                "there are orders for {n} seat, but {seats} agents play"
                    | "there are orders for {n} seats, but {seats} agents play" % given,
                seats
            ),
            Self::OffBoard(robot, id) => tr!("{robot} is sent to {id}, which this board does not have", robot, id),
        })
    }
}

impl Display for BadCompartmentId {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!(
            "{id} is not a compartment: write a vault R1 to R5 and a cell A1 to C3, in Latin letters, as in R2-B1",
            id = quoted(&self.0)
        ))
    }
}

impl Display for UnknownRobot {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (name, all) = (quoted(&self.0), listed(Robot::ALL));
        f.write_str(&tr!("there is no robot {name}; the robots are {all}", name, all))
    }
}

impl Display for IllegalMove {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::GameOver => tr!("the game is already over").into(),
            Self::Nothing => tr!("a move takes at least one stone").into(),
            Self::NoSuchPile(pile) => tr!("there is no {nth} pile", nth = nth(pile)),
            Self::Empty(pile) => tr!("the {nth} pile is empty", nth = nth(pile)),
            Self::AllIsGone(pile) => {
                tr!("taking from every pile is gone, since the {nth} pile is empty", nth = nth(pile))
            }
            Self::OnePileOnly => tr!("in this kind of Nim a move takes from one pile only").into(),
            Self::TooMany(pile, stones) => {
                tr!(
                    "the {nth} pile has only {n} stone" | "the {nth} pile has only {n} stones" % stones,
                    nth = nth(pile)
                )
            }
        })
    }
}

impl Display for PileError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            &Self::Count(count) => not_a_prime(count),
            Self::CountOutOfRange(count) => {
                tr!("the number of piles must be 1 to {most}, not {count}", most = MOST_PILES, count)
            }
            Self::TooLarge(number) => {
                tr!("{number} is more than a pile can hold, which is 10^18", number = excerpt(number, 30))
            }
            Self::Negative(number) => tr!("{number} is negative", number = excerpt(number, 30)),
            Self::NotANumber(word) => tr!("{word} is not a whole number", word = quoted(word)),
            Self::Unclear(word) => tr!(
                "it is not clear where a number ends at {word}; write bare digits with spaces between the numbers, or part them with semicolons",
                word = quoted(word)
            ),
            Self::EmptyAtStart(pile) => {
                tr!("pile {pile} is empty, but a game starts with at least one stone in each pile", pile = pile + 1)
            }
        })
    }
}

fn not_a_prime(count: u64) -> String {
    let why = match count {
        0 | 1 => "",
        30.. => tr!("The game stops at 29."),
        _ if count.is_multiple_of(2) => {
            tr!("With an even number above two, neither Wythoff's rule nor the XOR rule tells who wins.")
        }
        _ => tr!("The XOR rule holds for any odd number, but the game keeps to primes, as its contest does."),
    };
    let counts = choices(PRIME_COUNTS);
    let rule = tr!("the number of piles must be a prime ({counts}), not {count}.", counts, count);
    format!("{rule} {why}").trim_end().to_owned()
}
