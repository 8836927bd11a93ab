//! A piece of a raid, on which the settings can be judged.

use ratatui::layout::Rect;

use super::board::BoardView;
use crate::raid::{MAX_SEATS, Orders, Robot};
use crate::store::boards;
use crate::ui::kit::Canvas;

/// The default board, with two robots of every colour on it.
pub(crate) fn sample(canvas: &mut Canvas, area: Rect) {
    let Some(board) = boards::built_in_board(boards::DEFAULT) else { return };
    let mut places = board.compartments().iter().map(|it| it.id);
    let mut orders = |seat: usize| {
        Orders::default().with(Robot::ALL[seat], places.next()).with(Robot::ALL[7 - seat], places.next_back())
    };
    let orders = (0..MAX_SEATS).map(|seat| (seat, orders(seat))).collect();
    let stock = |id| board.compartment(id).map_or(0, |it| it.stock);
    BoardView { orders, ..BoardView::new(&board, &stock) }.draw(canvas, area);
}
