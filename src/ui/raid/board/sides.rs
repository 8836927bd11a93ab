//! The sides that met in a compartment, strongest first. Those in a fight get solid bands, and
//! figures where there is room. The rest get a quiet line.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::super::labels::{CARGO, STRENGTH, mark};
use super::tokens::{Token, flow};
use crate::language::tr;
use crate::narrate::division::setback_label;
use crate::raid::{Crew, Division, Robot};
use crate::seats::Agents;
use crate::text;
use crate::ui::kit::{Cut, Ink, columns};
use crate::ui::widgets::art::{LARGE_ROBOTS, SMALL_ROBOTS, Sheet};

/// How much is said of a side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Everything,
    Named,
    Worded,
    Signs,
    Packed,
    Least,
}

impl Detail {
    pub(crate) const ALL: [Self; 6] =
        [Self::Everything, Self::Named, Self::Worded, Self::Signs, Self::Packed, Self::Least];
}

#[derive(Clone, Copy)]
pub(crate) struct Sides<'a> {
    pub(crate) division: &'a Division,
    pub(crate) agents: &'a Agents,
    /// Whether the hauls are known.
    pub(crate) is_paid: bool,
}

impl Sides<'_> {
    /// Each side with its words, as "● Red ▲4 1 cargo tie" or "●▲4▣1=".
    pub(crate) fn labels(self, detail: Detail) -> Vec<(usize, String)> {
        self.division.by_strength().into_iter().map(|(seat, crew)| (seat, self.label(seat, crew, detail))).collect()
    }

    /// The same, without the spaces that line them up.
    pub(crate) fn plain_labels(self, detail: Detail) -> impl Iterator<Item = (usize, String)> {
        let plain = |(seat, words): (usize, String)| (seat, words.split_whitespace().collect::<Vec<_>>().join(" "));
        self.labels(detail).into_iter().map(plain)
    }

    fn label(self, seat: usize, crew: Crew, detail: Detail) -> String {
        let Self { division, agents, is_paid } = self;
        let (mark, strength, cargo) = (mark(seat), format!("{STRENGTH}{}", crew.strength()), crew.carriers());
        let (tie, equals) = if division.is_tied(seat) && division.is_a_fight() {
            (&*format!(" {}", tr!("tie")), "=")
        } else {
            ("", "")
        };
        let carriers = tr!("{cargo} cargo", cargo);
        let name_width = division.visitors().map(|(seat, _)| text::width(&agents.name(seat))).max().unwrap_or(0);
        let name = text::padded(&agents.name(seat), name_width);
        let taken = division.taken_by(seat);
        let haul = if taken > 0 { format!("+{taken}") } else { "0".to_owned() };
        let reason = division.setback(seat).map_or(String::new(), |it| format!(" {}", setback_label(it)));
        match (is_paid, detail) {
            (false, Detail::Everything) => format!("{mark} {name}  {strength}  {carriers} {tie}").trim_end().to_owned(),
            (false, Detail::Named) => format!("{mark} {name} {strength} {carriers}{tie}"),
            (false, Detail::Worded) => format!("{mark} {strength} {carriers}{tie}"),
            (false, Detail::Signs) => format!("{mark} {strength} {CARGO}{cargo}{tie}"),
            (false, Detail::Packed) => format!("{mark}{strength}{CARGO}{cargo}{equals}"),
            (false, Detail::Least) => format!("{mark}{strength}{equals}"),
            (true, Detail::Everything) => format!("{mark} {name} {strength} {haul:>3}{reason}"),
            (true, Detail::Named) => format!("{mark} {name} {strength} {haul:>3}{tie}"),
            (true, Detail::Worded) => format!("{mark} {strength} {haul:>3}{tie}"),
            (true, Detail::Signs) => format!("{mark} {strength} {haul:>3}"),
            (true, Detail::Packed) => format!("{mark} {haul}"),
            (true, Detail::Least) => format!("{mark}{taken}"),
        }
    }

    pub(crate) fn paint(self, seat: usize, words: String) -> Span<'static> {
        let is_solid = self.division.is_a_fight() && (!self.is_paid || self.division.taken_by(seat) > 0);
        if is_solid { Ink::Seat(seat).chip(words) } else { Ink::Seat(seat).text(words) }
    }

    /// A row for each side if they fit so, and else as much as fits.
    pub(super) fn arrange(self, mut area: Rect) -> Vec<Token> {
        let token = |(seat, words)| Token::new(seat, self.paint(seat, words), None);
        let count = columns(self.division.visitors().count());
        let room = usize::from(area.width);
        let fits = |labels: &Vec<(usize, String)>| labels.iter().all(|(_, words)| text::width(words) <= room);
        if let Some(labels) =
            Detail::ALL.into_iter().map(|it| self.labels(it)).find(fits).filter(|_| count <= area.height)
        {
            let mut tokens = self.champions(Rect { height: area.height - count, ..area }).unwrap_or_default();
            area.cut_top(tokens.iter().map(|it| it.area.bottom() - area.y).max().unwrap_or(0));
            let bands = labels.into_iter().map(|(seat, words)| token((seat, text::padded(&words, room))));
            tokens.extend(flow(area, 0, bands.collect()).unwrap_or_default());
            return tokens;
        }
        let marks = self.labels(Detail::Least).into_iter().map(|(seat, _)| (seat, mark(seat).to_owned())).collect();
        let [packed, least] = [Detail::Packed, Detail::Least].map(|detail| self.labels(detail));
        let untied = least.iter().map(|(seat, words)| (*seat, words.replace('=', ""))).collect();
        let forms = [(1, packed), (1, least.clone()), (0, least), (0, untied), (0, marks)];
        forms
            .into_iter()
            .find_map(|(gap, labels)| flow(area, gap, labels.into_iter().map(token).collect()))
            .unwrap_or_default()
    }

    /// Each side of a fight as its strongest robot.
    fn champions(self, area: Rect) -> Option<Vec<Token>> {
        let from = |sheet: Sheet| {
            let champion = |(seat, crew): (usize, Crew)| {
                let robot = crew.robots().max_by_key(|robot| robot.strength()).unwrap_or(Robot::Thor1);
                Token::new(seat, Span::default(), Some(sheet.sprite(robot as usize)))
            };
            flow(area, 1, self.division.by_strength().into_iter().map(champion).collect())
        };
        [LARGE_ROBOTS, SMALL_ROBOTS].into_iter().filter(|_| self.division.is_a_fight()).find_map(from)
    }
}
