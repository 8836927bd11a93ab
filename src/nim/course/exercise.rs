//! A question about some piles, and whether an answer is right.

use super::super::{IllegalMove, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    WonOrLost,
    /// The position is won.
    FindTheMove,
    /// Which powers of two make up the only pile?
    Split,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub(crate) question: Question,
    pub(crate) position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    IsWon(bool),
    Move(Move),
    /// The sum of the chosen powers of two.
    Parts(u64),
}

impl Exercise {
    /// The right answer that a lesson would give.
    pub(crate) fn solution(&self) -> Answer {
        match (self.question, self.position.plainest_win()) {
            (Question::Split, _) => Answer::Parts(self.position.largest()),
            (Question::FindTheMove, Some(play)) => Answer::Move(play),
            (Question::FindTheMove | Question::WonOrLost, _) => Answer::IsWon(self.position.mover_wins()),
        }
    }

    /// Whether `answer` is right. `None` if it answers another kind of question.
    pub(crate) fn judge(&self, answer: Answer) -> Option<Result<bool, IllegalMove>> {
        match (self.question, answer) {
            (Question::FindTheMove, Answer::Move(play)) => {
                Some(self.position.after(play).map(|next| !next.mover_wins()))
            }
            (Question::WonOrLost, Answer::IsWon(_)) | (Question::Split, Answer::Parts(_)) => {
                Some(Ok(answer == self.solution()))
            }
            (Question::FindTheMove | Question::WonOrLost | Question::Split, _) => None,
        }
    }
}
