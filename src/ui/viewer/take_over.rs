//! Asks who plays each seat of a game that is taken over from a replay.

use ratatui::layout::Rect;

use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::table::seat_kind;
use crate::play::take_over;
use crate::seats::{Roster, Skill};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Keymap, ScreenId, Step, columns};
use crate::ui::widgets::dialog;
use crate::ui::widgets::form::{Form, Spacing};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// A seat, or with `None` the button.
    Focus(Option<usize>),
    ChangeKind(usize, Step),
    Play,
    Cancel,
}

pub(crate) enum Answer<L> {
    Play(Roster<L>),
    Cancel,
}

pub(crate) struct TakeOver<L> {
    players: Roster<L>,
    focus: Option<usize>,
}

impl<L: Skill> TakeOver<L> {
    pub(crate) fn new(players: &Roster<L>, seat: Option<usize>) -> Self {
        Self { players: take_over::seats(players, seat), focus: Some(0) }
    }

    pub(crate) fn update(&mut self, action: Action) -> Option<Answer<L>> {
        match action {
            Action::Focus(focus) => self.focus = focus,
            Action::ChangeKind(seat, step) => {
                self.players.set_bot(seat, step.among(&L::seat_kinds(), self.players[seat].bot))
            }
            Action::Play => return Some(Answer::Play(self.players.clone())),
            Action::Cancel => return Some(Answer::Cancel),
        }
        None
    }

    fn form(&self) -> Form<'_, Option<usize>, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        for (seat, player) in self.players.iter().enumerate() {
            form.choice(Some(seat), player.name.shown(), seat_kind(player.bot), |step| Action::ChangeKind(seat, step));
        }
        form.button(None, tr!("Play from here"), Action::Play, |_| Action::Focus(Some(0)));
        form
    }

    pub(crate) fn keys(&self, game: GameKind) -> Keymap<Action> {
        self.form().keys(ScreenId::TakeOver(game), |keys| keys).escape(
            Action::Cancel,
            tr!("back"),
            tr!("Do not take over"),
        )
    }

    /// `new_start` says where the new game begins.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, new_start: &str) -> Clicks<Action> {
        let mut inside =
            dialog::popup(canvas, area, tr!("Take over from here"), dialog::WIDTH, columns(self.players.len()) + 5);
        let note = [
            Ink::Plain.text(new_start),
            Ink::Muted.text(tr!("This one is kept. The new one counts in nobody's record.")),
        ];
        canvas.lines(&mut inside.cut_top(3), note);
        self.form().draw(canvas, inside, Spacing { label_width: columns(self.players.name_width()) + 2, gap: 0 })
    }
}
