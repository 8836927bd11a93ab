//! A game of Nim on the screen, and its review once it is over. The table is always ahead: its
//! moves are shown one after another.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::move_editor::{self, MoveEditor};
use super::move_list::MoveList;
use super::piles::Piles;
use super::{labels, layout, review};
use crate::games::GameKind;
use crate::narrate::nim as phrases;
use crate::nim::{Duel, Source};
use crate::play::SaveOutcome;
use crate::play::nim::{Command, Event, Table, Tip};
use crate::store::{Fault, NimSave, Save};
use crate::ui::kit::{
    Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Route, Screen, ScreenId, Step, next_frame,
};
use crate::ui::widgets::dialog;

/// How long stones stay marked: after a click, and when the computer has chosen them.
const GLIMPSE: Duration = Duration::from_millis(250);
const COMPUTERS_PAUSE: Duration = Duration::from_millis(1000);
const LEAVING: Duration = Duration::from_millis(450);

/// When marked stones start to leave, and when they are gone.
#[derive(Clone, Copy)]
struct Departure {
    start: Duration,
    end: Duration,
}

impl Departure {
    fn new(pause: Duration, cx: &Context) -> Self {
        let [start, end] = [pause, pause + LEAVING].map(|time| cx.now + time.div_f64(cx.settings.speed.into()));
        Self { start: if cx.settings.reduced_motion { end } else { start }, end }
    }

    fn progress(self, now: Duration) -> f32 {
        if now <= self.start { 0.0 } else { (now - self.start).div_duration_f32(self.end - self.start) }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    EditMove(move_editor::Action),
    AskForTip,
    Undo,
    ToggleCoach,
    ReviewMove(Step),
    WatchReplay,
    Rematch,
    RetryFirstBlunder,
    Leave,
}

pub(crate) struct TableScreen {
    table: Table,
    editor: MoveEditor,
    /// How many moves have been shown to their end.
    shown: usize,
    /// The next move's stones, while they are on their way.
    departure: Option<Departure>,
    has_coach: bool,
    /// The move on show, once the game is over.
    reviewed: usize,
}

impl TableScreen {
    pub(crate) fn new(table: Table) -> Self {
        let editor = MoveEditor::new(table.duel().game.position(), Source::Pile(0));
        let mut screen = Self { table, editor, shown: 0, departure: None, has_coach: false, reviewed: 0 };
        screen.catch_up();
        screen.start_turn();
        screen
    }

    fn duel(&self) -> &Duel {
        self.table.duel()
    }

    fn is_reviewing(&self) -> bool {
        self.duel().game.position().is_over() && self.departure.is_none()
    }

    fn catch_up(&mut self) {
        (self.shown, self.departure) = (self.duel().game.moves().len(), None);
    }

    fn start_turn(&mut self) {
        let duel = self.table.duel();
        self.editor = MoveEditor::new(duel.game.position(), self.editor.play.source);
        self.reviewed = duel.first_blunder().unwrap_or(duel.game.moves().len().saturating_sub(1));
    }

    /// A refusal needs no words here, since the screen offers only what can be done.
    fn command(&mut self, command: Command, cx: &Context) {
        let events = self.table.apply(command, cx.now).unwrap_or_default();
        self.follow(events, cx);
    }

    fn follow(&mut self, events: Vec<Event>, cx: &Context) {
        for event in events {
            match event {
                Event::Moved(index) => {
                    self.shown = self.shown.min(index);
                    self.start_turn();
                }
                Event::Undone(play) => {
                    self.catch_up();
                    self.editor = MoveEditor::aimed(play);
                }
                Event::TipGiven => {
                    if let Some(Tip { play: Some(play), .. }) = self.table.tip() {
                        self.editor = MoveEditor::aimed(play);
                    }
                }
                Event::NewGame => {
                    self.catch_up();
                    self.editor = MoveEditor::new(self.duel().game.position(), Source::Pile(0));
                }
            }
        }
        if self.departure.is_none() && self.shown < self.duel().game.moves().len() {
            let is_computers = self.duel().author(self.shown).bot.is_some();
            self.departure = Some(Departure::new(if is_computers { COMPUTERS_PAUSE } else { Duration::ZERO }, cx));
        }
    }

    fn edit_move(&mut self, action: move_editor::Action, cx: &Context) {
        use move_editor::Action::{Aim, Make, MakeAimedMove};

        // A player who is ready need not wait, but a move aimed at piles still in motion is dropped.
        let was_moving = self.departure.is_some();
        self.catch_up();
        if was_moving && matches!(action, MakeAimedMove | Make(_) | Aim(_)) {
            return;
        }
        if let Some(play) = self.editor.update(action, self.table.duel().game.position()) {
            self.command(Command::Move(play), cx);
            if action != MakeAimedMove && self.departure.is_some() {
                self.departure = Some(Departure::new(GLIMPSE, cx));
            }
        }
    }

    fn draw_play(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) -> Clicks<Action> {
        let (duel, game, shown) = (self.duel(), &self.duel().game, self.shown);
        let position = game.position_after(shown);
        let mut piles = Piles { started_at: game.position_after(0).largest(), ..Piles::new(&position) };
        let words = match self.departure {
            Some(departure) => {
                piles.marked = Some((game.moves()[shown], labels::seat_ink(shown)));
                piles.leaving = departure.progress(now);
                vec![labels::about_move("{name} takes {move}.", duel, shown)]
            }
            None => {
                piles.cursor = Some(self.editor.play.source);
                piles.marked = self.editor.legal(&position).map(|play| (play, Ink::Accent));
                let tip = self.table.tip().map(|Tip { number, count, text, .. }| {
                    Line::from(vec![Ink::Good.bold(format!("Tip {number} of {count}: ")), text.into()])
                });
                let last_move = || Some(labels::about_move("{name} took {move}.", duel, shown.checked_sub(1)?));
                vec![self.editor.line(&position), tip.or_else(last_move).unwrap_or_default()]
            }
        };

        let status = match (duel.author(shown).bot, duel.author(shown + 1).bot) {
            (None, Some(_)) => labels::seat_ink(shown).bold("Your move").into(),
            _ => labels::about_move("{name} to move", duel, shown),
        };
        labels::header(canvas, &mut area, duel, status);
        let drawn = layout::draw(canvas, area, piles, self.has_coach, words);
        MoveList { duel, length: shown, reviewed: None }.draw(canvas, drawn.side);
        let mut clicks = drawn.piles.map(move_editor::Action::from);
        clicks.add(drawn.words.row(0), move_editor::Action::MakeAimedMove);
        clicks.map(Action::EditMove)
    }

    fn draw_review(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<Action> {
        let duel = self.duel();
        labels::header(canvas, &mut area, duel, "Game over");
        dialog::banner(canvas, &mut area, &phrases::outcome(duel), labels::seat_ink(duel.game.winner().unwrap_or(0)));
        let retry = duel.first_blunder().map(|_| ("b", "try again from the first blunder", Action::RetryFirstBlunder));
        let prompts: Vec<_> = [("Space", "rematch", Action::Rematch)].into_iter().chain(retry).collect();
        let mut clicks = dialog::prompts(canvas, { area }.cut_bottom(1), Ink::Accent, &prompts);
        clicks.extend(review::draw(canvas, area, duel, self.reviewed, 0.0, self.has_coach).map(Action::ReviewMove));
        clicks
    }
}

impl Screen for TableScreen {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        let keys = if self.is_reviewing() {
            Keymap::new(ScreenId::Review(GameKind::Nim))
                .up_down(Action::ReviewMove, "move", "Look at another move")
                .letter(' ', Action::Rematch, "rematch", "Play again from the same piles")
                .letter('w', Action::WatchReplay, "watch the replay", "Watch the game again")
                .when(self.duel().first_blunder().is_some(), |keys| {
                    keys.letter('b', Action::RetryFirstBlunder, "", "Try again from the first blunder").or(Key::Tab)
                })
                .paging(Action::ReviewMove)
        } else {
            let keys = MoveEditor::keys(ScreenId::NimTable).map(Action::EditMove);
            keys.letter('t', Action::AskForTip, "tip", "Get a tip; each press tells more")
        };
        keys.letter('c', Action::ToggleCoach, "coach", "Show or hide the coach")
            .when(self.table.undoable().is_some(), |keys| {
                keys.letter('u', Action::Undo, "undo", "Take back your last move")
            })
            .escape(Action::Leave, "menu", "Back to the menu; the game is kept")
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::EditMove(action) => self.edit_move(action, cx),
            Action::AskForTip => {
                self.catch_up();
                self.command(Command::AskForTip, cx);
            }
            Action::Undo => self.command(Command::Undo, cx),
            Action::ToggleCoach => self.has_coach = !self.has_coach,
            Action::ReviewMove(step) => self.reviewed = step.along(self.reviewed, self.duel().game.moves().len()),
            Action::WatchReplay => {
                cx.ask(Effect::Open(Route::replay(Save::Nim(NimSave::new(self.duel().clone(), None)))));
            }
            Action::Rematch => self.command(Command::Rematch, cx),
            Action::RetryFirstBlunder => self.command(Command::RetryFirstBlunder, cx),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Action> {
        if self.is_reviewing() { self.draw_review(canvas, area) } else { self.draw_play(canvas, area, now) }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.shown += usize::from(self.departure.take_if(|departure| cx.now >= departure.end).is_some());
        // Two computers wait for their last move to be shown.
        let events = if self.departure.is_none() { self.table.tick(cx.now) } else { Vec::new() };
        self.follow(events, cx);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.departure.map(|departure| departure.start.max(next_frame(now))).or(self.table.deadline())
    }

    fn notice(&self) -> Option<String> {
        self.table.notice()
    }

    fn save(&mut self, _now: Duration) -> Result<(), Fault> {
        self.table.save()
    }

    fn close(&mut self, _now: Duration) -> Vec<SaveOutcome> {
        self.table.close()
    }
}
