//! What the planning screen tells an agent about their own draft.

use ratatui::text::Line;

use crate::narrate::raid as phrases;
use crate::raid::{Compartment, Game, Orders};
use crate::text::counted;
use crate::ui::kit::{Canvas, Ink, sentence};

/// What the agent's robots can do in `compartment`.
pub(super) fn here(game: &Game, compartment: &Compartment, orders: Orders, width: u16) -> Line<'static> {
    let (id, crew) = (compartment.id, orders.crew(Some(compartment.id)));
    let (resource, stock, strength) = (id.resource(), game.state().stock(id), crew.strength());
    let loot = Ink::Loot(resource).bold(resource.amount(stock));
    let lift = match crew.capacity(resource) {
        _ if stock == 0 => format!("{id} is empty."),
        0 => format!("{id} holds {{loot}}."),
        capacity => format!("You lift up to {capacity} of {{loot}}."),
    };
    let lift = sentence(lift.into(), &[("loot", loot.into())]);
    let endings = match (compartment.guards, compartment.strength_lacking(strength)) {
        (0, _) if crew.is_empty() && stock > 0 => vec![Ink::Muted.text("Press 1 to 8 to send a robot here.")],
        (0, _) if crew.carriers() == 0 && stock > 0 => {
            vec![Ink::Bad.text("Combat robots carry nothing: add a cargo robot.")]
        }
        (0, _) => vec![Ink::Plain.text(format!("No guards. Your strength is {strength}."))],
        (guards, 0) => vec![Ink::Good.text(format!("Guards {guards}, your strength {strength}: enough."))],
        (guards, lacking) => vec![
            Ink::Bad.text(format!("Guards {guards}, your strength {strength}: someone must bring {lacking} more.")),
            Ink::Bad.text(format!("Guards {guards}, your strength {strength}: {lacking} more needed.")),
        ],
    };
    Canvas::fitting(
        width,
        endings.into_iter().map(|ending| lift.iter().cloned().chain([" ".into(), ending]).collect::<Line>()),
    )
}

/// What the draft brings if every rival stays at home.
pub(super) fn unopposed(game: &Game, seat: usize, orders: Orders, width: u16) -> Line<'static> {
    let (board, held) = (game.board(), game.state().holdings()[seat]);
    if orders == Orders::default() {
        let needs = [
            format!("Your next set needs {}.", phrases::shortfall(board, held)),
            "Your next set needs more of everything.".to_owned(),
        ];
        return Canvas::fitting(width, needs.map(|needs| Ink::Muted.text(needs)));
    }
    let after = game.holdings_if_alone(seat, orders);
    let haul = after.since(held);
    let amounts = haul.iter().flat_map(|(resource, units)| {
        let ink = if units == 0 { Ink::Muted } else { Ink::Loot(resource) };
        [Ink::Muted.text(", "), ink.text(format!("{units} {}", resource.short_name()))]
    });
    let sets = Ink::Plain.bold(counted(board.sets(after) - board.sets(held), "new set", "new sets"));
    sentence(
        Ink::Muted.text("With no rivals: {haul} → {sets}"),
        &[("haul", amounts.skip(1).collect()), ("sets", sets.into())],
    )
}
