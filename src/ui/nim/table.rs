//! A game of Nim on the screen, and its review once it is over.

use std::time::Duration;

use ratatui::layout::Rect;

use super::bout::Bout;
use super::coach::Role;
use super::move_editor::{self, MoveEditor};
use super::move_list::MoveList;
use super::{labels, layout, review};
use crate::games::GameKind;
use crate::language::{tr, tr_template};
use crate::narrate::nim::{self as phrases, Terms, lessons};
use crate::play::SaveOutcome;
use crate::play::course::Unit;
use crate::play::nim::{Command, Event, Study, Table};
use crate::seats::Duel;
use crate::store::Fault;
use crate::ui::kit::{
    Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Route, Screen, ScreenId, Step, share_help,
};
use crate::ui::widgets::dialog;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    EditMove(move_editor::Action),
    Command(Command),
    ReviewMove(Step),
    WatchReplay,
    Study,
    Share,
    OpenLesson,
    Leave,
}

pub(crate) struct TableScreen {
    table: Table,
    bout: Bout,
    /// The move on show, once the game is over.
    reviewed: usize,
}

impl TableScreen {
    pub(crate) fn new(table: Table) -> Self {
        let duel = table.duel();
        Self { bout: Bout::new(duel, duel.game.moves().len()), reviewed: duel.first_to_review(), table }
    }

    fn duel(&self) -> &Duel {
        self.table.duel()
    }

    fn is_reviewing(&self) -> bool {
        self.duel().game.position().is_over() && !self.bout.is_moving()
    }

    /// A refusal needs no words here, since the screen offers only what can be done.
    fn command(&mut self, command: Command, cx: &Context) {
        let events = self.table.apply(command, cx.now).unwrap_or_default();
        self.follow(events, cx);
    }

    fn follow(&mut self, events: Vec<Event>, cx: &Context) {
        let duel = self.table.duel();
        for event in events {
            match event {
                Event::Moved(index) => {
                    (self.bout.shown, self.reviewed) = (self.bout.shown.min(index), duel.first_to_review());
                    self.bout.start_turn(duel);
                }
                Event::Undone(play) => {
                    self.bout.catch_up(duel);
                    self.bout.editor = MoveEditor::aimed(play);
                }
                Event::TipGiven => {
                    self.bout.catch_up(duel);
                    self.bout.aim_at(self.table.tip());
                }
                Event::NewGame => self.bout = Bout::new(duel, duel.game.moves().len()),
            }
        }
        self.bout.tick(duel, cx);
    }

    fn draw_play(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) -> Clicks<Action> {
        let (duel, shown) = (self.duel(), self.bout.shown);
        let position = duel.game.position_after(shown);
        let (piles, words) = self.bout.picture(duel, &position, self.table.tip(), now);
        let status = match (duel.author(shown).bot, duel.author(shown + 1).bot) {
            (None, Some(_)) => labels::seat_ink(shown).bold(tr!("Your move")).into(),
            _ => labels::about_move(tr_template!("{name} to move"), duel, shown),
        };
        labels::header(canvas, &mut area, duel, status);
        let drawn =
            layout::draw(canvas, area, piles, self.table.is_coach_open().then_some((Terms::All, Role::Adviser)), words);
        MoveList { duel, length: shown, reviewed: None }.draw(canvas, drawn.side);
        let mut clicks = drawn.piles.map(move_editor::Action::from);
        clicks.add(drawn.words.row(0), move_editor::Action::MakeAimedMove);
        clicks.map(Action::EditMove)
    }

    fn draw_review(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<Action> {
        let duel = self.duel();
        labels::header(canvas, &mut area, duel, tr!("Game over"));
        dialog::banner(canvas, &mut area, &phrases::outcome(duel), labels::seat_ink(duel.game.winner().unwrap_or(0)));
        let mut clicks = Clicks::none();
        if let Some(lesson) = self.table.lesson_needed() {
            let label = tr!("{heading}, would have saved it", heading = lessons::heading(lesson));
            clicks = dialog::prompts(canvas, area.cut_top(1), Ink::Good, &[("p", &label, Action::OpenLesson)]);
        } else if let Some(afterword) = phrases::afterword(duel, self.table.help()) {
            canvas.centred(area.cut_top(1), Ink::Plain.bold(afterword));
        }

        let again = [
            (tr!("Space"), tr!("same again"), Command::Rematch),
            ("n", tr!("new deal"), Command::NewDeal),
            ("s", tr!("swap sides"), Command::SwapSides),
        ];
        let retry = duel.first_blunder().map(|_| ("b", tr!("retry the blunder"), Command::RetryFirstBlunder));
        let prompts: Vec<_> = again.into_iter().chain(retry).collect();
        clicks.extend(dialog::prompts(canvas, { area }.cut_bottom(1), Ink::Accent, &prompts).map(Action::Command));
        clicks.extend(
            review::draw(canvas, area, duel, self.reviewed, 0.0, self.table.is_coach_open()).map(Action::ReviewMove),
        );
        clicks
    }

    fn review_keys(&self) -> Keymap<Action> {
        let keys = Keymap::new(ScreenId::Review(GameKind::Nim))
            .up_down(Action::ReviewMove, tr!("move"), tr!("Look at another move"))
            .letter(' ', Action::Command(Command::Rematch), "", tr!("Play again from the same piles"))
            .letter('n', Action::Command(Command::NewDeal), "", tr!("Play on other piles of the same kind"))
            .or(Key::Char('1'))
            .letter(
                's',
                Action::Command(Command::SwapSides),
                "",
                tr!("Play the same piles, with the other side to start"),
            )
            .or(Key::Char('2'))
            .letter('a', Action::Study, tr!("study"), tr!("Try other moves from here, on the study board"))
            .letter('w', Action::WatchReplay, tr!("replay"), tr!("Watch the game again"))
            .letter('x', Action::Share, tr!("share"), share_help())
            .when(self.duel().first_blunder().is_some(), |keys| {
                keys.letter(
                    'b',
                    Action::Command(Command::RetryFirstBlunder),
                    "",
                    tr!("Try again from the first blunder"),
                )
                .or(Key::Tab)
            })
            .when(self.table.lesson_needed().is_some(), |keys| {
                keys.letter('p', Action::OpenLesson, "", tr!("Take the lesson that this game needed"))
            })
            .paging(Action::ReviewMove);
        let to_the_swing = self.duel().game.last_blunder().map(|index| Action::ReviewMove(Step::To(index)));
        keys.with(to_the_swing, |keys, action| keys.letter('g', action, "", tr!("Go to the last blunder")))
    }
}

impl Screen for TableScreen {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        let (allows_help, coach) = (self.table.allows_help(), Command::Coach(!self.table.is_coach_open()));
        let keys = match self.is_reviewing() {
            true => self.review_keys(),
            false => MoveEditor::keys(ScreenId::NimTable).map(Action::EditMove).when(allows_help, |keys| {
                keys.letter(
                    't',
                    Action::Command(Command::AskForTip),
                    tr!("tip"),
                    tr!("Get a tip; each press tells more"),
                )
            }),
        };
        keys.when(allows_help, |keys| {
            keys.letter('c', Action::Command(coach), tr!("coach"), tr!("Show or hide the coach"))
        })
        .when(self.table.undoable().is_some(), |keys| {
            keys.letter('u', Action::Command(Command::Undo), tr!("undo"), tr!("Take back your last move"))
        })
        .escape(Action::Leave, tr!("back"), tr!("Go back; the game is kept"))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::EditMove(action) => {
                if let Some(play) = self.bout.edit(action, self.table.duel()) {
                    self.command(Command::Move(play), cx);
                }
            }
            Action::Command(command) => self.command(command, cx),
            Action::ReviewMove(step) => self.reviewed = step.along(self.reviewed, self.duel().game.moves().len()),
            Action::WatchReplay => cx.effects.extend(self.table.to_judge().map(Route::Replay).map(Effect::Open)),
            Action::Study => cx.ask(Effect::Open(Route::study(Study::of_game(self.duel(), self.reviewed)))),
            Action::Share => cx.ask(Effect::Share(self.table.played())),
            Action::OpenLesson => {
                cx.ask(Effect::Open(Route::Practice(
                    self.table.entrance(self.table.lesson_needed().map(Unit::Lesson)),
                )));
            }
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Action> {
        if self.is_reviewing() { self.draw_review(canvas, area) } else { self.draw_play(canvas, area, now) }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.bout.tick(self.table.duel(), cx);
        // Two computers wait for their last move to be shown.
        let events = if self.bout.is_moving() { Vec::new() } else { self.table.tick(cx.now) };
        self.follow(events, cx);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.bout.next_tick(now).or(self.table.deadline())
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
