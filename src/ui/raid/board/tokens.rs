//! One agent's robots as tokens, in the largest form that fits: drawn figures, or counters.

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

use super::super::labels::{STRENGTH, digits};
use crate::raid::{Crew, Robot};
use crate::ui::kit::{Canvas, Cut, Ink, ease_out, width};
use crate::ui::widgets::art::{LARGE_ROBOTS, SMALL_ROBOTS, Sheet, Sprite};

/// A label, a figure, or a figure over its label, at a place on the screen.
#[derive(Clone)]
pub(crate) struct Token {
    pub(crate) seat: usize,
    /// The robot that a click on it picks up.
    pub(crate) robot: Option<Robot>,
    pub(crate) area: Rect,
    label: Span<'static>,
    figure: Option<Sprite>,
}

impl Token {
    pub(super) fn new(seat: usize, label: Span<'static>, figure: Option<Sprite>) -> Self {
        let (drawn, words) = (figure.map_or(Size::ZERO, Sprite::size), width(&label.content));
        let size = Size::new(drawn.width.max(words), drawn.height + words.min(1));
        Self { seat, robot: None, area: Rect::from((Position::ORIGIN, size)), label, figure }
    }

    /// The token on its way here from `start`.
    pub(crate) fn in_flight(mut self, start: Position, progress: f32) -> Self {
        let between = |from: u16, to: u16| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * ease_out(progress)).round() as u16
        };
        (self.area.x, self.area.y) = (between(start.x, self.area.x), between(start.y, self.area.y));
        self
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        if let Some(figure) = self.figure {
            figure.draw(canvas, self.area.as_position(), Ink::Seat(self.seat));
        }
        canvas.centred({ self.area }.cut_bottom(1), self.label.clone());
    }
}

/// The robots of `crew` as figures with their names, if they fit.
pub(crate) fn figures(area: Rect, seat: usize, crew: Crew) -> Option<Vec<Token>> {
    let from = |sheet: Sheet| {
        let token = |robot: Robot| Token {
            robot: Some(robot),
            ..Token::new(seat, Ink::Seat(seat).bold(robot), Some(sheet.sprite(robot as usize)))
        };
        flow(area, 1, crew.robots().map(token).collect())
    };
    from(LARGE_ROBOTS).or_else(|| from(SMALL_ROBOTS))
}

/// The robots of `crew` as the keys that send them, and their strength if there is room.
pub(super) fn counters(area: Rect, seat: usize, crew: Crew) -> Vec<Token> {
    let ink = Ink::Seat(seat);
    let singly = crew
        .robots()
        .map(|robot| Token { robot: Some(robot), ..Token::new(seat, ink.chip(format!(" {} ", robot.digit())), None) });
    let stack = |gap| Token {
        robot: crew.first().filter(|_| crew.len() == 1),
        ..Token::new(seat, ink.chip(digits(crew, gap)), None)
    };
    let strength =
        (crew.strength() > 0).then(|| Token::new(seat, ink.bold(format!("{STRENGTH}{}", crew.strength())), None));
    flow(area, 1, singly.chain(strength.clone()).collect())
        .or_else(|| flow(area, 1, [stack("·")].into_iter().chain(strength).collect()))
        .or_else(|| flow(area, 0, vec![stack("·")]))
        .or_else(|| flow(area, 0, vec![stack("")]))
        .unwrap_or_default()
}

/// Places tokens in reading order, if they all fit.
pub(super) fn flow(mut area: Rect, gap: u16, mut tokens: Vec<Token>) -> Option<Vec<Token>> {
    let mut row = Rect::ZERO;
    for token in &mut tokens {
        let size = token.area.as_size();
        if row.width < size.width {
            row = area.cut_top(size.height);
        }
        token.area = row.cut_left(size.width);
        if token.area.as_size() != size {
            return None;
        }
        row.cut_left(gap);
    }
    Some(tokens)
}
