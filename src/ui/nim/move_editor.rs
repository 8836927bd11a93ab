//! The move that a player is putting together.

use ratatui::text::Line;

use super::labels;
use super::piles::{PileClick, Piles};
use crate::language::{tr, tr_template};
use crate::narrate::nim::nth;
use crate::nim::{MAX_STONES, Move, Position, Source};
use crate::text;
use crate::ui::kit::{Ink, Key, Keymap, ScreenId, Step, sentence};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    ChoosePile(Step),
    TakeFewer(u64),
    TakeMore(u64),
    TypeDigit(u8),
    EraseDigit,
    /// Choose this move without making it.
    Aim(Move),
    MakeAimedMove,
    Make(Move),
}

impl From<PileClick> for Action {
    fn from(click: PileClick) -> Self {
        match click {
            PileClick::Aim(play) => Self::Aim(play),
            PileClick::Take(play) => Self::Make(play),
        }
    }
}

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
    pub(super) fn blank(position: &Position, source: Source) -> Self {
        Self::aimed(Move { take: 0, ..Self::new(position, source).play })
    }

    pub(super) fn aimed(play: Move) -> Self {
        Self { play, is_typing: false }
    }

    pub(super) fn keys(screen: ScreenId) -> Keymap<Action> {
        // Stones go from a pile's right end, so the selection grows to the left.
        let by = |more, fewer, stones| [(more, Action::TakeMore(stones)), (fewer, Action::TakeFewer(stones))];
        Keymap::new(screen)
            .up_down(Action::ChoosePile, tr!("pile"), tr!("Choose a pile, or all of them"))
            .keys(by(Key::Left, Key::Right, 1), tr!("more/fewer"), tr!("Take one more, or one fewer"))
            .enter(Action::MakeAimedMove, tr!("take"), tr!("Make the move"))
            .not_when_held()
            .digits((0..=9).map(|digit| (digit, Action::TypeDigit(digit))), "", tr!("Type the amount"))
            .key(Key::Backspace, Action::EraseDigit, "", tr!("Erase a digit of the amount"))
            .keys(by(Key::PageUp, Key::PageDown, 10), "", tr!("Take ten more, or ten fewer"))
            .keys(by(Key::Home, Key::End, u64::MAX), "", tr!("Take as many as there are, or one"))
    }

    /// The move, once a legal one is confirmed.
    pub(super) fn update(&mut self, action: Action, position: &Position) -> Option<Move> {
        let Move { source, take } = self.play;
        let most = position.most(source).max(1);
        let stepped = |take: u64| Self::aimed(Move { source, take: take.clamp(1, most) });
        let typed = |take: u64| Self { play: Move { source, take }, is_typing: true };
        *self = match action {
            Action::ChoosePile(_) if position.is_over() => return None,
            Action::ChoosePile(step) => Self::new(position, step.among(&position.sources(), source)),
            Action::TakeFewer(stones) => stepped(take.saturating_sub(stones)),
            Action::TakeMore(stones) => stepped(take.saturating_add(stones)),
            Action::TypeDigit(digit) if !self.is_typing => typed(digit.into()),
            Action::TypeDigit(_) if take >= MAX_STONES => return None,
            Action::TypeDigit(digit) => typed(take * 10 + u64::from(digit)),
            Action::EraseDigit => typed(take / 10),
            Action::Aim(play) => Self::aimed(play),
            Action::Make(play) => return Self::aimed(play).legal(position),
            Action::MakeAimedMove => {
                // After a refusal the next digit starts afresh.
                self.is_typing = false;
                return self.legal(position);
            }
        };
        None
    }

    pub(super) fn legal(&self, position: &Position) -> Option<Move> {
        position.after(self.play).is_ok().then_some(self.play)
    }

    /// `piles` with the move aimed on them.
    pub(super) fn on<'a>(&self, piles: Piles<'a>) -> Piles<'a> {
        let marked = self.legal(piles.position).map(|play| (play, Ink::Accent));
        Piles { marked, cursor: Some(self.play.source), ..piles }
    }

    pub(super) fn sentence(&self) -> Line<'static> {
        let stones = ("stones", labels::number(self.play.take, Ink::Accent));
        match self.play.source {
            Source::Pile(pile) => sentence(
                Ink::Plain.bold(tr_template!("Take {stones} from the {nth} pile")),
                &[stones, ("nth", Ink::Plain.bold(nth(pile)).into())],
            ),
            Source::All => sentence(Ink::Plain.bold(tr_template!("Take {stones} from every pile")), &[stones]),
        }
    }

    /// The move in words, with the reason if it cannot be made.
    pub(super) fn line(&self, position: &Position) -> Line<'static> {
        if self.play.take == 0 && !self.is_typing {
            return Ink::Muted.text(tr!("Choose a pile with ↑↓, and an amount with ← or digits.")).into();
        }
        let mut line = self.sentence();
        line.push_span(match position.after(self.play) {
            Ok(_) => Ink::Muted.text(format!("   {}", tr!("← more, → fewer, or type it"))),
            Err(reason) => Ink::Bad.bold(format!("? {}", text::sentence(reason))),
        });
        line
    }
}
