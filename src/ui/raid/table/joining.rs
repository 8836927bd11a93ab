//! The screen on which phones find the table: the code, the link, and who has come.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::labels;
use crate::language::tr;
use crate::narrate;
use crate::pad::{Code, Pads};
use crate::play::raid::PublicView;
use crate::play::raid::phones::{PhonesView, Place, words};
use crate::raid::Robot;
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, wrap};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};
use crate::ui::widgets::{bars, dialog, markdown, qr};

/// The columns beside the code.
const NARROWEST_WORDS: u16 = 36;
const WIDEST_WORDS: u16 = 56;

pub(super) struct JoinScreen<'a> {
    pub(super) table: &'a PublicView<'a>,
    pub(super) phones: &'a PhonesView,
    pub(super) pads: &'a Pads,
    pub(super) is_overdue: bool,
}

impl JoinScreen<'_> {
    /// A click on the prompt gives `()`.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<()> {
        let (board, status) = (self.table.raid.game.board(), tr!("Joining"));
        let game = self.table.series.is_a_match().then(|| narrate::table::stage(self.table.series));
        let turn = Some(self.table.raid.game.turns().len() + 1).filter(|turn| (2..=board.turns()).contains(turn));
        let stage = turn.map(|turn| tr!("Turn {turn} of {turns}", turn, turns = board.turns())).or(game);
        bars::header(canvas, &mut area, &labels::title(), board.shown_name(), stage.unwrap_or_default(), status);
        let Ok(link) = self.pads.link() else {
            return self.draw_words(canvas, area.middle(WIDEST_WORDS, area.height.min(18)), false);
        };
        let room = Rect { width: area.width.saturating_sub(NARROWEST_WORDS + 4), height: area.height - 1, ..area };
        // In ASCII the code is twice as wide, and comes before the words.
        let code = Code::of(link).and_then(|code| qr::Picture::fitting(code, room, area, canvas.is_ascii));
        let size = code.as_ref().map(qr::Picture::size).unwrap_or_default();
        let words = area.width.saturating_sub(size.width + 5).min(WIDEST_WORDS);
        let words = if words < NARROWEST_WORDS { 0 } else { words + 3 };
        let mut block = area.middle(size.width + words, size.height.max(19) + 2);
        let link_row = Rect { x: area.x, width: area.width, ..block.cut_bottom(1) };
        canvas.centred(link_row, Ink::Accent.bold(link));
        if let Some(code) = &code {
            code.draw(canvas, block.cut_left(size.width).as_position());
        }
        block.cut_left(3);
        block.cut_bottom(u16::from(block.height > 19));
        self.draw_words(canvas, block, code.is_some())
    }

    fn draw_words(&self, canvas: &mut Canvas, mut area: Rect, has_a_code: bool) -> Clicks<()> {
        if area.is_empty() {
            return Clicks::none();
        }
        let (headline, advice) = self.advice(has_a_code);
        canvas.line(area.cut_top(2), headline);
        let label = if self.phones.is_gathering { tr!("start") } else { tr!("back to the game") };
        let clicks = dialog::prompts(canvas, area.cut_bottom(1), Ink::Accent, &[(tr!("Space"), label, ())]);
        let advice: Vec<Line> = advice.iter().flat_map(|it| wrap(markdown::inline(it), area.width)).collect();
        let room = area.height.saturating_sub(columns(advice.len()) + 1);
        self.draw_seats(canvas, &mut area, room);
        area.cut_top(u16::from(area.height > columns(advice.len())));
        canvas.lines(&mut area, advice);
        clicks
    }

    /// A headline, and paragraphs in Markdown.
    fn advice(&self, has_a_code: bool) -> (Line<'static>, Vec<String>) {
        let free = self.phones.seats(Place::Free);
        let fallback = self.phones.is_gathering && !free.is_empty();
        let fallback = fallback.then(|| tr!("Whoever has no phone at the start plays at the keyboard.").to_owned());
        if let Err(cause) = self.pads.link() {
            let advice = [text::sentence(cause), tr!("Join a Wi-Fi or a phone's hotspot, and press `Tab`.").to_owned()];
            return (
                Ink::Bad.bold(tr!("No phone can find the table")).into(),
                advice.into_iter().chain(fallback).collect(),
            );
        } else if self.is_overdue {
            let (address, addresses) = self.pads.address();
            let next = (addresses > 1)
                .then(|| tr!("`Tab` tries another address. This is {address} of {addresses}.", address, addresses));
            return (
                Ink::Accent.bold(tr!("No phone has come yet")).into(),
                self.pads.what_to_check().into_iter().chain(next).collect(),
            );
        }
        let how = match has_a_code {
            true => tr!("Point a phone's camera at the code, or type the link. It needs no app."),
            false => tr!("Type the link on a phone. The code to scan needs a larger window."),
        };
        let next = match self.phones.senior {
            _ if !self.phones.is_gathering => {
                Some(tr!("A phone asks for a seat, and you confirm that here.").to_owned())
            }
            Some(senior) if free.is_empty() => {
                Some(tr!("{name} can start on the phone.", name = self.table.raid.agents.name(senior)))
            }
            _ => fallback,
        };
        (Ink::Accent.bold(tr!("Join on your phone")).into(), [how.to_owned()].into_iter().chain(next).collect())
    }

    /// Cuts them off `area`. With `room` for it, each seat has its robot.
    fn draw_seats(&self, canvas: &mut Canvas, area: &mut Rect, room: u16) {
        let (agents, robot) = (&self.table.raid.agents, LARGE_ROBOTS.sprite(Robot::Thor1 as usize));
        let rows = [4, 2].into_iter().find(|rows| rows * columns(agents.len()) <= room).unwrap_or(1);
        for (seat, &place) in self.phones.places.iter().enumerate() {
            let mut row = area.cut_top(rows);
            let ink = if place == Place::Free { Ink::Faint } else { Ink::Seat(seat) };
            if rows == 4 {
                art::draw_row(
                    canvas,
                    row.cut_left(robot.size().width + 3).cut_left(robot.size().width).cut_top(3),
                    0,
                    &[(robot, ink)],
                );
                row.cut_top(1);
            }
            let state = match place {
                Place::Phone => Ink::Good.bold(format!("✓ {}", words::place(place))),
                Place::OutOfTouch => Ink::Bad.text(words::place(place)),
                Place::Computer | Place::Keyboard | Place::Free => Ink::Muted.text(words::place(place)),
            };
            row.cut_right(canvas.right(row, state).width + 1);
            canvas.line(row, labels::short_agent(agents, seat, row.width));
        }
    }
}
