//! Plays the app as the event loop would.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use crate::player::Roster;
use crate::raid::{Board, Raid, with_default_names};
use crate::store::{Folders, Opened, RaidSave, Save, Settings, boards};
use crate::text;
use crate::ui::app::App;
use crate::ui::input::Input;
use crate::ui::kit::{Key, Route, Workers};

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
    boards::find(&fixture("boards/largest.toml")).unwrap()
}

pub(super) fn new_raid(board: Board, names: &[&str]) -> RaidSave {
    let seats: Vec<_> = names.iter().map(|name| (Some(name.parse().unwrap()), None)).collect();
    RaidSave::new(Raid::new(board, Roster::new(with_default_names(&seats)).unwrap()).unwrap(), Some(1), None)
}

impl Driver {
    pub(super) fn new(start: Route) -> Self {
        Self::at_home(TempDir::new().unwrap(), start)
    }

    fn at_home(home: TempDir, start: Route) -> Self {
        let folders = Folders::under(home.path());
        let app = App::new(start, folders.clone(), Settings::load(&folders), Workers::Inline);
        Self { app, now: Duration::ZERO, size: SMALL, home }
    }

    pub(super) fn raid(save: RaidSave) -> Self {
        Self::new(Route::play(Save::Raid(save)))
    }

    /// Quits, and starts again in the same home folder.
    pub(super) fn restart(mut self, start: Route) -> Self {
        self.app.quit(self.now);
        Self::at_home(self.home, start)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(super) fn input(&mut self, input: Input) -> &mut Self {
        self.app.input(input, self.now);
        self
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

    /// Clicks the first character of the last `label` on the screen.
    #[track_caller]
    pub(super) fn click(&mut self, label: &str) -> &mut Self {
        let screen = self.sees(label).screen();
        let before = &screen[..screen.rfind(label).unwrap()];
        let (x, y) = (text::width(before.rsplit('\n').next().unwrap()), before.matches('\n').count());
        self.input(Input::Click(Position::new(x as u16, y as u16)))
    }

    pub(super) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.app.tick(self.now);
        self
    }

    pub(super) fn frame(&mut self) -> Buffer {
        self.app.tick(self.now);
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.app.draw(&mut buffer, self.now);
        buffer
    }

    pub(super) fn screen(&mut self) -> String {
        let frame = self.frame();
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            let mut x = 0;
            while let Some(cell) = cells.get(x) {
                line.push_str(cell.symbol());
                x += text::width(cell.symbol()).max(1);
            }
            line.trim_end().to_owned()
        };
        frame.content.chunks(self.size.width.into()).map(row).collect::<Vec<_>>().join("\n")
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
        entries.map(|entry| Opened::read(&entry.unwrap().path()).unwrap().save).collect()
    }
}
