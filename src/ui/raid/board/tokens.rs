//! What stands on the board, and the forms that it can take.

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

use crate::raid::{Crew, Robot};
use crate::ui::kit::{Canvas, Cut, Ink, ease_out, width};
use crate::ui::widgets::art::{Sheet, Sprite};

/// All tokens on a board have the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Figures(Sheet),
    Counters,
    /// Counters with no margin, and names cut short.
    Tight,
}

impl Form {
    /// A robot as the key that sends it.
    pub(crate) fn counter(self, robot: Robot, ink: Ink) -> Span<'static> {
        ink.chip(if self == Self::Tight { robot.digit().to_string() } else { format!(" {} ", robot.digit()) })
    }
}

/// A label, or a figure over its label, at a place on the screen.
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
        let drawn = figure.map_or(Size::ZERO, Sprite::size);
        let size = Size::new(drawn.width.max(width(&label.content)), drawn.height + 1);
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
            let place = self.area.middle(figure.size().width, self.area.height);
            figure.draw(canvas, place.as_position(), Ink::Seat(self.seat));
        }
        canvas.centred({ self.area }.cut_bottom(1), self.label.clone());
    }
}

/// The robots of `crew` in `rooms`, if they fit.
pub(super) fn robots(rooms: &[Rect], seat: usize, crew: Crew, form: Form) -> Option<Vec<Token>> {
    let token = |robot: Robot| {
        let token = match form {
            Form::Figures(sheet) => Token::new(seat, Ink::Seat(seat).bold(robot), Some(sheet.sprite(robot as usize))),
            Form::Counters | Form::Tight => Token::new(seat, form.counter(robot, Ink::Seat(seat)), None),
        };
        Token { robot: Some(robot), ..token }
    };
    let with_gap = |gap| flow(rooms, gap, crew.robots().map(token).collect());
    with_gap(1).or_else(|| with_gap(0).filter(|_| form == Form::Tight))
}

/// The robots of `crew` as figures with their names, if they fit.
pub(crate) fn figures(area: Rect, seat: usize, crew: Crew, sheet: Sheet) -> Option<Vec<Token>> {
    robots(&[area], seat, crew, Form::Figures(sheet))
}

/// Places tokens in reading order, filling one room after another, if they all fit.
pub(super) fn flow(rooms: &[Rect], gap: u16, mut tokens: Vec<Token>) -> Option<Vec<Token>> {
    let (mut rooms, mut room, mut row) = (rooms.iter(), Rect::ZERO, Rect::ZERO);
    for token in &mut tokens {
        let Size { width, height } = token.area.as_size();
        if row.width < width {
            while room.width < width || room.height < height {
                room = *rooms.next()?;
            }
            row = room.cut_top(height);
        }
        token.area = row.cut_left(width);
        row.cut_left(gap);
    }
    Some(tokens)
}
