//! Lays out the reveal and the division. The board stays where it was, until a fight takes the stage.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::super::areas::Areas;
use super::super::board::{BoardLayout, BoardView, Pieces, Reveal};
use super::super::labels;
use super::super::scoreboard::Scoreboard;
use super::panel;
use super::script::{Act, Cue, Part, Scene, Script};
use super::shipment::Shipment;
use super::stage::Stage;
use crate::language::tr;
use crate::seats::{Note, Raid};
use crate::ui::kit::{Canvas, Cut, Ink};
use crate::ui::widgets::gauge;
use crate::ui::widgets::lettering::Lettering;

/// Draws the turn at `cue`, in `area` under the header.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, raid: &Raid, script: &Script, cue: Cue) {
    let areas = Areas::new(raid, area);
    let (holdings, before) = (script.holdings(cue), script.holdings_before(cue.scene));
    let is_paying = matches!(cue.scene, Scene::Together | Scene::Fight(_, Act::Tier(_, Part::Take)));
    let mut scoreboard = Scoreboard::after(raid, script.turn);
    (scoreboard.holdings, scoreboard.arrival) = (&holdings, is_paying.then_some((&before[..], cue.rest)));
    scoreboard.focus = cue.arriving(raid.agents.len());
    scoreboard.draw(canvas, areas.scoreboard);

    if let Scene::Fight(index, act) = cue.scene {
        let stage = Stage { raid, script, index, division: &script.divisions[index], act, cue };
        return panel::draw(canvas, &stage, areas.board.union(areas.desk));
    }
    let (captions, headline) = headline(raid, script, cue);
    let (mut desk, room) = (areas.desk, areas.desk.width.saturating_sub(4));
    gauge::progress(canvas, desk.row(0), cue.elapsed, Ink::Faint);
    // What flies between the board and the scoreboard passes behind the words.
    draw_board(canvas, areas, raid, script, cue, &scoreboard.bars(canvas, areas.scoreboard));
    let caption = Canvas::fitting(room, captions.into_iter().map(|it| Ink::Plain.bold(it))).centered();
    let caption = canvas.title(desk.cut_top(1), caption);
    canvas.focus(caption);
    Lettering::draw_largest(
        canvas,
        desk.middle(room, Lettering::Large.height()),
        Canvas::fitting(room, headline).centered(),
    );
}

/// What is said under the board: a caption and the names that it leads to, each from its fullest form.
fn headline(raid: &Raid, script: &Script, cue: Cue) -> (Vec<String>, Vec<Line<'static>>) {
    let (agents, fights) = (&raid.agents, script.fights());
    if let Some(seat) = cue.arriving(agents.len()) {
        let caption = match raid.notes.has(script.turn, seat, Note::Tip) {
            true => tr!("The signal! After asking for a tip, here come the robots of"),
            false => tr!("The signal! Here come the robots of"),
        };
        return (vec![caption.to_owned()], labels::roll_call(agents, &[(seat, "")]));
    } else if cue.scene == Scene::Together {
        let chosen = script.divisions.iter().find(|it| Some(it.id()) == cue.chosen);
        let hauls = chosen.map(|it| labels::roll_call(agents, &labels::hauls(it)));
        let none = tr!("No fight in {n} compartment" | "No fight in {n} compartments" % script.first_fight);
        return (
            vec![tr!("{none}: each side takes what it can.", none), format!("{none}.")],
            hauls.unwrap_or_default(),
        );
    }
    let Some(largest) = script.busiest().filter(|it| it.is_a_fight()) else {
        let is_still = script.divisions.is_empty();
        let words = if is_still { tr!("Every robot has stayed at home.") } else { tr!("No fights this turn.") };
        return (vec![words.to_owned()], Vec::new());
    };
    let (loot, id) = (largest.resource().amount(largest.stock), largest.id());
    let caption = match fights.len() {
        1 => tr!("One fight, for {loot} in {id}:", loot, id),
        count => tr!(
            "{n} fight! The busiest is for {loot} in {id}:" | "{n} fights! The busiest is for {loot} in {id}:" % count,
            loot,
            id
        ),
    };
    let sides: Vec<_> = largest.visitors().map(|(seat, _)| (seat, "")).collect();
    (vec![caption, format!("{id}:")], labels::roll_call(agents, &sides))
}

/// Draws the board's pages one after another. Robots fly in from their owner's `bars`, and loot flies out to them.
fn draw_board(canvas: &mut Canvas, areas: Areas, raid: &Raid, script: &Script, cue: Cue, bars: &[[Position; 5]]) {
    let (layout, seats) = (BoardLayout::new(raid.game.board(), areas.board), raid.agents.len());
    let page = ((cue.elapsed * layout.pages() as f32) as usize).min(layout.pages() - 1);
    let page = cue.chosen.map_or(page, |id| layout.page_of(id));
    let reveal = if cue.arriving(seats).is_some() { Reveal::Arriving } else { Reveal::Met };
    let pieces = Pieces::Revealed { agents: &raid.agents, divisions: &script.divisions, reveal };
    let stock = |id| script.stock(&raid.game, cue, id);
    let view = BoardView { pieces, cursor: cue.chosen, ..BoardView::new(raid.game.board(), &stock) };
    for token in view.draw_page(canvas, &layout, page).tokens {
        let (seat, flown) = (token.seat, cue.flown(token.seat, seats));
        if flown > 0.0 {
            token.in_flight(bars[seat][0], flown).draw(canvas);
        }
    }
    let paid_together = script.divisions[..script.first_fight].iter().filter(|_| cue.scene == Scene::Together);
    for division in paid_together.filter(|it| layout.page_of(it.id()) == page) {
        let (from, resource) = (layout.place_of(division.id()).middle(1, 1), division.resource());
        for (seat, _) in division.visitors() {
            let to = bars[seat][resource as usize];
            for way in (Shipment { units: division.taken_by(seat), progress: cue.motion }).under_way() {
                let between = |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * way) as u16;
                canvas.glyph(between(from.x, to.x), between(from.y, to.y), "■", Ink::Loot(resource));
            }
        }
    }
}

impl Script {
    /// "Reveal" or "Fight 3 of 7", for the header.
    pub(crate) fn status(&self, cue: Cue) -> String {
        match cue.scene {
            Scene::Reveal => tr!("Reveal").to_owned(),
            Scene::Together => tr!("Division").to_owned(),
            Scene::Fight(index, _) => {
                tr!("Fight {fight} of {fights}", fight = index - self.first_fight + 1, fights = self.fights().len())
            }
            Scene::End => tr!("Summary").to_owned(),
        }
    }
}
