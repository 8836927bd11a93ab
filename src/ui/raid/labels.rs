//! How agents, resources and turns are named on every screen of a raid.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::GameKind;
use crate::language::tr;
use crate::raid::{Crew, MAX_SEATS, Robot};
use crate::seats::{Agents, MARKS, Raid};
use crate::ui::kit::{Canvas, Ink, sentence};
use crate::ui::widgets::bars;

/// Each of these signs stands before an amount, and means nothing else.
pub(super) const STRENGTH: &str = "▲";
pub(super) const CARGO: &str = "▣";
pub(super) const GUARD: &str = "╬";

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

/// A crew as the digits of its robots, with `gap` between them.
pub(super) fn digits(crew: Crew, gap: &str) -> String {
    let with_gap = |robot: Robot| gap.chars().chain([char::from(b'0' + robot.digit())]);
    crew.robots().flat_map(with_gap).skip(gap.chars().count()).collect()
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
