//! Chooses the agents, the board and the clock.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::board::BoardView;
use super::labels::{self, mark};
use crate::games::GameKind;
use crate::narrate::raid::recipe;
use crate::play::raid::Preset;
use crate::player::{Name, NameError, Roster, Skill};
use crate::raid::{Agents, Board, Level, MAX_SEATS, MIN_SEATS, Robot, with_default_names};
use crate::store::{Folders, Recent, RecentSeat, boards};
use crate::text::{self, counted};
use crate::ui::kit::{
    Canvas, Clicks, Context, Cut, Edit, Effect, Ink, Key, Keymap, Route, Screen, ScreenId, Step, is_roomy,
};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};
use crate::ui::widgets::bars;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{Form, Spacing, Text};

const KINDS: [Option<Level>; 4] = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];
const FORM_WIDTH: u16 = 44;
const CLOCK_SECONDS: [u64; 7] = [15, 30, 45, 60, 90, 120, 300];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Item {
    Count,
    Name(usize),
    /// Whether the seat is a person's or a computer's.
    Kind(usize),
    Board,
    Clock,
    Start,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Focus(Item),
    SetCount(usize),
    EditName(usize, Edit),
    ChangeKind(usize, Step),
    ChangeBoard(Step),
    ChangeClock(Step),
    Start,
    Leave,
}

#[derive(Clone, Default)]
struct Seat {
    /// Empty for the default name.
    name: Field,
    bot: Option<Level>,
}

impl From<&RecentSeat> for Seat {
    fn from(recent: &RecentSeat) -> Self {
        let name = recent.name.parse::<Name>().map(|name| Field::new(&*name)).unwrap_or_default();
        Self { name, bot: recent.bot.as_deref().and_then(|level| Level::named(level).ok()) }
    }
}

impl From<&Seat> for RecentSeat {
    fn from(seat: &Seat) -> Self {
        Self { name: seat.name.text().to_owned(), bot: seat.bot.map(|level| level.key().to_owned()) }
    }
}

pub(crate) struct Setup {
    seats: [Seat; MAX_SEATS],
    count: usize,
    boards: Vec<Board>,
    board: usize,
    clocks: Vec<Option<Duration>>,
    clock: Option<Duration>,
    seed: Option<u64>,
    focus: Item,
    folders: Folders,
}

impl Setup {
    pub(crate) fn new(preset: Preset, folders: Folders) -> Self {
        let recent = Recent::load(&folders).value;
        let mut boards: Vec<Board> = boards::built_in().collect();
        boards.extend(preset.board.clone().filter(|board| !boards.contains(board)));
        let mut clocks: Vec<_> =
            CLOCK_SECONDS.map(Duration::from_secs).map(Some).into_iter().chain([None, preset.clock]).collect();
        clocks.sort();
        clocks.dedup();
        let is_wanted = |board: &Board| {
            preset.board.as_ref().map_or(recent.board.as_deref() == Some(board.name()), |it| it == board)
        };
        Self {
            seats: std::array::from_fn(|seat| recent.seats.get(seat).map(Seat::from).unwrap_or_default()),
            count: recent.seats.len().clamp(MIN_SEATS, MAX_SEATS),
            board: boards.iter().position(is_wanted).unwrap_or(0),
            folders,
            boards,
            clocks,
            clock: preset.clock,
            seed: preset.seed,
            focus: Item::Start,
        }
    }

    /// Each seat's typed name, if it has a usable one, and its level.
    fn chosen(&self) -> Vec<(Option<Name>, Option<Level>)> {
        self.seats[..self.count].iter().map(|seat| (seat.name.text().parse().ok(), seat.bot)).collect()
    }

    fn agents(&self) -> Result<Agents, NameError> {
        Roster::new(with_default_names(&self.chosen()))
    }

    fn start(&self, cx: &mut Context) {
        let (board, preset) = (&self.boards[self.board], Preset { board: None, seed: self.seed, clock: self.clock });
        if let Some(game) = self.agents().ok().and_then(|agents| preset.game(board.clone(), agents).ok()) {
            Recent::note_table(
                &self.folders,
                board.name(),
                self.seats[..self.count].iter().map(RecentSeat::from).collect(),
            );
            cx.ask(Effect::Replace(Route::play(game)));
        }
    }

    fn form(&self) -> Form<'_, Item, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        let change_count =
            |step: Step| Action::SetCount(MIN_SEATS + step.around(self.count - MIN_SEATS, MAX_SEATS - MIN_SEATS + 1));
        form.choice(Item::Count, "Agents", self.count, change_count);
        for (seat, player) in with_default_names(&self.chosen()).into_iter().enumerate() {
            let ink = Ink::Seat(seat);
            let on_edit = Box::new(move |edit| Action::EditName(seat, edit));
            let name = Text { field: &self.seats[seat].name, placeholder: player.name.to_string(), ink, on_edit };
            form.text(Item::Name(seat), ink.bold(format!("     {}", mark(seat))), name);
            let kind = player.bot.map_or("person".to_owned(), |level| format!("{level} bot"));
            // The kinds lie in a row to the right of the name, so Left leads back to it.
            form.beside(Item::Kind(seat), kind, |step| match (step, player.bot) {
                (Step::Previous, None) => Action::Focus(Item::Name(seat)),
                _ => Action::ChangeKind(seat, step),
            });
        }
        form.choice(Item::Board, "Board", self.boards[self.board].name(), Action::ChangeBoard);
        let clock = self.clock.map_or("none".to_owned(), |clock| format!("{} a turn", text::seconds(clock)));
        form.choice(Item::Clock, "Clock", clock, Action::ChangeClock);
        form.button(Item::Start, "Start the raid", Action::Start, change_count);
        form
    }

    fn draw_notes(&self, canvas: &mut Canvas, mut area: Rect) {
        let board = &self.boards[self.board];
        if let Err(error) = self.agents() {
            canvas.paragraph(&mut area, Ink::Bad.bold(format!("{} Change one of the names.", text::sentence(error))));
        }
        let facts = format!("{}. A set is {}.", counted(board.turns(), "turn", "turns"), recipe(board));
        canvas.paragraph(&mut area, facts);
        let (best, agents) = (boards::recommended(self.count), self.count);
        let advice = if board.name() == best {
            Ink::Good.text(format!("Recommended for {agents} agents."))
        } else {
            Ink::Accent.text(format!("For {agents} agents, try {best}."))
        };
        canvas.paragraph(&mut area, advice);
        canvas.paragraph(&mut area, Ink::Muted.text(text::excerpt(board.description(), 600)));
    }
}

impl Screen for Setup {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        let counts = (MIN_SEATS..=MAX_SEATS).map(|count| (count as u8, Action::SetCount(count)));
        let keys = self
            .form()
            .keys(ScreenId::Setup(GameKind::Raid), |keys| keys.digits(counts, "agents", "Set the number of agents"));
        let keys = if let Item::Name(seat) = self.focus {
            keys.key(Key::Tab, Action::Focus(Item::Kind(seat)), "person or bot", "Choose who plays this seat")
        } else {
            keys
        };
        keys.escape(Action::Leave, "menu", "Back to the menu")
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Focus(item) => self.focus = item,
            Action::SetCount(count) => self.count = count,
            Action::EditName(seat, edit) => {
                self.focus = Item::Name(seat);
                self.seats[seat].name.edit(edit, Name::fits);
            }
            Action::ChangeKind(seat, step) => self.seats[seat].bot = step.among(&KINDS, self.seats[seat].bot),
            Action::ChangeBoard(step) => self.board = step.around(self.board, self.boards.len()),
            Action::ChangeClock(step) => self.clock = step.among(&self.clocks, self.clock),
            Action::Start => self.start(cx),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) -> Clicks<Action> {
        bars::header(canvas, &mut area, &labels::title(), "", "", "Set-up");
        let (board, is_roomy) = (&self.boards[self.board], is_roomy(area));
        let [top, picture] = area.layout(&Layout::vertical([Length(if is_roomy { 14 } else { 10 }), Fill(1)]));
        let [table, notes] =
            top.layout(&Layout::horizontal([Length(if is_roomy { top.width * 13 / 20 } else { FORM_WIDTH }), Fill(1)]));
        let form = if is_roomy {
            let mut table = canvas.panel(table, "The table");
            let form = table.cut_left(FORM_WIDTH).middle(FORM_WIDTH, 11);
            let crews: Vec<_> =
                (0..self.count).map(|seat| (LARGE_ROBOTS.sprite(Robot::Thor1 as usize), Ink::Seat(seat))).collect();
            for (rank, place) in crews.chunks(3).zip([table.cut_top(6), table]) {
                art::draw_row(canvas, place, 3, rank);
            }
            form
        } else {
            table.padded(1)
        };
        let notes = canvas.panel(notes, "The board");
        self.draw_notes(canvas, notes);
        BoardView::new(board, &|id| board.compartment(id).map_or(0, |it| it.stock)).draw(canvas, picture);
        self.form().draw(canvas, form, Spacing { label_width: 6, gap: 0 })
    }
}
