//! Draws the set-up: the form, notes on the line that has the focus, and the board.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::super::board::BoardView;
use super::super::labels;
use super::{Action, Item, Setup};
use crate::language::{tr, translated};
use crate::narrate::count;
use crate::narrate::raid::recipe;
use crate::narrate::table::stage;
use crate::play::raid::setup::Content;
use crate::raid::{Board, Robot};
use crate::store::boards;
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, is_roomy, wrap};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};
use crate::ui::widgets::form::Spacing;
use crate::ui::widgets::{bars, dialog};

const FORM_WIDTH: u16 = 45;
/// The rows of the form with up to four seats.
const FORM_ROWS: u16 = 10;
const SPACING: Spacing = Spacing { label_width: 7, gap: 0 };

impl Setup {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<Action> {
        let status = if self.choices.preset.series.played > 0 {
            stage(&self.choices.preset.series)
        } else {
            tr!("Set-up").to_owned()
        };
        bars::header(canvas, &mut area, &labels::title(), "", "", status);
        let is_roomy = is_roomy(area);
        let mut notes = area.cut_top(if is_roomy { FORM_ROWS + 6 } else { FORM_ROWS });
        self.draw_board(canvas, area);
        let form = self.form();
        if !is_roomy {
            let (mut rows, button) = (notes.cut_left(FORM_WIDTH).padded(1), notes.cut_bottom(1));
            // More seats send the last rows over to the button, since the board can spare none.
            let mut overflow = notes.cut_bottom(columns(form.height()).saturating_sub(FORM_ROWS));
            let mut clicks = self.draw_notes(canvas, notes);
            clicks.extend(form.draw_rows(canvas, &mut rows, SPACING, 0));
            clicks.extend(form.draw_rows(canvas, &mut overflow, SPACING, FORM_ROWS.into()));
            clicks.extend(form.draw_button(canvas, button));
            return clicks;
        }
        let mut table = canvas.panel(notes.cut_left(notes.width * 13 / 20), tr!("The table"));
        let mut clicks = self.draw_notes(canvas, notes);
        clicks.extend(form.draw(canvas, table.cut_left(FORM_WIDTH), SPACING));
        let crews: Vec<_> =
            (0..self.choices.count).map(|seat| (LARGE_ROBOTS.sprite(Robot::Thor1 as usize), Ink::Seat(seat))).collect();
        for (rank, place) in crews.chunks(3).zip([table.cut_top(6), table]) {
            art::draw_row(canvas, place, 3, rank);
        }
        clicks
    }

    fn draw_board(&self, canvas: &mut Canvas, area: Rect) {
        let (title, paragraphs) = match &self.choices.board_entry().content {
            Content::Board(choice) => {
                let board = &choice.for_seats(self.choices.count);
                BoardView::new(board, &|id| board.compartment(id).map_or(0, |it| it.stock)).draw(canvas, area);
                return;
            }
            Content::Damaged(cause) => (tr!("This board cannot be used"), vec![Ink::Bad.text(cause)]),
            Content::HowToMakeOne => {
                let ink = |index| if index == 1 { Ink::Accent } else { Ink::Plain };
                let steps = self.how_to.iter().enumerate().map(|(index, step)| ink(index).text(step));
                (
                    tr!("A board of your own"),
                    steps.chain([Ink::Muted.text(tr!("Then press ← here to find it in this list."))]).collect(),
                )
            }
        };
        let mut inside = canvas.panel(area, title);
        for paragraph in paragraphs {
            inside.cut_top(1);
            canvas.paragraph(&mut inside, paragraph);
        }
    }

    fn draw_notes(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<Action> {
        let twins = self
            .choices
            .agents()
            .err()
            .map(|error| Ink::Bad.bold(tr!("{error} Change one of the names.", error = text::sentence(error))));
        let (title, notes) = match (self.focus, &self.choices.board_entry().content) {
            (Item::Name(seat) | Item::Kind(seat), _) if twins.is_none() && !self.free_names(seat).is_empty() => {
                return self.draw_known(canvas, frame, seat);
            }
            (Item::Phones, _) => (tr!("Phones"), phone_notes()),
            (Item::Clock, _) => {
                let rule = tr!("When an agent's time runs out, their orders are sealed as they stand.");
                (tr!("Clock"), vec![Ink::Plain.text(rule)])
            }
            (Item::Match, _) => (tr!("The match"), self.match_notes()),
            (Item::Tips, _) => {
                let rule = tr!("A tip suggests orders and gives its reasons. The reveal tells who had one.");
                let off = tr!("Nobody gets a tip in this game, or in the rest of its match.");
                (tr!("Tips"), vec![Ink::Plain.text(if self.choices.preset.is_help_off { off } else { rule })])
            }
            (_, Content::Board(choice)) => (
                tr!("The board"),
                self.board_notes(&choice.for_seats(self.choices.count), frame.height < FORM_ROWS - 1),
            ),
            (_, Content::Damaged(_) | Content::HowToMakeOne) => {
                (tr!("The board"), vec![Ink::Muted.text(tr!("Choose a board to start."))])
            }
        };
        let mut area = canvas.panel(frame, title);
        let mut lines: Vec<Line> = twins.into_iter().chain(notes).flat_map(|note| wrap(note, area.width)).collect();
        if lines.len() > area.height.into() {
            lines.truncate(area.height.into());
            canvas.title({ frame }.cut_bottom(1), Line::from(Ink::Muted.text("…")).right_aligned());
        }
        canvas.lines(&mut area, lines);
        // Other rows have notes of their own here, or take these keys as letters.
        if self.choices.is_shuffled() && matches!(self.focus, Item::Count | Item::Board | Item::Start) {
            let ways =
                [(tr!("Space"), tr!("another"), Action::DealAnother), ("b", tr!("keep"), Action::AskToKeepBoard)];
            return dialog::prompts(canvas, { frame }.cut_bottom(1), Ink::Good, &ways);
        }
        Clicks::none()
    }

    fn board_notes(&self, board: &Board, is_cramped: bool) -> Vec<Span<'static>> {
        if self.choices.is_shuffled() {
            // At a full table the form takes the rows that the resources' whole names would need.
            let short =
                || board.recipe().iter().map(|(it, units)| it.short_amount(units)).collect::<Vec<_>>().join(", ");
            let recipe = tr!("A set is {recipe}.", recipe = if is_cramped { short() } else { recipe(board) });
            return vec![Ink::Good.text(board.shown_description()), Ink::Plain.text(recipe)];
        }
        let (best, agents) = (boards::recommended(self.choices.count), self.choices.count);
        let advice = match self.choices.warning() {
            Some(warning) => Ink::Bad.bold(warning),
            None if self.choices.board_entry().label == best => Ink::Good.text(tr!("Suits {agents} agents.", agents)),
            None if !self.choices.board_entry().is_built_in => Ink::Plain.bold(text::excerpt(board.shown_name(), 60)),
            None => Ink::Accent.text(tr!(
                "For {agents} agents, try {best}.",
                agents,
                best = translated(Some("board"), best)
            )),
        };
        let facts = tr!("{turns}. A set is {recipe}.", turns = count::turns(board.turns()), recipe = recipe(board));
        vec![advice, Ink::Plain.text(facts), Ink::Muted.text(text::excerpt(&board.shown_description(), 600))]
    }

    fn match_notes(&self) -> Vec<Span<'static>> {
        let series = &self.choices.preset.series;
        let rule = match series.first_to {
            Some(wins) => {
                tr!("The champion is whoever is alone in front with at least {n} win."
                    | "The champion is whoever is alone in front with at least {n} wins." % wins)
            }
            None => tr!("Play again as often as you like. The standings keep a tally of wins.").to_owned(),
        };
        let wins: Vec<String> = series.wins.iter().map(|(name, wins)| format!("{name} {wins}")).collect();
        let tally = (!wins.is_empty())
            .then(|| Ink::Muted.text(tr!("Wins so far, which stay with these names: {wins}.", wins = wins.join(", "))));
        [Ink::Plain.text(rule)].into_iter().chain(tally).collect()
    }

    /// The people who could take `seat`. A click seats one.
    fn draw_known(&self, canvas: &mut Canvas, frame: Rect, seat: usize) -> Clicks<Action> {
        let (mut area, mut clicks) = (canvas.panel(frame, tr!("Played here before")), Clicks::none());
        canvas.line(area.cut_bottom(1), Ink::Muted.text(tr!("Type a letter, then Tab.")));
        let mut row = area.cut_top(1);
        for index in self.free_names(seat) {
            let name = &self.known[index];
            if usize::from(row.width) < text::width(name.shown()) {
                row = area.cut_top(1);
            }
            let ink = if self.completion(seat) == Some(index) { Ink::Accent } else { Ink::Plain };
            let place = canvas.line(row, ink.bold(name));
            clicks.add(place, Action::Seat(seat, index));
            row.cut_left(place.width + 2);
        }
        clicks
    }
}

fn phone_notes() -> Vec<Span<'static>> {
    vec![
        Ink::Plain
            .text(tr!("Each person scans a code and plans on their own phone. It needs no app, only the same Wi-Fi.")),
        Ink::Muted.text(tr!("It is not encrypted, so use a network that you trust.")),
    ]
}
