//! The box that keeps a shuffled board in the boards folder, under a name.

use ratatui::layout::Rect;

use crate::language::tr;
use crate::raid::Board;
use crate::store::{Folders, boards};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Edit, Ink, Key, Keymap, ScreenId};
use crate::ui::widgets::dialog::{self, WIDTH};
use crate::ui::widgets::field::Field;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Edit(Edit),
    Keep,
    Close,
}

pub(super) struct KeepBoard {
    board: Board,
    folders: Folders,
    name: Field,
    /// The board as it has been kept, or why it has not.
    outcome: Option<Result<Board, String>>,
}

impl KeepBoard {
    pub(super) fn new(board: &Board, folders: &Folders) -> Self {
        let kept = boards::kept_as(board, folders);
        let name = kept.as_ref().map(|kept| Field::new(kept.name())).unwrap_or_default();
        Self { board: board.clone(), folders: folders.clone(), name, outcome: kept.map(Ok) }
    }

    /// The key that opens the box.
    pub(super) fn key<A: Copy + 'static>(keys: Keymap<A>, open: A, hint: &'static str) -> Keymap<A> {
        keys.letter('b', open, hint, tr!("Keep this board under a name, to play on it again"))
    }

    pub(super) fn kept(&self) -> Option<&Board> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub(super) fn keys(&self) -> Keymap<Action> {
        let keys = Keymap::new(ScreenId::KeepBoard);
        match self.kept() {
            Some(_) => keys.enter(Action::Close, tr!("back"), tr!("Go back")).or(Key::Esc).not_when_held(),
            None => keys
                .enter(Action::Keep, tr!("keep"), tr!("Keep the board under this name"))
                .escape(Action::Close, tr!("back"), tr!("Go back"))
                .typing_a_line(Action::Edit),
        }
    }

    /// Whether the box is done with.
    pub(super) fn update(&mut self, action: Action) -> bool {
        match action {
            Action::Edit(edit) => {
                self.name.edit(edit, |name| text::width(name) <= boards::LONGEST_NAME);
                self.outcome = None;
            }
            Action::Keep => self.outcome = Some(boards::keep(&self.board, self.name.text(), &self.folders)),
            Action::Close => return true,
        }
        false
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Clicks<Action> {
        let mut inside = dialog::popup(canvas, area, tr!("Keep this board"), WIDTH, 5);
        self.name.draw(canvas, inside.cut_top(2).row(0), tr!("its name"), Ink::Accent, self.kept().is_none());
        let note = match &self.outcome {
            None => Ink::Muted.text(tr!("It will be among the set-up's boards under this name.")),
            Some(Ok(board)) => Ink::Good.text(boards::where_kept(board)),
            Some(Err(cause)) => Ink::Bad.text(cause),
        };
        canvas.paragraph(&mut inside, note);
        self.kept().map_or(Clicks::none(), |_| Clicks::on(area, Action::Close))
    }
}
