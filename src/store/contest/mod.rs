//! The input of the contest problem: a number of games, then each game's count and piles.

mod numbers;

use std::io::Read;

use self::numbers::Numbers;
use super::Fault;
use crate::narrate::count;
use crate::nim::{MOST_PILES, Rules};

/// Streams the games in constant memory.
pub(crate) struct Contest<R> {
    numbers: Numbers<R>,
    total: u64,
    read: u64,
    piles: [u64; MOST_PILES],
}

impl<R: Read> Contest<R> {
    /// Reads the number of games from `input`, which is UTF-8.
    pub(crate) fn open(input: R) -> Result<Self, Fault> {
        let mut numbers = Numbers::new(input);
        let total = numbers.next().map_err(|fault| fault.within("the number of games"))?;
        let total = total.ok_or_else(|| numbers.fault("the input is empty; it must start with the number of games"))?;
        Ok(Self { numbers, total, read: 0, piles: Default::default() })
    }

    /// The piles of the next game, which make a valid position.
    pub(crate) fn next_game(&mut self) -> Result<Option<&[u64]>, Fault> {
        if self.read == self.total {
            return Ok(None);
        }
        self.read += 1;
        match self.read_piles() {
            Ok(count) => Ok(Some(&self.piles[..count])),
            Err(fault) => Err(fault.within(format!("game {}", self.read).as_str())),
        }
    }

    fn read_piles(&mut self) -> Result<usize, Fault> {
        let numbers = &mut self.numbers;
        let Some(count) = numbers.next()? else {
            return Err(numbers.fault(format!(
                "this game is missing: the input ends after {} of {}",
                self.read - 1,
                count::games(self.total)
            )));
        };
        let count = Rules::Return.check_count(count).map_err(|error| numbers.fault(error))?;
        for (index, pile) in self.piles[..count].iter_mut().enumerate() {
            *pile = numbers
                .next()?
                .ok_or_else(|| numbers.fault(format!("the input ends after {index} of {count} piles")))?;
        }
        Ok(count)
    }

    /// Checks that nothing follows the last game. With `may_wait` false, only what has
    /// already been typed is looked at.
    pub(crate) fn finish(mut self, may_wait: bool) -> Result<(), Fault> {
        if !may_wait {
            self.numbers.stop_reading();
        }
        match self.numbers.next().map_err(|fault| fault.within("after the last game"))? {
            None => Ok(()),
            Some(extra) => Err(self.numbers.fault(format!(
                "extra number {extra} after the last game; the input announced {}",
                count::games(self.total)
            ))),
        }
    }
}
