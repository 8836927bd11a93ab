//! A board on which to try moves for either side. Nothing that is done on it is saved.

use crate::language::tr;
use crate::nim::{Game, Help, IllegalMove, Level, Move, Position};
use crate::play::SavedGame;
use crate::seats::{Duel, Name};
use crate::store::{NimSave, Save};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Try(Move),
    Back,
    /// Makes the game's next move, or else the one that was last stepped back from.
    Forward,
    /// To where the moves that were tried left the game.
    Return,
}

/// Why a step cannot be taken. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{}", tr!("This is the start."))]
    AtTheStart,
    #[error("{}", tr!("No move follows here. Try one of your own."))]
    NothingAhead,
}

pub(crate) struct Study {
    /// As it was played. A position that was typed in is a game without moves.
    game: Duel,
    /// The moves that lead to the position on the board.
    line: Duel,
    /// Those that have been stepped back from, the latest last.
    ahead: Vec<Move>,
}

impl Study {
    /// `game` after so many `moves`.
    pub(crate) fn of_game(game: &Duel, moves: usize) -> Self {
        Self { line: game.rewound(moves.min(game.game.moves().len())), game: game.clone(), ahead: Vec::new() }
    }

    /// It fails with a sentence if there is nothing to study.
    pub(crate) fn of_position(position: Position) -> Result<Self, String> {
        let game = Some(Game::from_any(position)).filter(|game| !game.position().is_over());
        let duel = game.and_then(|game| Duel::seat(game, [(None, None), (None, None)]).ok());
        Ok(Self::of_game(&duel.ok_or(tr!("No stone is left to take."))?, 0))
    }

    /// The game's own moves, unless the position was typed in.
    pub(crate) fn game(&self) -> Option<&Duel> {
        Some(&self.game).filter(|duel| !duel.game.moves().is_empty())
    }

    pub(crate) fn line(&self) -> &Duel {
        &self.line
    }

    pub(crate) fn position(&self) -> &Position {
        self.line.game.position()
    }

    /// How many of the moves on the board are the game's own.
    pub(crate) fn shared_moves(&self) -> usize {
        self.line.game.moves().iter().zip(self.game.game.moves()).take_while(|(tried, own)| tried == own).count()
    }

    pub(crate) fn has_left_the_game(&self) -> bool {
        self.shared_moves() < self.line.game.moves().len()
    }

    /// The move that `Step::Forward` makes.
    pub(crate) fn next_move(&self) -> Option<Move> {
        let own = self.game.game.moves().get(self.line.game.moves().len()).filter(|_| !self.has_left_the_game());
        own.or(self.ahead.last()).copied()
    }

    pub(crate) fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let moves = self.line.game.moves().len();
        match step {
            Step::Try(play) => {
                self.line.game.play(play)?;
                if self.ahead.pop() != Some(play) {
                    self.ahead.clear();
                }
            }
            Step::Forward => self.take(Step::Try(self.next_move().ok_or(Refusal::NothingAhead)?))?,
            Step::Back => {
                self.ahead.push(*self.line.game.moves().last().ok_or(Refusal::AtTheStart)?);
                self.line = self.line.rewound(moves - 1);
            }
            Step::Return => *self = Self::of_game(&self.game, self.shared_moves()),
        }
        Ok(())
    }

    /// A new game from here against the perfect player, which counts in nobody's record. The person gets the side
    /// that can win, so in a lost position the computer begins. `None` if no stone is left.
    pub(crate) fn play_on(&self) -> Option<SavedGame> {
        let waits = usize::from(!self.position().mover_wins());
        let seat = self.game.lone_person().unwrap_or((self.line.game.mover() + waits) % 2);
        let (person, rival) = (&self.game.players[seat], &self.game.players[1 - seat]);
        let name = Some(person.name.clone()).filter(|name| person.bot.is_none() || name.is_built_in());
        let rivals_name = Some(rival.name.clone()).filter(Name::is_built_in);
        let start = Some(self.position().clone()).filter(|position| !position.is_over())?;
        let mut seats = [(name, None), (rivals_name, Some(Level::Perfect))];
        seats.rotate_left(waits);
        let duel = Duel::seat(Game::from_any(start), seats).ok()?;
        let help = Some([0, 1].map(|seat| Help { coach: seat == waits, ..Help::default() }));
        Some(Save::Nim(NimSave { is_taken_over: true, help, ..NimSave::new(duel, None) }).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::Source;
    use crate::play::Played;

    fn take(pile: usize, take: u64) -> Move {
        Move { source: Source::Pile(pile), take }
    }

    fn after_one_move() -> Study {
        let mut game = Game::new(Position::new(&[3, 5, 7]).unwrap()).unwrap();
        [take(0, 3), take(2, 2), take(1, 5)].into_iter().for_each(|play| _ = game.play(play).unwrap());
        Study::of_game(&Duel::seat(game, [(None, Some(Level::Casual)), ("Ann".parse().ok(), None)]).unwrap(), 1)
    }

    #[test]
    fn other_moves_leave_the_game_as_it_was_and_lead_back_to_it() {
        let mut study = after_one_move();
        for step in [Step::Try(take(1, 1)), Step::Try(take(2, 3)), Step::Back, Step::Forward] {
            study.take(step).unwrap();
        }
        assert_eq!((study.position().piles(), study.shared_moves()), (&[0, 4, 4][..], 1));
        assert_eq!(study.take(Step::Forward), Err(Refusal::NothingAhead));
        [Step::Return, Step::Forward].into_iter().for_each(|step| study.take(step).unwrap());
        assert_eq!((study.position().piles(), study.has_left_the_game()), (&[0, 5, 5][..], false));
        assert_eq!([Step::Back; 3].map(|step| study.take(step)), [Ok(()), Ok(()), Err(Refusal::AtTheStart)]);
    }

    #[test]
    fn whoever_plays_on_has_the_side_that_can_win() {
        let mut study = after_one_move();
        for seat in [0, 1] {
            let game = study.play_on().unwrap();
            let Played::Nim(duel) = game.played() else { panic!("not a game of Nim") };
            assert_eq!((duel.game.position(), duel.game.favourite_after(0)), (study.position(), seat));
            assert_eq!((duel.lone_person(), &*duel.players.name(seat)), (Some(seat), "Ann"));
            assert_eq!(duel.players.name(1 - seat), "Sherlock");
            study.take(Step::Forward).unwrap();
        }
    }
}
