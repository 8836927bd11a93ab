//! After a raid: who was winning, and what each agent can learn.

mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use crate::analysis::review::verdicts;
use crate::analysis::winning_chances::WinningChances;
use crate::bots::advice::{Lesson, Verdict};
use crate::games::GameKind;
use crate::language::tr;
use crate::play::{self, SavedGame, Task};
use crate::raid::Level;
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Clicks, Context, Effect, Key, Keymap, Route, Screen, ScreenId, Step};
use crate::ui::viewer::take_over::{self, Answer, TakeOver};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    ChooseAgent(Step),
    /// Where the board and the chart do not both fit.
    SwapPicture,
    Watch(usize),
    WatchImagined(Lesson),
    AskToPlayOn(Lesson),
    PlayOn(take_over::Action),
    Leave,
}

pub(crate) struct Review {
    game: SavedGame,
    raid: Raid,
    chances: WinningChances,
    /// One for each seat, once they have been worked out.
    verdicts: Vec<Verdict>,
    working: Option<Task<Vec<Verdict>>>,
    cursor: usize,
    prefers_board: bool,
    playing_on: Option<(Lesson, TakeOver<Level>)>,
}

impl Review {
    /// `None` if `game` is not a raid.
    pub(crate) fn new(game: SavedGame) -> Option<Self> {
        let raid = game.raid()?.clone();
        let (cursor, chances) = (raid.agents.humans().next().unwrap_or(0), WinningChances::of_raid(&raid));
        let (verdicts, working, prefers_board, playing_on) = Default::default();
        Some(Self { game, raid, chances, verdicts, working, cursor, prefers_board, playing_on })
    }

    fn verdict(&self) -> Verdict {
        self.verdicts.get(self.cursor).copied().unwrap_or_default()
    }

    fn imagined(&self, Lesson { turn, better, .. }: Lesson) -> Raid {
        Raid { game: self.raid.game.with_change(turn, self.cursor, better), ..self.raid.clone() }
    }

    /// The new game opens with the better orders as the agent's draft.
    fn play_on(&mut self, action: take_over::Action, cx: &mut Context) {
        let Some((lesson, question)) = &mut self.playing_on else { return };
        let Some(answer) = question.update(action) else { return };
        if let Answer::Play(agents) = answer {
            let save = play::take_over::raid(&self.raid.game, lesson.turn, agents, Some((self.cursor, lesson.better)));
            cx.ask(Effect::Open(Route::play(save)));
        }
        self.playing_on = None;
    }
}

impl Screen for Review {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        if let Some((_, question)) = &self.playing_on {
            return question.keys(GameKind::Raid).map(Action::PlayOn);
        }
        let mut keys = Keymap::new(ScreenId::Review(GameKind::Raid)).up_down(
            Action::ChooseAgent,
            tr!("agent"),
            tr!("Choose an agent"),
        );
        if let Some(turn) = self.verdict().turn() {
            keys = keys
                .letter('w', Action::Watch(turn), tr!("watch"), tr!("Watch that turn as it was played"))
                .or(Key::Enter);
        }
        if let Some(lesson) = self.verdict().lesson {
            keys = keys
                .letter(
                    'm',
                    Action::WatchImagined(lesson),
                    tr!("what if"),
                    tr!("Watch that turn as it might have gone"),
                )
                .or(Key::Char(' '))
                .letter(
                    'p',
                    Action::AskToPlayOn(lesson),
                    tr!("play on"),
                    tr!("Play on from that turn, with the better orders as your draft"),
                )
                .or(Key::Char('1'))
                .letter('b', Action::SwapPicture, "", tr!("In a small window, show the board or the chances"))
                .or(Key::Tab)
                .or(Key::Left)
                .or(Key::Right);
        }
        if let Some(swing) = self.chances.greatest_swing() {
            keys = keys.letter('g', Action::Watch(swing.turn), tr!("swing"), tr!("Watch the turn that swung most"));
        }
        keys.escape(Action::Leave, tr!("back"), tr!("Leave the review")).or(Key::Char('r'))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::ChooseAgent(step) => self.cursor = step.around(self.cursor, self.raid.agents.len()),
            Action::SwapPicture => self.prefers_board = !self.prefers_board,
            Action::Watch(turn) => cx.ask(Effect::Open(Route::RaidTurn(self.game.clone(), turn))),
            Action::WatchImagined(lesson) => {
                cx.ask(Effect::Open(Route::ImaginedTurn(self.imagined(lesson).into(), lesson.turn)))
            }
            Action::AskToPlayOn(lesson) => {
                self.playing_on = Some((lesson, TakeOver::new(&self.raid.agents, Some(self.cursor))));
            }
            Action::PlayOn(action) => self.play_on(action, cx),
            Action::Leave if self.is_board_alone(cx.area) => self.prefers_board = false,
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Action> {
        let clicks = self.draw_review(canvas, area);
        let Some((lesson, question)) = &self.playing_on else { return clicks };
        let start = tr!("A new game starts at turn {turn}, with the better draft.", turn = lesson.turn + 1);
        question.draw(canvas, area, &start).map(Action::PlayOn)
    }

    fn tick(&mut self, cx: &mut Context) {
        let working = self.working.get_or_insert_with(|| {
            let raid = self.raid.clone();
            cx.workers.start(move |is_wanted| verdicts(&raid, is_wanted))
        });
        self.verdicts.extend(working.take().into_iter().flatten());
    }
}
