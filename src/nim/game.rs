//! A game: its starting piles and the moves made since.

use std::fmt;

use super::{IllegalMove, Move, PileError, Position};

/// What a move did to its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It kept a win.
    Winning,
    /// It gave a win away.
    Blunder,
    /// No move could win.
    Lost,
}

impl Verdict {
    /// Its name in reports.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Winning => "winning",
            Self::Blunder => "blunder",
            Self::Lost => "lost",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}

/// A move that has been made.
pub(crate) struct JudgedMove {
    /// From 0.
    pub(crate) index: usize,
    pub(crate) before: Position,
    pub(crate) play: Move,
    pub(crate) after: Position,
    pub(crate) verdict: Verdict,
}

/// A game of Nim between seats 0 and 1. Seat 0 moves first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    moves: Vec<Move>,
    verdicts: Vec<Verdict>,
}

impl Game {
    /// A game before its first move.
    ///
    /// # Errors
    /// If a pile is empty.
    pub fn new(start: Position) -> Result<Self, PileError> {
        match start.piles().iter().position(|&pile| pile == 0) {
            Some(pile) => Err(PileError::EmptyAtStart(pile)),
            None => Ok(Self::from_any(start)),
        }
    }

    /// A game from a set position, as in a lesson, may start with an empty pile.
    pub(crate) fn from_any(start: Position) -> Self {
        Self { position: start, moves: Vec::new(), verdicts: Vec::new() }
    }

    /// Makes the next move, and judges it.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, play: Move) -> Result<Verdict, IllegalMove> {
        let next = self.position.after(play)?;
        let verdict = match (self.position.mover_wins(), next.mover_wins()) {
            (false, _) => Verdict::Lost,
            (true, true) => Verdict::Blunder,
            (true, false) => Verdict::Winning,
        };
        self.position = next;
        self.moves.push(play);
        self.verdicts.push(verdict);
        Ok(verdict)
    }

    /// The piles now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The seat that has won, once the last stone is taken.
    pub fn winner(&self) -> Option<usize> {
        self.position.is_over().then(|| self.mover() ^ usize::from(!self.position.mover_wins()))
    }

    /// The seat whose turn it is.
    pub(crate) fn mover(&self) -> usize {
        self.moves.len() % 2
    }

    pub(crate) fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The seat that wins with best play when `moves` moves have been made.
    pub(crate) fn favourite_after(&self, moves: usize) -> usize {
        let mover_wins = self.verdicts.get(moves).map_or_else(|| self.position.mover_wins(), |&it| it != Verdict::Lost);
        (moves + usize::from(!mover_wins)) % 2
    }

    /// The move that gave the win away for the last time.
    pub(crate) fn last_blunder(&self) -> Option<usize> {
        self.verdicts.iter().rposition(|&verdict| verdict == Verdict::Blunder)
    }

    /// The piles when `moves` moves had been made.
    pub(crate) fn position_after(&self, moves: usize) -> Position {
        let later = self.moves.iter().skip(moves);
        later.fold(self.position.clone(), |position, &play| position.changed(play, u64::saturating_add))
    }

    /// Each move from number `first` on, with the piles that it left.
    pub(crate) fn history_from(&self, first: usize) -> impl Iterator<Item = (usize, Move, Position)> {
        let moves = self.moves.iter().copied().enumerate().skip(first);
        moves.scan(self.position_after(first), |position, (index, play)| {
            *position = position.clone().changed(play, u64::saturating_sub);
            Some((index, play, position.clone()))
        })
    }

    pub(crate) fn judged_moves(&self) -> impl Iterator<Item = JudgedMove> {
        self.history_from(0).scan(self.position_after(0), |position, (index, play, after)| {
            let before = std::mem::replace(position, after.clone());
            Some(JudgedMove { index, before, play, after, verdict: self.verdicts[index] })
        })
    }

    /// The game as it was when `moves` moves had been made.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        Self {
            position: self.position_after(moves),
            moves: self.moves[..moves].to_vec(),
            verdicts: self.verdicts[..moves].to_vec(),
        }
    }
}
