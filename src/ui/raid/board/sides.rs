//! The sides that met in a compartment, by name and strongest first.

use ratatui::layout::Rect;

use super::tokens::{Form, Token, flow};
use super::view::Reveal;
use crate::raid::{Crew, Division, Robot};
use crate::seats::Agents;
use crate::text::with_figure;
use crate::ui::kit::Ink;

/// The widths that a name is tried in.
const GOOD_NAMES: [usize; 3] = [22, 8, 6];
const SHORT_NAMES: [usize; 3] = [5, 4, 3];

#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    pub(super) division: &'a Division,
    pub(super) agents: &'a Agents,
    pub(super) reveal: Reveal,
}

impl Sides<'_> {
    /// The fullest tokens that fit in `rooms`. In the tight form names are cut to three letters, then those who took
    /// nothing give way to an ellipsis, and only then do the hauls go.
    pub(super) fn arrange(self, rooms: &[Rect], form: Form) -> Option<Vec<Token>> {
        let (sides, is_paid) = (self.division.by_strength(), self.reveal == Reveal::Paid);
        let with = |letters: usize, has_hauls: bool, gap: u16| {
            flow(rooms, gap, sides.iter().map(|&side| self.token(side, form, letters, has_hauls)).collect())
        };
        let good = GOOD_NAMES.into_iter().find_map(|letters| with(letters, is_paid, 1));
        if form != Form::Tight {
            return good;
        }
        let short = |has_hauls| SHORT_NAMES.into_iter().find_map(|letters| with(letters, has_hauls, 1));
        let takers_alone = || {
            let takers = sides.iter().filter(|&&(seat, _)| is_paid && self.division.taken_by(seat) > 0);
            let mut tokens: Vec<_> = takers.map(|&side| self.token(side, form, 3, true)).collect();
            let is_telling = (1..sides.len()).contains(&tokens.len());
            tokens.push(Token::new(0, Ink::Muted.text("…"), None));
            flow(rooms, 1, tokens).filter(|_| is_telling)
        };
        let names_alone = || short(false).or_else(|| with(3, false, 0)).or_else(|| with(1, false, 0));
        good.or_else(|| short(is_paid)).or_else(takers_alone).or_else(names_alone)
    }

    /// A side is solid while it has a part in a fight. Its figure is its strongest robot.
    fn token(self, (seat, crew): (usize, Crew), form: Form, letters: usize, has_haul: bool) -> Token {
        let (name, taken) = (self.agents.abbreviation(seat, letters), self.division.taken_by(seat));
        let space = if form == Form::Tight && SHORT_NAMES.contains(&letters) { "" } else { " " };
        let words = if has_haul { with_figure(&name, &format!("{space}+{taken}")) } else { name };
        let is_solid = match self.reveal {
            Reveal::Arriving => true,
            Reveal::Met => self.division.is_a_fight(),
            Reveal::Paid => self.division.is_a_fight() && taken > 0,
        };
        let strongest = crew.robots().max_by_key(|robot| robot.strength()).unwrap_or(Robot::Thor1);
        let figure = if let Form::Figures(sheet) = form { Some(sheet.sprite(strongest as usize)) } else { None };
        Token::new(seat, if is_solid { Ink::Seat(seat).chip(words) } else { Ink::Seat(seat).text(words) }, figure)
    }
}
