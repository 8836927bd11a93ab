//! Robots as tokens, in the largest form that fits: drawn figures, counters, or bare marks.

use ratatui::layout::{Position, Rect, Size};

use super::super::labels::{self, digits};
use crate::raid::{Crew, Robot};
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, columns, ease_out};
use crate::ui::widgets::art::{LARGE_ROBOTS, SMALL_ROBOTS, Sheet};

/// One robot, or a side's robots together, at a place on the screen.
#[derive(Clone)]
pub(crate) struct Token {
    pub(crate) seat: usize,
    pub(crate) crew: Crew,
    pub(crate) area: Rect,
    label: String,
    look: Look,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Figure(Sheet, Robot),
    Counter,
    /// Not a robot: the strength of those before it.
    Strength,
}

impl Token {
    fn new(seat: usize, crew: Crew, label: String, look: Look) -> Self {
        let size = match look {
            Look::Figure(sheet, robot) => {
                let figure = sheet.sprite(robot as usize).size();
                Size::new(figure.width, figure.height + 1)
            }
            Look::Counter | Look::Strength => Size::new(columns(text::width(&label)), 1),
        };
        Self { seat, crew, area: Rect::from((Position::ORIGIN, size)), label, look }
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
        let (ink, mut area) = (Ink::Seat(self.seat), self.area);
        let label = match self.look {
            Look::Figure(sheet, robot) => {
                sheet.sprite(robot as usize).draw(canvas, area.as_position(), ink);
                ink.bold(&self.label)
            }
            Look::Counter => ink.chip(&self.label),
            Look::Strength => ink.bold(&self.label),
        };
        canvas.centred(area.cut_bottom(1), label);
    }
}

/// How robots may be shown.
#[derive(Clone, Copy)]
pub(crate) struct TokenStyle {
    /// Each token bears its owner's mark.
    pub(crate) marked: bool,
    /// Figures are welcome where they fit.
    pub(crate) drawn: bool,
}

/// Sets out the robots of `sides` in `area`.
pub(crate) fn arrange(area: Rect, sides: &[(usize, Crew)], TokenStyle { marked, drawn }: TokenStyle) -> Vec<Token> {
    let mark = |seat| if marked { labels::mark(seat) } else { "" };
    let singly = |make: &dyn Fn(usize, Robot) -> (String, Look)| -> Vec<Token> {
        let robots = sides.iter().flat_map(|&(seat, crew)| crew.robots().map(move |robot| (seat, robot)));
        let token = |(seat, robot)| {
            let (label, look) = make(seat, robot);
            Token::new(seat, Crew::default().with(robot), label, look)
        };
        robots.map(token).collect()
    };
    let together = |label: &dyn Fn(usize, Crew) -> String| -> Vec<Token> {
        sides.iter().map(|&(seat, crew)| Token::new(seat, crew, label(seat, crew), Look::Counter)).collect()
    };
    let counters = || singly(&|seat, robot| (format!("{:1}{} ", mark(seat), robot.digit()), Look::Counter));
    let stacks = |gap| together(&|seat, crew| format!("{}{}", mark(seat), digits(crew, gap)));
    let with_strength = |mut tokens: Vec<Token>| {
        if let &[(seat, crew)] = sides
            && crew.strength() > 0
            && !marked
        {
            tokens.push(Token::new(seat, Crew::default(), format!("▲{}", crew.strength()), Look::Strength));
        }
        tokens
    };

    let figures = |sheet| {
        let name = |robot: Robot| {
            if marked && sheet == SMALL_ROBOTS { robot.digit().to_string() } else { robot.to_string() }
        };
        flow(area, 1, singly(&|seat, robot| (mark(seat).to_owned() + &name(robot), Look::Figure(sheet, robot))))
    };

    [LARGE_ROBOTS, SMALL_ROBOTS]
        .into_iter()
        .filter(|_| drawn)
        .find_map(figures)
        .or_else(|| flow(area, 1, with_strength(counters())).filter(|_| !marked))
        .or_else(|| flow(area, 1, with_strength(stacks("·"))))
        .or_else(|| flow(area, 0, stacks("·")).filter(|_| !marked))
        .or_else(|| flow(area, 1, stacks("")))
        .or_else(|| flow(area, 0, stacks("")))
        .or_else(|| flow(area, 0, together(&|seat, _| labels::mark(seat).to_owned())))
        .unwrap_or_default()
}

/// Places tokens in reading order, if they all fit.
fn flow(mut area: Rect, gap: u16, mut tokens: Vec<Token>) -> Option<Vec<Token>> {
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
