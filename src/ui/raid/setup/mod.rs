//! Chooses the agents, the board, the clock and the length of the match.

mod picker;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::picker::{Content, Picker};
use super::labels::mark;
use crate::games::GameKind;
use crate::language::{tr, translated};
use crate::narrate::table::seat_kind;
use crate::play::Task;
use crate::play::raid::Preset;
use crate::player::{Name, NameError, Roster, Skill, looks_same};
use crate::raid::{Agents, Level, MAX_SEATS, MIN_SEATS, with_default_names};
use crate::store::{Folders, Recent, RecentSeat, Save, boards, people};
use crate::text::{self};
use crate::ui::kit::{Canvas, Clicks, Context, Edit, Effect, Ink, Key, Keymap, Route, Screen, ScreenId, Step};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{Form, Text};

const CLOCK_SECONDS: [u64; 7] = [15, 30, 45, 60, 90, 120, 300];
const FIRST_TO: [u32; 6] = [2, 3, 4, 5, 7, 10];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Item {
    Count,
    Name(usize),
    /// Whether the seat is a person's or a computer's.
    Kind(usize),
    Board,
    Clock,
    Match,
    Start,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Focus(Item),
    SetCount(usize),
    EditName(usize, Edit),
    /// Gives a seat the known name with this index.
    Seat(usize, usize),
    ChangeKind(usize, Step),
    ChangeBoard(Step),
    ChangeClock(Step),
    ChangeMatch(Step),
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
        let name = recent.name.parse::<Name>().map(|name| Field::new(name.key())).unwrap_or_default();
        Self { name, bot: recent.bot.as_deref().and_then(|level| Level::named(level).ok()) }
    }
}

impl From<&Seat> for RecentSeat {
    fn from(seat: &Seat) -> Self {
        Self { name: seat.name.text().to_owned(), bot: seat.bot.map(|level| level.key().to_owned()) }
    }
}

/// `usual` in order, with nothing and with what is `given`.
fn options<T: Ord>(usual: impl IntoIterator<Item = T>, given: Option<T>) -> Vec<Option<T>> {
    let mut options: Vec<_> = usual.into_iter().map(Some).chain([None, given]).collect();
    options.sort();
    options.dedup();
    options
}

pub(crate) struct Setup {
    /// Its clock and its match are those on the form.
    preset: Preset,
    seats: [Seat; MAX_SEATS],
    count: usize,
    picker: Picker,
    clocks: Vec<Option<Duration>>,
    goals: Vec<Option<u32>>,
    /// The people who have played here, once they have been looked up.
    known: Vec<Name>,
    lookup: Task<Vec<Name>>,
    /// The steps to a board of one's own, once they have been asked for.
    how_to: Vec<String>,
    focus: Item,
    folders: Folders,
}

impl Setup {
    pub(crate) fn new(mut preset: Preset, folders: Folders, cx: &Context) -> Self {
        let recent = Recent::load(&folders).value;
        let seats = preset.agents.as_ref().map_or(recent.seats.clone(), RecentSeat::all_of);
        let (count, mut picker) = (seats.len().clamp(MIN_SEATS, MAX_SEATS), Picker::new(&folders));
        let is_asked_for = preset.board.is_some() && !preset.is_rematch;
        match (preset.board.take(), recent.picked_board()) {
            (Some(board), _) => picker.pick(board),
            (None, Some(label)) => picker.pick_named(&label),
            (None, None) => {}
        }
        if !is_asked_for {
            picker.forget_if_usual(count);
        }
        let saves = folders.clone();
        Self {
            seats: std::array::from_fn(|seat| seats.get(seat).map(Seat::from).unwrap_or_default()),
            count,
            picker,
            clocks: options(CLOCK_SECONDS.map(Duration::from_secs), preset.clock),
            goals: options(FIRST_TO, preset.series.first_to),
            known: Vec::new(),
            lookup: cx.workers.start(move |_| people::names(&saves)),
            how_to: Vec::new(),
            focus: Item::Start,
            preset,
            folders,
        }
    }

    /// The indexes of the known names that no other seat has.
    fn free_names(&self, seat: usize) -> Vec<usize> {
        let is_taken = |name: &Name| {
            (0..self.count).any(|other| other != seat && looks_same(self.seats[other].name.text(), name.key()))
        };
        (0..self.known.len()).filter(|&index| !is_taken(&self.known[index])).collect()
    }

    /// The known name that goes on from what has been typed for `seat`.
    fn completion(&self, seat: usize) -> Option<usize> {
        let typed = self.seats[seat].name.text();
        let free = Some(self.free_names(seat))
            .filter(|_| !typed.is_empty() && !self.known.iter().any(|name| name.key() == typed))?;
        free.into_iter().find(|&index| self.known[index].key().to_lowercase().starts_with(&typed.to_lowercase()))
    }

    /// Each seat's typed name, if it has a usable one, and its level.
    fn chosen(&self) -> Vec<(Option<Name>, Option<Level>)> {
        self.seats[..self.count].iter().map(|seat| (seat.name.text().parse().ok(), seat.bot)).collect()
    }

    fn agents(&self) -> Result<Agents, NameError> {
        Roster::new(with_default_names(&self.chosen()))
    }

    fn start(&mut self, cx: &mut Context) {
        let Content::Board(board) = &self.picker.chosen(self.count).content else { return self.focus = Item::Board };
        let Some(game) = self.agents().ok().and_then(|agents| self.preset.game(board.clone(), agents).ok()) else {
            return;
        };
        let seats = self.seats[..self.count].iter().map(RecentSeat::from).collect();
        Recent::note_table(&self.folders, self.picker.picked().map(|entry| entry.label.clone()), seats);
        // The last game's table has waited behind this screen, and now gives way too.
        cx.effects.extend(self.preset.is_rematch.then_some(Effect::Close));
        cx.ask(Effect::Replace(Route::play(Save::Raid(game))));
    }

    fn form(&self) -> Form<'_, Item, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        let change_count =
            |step: Step| Action::SetCount(MIN_SEATS + step.around(self.count - MIN_SEATS, MAX_SEATS - MIN_SEATS + 1));
        form.choice(Item::Count, tr!("Agents"), self.count, change_count);
        for (seat, player) in with_default_names(&self.chosen()).into_iter().enumerate() {
            let ink = Ink::Seat(seat);
            let on_edit = Box::new(move |edit| Action::EditName(seat, edit));
            let placeholder = self.completion(seat).map_or(&player.name, |index| &self.known[index]);
            let name = Text { field: &self.seats[seat].name, placeholder: placeholder.to_string(), ink, on_edit };
            form.text(Item::Name(seat), ink.bold(format!("     {}", mark(seat))), name);
            // The kinds lie in a row to the right of the name, so Left leads back to it.
            form.beside(Item::Kind(seat), seat_kind(player.bot), |step| match (step, player.bot) {
                (Step::Previous, None) => Action::Focus(Item::Name(seat)),
                _ => Action::ChangeKind(seat, step),
            });
        }
        form.choice(
            Item::Board,
            tr!("Board"),
            translated(Some("board"), &self.picker.chosen(self.count).label),
            Action::ChangeBoard,
        );
        let clock = self
            .preset
            .clock
            .map_or(tr!("clock" => "none").to_owned(), |clock| tr!("{time} a turn", time = text::seconds(clock)));
        form.choice(Item::Clock, tr!("Clock"), clock, Action::ChangeClock);
        let goal = self.preset.series.first_to.map(|wins| tr!("first to {n} win" | "first to {n} wins" % wins));
        form.choice(Item::Match, tr!("Match"), goal.unwrap_or(tr!("open-ended").to_owned()), Action::ChangeMatch);
        form.button(Item::Start, tr!("Start the raid"), Action::Start, change_count);
        form
    }
}

impl Screen for Setup {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        let counts = (MIN_SEATS..=MAX_SEATS).map(|count| (count as u8, Action::SetCount(count)));
        let keys = self.form().keys(ScreenId::Setup(GameKind::Raid), |keys| {
            keys.digits(counts, tr!("agents"), tr!("Set the number of agents"))
        });
        let keys = if let Item::Name(seat) = self.focus {
            match self.completion(seat) {
                Some(index) => keys.first(
                    Key::Tab,
                    Action::Seat(seat, index),
                    tr!("complete"),
                    tr!("Take the name that is proposed"),
                ),
                None => keys.key(
                    Key::Tab,
                    Action::Focus(Item::Kind(seat)),
                    tr!("person or bot"),
                    tr!("Choose who plays this seat"),
                ),
            }
        } else {
            keys
        };
        keys.escape(Action::Leave, tr!("back"), tr!("Leave the set-up"))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Focus(item) => self.focus = item,
            Action::SetCount(count) => self.count = count,
            Action::EditName(seat, edit) => {
                self.focus = Item::Name(seat);
                self.seats[seat].name.edit(edit, Name::fits);
            }
            Action::Seat(seat, index) => {
                self.seats[seat] = Seat { name: Field::new(self.known[index].key()), bot: None }
            }
            Action::ChangeKind(seat, step) => {
                self.seats[seat].bot = step.among(&Level::seat_kinds(), self.seats[seat].bot)
            }
            Action::ChangeBoard(step) => {
                if !self.picker.chosen(self.count).is_built_in {
                    self.picker.read_folder(&self.folders);
                }
                self.picker.change(step, self.count);
                if let Content::HowToMakeOne = self.picker.chosen(self.count).content {
                    self.how_to = boards::how_to_make_one(&self.folders);
                }
            }
            Action::ChangeClock(step) => self.preset.clock = step.among(&self.clocks, self.preset.clock),
            Action::ChangeMatch(step) => {
                self.preset.series.first_to = step.among(&self.goals, self.preset.series.first_to)
            }
            Action::Start => self.start(cx),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Action> {
        self.draw_all(canvas, area)
    }

    fn tick(&mut self, _cx: &mut Context) {
        self.known.extend(self.lookup.take().into_iter().flatten());
    }
}
