//! Plays the app as the event loop would.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use crate::language::Language;
use crate::play::Workers;
use crate::raid::{Board, Compartment, Loot, MAX_SEATS, Resource};
use crate::seats::{MARKS, Raid, Roster, with_default_names};
use crate::store::{Folders, Opened, RaidSave, Save, Settings, boards};
use crate::text;
use crate::tty::Input;
use crate::ui::app::App;
use crate::ui::kit::{Cursor, Frame, Ink, Key, Route};
use crate::ui::too_small::is_large_enough;

pub(super) const SMALL: Size = Size::new(80, 24);
pub(super) const LARGE: Size = Size::new(160, 45);

/// Six names of the greatest width, in three scripts.
pub(super) const LONG_NAMES: [&str; 6] = [
    "Bartholomew Jr 1",
    "Александра Белая",
    "王小明王小明王小",
    "Zoe\u{308} Saldan\u{303}a-Rey.",
    "Maximiliana Moon",
    "Wolfeschlegelste",
];

pub(super) struct Driver {
    pub(super) app: App,
    pub(super) now: Duration,
    size: Size,
    home: TempDir,
}

pub(super) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A saved game among the fixtures, cut loose from its file.
pub(super) fn saved(name: &str) -> Save {
    Opened::read(&fixture(name)).unwrap().save
}

pub(super) fn saved_raid(name: &str) -> RaidSave {
    as_raid(saved(name))
}

pub(super) fn as_raid(save: Save) -> RaidSave {
    let Save::Raid(save) = save else { panic!("not a raid") };
    save
}

pub(super) fn classic() -> Board {
    boards::built_in_board("classic").unwrap()
}

pub(super) fn largest_board() -> Board {
    boards::find(&fixture("boards/largest.toml"), 0, &Folders::default()).unwrap().for_seats(2)
}

/// One compartment in each vault, with this much thorium and plenty of the rest.
pub(super) fn small_board(thorium: u32, turns: usize) -> Board {
    let compartment =
        |vault| Compartment::new(format!("R{vault}-A1").parse().unwrap(), if vault == 1 { thorium } else { 99 });
    Board::new("small", turns, Loot::new([1; 5]), (1..=5).map(compartment).collect()).unwrap()
}

pub(super) fn new_raid(board: Board, names: &[&str]) -> RaidSave {
    let seats: Vec<_> = names.iter().map(|name| (Some(name.parse().unwrap()), None)).collect();
    RaidSave::new(Raid::new(board, Roster::new(with_default_names(&seats)).unwrap()).unwrap(), Some(1), None)
}

fn row_text(cells: &[Cell]) -> String {
    let (mut line, mut x) = (String::new(), 0);
    while let Some(cell) = cells.get(x) {
        line.push_str(cell.symbol());
        x += text::width(cell.symbol()).max(1);
    }
    line.trim_end().to_owned()
}

impl Driver {
    pub(super) fn new(start: Route) -> Self {
        Self::with_workers(start, Workers::Inline)
    }

    pub(super) fn with_workers(start: Route, workers: Workers) -> Self {
        Self::at_home(TempDir::new().unwrap(), start, workers)
    }

    fn at_home(home: TempDir, start: Route, workers: Workers) -> Self {
        let folders = Folders::under(home.path());
        let mut settings = Settings::load(&folders);
        settings.value.language.get_or_insert(Language::current());
        let app = App::new(start, folders, settings, true, workers);
        Self { app, now: Duration::ZERO, size: SMALL, home }
    }

    pub(super) fn raid(save: RaidSave) -> Self {
        Self::new(Route::play(Save::Raid(save)))
    }

    /// Quits, and starts again in the same home folder.
    pub(super) fn restart(mut self, start: Route) -> Self {
        self.app.quit(self.now);
        Self::at_home(self.home, start, Workers::Inline)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(super) fn input(&mut self, input: Input) -> &mut Self {
        self.app.inputs(&[input], self.now);
        self
    }

    /// `text` as keys that come in one piece.
    pub(super) fn burst(&mut self, text: &str) -> &mut Self {
        let key = |c| Input::Key(if c == '\r' { Key::Enter } else { Key::Char(c) });
        self.app.inputs(&text.chars().map(key).collect::<Vec<_>>(), self.now);
        self
    }

    /// Holds `key` down for a second, on a keyboard that begins to repeat after `delay` milliseconds.
    pub(super) fn hold(&mut self, key: &str, delay: u64) -> &mut Self {
        self.press(key).wait(delay);
        (delay..1000).step_by(30).fold(self, |driver, _| driver.press(key).wait(30))
    }

    pub(super) fn resize(&mut self, size: Size) -> &mut Self {
        self.size = size;
        self.input(Input::Resize(size))
    }

    /// Presses keys, written as in "Space Right*2 1". Any other word is typed.
    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let (name, times) = word.split_once('*').map_or((word, 1), |(name, times)| (name, times.parse().unwrap()));
            let named = [
                Key::Enter,
                Key::Esc,
                Key::Left,
                Key::Right,
                Key::Up,
                Key::Down,
                Key::Tab,
                Key::BackTab,
                Key::Home,
                Key::End,
                Key::Backspace,
                Key::Delete,
                Key::PageUp,
                Key::PageDown,
            ];
            let keys = match named.into_iter().find(|key| format!("{key:?}") == name) {
                Some(key) => vec![key],
                None if name == "Space" => vec![Key::Char(' ')],
                None => name.chars().map(Key::Char).collect(),
            };
            for key in keys.repeat(times) {
                self.input(Input::Key(key));
            }
        }
        self
    }

    /// Where the last `label` on the screen begins.
    #[track_caller]
    pub(super) fn place_of(&mut self, label: &str) -> Position {
        let screen = self.sees(label).screen();
        let before = &screen[..screen.rfind(label).unwrap()];
        let (x, y) = (text::width(before.rsplit('\n').next().unwrap()), before.matches('\n').count());
        Position::new(x as u16, y as u16)
    }

    #[track_caller]
    pub(super) fn click(&mut self, label: &str) -> &mut Self {
        let place = self.place_of(label);
        self.input(Input::Click(place))
    }

    pub(super) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.app.tick(self.now);
        self
    }

    /// Every frame of every test is drawn in each language too. None may lose a word, and in the
    /// smallest window none may shorten more than English does, beside the agents' names and the
    /// header, whose subject gives way.
    fn check_every_language(&self, current: &Frame) {
        let ellipses = |language: &Language| {
            let other = (*language != Language::current()).then(|| {
                let mut frame = Frame::new(Rect::from((Position::ORIGIN, self.size)));
                language.during(|| self.app.draw(&mut frame, self.now));
                frame
            });
            let frame = other.as_ref().unwrap_or(current);
            let is_worded = |text: &&String| text.chars().filter(|c| c.is_alphabetic()).count() > 1;
            let lost: Vec<_> = frame.cut_off.iter().filter(is_worded).collect();
            assert!(lost.is_empty(), "{lost:?} is cut off in\n{}", self.text_of(frame.buffer()));
            let screen = if self.size == SMALL { self.text_of(frame.buffer()) } else { String::new() };
            let rows = screen
                .lines()
                .skip(1)
                .filter(|row| !MARKS.iter().any(|mark| row.chars().nth(1) == mark.chars().next()));
            (rows.map(|row| row.matches('…').count()).sum::<usize>(), screen)
        };
        let drawn: Vec<_> = Language::ALL.iter().filter(|_| is_large_enough(self.size)).map(ellipses).collect();
        for (count, screen) in &drawn {
            assert!(*count <= drawn[0].0, "words are shortened in\n{screen}");
        }
    }

    fn text_of(&self, frame: &Buffer) -> String {
        frame.content.chunks(self.size.width.into()).map(row_text).collect::<Vec<_>>().join("\n")
    }

    fn draw(&mut self) -> (Buffer, Cursor) {
        self.app.tick(self.now);

        let mut frame = Frame::new(Rect::from((Position::ORIGIN, self.size)));
        let cursor = self.app.draw(&mut frame, self.now);
        self.check_every_language(&frame);
        let drawn = frame.buffer().clone();
        frame.clear();
        assert!(frame.buffer().content.iter().all(|cell| *cell == Cell::EMPTY), "a cell was drawn on unnoticed");
        (drawn, cursor)
    }

    pub(super) fn frame(&mut self) -> Buffer {
        self.draw().0
    }

    pub(super) fn screen(&mut self) -> String {
        let frame = self.frame();
        self.text_of(&frame)
    }

    /// Each run of styled text, as its row, its style and its text.
    pub(super) fn styles(&mut self) -> String {
        let seats = (0..MAX_SEATS).map(Ink::Seat);
        let inks: Vec<Ink> = [Ink::Plain, Ink::Muted, Ink::Faint, Ink::Accent, Ink::Good, Ink::Bad]
            .into_iter()
            .chain(seats)
            .chain(Resource::ALL.map(Ink::Loot))
            .collect();
        let mut lines = Vec::new();
        for (y, row) in self.frame().content.chunks(self.size.width.into()).enumerate() {
            let runs = row.chunk_by(|a, b| a.style() == b.style()).filter(|run| !row_text(run).is_empty());
            let described = runs.map(|run| {
                let ink = inks.iter().find(|ink| ink.style().fg == Some(run[0].fg)).unwrap();
                let attributes: String =
                    run[0].modifier.iter_names().map(|(name, _)| format!("+{}", name.to_lowercase())).collect();
                format!("{ink:?}{attributes}«{}»", text::shortened(row_text(run).trim(), 20))
            });
            lines.push(format!("{y:>2} {}", described.collect::<Vec<_>>().join(" ")).trim_end().to_owned());
        }
        lines.join("\n")
    }

    /// Checks the text that starts at the terminal's cursor.
    #[track_caller]
    pub(super) fn rests_on(&mut self, expected: &str) -> &mut Self {
        let (frame, Cursor { position, .. }) = self.draw();
        let rest = row_text(
            &frame.content[frame.index_of(position.x, position.y)..][..usize::from(self.size.width - position.x)],
        );
        assert!(rest.trim_start().starts_with(expected), "the cursor is on {rest:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub(super) fn sees(&mut self, expected: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(expected), "expected {expected:?} on\n{screen}");
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, unwanted: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(unwanted), "did not expect {unwanted:?} on\n{screen}");
        self
    }

    /// The games in the saves folder.
    pub(super) fn saves(&self) -> Vec<Save> {
        let entries = std::fs::read_dir(self.home.path().join("saves")).into_iter().flatten();
        entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_file())
            .map(|path| Opened::read(&path).unwrap().save)
            .collect()
    }
}
