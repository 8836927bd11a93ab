//! A piece of a raid, on which the settings can be judged.

use ratatui::layout::Rect;

use super::board::{BoardView, Pieces, Reveal};
use crate::raid::{MAX_SEATS, Orders, Robot};
use crate::seats::{Raid, Roster, with_default_names};
use crate::store::boards;
use crate::ui::kit::Canvas;

/// The default board, with a fight for every two colours on it.
pub(crate) fn sample(canvas: &mut Canvas, area: Rect) {
    let Some(Raid { game, agents, .. }) = raid() else { return };
    let (stock, pieces) = (
        |id| game.state_after(0).stock(id),
        Pieces::Revealed { agents: &agents, divisions: &game.divisions(0), reveal: Reveal::Met },
    );
    BoardView { pieces, ..BoardView::new(game.board(), &stock) }.draw(canvas, area);
}

fn raid() -> Option<Raid> {
    let agents = Roster::new(with_default_names(&vec![(None, None); MAX_SEATS])).ok()?;
    let mut raid = Raid::new(boards::built_in_board(boards::DEFAULT)?, agents).ok()?;
    let places: Vec<_> = raid.game.board().compartments().iter().map(|it| Some(it.id)).collect();
    let orders = |seat: usize| {
        let (fight, haul) = (places[1 + seat / 2], places[places.len() - 1 - seat]);
        Orders::default().with(Robot::Thor1, fight).with(Robot::ALL[5 + seat % 3], fight).with(Robot::Mic2, haul)
    };
    raid.game.play(&(0..MAX_SEATS).map(orders).collect::<Vec<_>>()).ok()?;
    Some(raid)
}
