//! How numbers, players and verdicts look on every screen of Nim.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::language::{tr, tr_template, written};
use crate::narrate::nim as phrases;
use crate::nim::{Rules, Verdict};
use crate::play::nim::Tip;
use crate::raid::Resource;
use crate::seats::Duel;
use crate::ui::kit::{Canvas, Ink, sentence, width};
use crate::ui::widgets::bars;

pub(super) fn title(rules: Rules) -> String {
    phrases::title(rules).to_uppercase()
}

pub(super) fn seat_ink(seat: usize) -> Ink {
    [Ink::Seat(1), Ink::Seat(4)][seat % 2]
}

/// The ink of a binary column, and of the stones that it stands for.
pub(super) fn column_ink(bit: u32) -> Ink {
    Ink::Loot(Resource::ALL[bit as usize % Resource::ALL.len()])
}

pub(super) fn number(number: u64, ink: Ink) -> Line<'static> {
    ink.bold(written(number)).into()
}

/// A verdict's sign and its ink.
pub(super) fn verdict(verdict: Verdict) -> (&'static str, Ink) {
    match verdict {
        Verdict::Winning => ("✓", Ink::Good),
        Verdict::Blunder => ("✗", Ink::Bad),
        Verdict::Lost => ("·", Ink::Muted),
    }
}

/// A sentence about the player of move `index`: it may hold `{name}`, and `{taking}` if that was made.
pub(super) fn about_move(template: &str, duel: &Duel, index: usize) -> Line<'static> {
    let taking = duel.game.moves().get(index).map(|&play| phrases::taking(play)).unwrap_or_default();
    let name = seat_ink(index).bold(duel.author_name(index));
    sentence(template.into(), &[("name", name.into()), ("taking", taking.into())])
}

pub(super) fn tip(Tip { number, count, text, .. }: Tip) -> Line<'static> {
    vec![Ink::Good.bold(format!("{} ", tr!("Tip {number} of {count}:", number, count))), text.into()].into()
}

/// Cuts the header off `area`.
pub(super) fn header<'a>(canvas: &mut Canvas, area: &mut Rect, duel: &Duel, status: impl Into<Line<'a>>) {
    let (status, title) = (status.into(), title(duel.game.position().rules()));
    let versus = |names: [String; 2]| {
        let [first, second] = [0, 1].map(|seat| seat_ink(seat).text(&names[seat]));
        sentence(
            Ink::Muted.text(tr_template!("{first} against {second}")),
            &[("first", first.into()), ("second", second.into())],
        )
    };
    let forms = [
        versus([0, 1].map(|seat| phrases::player(duel, seat))),
        versus([0, 1].map(|seat| duel.players.name(seat).into_owned())),
        Line::default(),
    ];
    let room = area.width.saturating_sub(Canvas::width_of(&status) + width(&title) + 6);
    bars::header(canvas, area, &title, "", Canvas::fitting(room, forms), status);
}
