//! The curtain between seats, and the waits for the phones and the signal. All show public facts only: the board,
//! the scoreboard, and a card between drapes.

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::areas::Areas;
use super::board::{BoardClick, BoardView};
use super::labels;
use super::scoreboard::Scoreboard;
use crate::language::tr;
use crate::narrate;
use crate::play::raid::phones::{Place, words};
use crate::play::raid::{News, PublicView};
use crate::raid::CompartmentId;
use crate::text::seconds;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, width, wrap};
use crate::ui::widgets::dialog;
use crate::ui::widgets::lettering::Lettering;

const WIDEST_CARD: u16 = 160;
const NARROWEST_DRAPE: u16 = 2;

#[derive(Clone, Copy)]
pub(super) enum Click {
    /// On the prompt, which does what Space does.
    GoOn,
    /// To the page of the board that has this compartment.
    TurnPage(CompartmentId),
}

/// What stands between the drapes.
pub(super) struct Card {
    ink: Ink,
    headline: String,
    /// Those whom it calls, in large letters if there is room.
    called: Vec<usize>,
    note: String,
    /// Whether the note comes before any news.
    is_note_needed: bool,
    /// What Space does, if anything.
    prompt: Option<&'static str>,
}

impl Card {
    pub(super) fn curtain(table: &PublicView, seat: usize, clock: Option<Duration>) -> Self {
        let agents = &table.raid.agents;
        let can_score = table.raid.game.can_score(seat);
        let note = match (clock, &table.sealed[..]) {
            _ if !can_score => tr!("{name} cannot score again, and may pass with x.", name = agents.name(seat)),
            (Some(left), _) => tr!("You have {time} once it is up. Others, look away then.", time = seconds(left)),
            (None, sealed) if sealed.is_empty() || table.has_phones() => {
                tr!("Everyone else, look away when it lifts.").to_owned()
            }
            (None, [only]) => {
                tr!("{name} has sealed. Everyone else, look away when it lifts.", name = agents.name(*only))
            }
            (None, sealed) => {
                tr!("{sealed} have sealed. Everyone else, look away when it lifts.", sealed = sealed.len())
            }
        };
        Self {
            ink: Ink::Seat(seat),
            headline: tr!("Pass the keyboard to {name}", name = labels::agent(agents, seat).content),
            called: vec![seat],
            note,
            is_note_needed: clock.is_some() || !can_score,
            prompt: Some(tr!("lift the curtain")),
        }
    }

    pub(super) fn waiting(table: &PublicView) -> Self {
        let (agents, unsealed) = (&table.raid.agents, table.unsealed());
        let headline = match unsealed[..] {
            [_] | [_, _] if !table.sealed.is_empty() => {
                tr!("Waiting for {names}", names = agents.names(unsealed.clone()))
            }
            _ => tr!("Plan on your phones").to_owned(),
        };
        Self {
            ink: Ink::Accent,
            headline,
            called: unsealed,
            note: tr!("Nobody need look away.").to_owned(),
            is_note_needed: false,
            prompt: None,
        }
    }

    pub(super) fn signal(table: &PublicView, is_given: bool) -> Self {
        let senior = table.phones.as_ref().and_then(|phones| phones.senior);
        let by_phone = senior.map(|it| tr!("{name} gives the signal.", name = table.raid.agents.name(it)));
        let note = match (is_given, table.has_secrets()) {
            (true, _) => tr!("The computer is still thinking…"),
            _ if by_phone.is_some() => by_phone.as_deref().unwrap_or_default(),
            (false, true) => tr!("Gather round. On the senior agent's signal, every robot moves at once."),
            (false, false) => tr!("On the senior agent's signal, every robot moves at once."),
        };
        Self {
            ink: Ink::Accent,
            headline: tr!("All orders are sealed").to_owned(),
            called: Vec::from_iter(senior),
            note: note.to_owned(),
            is_note_needed: senior.is_some(),
            prompt: Some(tr!("give the signal")),
        }
    }

    /// `page` is a compartment on the page of the board to show.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        table: &PublicView,
        page: Option<CompartmentId>,
    ) -> Clicks<Click> {
        let (raid, game) = (table.raid, &table.raid.game);
        let Areas { board, desk, scoreboard } = Areas::new(raid, area);
        Scoreboard::of(raid).draw(canvas, scoreboard);
        let mut clicks = BoardView::new(game.board(), &|id| game.state().stock(id))
            .draw_around(canvas, board, page)
            .map(|(BoardClick::Compartment(id) | BoardClick::Page(id))| Click::TurnPage(id));

        let between = desk.middle(desk.width.saturating_sub(2 * NARROWEST_DRAPE).min(WIDEST_CARD), desk.height);
        draw_drapes(canvas, desk, between, self.ink);
        clicks.extend(self.draw_words(canvas, between, table));
        clicks
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect, table: &PublicView) -> Clicks<Click> {
        let news = news(table, area.width.saturating_sub(2));
        let headline = self.ink.chip(format!("  {}  ", self.headline));
        let prompt = self.prompt.map(|label| (tr!("Space"), label, Click::GoOn));
        // In the fewest rows the prompt stands beside the headline.
        let is_cramped = area.height < 4;
        let fixed_rows = if is_cramped || prompt.is_none() { 1 } else { 2 };
        let room = usize::from(area.height.saturating_sub(fixed_rows));
        // News comes before a note that is the same every turn.
        let has_note = self.is_note_needed && room > 1 || news.len() < room;
        let mut notes: Vec<Line> =
            has_note.then(|| Ink::Muted.text(&self.note).into()).into_iter().chain(news).collect();
        if let Some(last) = notes.get_mut(room.saturating_sub(1)..).filter(|rest| rest.len() > 1) {
            last[0].push_span(Ink::Muted.text(" …"));
        }
        notes.truncate(room);

        let spare = area.height.saturating_sub(fixed_rows + columns(notes.len()));
        let called: Vec<_> = self.called.iter().map(|&seat| (seat, "")).collect();
        let fits = |names: &Line| Lettering::Large.fits(canvas, Size::new(area.width, spare), &names.to_string());
        let names =
            labels::roll_call(&table.raid.agents, &called).into_iter().find(fits).filter(|_| !called.is_empty());
        let name_rows = names.as_ref().map_or(0, |_| Lettering::Large.height());
        let mut area = area.middle(area.width, area.height - spare + name_rows + u16::from(spare > name_rows));
        Lettering::Large.draw(canvas, area.cut_top(name_rows), names.unwrap_or_default().centered());
        let mut top = area.cut_top(1);
        let clicks = prompt.map_or(Clicks::none(), |prompt @ (key, label, _)| {
            let place = if is_cramped { top.cut_right(width(key) + width(label) + 7) } else { area.cut_bottom(1) };
            dialog::prompts(canvas, place, self.ink, &[prompt])
        });
        canvas.centred(top, headline);
        canvas.lines(&mut area, notes.into_iter().map(Line::centered));
        clicks
    }
}

/// What the table should know, the most pressing first.
fn news(table: &PublicView, width: u16) -> Vec<Line<'static>> {
    let (raid, series) = (table.raid, table.series);
    let reopened = narrate::table::reopened(&raid.agents, &table.reopened);
    let stand_ins = narrate::table::stand_ins(&raid.agents, &table.stand_ins);
    // With phones its row goes to the seals, and each pad has it.
    let tally = (series.is_a_match() && !table.has_phones()).then(|| narrate::table::tally(series, raid));
    let [free, out_of_touch, moved] = news_of_phones(table);
    let news = [
        (Ink::Bad, narrate::table::late(&raid.agents, &table.late)),
        (Ink::Accent, free),
        (Ink::Bad, out_of_touch),
        (Ink::Accent, moved),
        (Ink::Accent, reopened),
        (Ink::Good, narrate::outlook::decision(raid)),
        (Ink::Good, narrate::table::new_board(raid).filter(|_| table.sealed.is_empty())),
        (Ink::Plain, stand_ins),
        (Ink::Plain, tally),
    ];
    let news = news.into_iter().filter_map(|(ink, words)| Some(wrap(ink.text(words?), width))).flatten();
    table.has_phones().then(|| roll(table, width)).into_iter().chain(news).collect()
}

/// Who has no phone, whose is out of touch, and which seat has moved.
fn news_of_phones(table: &PublicView) -> [Option<String>; 3] {
    let (Some(phones), agents) = (&table.phones, &table.raid.agents) else { return Default::default() };
    let names = |seats: Vec<usize>| (!seats.is_empty()).then(|| agents.names(seats));
    // A phone that has sealed and locked itself holds nobody up.
    let silent = table.unsealed().into_iter().filter(|&seat| phones.places[seat] == Place::OutOfTouch).collect();
    // The other lines say these already.
    let is_said = |news: &News| matches!(news, News::ToComputer(_) | News::Freed(_) | News::Left(_));
    [
        names(phones.seats(Place::Free)).map(|names| tr!("No phone yet: {names}. p shows the code.", names)),
        names(silent).map(|names| tr!("Out of touch: {names}. s can move a seat.", names)),
        phones.announcement.filter(|news| !is_said(news)).and_then(|news| words::news(agents, news)),
    ]
}

/// Every person, with a tick once they have sealed.
fn roll(table: &PublicView, width: u16) -> Line<'static> {
    let agents = &table.raid.agents;
    let with_names_of = |room: u16| -> Line {
        let entry = |seat: usize| match table.sealed.contains(&seat) {
            true => Ink::Seat(seat).chip(format!(" ✓ {} ", agents.short_name(seat, room.into()))),
            false => Ink::Seat(seat).bold(format!(" {} {} ", labels::mark(seat), agents.short_name(seat, room.into()))),
        };
        agents.humans().flat_map(|seat| [" ".into(), entry(seat)]).skip(1).collect()
    };
    Canvas::fitting(width, (1..=columns(agents.name_width())).rev().map(with_names_of))
}

fn draw_drapes(canvas: &mut Canvas, area: Rect, gap: Rect, ink: Ink) {
    const FOLD: [&str; 8] = ["▒", "▒", "░", "░", " ", "░", "░", "▒"];
    for Position { x, y } in area.positions().filter(|&place| !gap.contains(place)) {
        let from_edge = (x - area.x).min(area.right() - 1 - x);
        canvas.glyph(x, y, FOLD[usize::from(from_edge) % FOLD.len()], ink);
    }
}
