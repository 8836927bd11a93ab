//! The table takes moves, has the computer answer them, and gives tips.

use std::time::Duration;

use rand::RngExt;

use crate::chance;
use crate::language::tr;
use crate::narrate::nim::{Terms, tips};
use crate::nim::course::{Exercise, Lesson, Question};
use crate::nim::deal::deal;
use crate::nim::{Game, Help, IllegalMove, MAX_STONES, Move};
use crate::play::SavedGame;
use crate::play::autosave::Autosave;
use crate::play::course::{Entrance, Unit};
use crate::play::outcome::SaveOutcome;
use crate::seats::Duel;
use crate::store::{Fault, Learner, NimSave, Save};

/// Two computers would otherwise play on without a break, perhaps for 10^18 moves.
const BETWEEN_COMPUTERS: Duration = Duration::from_millis(150);
/// How many of a game's blunders become puzzles.
const PUZZLES_A_GAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Move),
    /// Takes back a person's last move, and the computer's answer to it.
    Undo,
    /// Each tip in one position tells more.
    AskForTip,
    /// Opens the coach, or closes it.
    Coach(bool),
    Rematch,
    /// Other piles of the same kind, which a person can win against the computer.
    NewDeal,
    SwapSides,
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
    #[error("{}", tr!("It is the computer's move."))]
    ComputersMove,
    #[error("{}", tr!("This game is played with help off."))]
    HelpIsOff,
    #[error("{}", tr!("There is nothing to undo."))]
    NothingToUndo,
    #[error("{}", tr!("The game is not over yet."))]
    GameIsNotOver,
    #[error("{}", tr!("The review comes when the game is over."))]
    TooEarlyToJudge,
    #[error("{}", tr!("You made no blunder, so there is nothing to retry."))]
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

impl Tip {
    /// Tip `number` of `texts`, the last of which names `play`.
    pub(in crate::play) fn numbered(number: usize, mut texts: Vec<String>, play: Option<Move>) -> Option<Self> {
        let count = texts.len();
        let text = texts.swap_remove(number.min(count).checked_sub(1)?);
        Some(Self { number: number.min(count), count, text, play: play.filter(|_| number >= count) })
    }
}

/// Nim has no secrets, so its whole game is the view.
pub(crate) struct Table {
    save: NimSave,
    seed: u64,
    /// The tips given for this position.
    tips: usize,
    is_coach_open: bool,
    /// When a computer may next move.
    computer_due: Duration,
    autosave: Autosave,
    /// What went wrong with the learner's file when puzzles were added to it.
    progress_damage: Option<String>,
}

impl Table {
    pub(in crate::play) fn open(save: NimSave, autosave: Autosave) -> Self {
        let seed = save.seed.unwrap_or_else(chance::fresh_seed);
        Self {
            save,
            seed,
            tips: 0,
            is_coach_open: false,
            computer_due: Duration::ZERO,
            autosave,
            progress_damage: None,
        }
    }

    pub(crate) fn duel(&self) -> &Duel {
        &self.save.duel
    }

    /// The latest tip for this position.
    pub(crate) fn tip(&self) -> Option<Tip> {
        let position = self.duel().game.position();
        Tip::numbered(
            Some(self.tips).filter(|&tips| tips > 0)?,
            tips::for_game(position, Terms::All),
            position.plainest_win(),
        )
    }

    pub(crate) fn is_coach_open(&self) -> bool {
        self.is_coach_open
    }

    /// Whether tips, the coach and undo are to be had. Once the game is over, they always are.
    pub(crate) fn allows_help(&self) -> bool {
        !self.save.is_help_off || self.duel().game.position().is_over()
    }

    /// Each seat's help, if that is known.
    pub(crate) fn help(&self) -> Option<[Help; 2]> {
        self.save.help
    }

    /// The lesson that would have saved the game for the person who lost it.
    pub(crate) fn lesson_needed(&self) -> Option<Lesson> {
        let (duel, winner) = (self.duel(), self.duel().game.winner()?);
        duel.blunders()
            .find(|index| index % 2 != winner)
            .map(|index| Lesson::needed_for(&duel.game.position_after(index)))
    }

    /// The way into the course, for the person who lost if they gave a name.
    pub(crate) fn entrance(&self, unit: Option<Unit>) -> Entrance {
        let loser = self.duel().game.winner().map(|winner| &self.duel().players[1 - winner]);
        let learner = loser.filter(|it| it.bot.is_none() && !it.name.is_built_in()).map(|it| it.name.clone());
        Entrance { unit, seed: None, learner }
    }

    /// The index of the last move that a person made.
    pub(crate) fn undoable(&self) -> Option<usize> {
        let moves = self.duel().game.moves().len();
        (moves.saturating_sub(2)..moves).rfind(|&index| self.duel().author(index).bot.is_none() && self.allows_help())
    }

    /// A warning about the game's file.
    pub(crate) fn notice(&self) -> Option<String> {
        self.autosave.notice().or_else(|| self.progress_damage.clone())
    }

    /// The moves made so far, to share.
    pub(crate) fn played(&self) -> SavedGame {
        self.autosave.holding(Save::Nim(self.save.clone())).into()
    }

    /// The game to review or to replay. Both judge every move, which would be help while it lasts.
    pub(crate) fn to_judge(&self) -> Result<SavedGame, Refusal> {
        self.duel().game.position().is_over().then(|| self.played()).ok_or(Refusal::TooEarlyToJudge)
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
            Command::AskForTip | Command::Coach(true) | Command::Undo if !self.allows_help() => {
                return Err(Refusal::HelpIsOff);
            }
            Command::Move(_) | Command::AskForTip if self.deadline().is_some() => return Err(Refusal::ComputersMove),
            Command::Move(play) => vec![self.make(play)?],
            Command::AskForTip if is_over => return Err(IllegalMove::GameOver.into()),
            Command::AskForTip => {
                let is_new = self.tips < tips::for_game(self.duel().game.position(), Terms::All).len();
                self.tips += usize::from(is_new);
                self.note_help(|help| help.tips = help.tips.saturating_add(is_new.into()));
                vec![Event::TipGiven]
            }
            Command::Coach(is_open) => {
                self.is_coach_open = is_open;
                Vec::new()
            }
            Command::Undo => {
                let index = self.undoable().ok_or(Refusal::NothingToUndo)?;
                let undone = Event::Undone(self.duel().game.moves()[index]);
                if is_over {
                    vec![self.try_again_from(index), undone]
                } else {
                    (self.save.duel, self.tips) = (self.duel().rewound(index), 0);
                    self.note_help(|help| help.undos = help.undos.saturating_add(1));
                    vec![undone]
                }
            }
            Command::Rematch | Command::NewDeal | Command::SwapSides | Command::RetryFirstBlunder if !is_over => {
                return Err(Refusal::GameIsNotOver);
            }
            Command::Rematch => vec![self.start_again(self.duel().rewound(0))],
            Command::NewDeal => Vec::from_iter(self.new_deal().map(|duel| self.start_again(duel))),
            Command::SwapSides => Vec::from_iter(self.duel().swapped().map(|duel| self.start_again(duel))),
            Command::RetryFirstBlunder => {
                vec![self.try_again_from(self.duel().first_blunder().ok_or(Refusal::NoBlunder)?)]
            }
        };
        events.extend(self.computer_moves(now));
        if self.is_coach_open {
            self.note_help(|help| help.coach = true);
        }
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
        if self.duel().game.position().is_over() {
            self.keep_blunders();
        }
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

    /// Help counts against the person whose turn it is.
    fn note_help(&mut self, note: impl FnOnce(&mut Help)) {
        let Duel { game, players } = &self.save.duel;
        if !game.position().is_over() && players[game.mover()].bot.is_none() {
            note(&mut self.save.help.get_or_insert_default()[game.mover()]);
        }
    }

    /// A lone person's blunders wait in their course as puzzles. A game that was taken over may be played under another's name.
    fn keep_blunders(&mut self) {
        let duel = self.duel();
        let puzzle = |index| Exercise { question: Question::FindTheMove, position: duel.game.position_after(index) };
        let puzzles: Vec<Exercise> = duel.blunders().take(PUZZLES_A_GAME).map(puzzle).collect();
        let seat = duel.lone_person().filter(|_| !puzzles.is_empty() && !self.save.is_taken_over);
        let learner = seat.and_then(|seat| Learner::playing_as(self.autosave.folders(), &duel.players[seat].name));
        if let Some(mut learner) = learner {
            let damage = learner.update(|progress| puzzles.iter().for_each(|puzzle| progress.add_puzzle(puzzle)));
            self.progress_damage =
                damage.unwrap_or_else(|fault| Some(tr!("Your progress is not saved: {fault}.", fault)));
        }
    }

    fn new_deal(&self) -> Option<Duel> {
        let (start, chance) =
            (self.duel().game.position_after(0), &mut chance::for_decision(chance::next_seed(self.seed), u64::MAX));
        let mover_wins = self.duel().lone_person().map_or_else(|| chance.random(), |seat| seat == 0);
        // Each deal's largest pile is below its limit, so without some room the piles would shrink from game to game.
        let largest = start.largest().saturating_add(start.largest() / 4).min(MAX_STONES);
        let mut deals = (0..10).map(|_| deal(start.rules(), start.piles().len(), largest, mover_wins, chance));
        let game = Game::new(deals.find(|position| *position != start).unwrap_or(start)).ok()?;
        Some(Duel { game, players: self.duel().players.clone() })
    }

    /// Goes on with `duel` as a new game.
    fn start_again(&mut self, duel: Duel) -> Event {
        self.go_on_in(NimSave::new(duel, None))
    }

    /// A finished game stays as it ended, so this is another, which counts for nobody.
    fn try_again_from(&mut self, moves: usize) -> Event {
        self.go_on_in(self.save.taken_over(moves))
    }

    fn go_on_in(&mut self, next: NimSave) -> Event {
        let next = NimSave { is_help_off: self.save.is_help_off, seed: self.save.seed.map(chance::next_seed), ..next };
        (self.is_coach_open, self.progress_damage) = (false, None);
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
