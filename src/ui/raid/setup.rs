//! Chooses the agents, the board and the clock.

use std::time::Duration;

use ratatui::layout::Rect;

use super::board::BoardView;
use super::labels::{self, mark};
use crate::narrate::raid::recipe;
use crate::player::{Name, NameError, Roster, Skill};
use crate::raid::{Agents, Board, Level, MAX_SEATS, MIN_SEATS, Raid, Robot, with_default_names};
use crate::store::{Folders, RaidSave, Recent, RecentSeat, Save, boards};
use crate::text::counted;
use crate::ui::kit::{
    Action, Canvas, Context, Cut, Effect, Ink, Keymap, RaidPreset, Route, Rulebook, Screen, is_roomy,
};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::Form;
use crate::ui::widgets::{bars, list};

const KINDS: [Option<Level>; 4] = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];
const CLOCK_SECONDS: [u64; 7] = [15, 30, 45, 60, 90, 120, 300];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Count,
    Seat(usize),
    Board,
    Clock,
    Start,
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
    focus: Row,
    folders: Folders,
}

impl Setup {
    pub(crate) fn new(preset: RaidPreset, folders: Folders) -> Self {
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
            focus: Row::Start,
        }
    }

    fn rows(&self) -> Vec<Row> {
        [Row::Count]
            .into_iter()
            .chain((0..self.count).map(Row::Seat))
            .chain([Row::Board, Row::Clock, Row::Start])
            .collect()
    }

    /// Each seat's typed name, if it has a usable one, and its level.
    fn chosen(&self) -> Vec<(Option<Name>, Option<Level>)> {
        self.seats[..self.count].iter().map(|seat| (seat.name.text().parse().ok(), seat.bot)).collect()
    }

    fn agents(&self) -> Result<Agents, NameError> {
        Roster::new(with_default_names(&self.chosen()))
    }

    fn change(&mut self, action: Action) {
        match self.focus {
            Row::Count | Row::Start => {
                self.count = MIN_SEATS + list::turned(self.count - MIN_SEATS, MAX_SEATS - MIN_SEATS + 1, action)
            }
            Row::Seat(seat) => self.seats[seat].bot = list::cycled(&KINDS, self.seats[seat].bot, action),
            Row::Board => self.board = list::turned(self.board, self.boards.len(), action),
            Row::Clock => self.clock = list::cycled(&self.clocks, self.clock, action),
        }
    }

    fn start(&self, cx: &mut Context) {
        if let Some(raid) =
            self.agents().ok().and_then(|agents| Raid::new(self.boards[self.board].clone(), agents).ok())
        {
            Recent::note_table(
                &self.folders,
                raid.game.board().name(),
                self.seats[..self.count].iter().map(RecentSeat::from).collect(),
            );
            cx.ask(Effect::Replace(Route::play(Save::Raid(RaidSave::new(raid, self.seed, self.clock)))));
        }
    }

    fn draw_form(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows();
        let focus = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        let mut form = Form { area, label_width: 6, focus, spacing: 0 };
        let names = with_default_names(&self.chosen());
        for (index, row) in rows.into_iter().enumerate() {
            match row {
                Row::Count => form.choice_row(canvas, index, "Agents", &self.count.to_string()),
                Row::Seat(seat) => {
                    let ink = Ink::Seat(seat);
                    let mut room = form.row(canvas, index, ink.bold(format!("     {}", mark(seat))));
                    room.cut_left(2);
                    canvas.line(
                        room.cut_left(17),
                        self.seats[seat].name.line(Name::MAX_WIDTH + 1, &names[seat].name, ink, index == focus),
                    );
                    form.choice(
                        canvas,
                        room,
                        index,
                        &self.seats[seat].bot.map_or("person".to_owned(), |level| format!("{level} bot")),
                    );
                }
                Row::Board => form.choice_row(canvas, index, "Board", self.boards[self.board].name()),
                Row::Clock => {
                    let time = self.clock.map(|clock| counted(clock.as_secs(), "second") + " a turn");
                    form.choice_row(canvas, index, "Clock", time.as_deref().unwrap_or("none"));
                }
                Row::Start => {
                    form.gap();
                    form.button_row(canvas, index, "Start the raid");
                }
            }
        }
    }

    fn draw_notes(&self, canvas: &mut Canvas, mut area: Rect) {
        let board = &self.boards[self.board];
        if let Err(error) = self.agents() {
            canvas.paragraph(
                &mut area,
                Ink::Bad.bold(crate::text::capitalised(&format!("{error}. Change one of the names."))),
            );
        }
        let facts = format!("{}. A set is {}.", counted(board.turns(), "turn"), recipe(board));
        canvas.paragraph(&mut area, facts);
        let (best, agents) = (boards::recommended(self.count), self.count);
        let advice = if board.name() == best {
            Ink::Good.text(format!("Recommended for {agents} agents."))
        } else {
            Ink::Accent.text(format!("For {agents} agents, try {best}."))
        };
        canvas.paragraph(&mut area, advice);
        canvas.paragraph(&mut area, Ink::Muted.text(crate::text::excerpt(board.description(), 600)));
    }
}

impl Screen for Setup {
    fn keys(&self, _now: Duration) -> Keymap {
        let keys = Keymap::new("Set-up", Rulebook::Raid);
        let keys = match self.focus {
            Row::Seat(_) => keys.enter("next", "Go to the next line; type to change the name").typing(),
            _ => keys.enter("start", "Start the raid").digits(2..=6, "agents", "Set the number of agents"),
        };
        Form::keys(keys).escape("menu", "Back to the menu")
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let rows = self.rows();
        match (action, self.focus) {
            (Action::Up | Action::Down, _) => self.focus = list::cycled(&rows, self.focus, action),
            (Action::Left | Action::Right, _) => self.change(action),
            (Action::Digit(count), _) => self.count = count.into(),
            (Action::Edit(edit), Row::Seat(seat)) => self.seats[seat].name.edit(edit, Name::MAX_WIDTH),
            (Action::Confirm, Row::Seat(_)) => self.focus = list::cycled(&rows, self.focus, Action::Down),
            (Action::Confirm, _) => self.start(cx),
            (Action::Pick(index), _) => match rows[index] {
                Row::Start => self.start(cx),
                row if row == self.focus => self.change(Action::Right),
                row => self.focus = row,
            },
            (Action::Back, _) => cx.ask(Effect::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) {
        bars::header(canvas, &mut area, labels::TITLE, "", "", "Set-up");
        let board = &self.boards[self.board];
        let (form, notes) = if is_roomy(area) {
            let mut top = area.cut_top(14);
            let mut table = canvas.panel(top.cut_left(top.width * 13 / 20), "The table");
            let form = table.cut_left(44).middle(44, 11);
            let crews: Vec<_> =
                (0..self.count).map(|seat| (LARGE_ROBOTS.sprite(Robot::Thor1 as usize), Ink::Seat(seat))).collect();
            for (rank, place) in crews.chunks(3).zip([table.cut_top(6), table]) {
                art::draw_row(canvas, place, 3, rank);
            }
            (form, canvas.panel(top, "The board"))
        } else {
            let mut top = area.cut_top(10);
            (top.cut_left(44).padded(1), canvas.panel(top, "The board"))
        };
        self.draw_form(canvas, form);
        self.draw_notes(canvas, notes);
        BoardView::new(board, &|id| board.compartment(id).map_or(0, |it| it.stock)).draw(canvas, area);
    }
}
