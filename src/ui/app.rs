//! The stack of screens: input in, frames out, and the effects that screens ask for.
//! It knows no terminal and reads no clock, so tests drive it as the event loop does.

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};

use super::accidents::Accidents;
use super::any_screen::{AnyScreen, Gesture};
use super::help::Help;
use super::kit::{
    Canvas, Clicks, Context, Cursor, Cut, Edit, Effect, Frame, Ink, Key, Keymap, Route, ScreenId, columns, wrap,
};
use super::open;
use super::too_small::{self, MIN_SIZE, is_large_enough};
use super::unsaved::LeaveUnsaved;
use super::whereabouts::Whereabouts;
use super::widgets::bars;
use crate::language::tr;
use crate::play::raid::{Curtains, TableCommand};
use crate::play::{SaveOutcome, Workers};
use crate::store::{Folders, Settings, TomlFile};
use crate::tty::Input;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const LONGEST_PASTE: usize = 1024;

/// What works on every screen.
#[derive(Clone, Copy)]
enum Action {
    ShowHelp,
    Quit,
}

pub(super) struct App {
    folders: Folders,
    workers: Workers,
    pub(super) settings: Settings,
    /// What the terminal seems to take.
    has_unicode: bool,
    size: Size,
    screens: Vec<Box<dyn AnyScreen>>,
    /// A box, the help, or both, in front of the top screen, which keeps running.
    overlays: Vec<Box<dyn AnyScreen>>,
    pub(super) accidents: Accidents,
    /// The terminal takes it back when it has rung.
    pub(super) is_bell_due: bool,
    /// Shown until the next key or click.
    warning: Option<String>,
    /// Where and when the last click fell, and on what.
    last_click: Option<(Position, Duration, ScreenId)>,
    /// What to report on leaving: the games open then, and any that could not be saved as usual.
    games: Vec<SaveOutcome>,
}

impl App {
    /// Opens `start`, with the menu behind it.
    pub(super) fn new(
        start: Route,
        folders: Folders,
        settings: TomlFile<Settings>,
        has_unicode: bool,
        workers: Workers,
    ) -> Self {
        settings.value.language(has_unicode).make_current();
        let warning = settings.damage;
        let mut app = Self {
            folders,
            workers,
            settings: settings.value,
            has_unicode,
            size: MIN_SIZE,
            screens: Vec::new(),
            overlays: Vec::new(),
            accidents: Accidents::default(),
            is_bell_due: false,
            warning,
            last_click: None,
            games: Vec::new(),
        };
        if !matches!(start, Route::Menu) {
            app.open(Route::Menu, Duration::ZERO);
        }
        app.open(start, Duration::ZERO);
        app
    }

    pub(super) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Closes every screen, and returns where the games were left.
    pub(super) fn quit(&mut self, now: Duration) -> Vec<SaveOutcome> {
        self.overlays.clear();
        while let Some(mut screen) = self.screens.pop() {
            self.games.extend(screen.close(now));
        }
        self.games.clone()
    }

    pub(super) fn next_tick(&mut self, now: Duration) -> Option<Duration> {
        let motion = self.screens.last()?.next_tick(now);
        self.tables().filter_map(|table| table.deadline()).chain(motion).min()
    }

    /// Every raid that is open, the one nearest the front last.
    fn tables(&mut self) -> impl DoubleEndedIterator<Item = &mut Curtains> {
        self.screens.iter_mut().filter_map(|screen| screen.curtains())
    }

    pub(super) fn tick(&mut self, now: Duration) {
        let id = |app: &Self| app.screens.last().map(|screen| screen.keys(now).screen);
        let covered = self.overlays.last().and_then(|_| id(self));
        for (depth, screen) in self.screens.iter_mut().rev().enumerate() {
            screen.tick_table(now, depth == 0);
        }
        self.run(now, |screen, cx| screen.tick(cx));
        // The clock can end a turn behind the overlay, which must not outlast that turn.
        if covered.is_some() && covered != id(self) {
            self.overlays.clear();
        }
        let mut cx = self.context(now);
        self.overlays.iter_mut().for_each(|overlay| overlay.tick(&mut cx));
    }

    /// `batch` is what came in one piece.
    pub(super) fn inputs(&mut self, batch: &[Input], now: Duration) {
        for (index, input) in batch.iter().enumerate() {
            if matches!(input, Input::Key(_)) && self.accidents.is_amid_text(now) {
                continue;
            }
            self.tick(now);
            let Some(keys) = self.keys(now) else { return };
            if let &Input::Key(key) = input {
                let common = common_keys(&keys);
                let is_bound = |key| keys.action(key).is_some() || common.action(key).is_some();
                if self.accidents.begins_text(batch, index, keys.screen, is_bound, now) {
                    self.warning = Some(tr!("That looked like pasted text, so it was ignored.").to_owned());
                    continue;
                }
                if self.accidents.is_held(key, keys.screen, now) && keys.ignores_held(key) {
                    continue;
                }
            }
            self.input(input, keys, now);
        }
    }

    fn input(&mut self, input: &Input, keys: Keymap<()>, now: Duration) {
        match *input {
            Input::Resize(size) => self.size = size,
            Input::Key(key) => self.press(key, &keys, now),
            Input::Edit(edit) => self.pass_on(Gesture::Edit(edit), now),
            Input::Click(_) | Input::Wheel(_) if !self.settings.mouse => {}
            Input::Click(position) => self.click(position, &keys, now),
            Input::Wheel(key) if keys.names(key) => self.press(key, &keys, now),
            Input::Paste(ref text) if keys.is_typing() => {
                for c in text.trim().chars().take(LONGEST_PASTE) {
                    self.pass_on(Gesture::Edit(Edit::InsertChar(if c.is_whitespace() { ' ' } else { c })), now);
                }
            }
            Input::Wheel(_) | Input::Paste(_) => {}
        }
    }

    /// The keys of whatever is in front.
    pub(super) fn keys(&self, now: Duration) -> Option<Keymap<()>> {
        let screen = self.screens.last()?;
        Some(self.overlays.last().map_or_else(|| screen.keys(now), |overlay| overlay.keys(now)))
    }

    fn press(&mut self, key: Key, keys: &Keymap<()>, now: Duration) {
        match common_keys(keys).action(key) {
            Some(Action::Quit) => _ = self.quit(now),
            Some(Action::ShowHelp) => {
                self.pause(now);
                self.overlays.push(Box::new(Help::on_keys(keys, &common_keys(keys).map(drop))));
            }
            None => self.pass_on(Gesture::Key(key), now),
        }
    }

    fn click(&mut self, position: Position, keys: &Keymap<()>, now: Duration) {
        // The second half of a double click must not act on a screen that the first half opened.
        let last = self.last_click.replace((position, now, keys.screen));
        if last.is_some_and(|(place, time, screen)| {
            place == position && now - time < DOUBLE_CLICK && screen != keys.screen
        }) {
            self.last_click = last.map(|(place, _, screen)| (place, now, screen));
            return;
        }
        if is_large_enough(self.size) {
            let [.., hints] = self.layout();
            match draw_hints(&mut Canvas::new(&mut Frame::new(hints)), hints, keys).at(position) {
                Some(key) => self.press(key, keys, now),
                None => self.pass_on(Gesture::Click(position), now),
            }
        }
    }

    /// Gives `gesture` to whatever is in front.
    fn pass_on(&mut self, gesture: Gesture, now: Duration) {
        let (mut cx, had_warning) = (self.context(now), self.warning.clone());
        match self.overlays.last_mut() {
            Some(overlay) => {
                overlay.act_on(gesture, &mut cx);
                self.overlays.pop_if(|_| !cx.effects.is_empty());
                if let [Effect::CloseUnsaved] = cx.effects[..] {
                    self.close(now);
                }
            }
            None => self.run(now, |screen, cx| screen.act_on(gesture, cx)),
        }
        self.warning.take_if(|warning| had_warning.as_ref() == Some(warning));
    }

    fn pause(&mut self, now: Duration) {
        if let Some(screen) = self.screens.last_mut() {
            screen.pause(now);
        }
    }

    fn context(&self, now: Duration) -> Context {
        let [area, ..] = self.layout();
        let (settings, is_ascii) = (self.settings, self.settings.is_ascii(self.has_unicode));
        Context { now, area, workers: self.workers.clone(), settings, is_ascii, effects: Vec::new() }
    }

    /// Lets the top screen act, then does what it asked for.
    fn run(&mut self, now: Duration, act: impl FnOnce(&mut dyn AnyScreen, &mut Context)) {
        let mut cx = self.context(now);
        let Some(screen) = self.screens.last_mut() else { return };
        act(screen.as_mut(), &mut cx);
        for effect in cx.effects {
            match effect {
                Effect::Open(route) => self.open(route, now),
                Effect::Replace(route) => {
                    self.close(now);
                    self.open(route, now);
                }
                Effect::Close => match self.screens.last_mut().map(|screen| screen.save(now)) {
                    Some(Err(cause)) => self.overlays.push(Box::new(LeaveUnsaved::new(cause))),
                    Some(Ok(())) | None => self.close(now),
                },
                Effect::CloseUnsaved => self.close(now),
                Effect::ShowRules(game) => self.overlays.push(Box::new(Help::on_rules(game))),
                Effect::Configure(settings) => {
                    self.settings = settings;
                    settings.language(self.has_unicode).make_current();
                }
                Effect::Share(game) => {
                    self.pause(now);
                    self.overlays.push(Box::new(Whereabouts::of_new_page(game, self.folders.clone(), &self.workers)));
                }
                Effect::ShowPath(path) => self.overlays.push(Box::new(Whereabouts::of_save(path))),
                Effect::RingBell => self.is_bell_due = self.settings.bell,
            }
        }
    }

    fn open(&mut self, route: Route, now: Duration) {
        self.pause(now);
        if let Route::Play(..) | Route::NextGame(_) = route {
            self.screens.iter_mut().for_each(|screen| screen.game_has_opened());
        }
        if let Route::NextGame(next) = route {
            let _ = self.tables().next_back().map(|table| table.run(TableCommand::NextGame(next), now));
        } else {
            self.screens.extend(open::screen(route, &self.folders, &self.context(now)));
        }
    }

    fn close(&mut self, now: Duration) {
        let games = self.screens.pop().map(|mut screen| screen.close(now)).unwrap_or_default();
        for trouble in games.into_iter().filter(SaveOutcome::is_trouble) {
            self.warning = Some(trouble.to_string());
            self.games.push(trouble);
        }
        if let Some(below) = self.screens.last_mut() {
            below.refresh();
        }
    }

    fn notice(&self) -> Option<String> {
        self.screens.last().and_then(|screen| screen.notice()).or_else(|| self.warning.clone())
    }

    /// The areas of the screen, the notice and the hints.
    fn layout(&self) -> [Rect; 3] {
        // In a window that is too small the game goes on as if it were just large enough.
        let mut whole = Rect::new(0, 0, self.size.width.max(MIN_SIZE.width), self.size.height.max(MIN_SIZE.height));
        let notice_rows = self.notice().map_or(0, |notice| wrap(notice, whole.width - 2).len().min(2));
        let (hints, notice) = (whole.cut_bottom(1), whole.cut_bottom(columns(notice_rows)));
        [whole, notice, hints]
    }

    /// Draws a frame, and returns where the cursor rests.
    pub(super) fn draw(&self, frame: &mut Frame, now: Duration) -> Cursor {
        let whole = frame.buffer().area;
        let mut canvas = Canvas::new(frame);
        canvas.is_ascii = self.settings.is_ascii(self.has_unicode);
        if !is_large_enough(self.size) {
            too_small::draw(&mut canvas, whole, self.screens.last().and_then(|screen| screen.running_clock(now)));
        } else if let (Some(screen), Some(keys)) = (self.screens.last(), self.keys(now)) {
            let [area, notice, hints] = self.layout();
            canvas.clipped(area, |canvas| screen.draw(canvas, area, now));
            self.overlays.iter().for_each(|overlay| overlay.draw(&mut canvas, area, now));
            canvas.paragraph(&mut notice.padded(1), Ink::Bad.bold(self.notice().unwrap_or_default()));
            draw_hints(&mut canvas, hints, &keys);
        }
        canvas.cursor()
    }
}

/// The keys that work beside a screen's `own`.
fn common_keys(own: &Keymap<()>) -> Keymap<Action> {
    let (help, keys) = (tr!("Show this help, and then the rules"), Keymap::new(own.screen));
    if own.is_typing() {
        return keys.key(Key::F(1), Action::ShowHelp, tr!("help"), help);
    }
    keys.when(own.screen != ScreenId::Help, |keys| keys.letter('?', Action::ShowHelp, tr!("help"), help).or(Key::F(1)))
        .letter('q', Action::Quit, tr!("quit"), tr!("Quit, as Ctrl-C does; nothing is lost"))
}

fn draw_hints(canvas: &mut Canvas, row: Rect, keys: &Keymap<()>) -> Clicks<Key> {
    bars::hints(canvas, row, keys, &common_keys(keys).map(drop))
}
