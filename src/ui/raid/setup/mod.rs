//! Chooses the agents, the board, the clock, the tips and the length of the match.

mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::keep::{self, KeepBoard};
use super::labels::mark;
use crate::games::GameKind;
use crate::language::{tr, translated};
use crate::narrate::table::seat_kind;
use crate::play::Task;
use crate::play::raid::setup::{Content, Seat};
use crate::play::raid::{self, Preset};
use crate::raid::{Level, MAX_SEATS, MIN_SEATS};
use crate::seats::{Name, Skill};
use crate::spelling::{folded, is_same};
use crate::store::{Folders, boards, people};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Context, Edit, Effect, Ink, Key, Keymap, Screen, ScreenId, Step};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{Form, Text};

const CLOCK_SECONDS: [u64; 7] = [15, 30, 45, 60, 90, 120, 300];
const FIRST_TO: [u32; 7] = [1, 2, 3, 4, 5, 7, 10];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Item {
    Count,
    Name(usize),
    /// Whether the seat is a person's or a computer's.
    Kind(usize),
    Phones,
    Tips,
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
    TogglePhones,
    ChangeBoard(Step),
    DealAnother,
    AskToKeepBoard,
    KeepBoard(keep::Action),
    ChangeClock(Step),
    ToggleTips,
    ChangeMatch(Step),
    Start,
    Leave,
}

/// `usual` in order, with nothing and with what is `given`.
fn options<T: Ord>(usual: impl IntoIterator<Item = T>, given: Option<T>) -> Vec<Option<T>> {
    let mut options: Vec<_> = usual.into_iter().map(Some).chain([None, given]).collect();
    options.sort();
    options.dedup();
    options
}

pub(crate) struct Setup {
    choices: raid::Setup,
    /// The seats' names, as they are being typed.
    names: [Field; MAX_SEATS],
    clocks: Vec<Option<Duration>>,
    goals: Vec<Option<u32>>,
    /// The people who have played here, once they have been looked up.
    known: Vec<Name>,
    lookup: Task<Vec<Name>>,
    /// The steps to a board of one's own, once they have been asked for.
    how_to: Vec<String>,
    keeping: Option<KeepBoard>,
    focus: Item,
    folders: Folders,
}

impl Setup {
    pub(crate) fn new(preset: Preset, folders: Folders, cx: &Context) -> Self {
        let (mut choices, saves) = (raid::Setup::new(preset, &folders), folders.clone());
        choices.propose_the_last_goal();
        Self {
            names: choices.seats.each_ref().map(|seat| Field::new(&seat.name)),
            clocks: options(CLOCK_SECONDS.map(Duration::from_secs), choices.preset.clock),
            goals: options(FIRST_TO, choices.preset.series.first_to),
            known: Vec::new(),
            lookup: cx.workers.start(move |_| people::names(&saves)),
            how_to: Vec::new(),
            keeping: None,
            focus: Item::Start,
            choices,
            folders,
        }
    }

    /// The indexes of the known names that no other seat has.
    fn free_names(&self, seat: usize) -> Vec<usize> {
        let is_taken = |name: &Name| {
            (0..self.choices.count).any(|other| other != seat && is_same(self.names[other].text(), name.key()))
        };
        (0..self.known.len()).filter(|&index| !is_taken(&self.known[index])).collect()
    }

    /// The known name that goes on from what has been typed for `seat`.
    fn completion(&self, seat: usize) -> Option<usize> {
        let typed = self.names[seat].text();
        let free = Some(self.free_names(seat))
            .filter(|_| !typed.is_empty() && !self.known.iter().any(|name| name.key() == typed))?;
        free.into_iter().find(|&index| folded(self.known[index].key()).starts_with(&folded(typed)))
    }

    fn form(&self) -> Form<'_, Item, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        let change_count = |step: Step| {
            Action::SetCount(MIN_SEATS + step.around(self.choices.count - MIN_SEATS, MAX_SEATS - MIN_SEATS + 1))
        };
        form.choice(Item::Count, tr!("Agents"), self.choices.count, change_count);
        for (seat, player) in self.choices.players().into_iter().enumerate() {
            let ink = Ink::Seat(seat);
            let on_edit = Box::new(move |edit| Action::EditName(seat, edit));
            let placeholder = self.completion(seat).map_or(&player.name, |index| &self.known[index]);
            let name = Text { field: &self.names[seat], placeholder: placeholder.to_string(), ink, on_edit };
            form.text(Item::Name(seat), ink.bold(format!("     {}", mark(seat))), name);
            form.beside(Item::Kind(seat), seat_kind(player.bot), |step| Action::ChangeKind(seat, step));
        }
        // A table that is open keeps its phones, and shows its own code.
        if !self.choices.preset.is_rematch {
            let orders = if self.choices.preset.has_phones {
                tr!("on phones, all at once")
            } else {
                tr!("at the keyboard, in turn")
            };
            form.choice(Item::Phones, tr!("Orders"), orders, |_| Action::TogglePhones);
        }
        let tips = if self.choices.preset.is_help_off { tr!("off") } else { tr!("on") };
        form.choice(Item::Tips, tr!("Tips"), tips, |_| Action::ToggleTips);
        form.choice(
            Item::Board,
            tr!("Board"),
            translated(Some("board"), &self.choices.board_entry().label),
            Action::ChangeBoard,
        );
        let clock = self
            .choices
            .preset
            .clock
            .map_or(tr!("clock" => "none").to_owned(), |clock| tr!("{time} a turn", time = text::seconds(clock)));
        form.choice(Item::Clock, tr!("Clock"), clock, Action::ChangeClock);
        let goal = self.choices.preset.series.first_to.map(|wins| tr!("first to {n} win" | "first to {n} wins" % wins));
        form.choice(Item::Match, tr!("Match"), goal.unwrap_or(tr!("open-ended").to_owned()), Action::ChangeMatch);
        form.button(Item::Start, tr!("Start the raid"), Action::Start, change_count);
        form
    }
}

impl Screen for Setup {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        if let Some(keeping) = &self.keeping {
            return keeping.keys().map(Action::KeepBoard);
        }
        let counts = (MIN_SEATS..=MAX_SEATS).map(|count| (count as u8, Action::SetCount(count)));
        let keys = self.form().keys(ScreenId::Setup(GameKind::Raid), |keys| {
            keys.digits(counts, tr!("agents"), tr!("Set the number of agents")).when(
                self.choices.is_shuffled(),
                |keys| {
                    let keys = keys.letter(' ', Action::DealAnother, "", tr!("Deal another board"));
                    KeepBoard::key(keys, Action::AskToKeepBoard, "")
                },
            )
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
            Action::SetCount(count) => self.choices.count = count,
            Action::EditName(seat, edit) => {
                self.focus = Item::Name(seat);
                self.names[seat].edit(edit, Name::fits);
                self.choices.seats[seat].name = self.names[seat].text().to_owned();
            }
            Action::Seat(seat, index) => {
                let name = self.known[index].key();
                (self.names[seat], self.choices.seats[seat]) =
                    (Field::new(name), Seat { name: name.to_owned(), bot: None });
            }
            Action::ChangeKind(seat, step) => {
                self.choices.seats[seat].bot = step.among(&Level::seat_kinds(), self.choices.seats[seat].bot)
            }
            Action::TogglePhones => self.choices.preset.has_phones ^= true,
            Action::ChangeBoard(step) => {
                self.choices.change_board(|chosen, boards| step.around(chosen, boards));
                if let Content::HowToMakeOne = self.choices.board_entry().content {
                    self.how_to = boards::how_to_make_one(&self.folders);
                }
            }
            Action::DealAnother => self.choices.deal_another(),
            Action::AskToKeepBoard => self.keeping = self.choices.board().map(|it| KeepBoard::new(&it, &self.folders)),
            Action::KeepBoard(action) => {
                self.keeping.take_if(|keeping| keeping.update(action));
            }
            Action::ToggleTips => self.choices.preset.is_help_off ^= true,
            Action::ChangeClock(step) => {
                self.choices.preset.clock = step.among(&self.clocks, self.choices.preset.clock)
            }
            Action::ChangeMatch(step) => {
                self.choices.preset.series.first_to = step.among(&self.goals, self.choices.preset.series.first_to)
            }
            Action::Start if self.choices.board().is_none() => self.focus = Item::Board,
            Action::Start => cx.effects.extend(self.choices.start().map(Effect::Replace)),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Action> {
        let clicks = self.draw_all(canvas, area);
        self.keeping.as_ref().map_or(clicks, |keeping| keeping.draw(canvas, area).map(Action::KeepBoard))
    }

    fn tick(&mut self, _cx: &mut Context) {
        self.known.extend(self.lookup.take().into_iter().flatten());
    }
}
