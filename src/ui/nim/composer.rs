//! The move that a player is putting together.

use ratatui::text::Line;

use super::labels;
use crate::narrate::nim as phrases;
use crate::nim::{MAX_STONES, Move, Position, Source};
use crate::text::capitalised;
use crate::ui::kit::{Action, Edit, Ink, Key, Keymap};
use crate::ui::widgets::list;

pub(super) struct MoveEditor {
    /// It may be illegal while an amount is being typed.
    pub(super) play: Move,
    /// Whether a digit adds to the amount instead of replacing it.
    is_typing: bool,
}

impl MoveEditor {
    /// One stone from `source`, or from the first pile with any if that has none.
    pub(super) fn new(position: &Position, source: Source) -> Self {
        let sources = position.sources();
        let source = if sources.contains(&source) { source } else { sources.first().copied().unwrap_or(source) };
        Self::aimed(Move { source, take: 1 })
    }

    /// No amount yet, so that a doubled Enter makes no move.
    pub(super) fn blank(position: &Position) -> Self {
        Self::aimed(Move { take: 0, ..Self::new(position, Source::Pile(0)).play })
    }

    pub(super) fn aimed(play: Move) -> Self {
        Self { play, is_typing: false }
    }

    pub(super) fn keys(keys: Keymap) -> Keymap {
        keys.up_down("pile", "Choose a pile, or all of them")
            .left_right("amount", "Take one fewer, or one more")
            .enter("take", "Make the move")
            .digits(0..=9, "", "Type the amount")
            .key(Key::Backspace, Action::Edit(Edit::Erase), "", "Erase a digit of the amount")
            .keys([(Key::PageDown, Action::PageDown), (Key::PageUp, Action::PageUp)], "", "Take ten fewer, or ten more")
            .keys([(Key::Home, Action::First), (Key::End, Action::Last)], "", "Take one, or as many as there are")
    }

    /// The move, once a legal one is confirmed.
    pub(super) fn update(&mut self, action: Action, position: &Position) -> Option<Move> {
        let Move { source, take } = self.play;
        let most = position.most(source).max(1);
        let stepped = |take: u64| Self::aimed(Move { source, take: take.clamp(1, most) });
        let typed = |take: u64| Self { play: Move { source, take }, is_typing: true };
        *self = match action {
            Action::Up | Action::Down if !position.is_over() => {
                Self::new(position, list::cycled(&position.sources(), source, action))
            }
            Action::Left => stepped(take.saturating_sub(1)),
            Action::Right => stepped(take + 1),
            Action::PageDown => stepped(take.saturating_sub(10)),
            Action::PageUp => stepped(take + 10),
            Action::First => stepped(1),
            Action::Last => stepped(most),
            Action::Digit(digit) if !self.is_typing => typed(digit.into()),
            Action::Digit(digit) if take < MAX_STONES => typed(take * 10 + u64::from(digit)),
            Action::Edit(_) => typed(take / 10),
            Action::Aim(play) => Self::aimed(play),
            Action::Take(play) => return position.after(play).is_ok().then_some(play),
            Action::Confirm => {
                // After a refusal the next digit starts afresh.
                self.is_typing = false;
                return self.legal(position);
            }
            _ => return None,
        };
        None
    }

    pub(super) fn legal(&self, position: &Position) -> Option<Move> {
        position.after(self.play).is_ok().then_some(self.play)
    }

    /// The move in words, with the reason if it cannot be made.
    pub(super) fn line(&self, position: &Position) -> Line<'static> {
        if self.play.take == 0 && !self.is_typing {
            return Ink::Muted.text("Choose a pile with ↑↓, and an amount with ←→ or digits.").into();
        }
        let mut line = Line::from(Ink::Plain.bold("Take "));
        line.extend(labels::number(self.play.take, Ink::Accent));
        line.push_span(Ink::Plain.bold(format!(" from {}", phrases::source(self.play.source))));
        line.push_span(match position.after(self.play) {
            Ok(_) => Ink::Muted.text("   ←→ or digits change the amount"),
            Err(reason) => Ink::Bad.bold(format!("? {}.", capitalised(&reason.to_string()))),
        });
        line
    }
}
