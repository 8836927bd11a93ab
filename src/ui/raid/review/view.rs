//! Draws the review: the agents, the chosen one's better turn, and the chances.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::super::areas::LEAST_BOARD;
use super::super::board::{BoardView, Pieces, Reveal};
use super::super::chances::{self, Chart};
use super::super::labels;
use super::{Action, Review};
use crate::bots::advice::Lesson;
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::raid::ordinal;
use crate::narrate::review::Hindsight;
use crate::raid::Orders;
use crate::raid::Standing;
use crate::text::{self};
use crate::ui::kit::width;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, columns, is_roomy, wrap};
use crate::ui::widgets::{bars, list};

const LEAST_NAME: u16 = 8;

impl Review {
    fn hindsight(&self, seat: usize) -> Option<Hindsight<'_>> {
        Some(Hindsight { raid: &self.raid, seat, verdict: *self.verdicts.get(seat)? })
    }

    /// Whether the board has been asked for, in a window where it then hides the rest.
    pub(super) fn is_board_alone(&self, area: Rect) -> bool {
        self.prefers_board && self.verdict().lesson.is_some() && !is_roomy(area)
    }

    pub(super) fn draw_review(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<Action> {
        let (game, lesson) = (&self.raid.game, self.verdict().lesson);
        bars::header(canvas, &mut area, &labels::title(), game.board().shown_name(), "", tr!("Review"));
        let chart = Chart { chances: &self.chances, agents: &self.raid.agents, cursor: self.verdict().turn() };
        let beside = is_roomy(area).then(|| area.width - (area.width / 2).clamp(74, 90));
        let words = self.words(area.width - beside.unwrap_or(0) - 2);
        let (agents, whole) = (columns(game.seats()) + 2, area);
        let chart_rows = beside.map_or(0, |_| (chart.height() + 4).min(whole.height / 2).max(whole.height * 2 / 7));
        let mut top = area.cut_top((agents + columns(words.len())).max(chart_rows));
        let mut chart_frame = beside.map(|width| top.cut_right(width));
        let mut clicks = self.draw_agents(canvas, top.cut_top(agents));
        canvas.lines(&mut top.padded(1), words);

        if chart_frame.is_none() && area.height >= LEAST_BOARD + chart.height() + 3 {
            chart_frame = Some(area.cut_bottom(chart.height() + 2));
        }
        match (lesson, chart_frame) {
            (Some(lesson), Some(_)) => self.draw_board(canvas, area, lesson),
            (Some(lesson), None) if self.prefers_board => {
                // The board needs the room of the explanation, which has been read by now.
                let mut room = Rect { y: top.y, height: whole.bottom() - top.y, ..whole };
                canvas.widget(room, Clear);
                let changes = self.changes(room.width - 2);
                canvas.lines(&mut room.cut_top(columns(changes.len())).padded(1), changes);
                self.draw_board(canvas, room, lesson);
            }
            (None, _) | (_, None) => chart_frame = Some(area),
        }
        if let Some(frame) = chart_frame {
            let inside = canvas.panel(frame, chances::title());
            clicks.extend(chart.draw(canvas, inside).map(Action::Watch));
            if frame == area && lesson.is_some() {
                let offer = Line::from(vec![
                    Ink::Accent.bold("b"),
                    Ink::Muted.text(format!(" {}", tr!("the board of that turn"))),
                ]);
                clicks.add(canvas.title(frame, offer.right_aligned()), Action::SwapPicture);
            }
        }
        clicks
    }

    fn draw_agents(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<Action> {
        let mut clicks = Clicks::none();
        let (game, agents) = (&self.raid.game, &self.raid.agents);
        let mut rows = canvas.panel(frame, tr!("What there is to learn"));
        let headline = |seat| self.hindsight(seat).map_or("…".to_owned(), Hindsight::headline);
        let headlines: Vec<String> = (0..game.seats()).map(headline).collect();
        let widest = columns(headlines.iter().map(|it| text::width(it)).max().unwrap_or(0));
        let score = |it: Standing| format!("{}, {}", ordinal(it.place), count::sets(it.sets));
        let mut scores: Vec<String> = game.standings().into_iter().map(score).collect();
        if scores.iter().any(|it| LEAST_NAME + width(it) + widest + 7 > rows.width) {
            scores = game.standings().into_iter().map(|it| ordinal(it.place)).collect();
        }
        let score_width = scores.iter().map(width).max().unwrap_or(0) + 2;
        for (seat, score) in scores.iter().enumerate() {
            let mut row = rows.cut_top(1);
            clicks.add(row, Action::ChooseAgent(Step::To(seat)));
            list::pointer(canvas, &mut row, seat == self.cursor);
            let name = row.cut_left(
                columns(agents.name_width()).min(row.width.saturating_sub(widest + score_width + 3).max(LEAST_NAME))
                    + 3,
            );
            canvas.line(name, labels::short_agent(agents, seat, name.width.saturating_sub(1)));

            canvas.line(row.cut_left(score_width), Ink::Muted.text(score));
            canvas.line(row, text::shortened(&headlines[seat], row.width.into()));
        }
        clicks
    }

    /// The robots to move, as patches that catch the eye.
    fn changes(&self, width: u16) -> Vec<Line<'static>> {
        let changes = self.hindsight(self.cursor).map(Hindsight::changes).unwrap_or_default();
        let lines = changes.into_iter().map(|it| {
            let patch = Ink::Accent.chip(format!(" {} → {} ", it.robots, it.to));
            Line::from(vec![patch, Ink::Muted.text(format!(" {}", tr!("instead of {from}", from = it.from)))])
        });
        let mut rows: Vec<Line> = Vec::new();
        for line in lines {
            match rows.last_mut() {
                Some(row) if Canvas::width_of(row) + 2 + Canvas::width_of(&line) <= width => {
                    row.extend(["  ".into()].into_iter().chain(line));
                }
                _ => rows.push(line),
            }
        }
        rows
    }

    fn words(&self, width: u16) -> Vec<Line<'static>> {
        let Some(hindsight) = self.hindsight(self.cursor) else {
            return vec![Ink::Muted.text(tr!("Trying other orders in every turn…")).into()];
        };
        let remarks = hindsight.remarks().into_iter().flat_map(|it| wrap(it, width));
        self.changes(width).into_iter().chain(remarks).collect()
    }

    fn draw_board(&self, canvas: &mut Canvas, mut area: Rect, lesson: Lesson) {
        let (game, Lesson { turn, better, .. }) = (&self.raid.game, lesson);
        if area.height > LEAST_BOARD {
            let caption =
                tr!("Turn {turn} as it might have gone. ► marks where the changed robots go.", turn = turn + 1);
            canvas.line(area.cut_top(1).padded(1), Ink::Muted.text(caption));
        }
        let divisions = self.imagined(lesson).game.divisions(turn);
        let pieces = Pieces::Revealed { agents: &self.raid.agents, divisions: &divisions, reveal: Reveal::Met };
        let changed = better.changes_from(game.turns()[turn][self.cursor]);
        let marked = changed.fold(Orders::default(), |marked, robot| marked.with(robot, better.target(robot)));
        let stock = |id| game.state_after(turn).stock(id);
        BoardView { pieces, marked, ..BoardView::new(game.board(), &stock) }.draw_around(
            canvas,
            area,
            marked.placements().next().map(|(_, id)| id),
        );
    }
}
