//! Setting up a raid: who plays, on which board, and for how long. It proposes the last table, and remembers this one.

mod picker;
mod preset;

use self::picker::Picker;
pub(crate) use self::picker::{Content, Entry};
pub(crate) use self::preset::{NewRaid, Preset};
use crate::narrate::outlook::hopeless_board;
use crate::play::Route;
use crate::play::raid::phones::Guests;
use crate::raid::{Board, Game, Level, MAX_SEATS, MIN_SEATS};
use crate::seats::{Agents, Name, NameError, Player, Roster, Series, Skill, with_default_names};
use crate::store::boards::Choice;
use crate::store::{Folders, Recent, RecentSeat};

#[derive(Clone, Default)]
pub(crate) struct Seat {
    /// As it was typed. Empty is the default name.
    pub(crate) name: String,
    pub(crate) bot: Option<Level>,
}

pub(crate) struct Setup {
    /// Its clock and its match are the ones chosen.
    pub(crate) preset: Preset,
    /// Those past `count` are kept, in case they are wanted back.
    pub(crate) seats: [Seat; MAX_SEATS],
    pub(crate) count: usize,
    /// Whether the seats were proposed from an earlier table.
    pub(crate) has_earlier_seats: bool,
    /// Whether the board was named on the command line.
    pub(crate) is_board_given: bool,
    last_goal: Option<u32>,
    picker: Picker,
    folders: Folders,
}

impl Setup {
    pub(crate) fn new(mut preset: Preset, folders: &Folders) -> Self {
        let (recent, board) = (Recent::load(folders).value, preset.board.take());
        let seats = preset.agents.as_ref().map_or(recent.seats.clone(), RecentSeat::all_of);
        let mut setup = Self {
            seats: Default::default(),
            count: MIN_SEATS,
            has_earlier_seats: !seats.is_empty(),
            is_board_given: board.is_some() && !preset.is_rematch,
            last_goal: recent.first_to.filter(|wins| Series::FIRST_TO.contains(wins)),
            picker: Picker::new(preset.deal(), folders),
            folders: folders.clone(),
            preset,
        };
        setup.take_seats(&seats);
        match (board, recent.picked_board()) {
            (Some(board), _) => setup.picker.pick(board),
            (None, Some(label)) => setup.picker.pick_named(&label),
            (None, None) => {}
        }
        setup
    }

    /// For a front end that shows the length of the match, or asks for it.
    pub(crate) fn propose_the_last_goal(&mut self) {
        let series = &mut self.preset.series;
        series.first_to = series.first_to.or(self.last_goal.filter(|_| !self.preset.is_rematch));
    }

    pub(crate) fn seat_all(&mut self, agents: &Agents) {
        self.take_seats(&RecentSeat::all_of(agents));
    }

    fn take_seats(&mut self, seats: &[RecentSeat]) {
        self.count = seats.len().clamp(MIN_SEATS, MAX_SEATS);
        for (seat, RecentSeat { name, bot }) in self.seats.iter_mut().zip(seats) {
            seat.name = name.parse::<Name>().map(|name| name.key().to_owned()).unwrap_or_default();
            seat.bot = bot.as_deref().and_then(|level| Level::named(level).ok());
        }
    }

    /// Each seat with its typed name, if that is usable, or else a default one.
    pub(crate) fn players(&self) -> Vec<Player<Level>> {
        let seats: Vec<_> = self.seats[..self.count].iter().map(|seat| (seat.name.parse().ok(), seat.bot)).collect();
        with_default_names(&seats)
    }

    pub(crate) fn agents(&self) -> Result<Agents, NameError> {
        Roster::new(self.players())
    }

    pub(crate) fn board_entry(&self) -> &Entry {
        self.picker.chosen()
    }

    pub(crate) fn board_choice(&self) -> Option<&Choice> {
        if let Content::Board(choice) = &self.board_entry().content { Some(choice) } else { None }
    }

    pub(crate) fn board(&self) -> Option<Board> {
        self.board_choice().map(|choice| choice.for_seats(self.count))
    }

    pub(crate) fn is_shuffled(&self) -> bool {
        self.board_choice().and_then(Choice::deal).is_some()
    }

    pub(crate) fn pick_board(&mut self, choice: Choice) {
        self.picker.pick(choice);
    }

    /// Puts a new shuffled board in place of this one.
    pub(crate) fn deal_another(&mut self) {
        self.board_choice().map(Choice::next).into_iter().for_each(|next| self.picker.pick(next));
    }

    /// `choose` is given the place of the chosen board, and how many there are.
    pub(crate) fn change_board(&mut self, choose: impl FnOnce(usize, usize) -> usize) {
        // The host may just have kept a board, or mended one.
        self.picker.read_folder(&self.folders);
        self.picker.change(choose);
    }

    /// That so many agents can complete no set on the board.
    pub(crate) fn warning(&self) -> Option<String> {
        hopeless_board(&Game::new(self.board()?, self.count).ok()?)
    }

    /// The way to the game, unless it lacks a board or two names look alike.
    pub(crate) fn start(&self) -> Option<Route> {
        let game = self.preset.game(self.board_choice()?, self.agents().ok()?).ok()?;
        let kept = |seat: &Seat| RecentSeat { name: seat.name.clone(), bot: seat.bot.map(|it| it.key().to_owned()) };
        let seats = self.seats[..self.count].iter().map(kept).collect();
        let board = (!self.is_shuffled()).then(|| self.board_entry().label.clone());
        Recent::note_table(&self.folders, board, seats, self.preset.series.first_to);
        let listen = self.preset.has_phones.then_some(self.preset.listen);
        Some(if self.preset.is_rematch {
            Route::NextGame(game.into())
        } else {
            Route::play_or_gather(game, listen, Guests::Anyone)
        })
    }
}
