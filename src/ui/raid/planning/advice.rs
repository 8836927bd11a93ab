//! What the planning screen tells an agent about their own draft.

use ratatui::text::Line;

use super::super::labels;
use crate::language::{tr, tr_template};
use crate::narrate::draft::{self, Advice, Tone};
use crate::narrate::raid::recipe;
use crate::narrate::{count, outlook, table};
use crate::play::raid::SeatView;
use crate::raid::{CompartmentId, Forecast, Guess, Orders};
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Ink, sentence};

/// The lines for `rows` rows, the most pressing first. Those that are too many take turns in the last row.
pub(super) fn lines(raid: &Raid, seat: SeatView, cursor: CompartmentId, rows: u16, width: u16) -> Vec<Line<'static>> {
    let game = &raid.game;
    let Some(advice) = Advice::new(game, seat.draft, cursor) else { return Vec::new() };
    let is_warning = advice.tone == Tone::Bad && !seat.draft.crew(Some(cursor)).is_empty();
    let past = (!game.turns().is_empty()).then(|| rivals(raid, seat.seat, cursor, width));
    // The board and the tray say most of it too.
    let here = (is_warning || past.is_none() || rows > 2).then(|| here(advice, cursor, width));
    let prospects = match seat.draft == Orders::default() {
        // The scoreboard says it too.
        true if here.iter().chain(&past).count() >= rows.into() => Vec::new(),
        true => {
            let recipe = Line::from(Ink::Muted.text(tr!("A set is {recipe}.", recipe = recipe(game.board()))));
            let has_room = here.iter().chain(&past).count() + 2 <= rows.into() && Canvas::width_of(&recipe) <= width;
            // At the start the two say the same.
            let is_news = !game.turns().is_empty() || !has_room;
            is_news.then(|| needs(raid, seat.seat, width)).into_iter().chain(has_room.then_some(recipe)).collect()
        }
        false => game.forecasts(seat.seat, seat.draft).into_iter().map(|it| forecast(it, width)).collect(),
    };
    let twist = table::new_board(raid).filter(|_| seat.draft == Orders::default()).map(|it| Ink::Good.text(it).into());
    here.into_iter().chain(past).chain(twist).chain(prospects).collect()
}

/// What the agent's robots can do at `id`.
fn here(Advice { template, arguments, tone, mut endings }: Advice, id: CompartmentId, width: u16) -> Line<'static> {
    let styled = |(name, value): (&'static str, String)| match name {
        "loot" => (name, Ink::Loot(id.resource()).bold(value).into()),
        _ => (name, value.into()),
    };
    let lift = sentence(template.into(), &arguments.map(styled));
    endings.extend((tone == Tone::Untried).then(|| tr!("Press 1 to 8 to send a robot here.").to_owned()));
    let ink = match tone {
        Tone::Untried => Ink::Muted,
        Tone::Plain => Ink::Plain,
        Tone::Good => Ink::Good,
        Tone::Bad => Ink::Bad,
    };
    let whole = |ending| lift.iter().cloned().chain([" ".into(), ink.text(ending)]).collect::<Line>();
    Canvas::fitting(width, endings.into_iter().map(whole).chain([lift.clone()]))
}

/// Who else was at `id` in the last turn, and how strong.
fn rivals(raid: &Raid, seat: usize, id: CompartmentId, width: u16) -> Line<'static> {
    let rivals = raid.game.last_rivals(seat, id).into_iter();
    let strengths: Vec<_> = rivals.map(|(rival, strength)| (rival, format!(" {strength}"))).collect();
    if strengths.is_empty() {
        return Ink::Muted.text(tr!("No rival came here last turn.")).into();
    }
    let template = || Ink::Muted.text(tr_template!("Rivals' strength here last turn: {rivals}"));
    let forms = labels::roll_call(&raid.agents, &strengths).into_iter();
    Canvas::fitting(width, forms.map(|rivals| sentence(template(), &[("rivals", rivals)])))
}

/// What the next set lacks, or why there will be none.
fn needs(raid: &Raid, seat: usize, width: u16) -> Line<'static> {
    match outlook::fate(raid, seat) {
        Some(fate) => Canvas::fitting(width, fate.map(|words| Ink::Accent.text(words))),
        None => Canvas::fitting(width, draft::needs(&raid.game, seat).map(|needs| Ink::Muted.text(needs))),
    }
}

fn forecast(Forecast { guess, haul, new_sets }: Forecast, width: u16) -> Line<'static> {
    let amounts = haul.iter().flat_map(|(resource, units)| {
        let ink = if units == 0 { Ink::Muted } else { Ink::Loot(resource) };
        [Ink::Muted.text(", "), ink.text(resource.short_amount(units))]
    });
    let sets = Ink::Plain.bold(count::new_sets(new_sets));
    let parts = [("haul", amounts.skip(1).collect()), ("sets", sets.into())];
    let templates: &[&str] = match guess {
        Guess::NoRivals => &[tr_template!("With no rivals: {haul} → {sets}")],
        Guess::RivalsRepeat => &[
            tr_template!("If rivals repeat their last turn: {haul} → {sets}"),
            tr_template!("If rivals repeat: {haul} → {sets}"),
        ],
    };
    Canvas::fitting(width, templates.iter().map(|template| sentence(Ink::Muted.text(template), &parts)))
}
