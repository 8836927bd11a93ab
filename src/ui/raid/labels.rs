//! How agents, resources and turns are named on every screen of a raid.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::GameKind;
use crate::language::tr;
use crate::raid::{Division, MAX_SEATS};
use crate::seats::{Agents, MARKS, Raid};
use crate::text::with_figure;
use crate::ui::kit::{Canvas, Ink, sentence};
use crate::ui::widgets::bars;

pub(super) fn title() -> String {
    GameKind::Raid.about().title.to_uppercase()
}

pub(super) fn mark(seat: usize) -> &'static str {
    MARKS[seat % MAX_SEATS]
}

/// "● Red".
pub(super) fn agent(agents: &Agents, seat: usize) -> Span<'static> {
    Ink::Seat(seat).bold(format!("{} {}", mark(seat), agents.name(seat)))
}

/// "● Barthol…", in at most `width` columns.
pub(super) fn short_agent(agents: &Agents, seat: usize, width: u16) -> Span<'static> {
    Ink::Seat(seat).bold(format!("{} {}", mark(seat), agents.short_name(seat, width.saturating_sub(2).into())))
}

/// A sentence with the agent in place of `{name}`.
pub(super) fn about_agent(template: Span, agents: &Agents, seat: usize) -> Line<'static> {
    sentence(template, &[("name", agent(agents, seat).into())])
}

/// Names in their colours, each with what follows it: in full, and then ever shorter.
pub(super) fn roll_call(agents: &Agents, entries: &[(usize, impl AsRef<str>)]) -> Vec<Line<'static>> {
    let line = |letters: usize| {
        let entry = |(seat, rest): &(usize, _)| {
            Ink::Seat(*seat).bold(with_figure(&agents.abbreviation(*seat, letters), AsRef::as_ref(rest)))
        };
        entries.iter().flat_map(|it| [Ink::Muted.text(", "), entry(it)]).skip(1).collect()
    };
    [usize::MAX, 9, 3].map(line).into()
}

/// Those who took something, for a roll call.
pub(super) fn hauls(division: &Division) -> Vec<(usize, String)> {
    let takes = division.takes().filter(|take| take.taken > 0);
    takes.map(|take| (take.seat, format!("+{}", take.taken))).collect()
}

/// Cuts the header off `area`. `turn` counts from 0.
pub(super) fn header<'a>(canvas: &mut Canvas, area: &mut Rect, raid: &Raid, turn: usize, status: impl Into<Line<'a>>) {
    let board = raid.game.board();
    let mut middle = Line::from(tr!("Turn {turn} of {turns}", turn = turn + 1, turns = board.turns()));
    if board.turns() <= usize::from(area.width / 12) {
        let pips = |count| "▪".repeat(count);
        middle.extend([
            " ".into(),
            Ink::Accent.text(pips(turn + 1)),
            Ink::Faint.text("▫".repeat(board.turns() - turn - 1)),
        ]);
    }
    bars::header(canvas, area, &title(), board.shown_name(), middle, status);
}
