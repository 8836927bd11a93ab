//! The table takes moves, has the computer answer them, and gives tips.

use std::time::Duration;

use crate::chance;
use crate::narrate;
use crate::nim::{Duel, IllegalMove, Move};
use crate::play::autosave::{Autosave, SaveOutcome};
use crate::store::{Fault, NimSave, Save};

/// Two computers would otherwise play on without a break, perhaps for 10^18 moves.
const BETWEEN_COMPUTERS: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Move),
    /// Takes back a person's last move, and the computer's answer to it.
    Undo,
    /// Each tip in one position tells more.
    AskForTip,
    Rematch,
    RetryFirstBlunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The move with this index has been made.
    Moved(usize),
    Undone(Move),
    TipGiven,
    NewGame,
}

/// Why a command cannot be carried out. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("It is the computer's move.")]
    ComputersMove,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("The game is not over yet.")]
    GameIsNotOver,
    #[error("You made no blunder, so there is nothing to retry.")]
    NoBlunder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tip {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) count: usize,
    pub(crate) text: String,
    /// The move, if this tip names it.
    pub(crate) play: Option<Move>,
}

/// Nim has no secrets, so its whole game is the view.
pub(crate) struct Table {
    save: NimSave,
    seed: u64,
    /// The tips given for this position.
    tips: usize,
    /// When a computer may next move.
    computer_due: Duration,
    autosave: Autosave,
}

impl Table {
    pub(in crate::play) fn open(save: NimSave, autosave: Autosave) -> Self {
        let seed = save.seed.unwrap_or_else(chance::fresh_seed);
        Self { save, seed, tips: 0, computer_due: Duration::ZERO, autosave }
    }

    pub(crate) fn duel(&self) -> &Duel {
        &self.save.duel
    }

    /// The latest tip for this position.
    pub(crate) fn tip(&self) -> Option<Tip> {
        let (position, index) = (self.duel().game.position(), self.tips.checked_sub(1)?);
        let mut texts = narrate::nim::tips(position);
        let count = texts.len();
        let play = position.winning_moves().first().copied().filter(|_| self.tips == count);
        Some(Tip { number: self.tips, count, text: texts.swap_remove(index), play })
    }

    /// The index of the last move that a person made.
    pub(crate) fn undoable(&self) -> Option<usize> {
        let moves = self.duel().game.moves().len();
        (moves.saturating_sub(2)..moves).rfind(|&index| self.duel().author(index).bot.is_none())
    }

    /// A warning about the game's file.
    pub(crate) fn notice(&self) -> Option<String> {
        self.autosave.notice()
    }

    /// When the computer moves, if it is its turn.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let Duel { game, players } = self.duel();
        (players[game.mover()].bot.is_some() && !game.position().is_over()).then_some(self.computer_due)
    }

    /// Lets time pass. It is due at the deadline.
    pub(crate) fn tick(&mut self, now: Duration) -> Vec<Event> {
        let event = self.computer_moves(now);
        if event.is_some() {
            self.keep();
        }
        Vec::from_iter(event)
    }

    /// Carries out `command`, and has the computer answer.
    pub(crate) fn apply(&mut self, command: Command, now: Duration) -> Result<Vec<Event>, Refusal> {
        let is_over = self.duel().game.position().is_over();
        let mut events = match command {
            Command::Move(_) | Command::AskForTip if self.deadline().is_some() => return Err(Refusal::ComputersMove),
            Command::Move(play) => vec![self.make(play)?],
            Command::AskForTip if is_over => return Err(IllegalMove::GameOver.into()),
            Command::AskForTip => {
                self.tips = narrate::nim::tips(self.duel().game.position()).len().min(self.tips + 1);
                vec![Event::TipGiven]
            }
            Command::Undo => {
                let index = self.undoable().ok_or(Refusal::NothingToUndo)?;
                let undone = Event::Undone(self.duel().game.moves()[index]);
                if is_over {
                    // A finished game stays as it ended.
                    vec![self.start_again(index), undone]
                } else {
                    (self.save.duel, self.tips) = (self.duel().rewound(index), 0);
                    vec![undone]
                }
            }
            Command::Rematch | Command::RetryFirstBlunder if !is_over => return Err(Refusal::GameIsNotOver),
            Command::Rematch => vec![self.start_again(0)],
            Command::RetryFirstBlunder => {
                vec![self.start_again(self.duel().first_blunder().ok_or(Refusal::NoBlunder)?)]
            }
        };
        events.extend(self.computer_moves(now));
        self.keep();
        Ok(events)
    }

    /// Puts all that has happened on disk now.
    pub(crate) fn save(&mut self) -> Result<(), Fault> {
        self.autosave.keep(&Save::Nim(self.save.clone()))
    }

    /// Keeps the game for the last time.
    pub(crate) fn close(&mut self) -> Vec<SaveOutcome> {
        self.autosave.finish(&Save::Nim(self.save.clone()))
    }

    fn make(&mut self, play: Move) -> Result<Event, IllegalMove> {
        self.save.duel.game.play(play)?;
        self.tips = 0;
        Ok(Event::Moved(self.duel().game.moves().len() - 1))
    }

    fn computer_moves(&mut self, now: Duration) -> Option<Event> {
        self.deadline().filter(|&due| now >= due)?;
        let Duel { game, players } = self.duel();
        let chance = &mut chance::for_decision(self.seed, game.moves().len() as u64);
        let play = players[game.mover()].bot?.choose(game.position(), chance)?;
        if !players.has_people() {
            self.computer_due = now + BETWEEN_COMPUTERS;
        }
        self.make(play).ok()
    }

    /// A new game in a new file, from the position after `moves` moves of this one.
    fn start_again(&mut self, moves: usize) -> Event {
        let next = NimSave {
            duel: self.duel().rewound(moves),
            seed: self.save.seed.map(chance::next_seed),
            is_taken_over: moves > 0,
        };
        let last = std::mem::replace(&mut self.save, next.clone());
        self.autosave.start_another(&Save::Nim(last), Save::Nim(next));
        self.seed = chance::next_seed(self.seed);
        Event::NewGame
    }

    /// The game goes on after a failure, under the notice.
    fn keep(&mut self) {
        let _ = self.save();
    }
}
