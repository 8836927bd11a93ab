//! A table that is served on a thread of its own, with a clock of the tests' own.

use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::Phone;
use crate::pad::{Pads, parse_listen};
use crate::play::raid::phones::{Guests, HostCommand};
use crate::play::raid::{Curtains, Event, Medium, News, Preset, Refusal};
use crate::play::{SavedGame, Table, TaskQueue, Workers};
use crate::seats::parse_agents;
use crate::store::boards::Choice;
use crate::store::{Folders, boards};

pub(super) struct State {
    pub(super) curtains: Curtains,
    pub(super) pads: Option<Pads>,
    pub(super) now: Duration,
    /// While this is so, nothing is written in the background.
    pub(super) is_disk_stuck: bool,
    news: Vec<News>,
    tasks: TaskQueue,
}

impl State {
    fn tick(&mut self) {
        let Some(pads) = &mut self.pads else { return };
        pads.serve(&mut self.curtains, self.now);
        // One round starts a task, and the next finds it done.
        for _ in 0..3 {
            self.curtains.tick(self.now);
            if !self.is_disk_stuck {
                self.tasks.finish_all();
            }
        }
        pads.publish(&self.curtains, self.now);
        let news = |event| if let Event::Phones(news) = event { Some(news) } else { None };
        self.news.extend(self.curtains.take_events().into_iter().filter_map(news));
    }
}

pub(super) struct Room {
    state: Arc<Mutex<State>>,
    pub(super) link: String,
    pub(super) home: TempDir,
}

impl Room {
    pub(super) fn new(players: &str, clock: Option<u64>, guests: Guests) -> Self {
        Self::on(&Choice::Fixed(boards::built_in_board("duel").unwrap()), players, clock, guests)
    }

    pub(super) fn on(board: &Choice, players: &str, clock: Option<u64>, guests: Guests) -> Self {
        let preset = Preset { seed: Some(1), clock: clock.map(Duration::from_secs), ..Preset::default() };
        Self::with(preset.game(board, parse_agents(players).unwrap()).unwrap().into(), guests)
    }

    pub(super) fn with(game: SavedGame, guests: Guests) -> Self {
        let (home, (wake, wakings)) = (TempDir::new().unwrap(), mpsc::channel());
        let tasks = TaskQueue::new(move || _ = wake.send(()));
        let workers = Workers::Queued(tasks.clone());
        let Table::Raid(mut curtains) = Table::open(game, &Folders::under(home.path()), &workers, Medium::Screens)
        else {
            panic!("not a raid")
        };
        let pads = Pads::open(&mut curtains, parse_listen("127.0.0.1:0").unwrap(), Some(guests), &workers);
        let (link, (now, is_disk_stuck, news)) = (pads.link().unwrap().to_owned(), Default::default());
        let state =
            Arc::new(Mutex::new(State { curtains: *curtains, pads: Some(pads), now, is_disk_stuck, news, tasks }));
        let served = Arc::downgrade(&state);
        thread::spawn(move || wakings.iter().map_while(|()| served.upgrade()).for_each(|it| it.lock().unwrap().tick()));
        Self { state, link, home }
    }

    /// Each of `players` on a phone, in the first turn.
    pub(super) fn playing<const N: usize>(players: [&str; N], clock: Option<u64>) -> (Self, [Phone; N]) {
        let room = Self::new(&players.join(","), clock, Guests::Listed);
        let mut phones = players.map(|name| room.phone(name));
        phones.iter_mut().for_each(|phone| _ = phone.sees("Turn 1").unwrap());
        (room, phones)
    }

    pub(super) fn guest(&self) -> Phone {
        Phone::new(&self.link)
    }

    pub(super) fn phone(&self, name: &str) -> Phone {
        let mut phone = self.guest();
        assert_eq!(phone.join(name).unwrap().refusal(), "");
        phone
    }

    /// Does something at the table, once all that phones have done has had its effect.
    pub(super) fn at_table<T>(&self, act: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock().unwrap();
        state.tick();
        let outcome = act(&mut state);
        state.tick();
        outcome
    }

    pub(super) fn host(&self, command: HostCommand) -> Result<(), Refusal> {
        self.at_table(|state| state.curtains.host(command, state.now))
    }

    pub(super) fn admit(&self) {
        let claim = self.at_table(|state| state.curtains.public().phones.unwrap().claims[0]);
        self.host(HostCommand::Admit(claim.phone)).unwrap();
    }

    pub(super) fn wait(&self, seconds: u64) {
        self.at_table(|state| state.now += Duration::from_secs(seconds));
    }

    pub(super) fn news(&self) -> Vec<News> {
        self.at_table(|state| std::mem::take(&mut state.news))
    }

    /// The text of every file that the table has written.
    pub(super) fn files(&self) -> String {
        fn under(path: &std::path::Path) -> String {
            match std::fs::read_dir(path) {
                Ok(entries) => entries.map(|entry| under(&entry.unwrap().path())).collect(),
                Err(_) => std::fs::read_to_string(path).unwrap(),
            }
        }
        self.at_table(|_| under(self.home.path()))
    }
}
