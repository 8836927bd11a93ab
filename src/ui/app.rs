//! The stack of screens: input in, frames out, and the effects that screens ask for.
//! It knows no terminal and reads no clock, so tests drive it as the event loop does.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::autosave::{Farewell, Parting};
use super::help::Help;
use super::input::Input;
use super::kit::{Action, Canvas, Context, Cut, Edit, Effect, Ink, Key, Keymap, Route, Screen, Workers, columns, wrap};
use super::layer::Layer;
use super::widgets::bars;
use crate::store::{Folders, Settings, TomlFile};
use crate::text;

const MIN_SIZE: Size = Size::new(80, 24);
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub(super) struct App {
    folders: Folders,
    workers: Workers,
    pub(super) settings: Settings,
    size: Size,
    layers: Vec<Layer>,
    help: Option<Help>,
    /// Shown until the first key or click.
    settings_warning: Option<String>,
    /// Where and when the last click fell, and the title of the screen that it fell on.
    last_click: Option<(Position, Duration, &'static str)>,
    farewell: Farewell,
}

impl App {
    /// Opens `start`, with the menu behind it.
    pub(super) fn new(start: Route, folders: Folders, settings: TomlFile<Settings>, workers: Workers) -> Self {
        let mut app = Self {
            folders,
            workers,
            settings: settings.value,
            size: MIN_SIZE,
            layers: Vec::new(),
            help: None,
            last_click: None,
            farewell: Farewell::default(),
            settings_warning: None,
        };
        if !matches!(start, Route::Menu) {
            app.open(Route::Menu, Duration::ZERO);
        }
        app.open(start, Duration::ZERO);
        if let Some(damage) = settings.damage {
            app.farewell.lines.push(format!("The default settings were used: {damage}"));
            app.settings_warning =
                Some(format!("The settings could not be read, so the defaults are used: {}.", damage.fault));
        }
        app
    }

    pub(super) fn is_running(&self) -> bool {
        !self.layers.is_empty()
    }

    /// Closes every screen, keeping its game, and returns what there is to say.
    pub(super) fn quit(&mut self, now: Duration) -> &Farewell {
        while let Some(layer) = self.layers.pop() {
            self.farewell.add(layer.close(now));
        }
        &self.farewell
    }

    pub(super) fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.layers.last()?.screen.next_tick(now)
    }

    pub(super) fn tick(&mut self, now: Duration) {
        let title = |app: &Self| app.layers.last().map(|layer| layer.screen.keys(now).title);
        let helped = self.help.as_ref().and_then(|_| title(self));
        self.run(now, |screen, cx| screen.tick(cx));
        // The clock can end a turn behind the help, which must not outlast that turn.
        if helped.is_some() && helped != title(self) {
            self.help = None;
        }
    }

    pub(super) fn input(&mut self, input: Input, now: Duration) {
        self.tick(now);
        let Some(keys) = self.keys(now) else { return };
        let actions = match input {
            Input::Resize(size) => return self.size = size,
            Input::Interrupt => vec![Action::Quit],
            Input::Key(key) => Vec::from_iter(keys.action(key)),
            Input::Click(_) | Input::Wheel(_) if !self.settings.mouse => Vec::new(),
            Input::Click(position) => Vec::from_iter(self.click(position, keys.title, now)),
            Input::Wheel(key) => Vec::from_iter(keys.action(key).filter(|it| matches!(it, Action::Up | Action::Down))),
            Input::ClearLine => Vec::from_iter(keys.action(Key::Delete).filter(|_| keys.is_typing())),
            Input::Paste(text) if keys.is_typing() => {
                let spaced = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
                spaced.take(1024).map(|c| Action::Edit(Edit::Insert(c))).collect()
            }
            Input::Paste(_) => Vec::new(),
        };
        for action in actions {
            self.act(action, now);
            self.settings_warning = None;
        }
    }

    fn click(&mut self, position: Position, title: &'static str, now: Duration) -> Option<Action> {
        // The second half of a double click must not act on a screen that the first half opened.
        let last = self.last_click.replace((position, now, title));
        if last.is_some_and(|(place, time, screen)| place == position && now - time < DOUBLE_CLICK && screen != title) {
            self.last_click = last.map(|(place, _, screen)| (place, now, screen));
            return None;
        }
        let mut scratch = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.draw(&mut scratch, now).action_at(position)
    }

    fn act(&mut self, action: Action, now: Duration) {
        let mut cx = self.context(now);
        match (action, &mut self.help) {
            (Action::Quit, _) => _ = self.quit(now),
            (_, Some(help)) => {
                help.update(action, &mut cx);
                self.help.take_if(|_| !cx.effects.is_empty());
            }
            (Action::Help, None) => {
                self.pause(now);
                self.help = self.keys(now).map(Help::on_keys);
            }
            (_, None) => self.run(now, |screen, cx| screen.update(action, cx)),
        }
    }

    fn pause(&mut self, now: Duration) {
        if let Some(layer) = self.layers.last_mut() {
            layer.screen.pause(now);
        }
    }

    fn keys(&self, now: Duration) -> Option<Keymap> {
        let screen = &self.layers.last()?.screen;
        Some(self.help.as_ref().map_or_else(|| screen.keys(now), |help| help.keys(now)).with_common_keys())
    }

    fn context(&self, now: Duration) -> Context {
        // In a window that is too small the game goes on as if it were just large enough.
        let whole = Rect::new(0, 0, self.size.width.max(MIN_SIZE.width), self.size.height.max(MIN_SIZE.height));
        Context {
            now,
            area: self.layout(whole).0,
            workers: self.workers.clone(),
            settings: self.settings,
            effects: Vec::new(),
        }
    }

    /// Lets the top screen act, then does what it asked for.
    fn run(&mut self, now: Duration, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let mut cx = self.context(now);
        let Some(layer) = self.layers.last_mut() else { return };
        act(layer.screen.as_mut(), &mut cx);
        for effect in cx.effects {
            match (effect, self.layers.last_mut()) {
                (Effect::Save, Some(top)) => top.save(now),
                (Effect::Notice(notice), Some(top)) => top.notice = notice,
                (Effect::Save | Effect::Notice(_), None) => {}
                (Effect::Open(route), _) => self.open(route, now),
                (Effect::Replace(route), _) => {
                    self.close(now);
                    self.open(route, now);
                }
                (Effect::Close, _) => self.close(now),
                (Effect::Configure(settings), _) => self.settings = settings,
            }
        }
    }

    fn open(&mut self, route: Route, now: Duration) {
        self.pause(now);
        match route {
            Route::Rules(rulebook) => self.help = Some(Help::on_rules(rulebook)),
            route => self.layers.extend(Layer::open(route, &self.folders, self.settings, now)),
        }
    }

    fn close(&mut self, now: Duration) {
        let parting = self.layers.pop().and_then(|layer| layer.close(now));
        let Some(below) = self.layers.last_mut() else { return };
        below.screen.refresh();
        if let Some(Parting::Rescued(trouble) | Parting::Lost(trouble)) = &parting {
            below.notice = Some(text::capitalised(trouble));
            self.farewell.add(parting);
        }
    }

    fn notice(&self) -> Option<&str> {
        self.layers.last().and_then(Layer::notice).or(self.settings_warning.as_deref())
    }

    /// The areas of the screen, the notice and the hints.
    fn layout(&self, mut area: Rect) -> (Rect, Rect, Rect) {
        let hints = area.cut_bottom(1);
        let rows = self.notice().map_or(0, |notice| wrap(notice, area.width.saturating_sub(2)).len().min(2));
        let notice = area.cut_bottom(columns(rows));
        (area, notice, hints)
    }

    /// Draws a frame, and returns the canvas, which knows what a click would hit.
    pub(super) fn draw<'a>(&self, buffer: &'a mut Buffer, now: Duration) -> Canvas<'a> {
        let whole = buffer.area;
        let mut canvas = Canvas::new(buffer);
        if whole.width < MIN_SIZE.width || whole.height < MIN_SIZE.height {
            ask_for_room(&mut canvas, whole);
        } else if let (Some(layer), Some(keys)) = (self.layers.last(), self.keys(now)) {
            let (area, notice, hints) = self.layout(whole);
            canvas.clipped(area, |canvas| layer.screen.draw(canvas, area, now));
            if let Some(help) = &self.help {
                help.draw(&mut canvas, area, now);
            }
            canvas.paragraph(&mut notice.padded(1), Ink::Bad.bold(self.notice().unwrap_or_default()));
            bars::hints(&mut canvas, hints, &keys);
        }
        canvas
    }
}

fn ask_for_room(canvas: &mut Canvas, area: Rect) {
    let sentences = [
        Ink::Accent.bold("More room, please"),
        Ink::Plain.text(format!(
            "spoils needs {}×{}; this window is {}×{}.",
            MIN_SIZE.width, MIN_SIZE.height, area.width, area.height
        )),
        Ink::Muted.text("Nothing is lost."),
    ];
    let lines: Vec<Line> = sentences.into_iter().flat_map(|it| wrap(Line::from(it).centered(), area.width)).collect();
    canvas.lines(&mut area.middle(area.width, columns(lines.len())), lines);
}
