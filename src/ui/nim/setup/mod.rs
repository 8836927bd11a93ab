//! Chooses the opponent, the piles and who starts.

mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::labels;
use super::typed::{could_be_piles, typed_position};
use crate::chance::Chance;
use crate::games::GameKind;
use crate::language::{tr, tr_later, translated};
use crate::narrate::nim as phrases;
use crate::nim::{Game, Level, MAX_STONES, Position, Rules};
use crate::play::SavedGame;
use crate::play::nim::{Odds, Preset};
use crate::seats::{DEFAULT_NAMES, Name};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Context, Edit, Effect, Ink, Keymap, Route, Screen, ScreenId, Step};
use crate::ui::widgets::dialog::{Question, Reply};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{Form, Text};

const RIVALS: [Option<Level>; 3] = [Some(Level::Perfect), Some(Level::Casual), None];
const SIZES: [(u64, &str); 5] = [
    (Preset::USUAL_DEAL.1, tr_later!("small, up to 8")),
    (20, tr_later!("medium, up to 20")),
    (100, tr_later!("large, up to 100")),
    (100_000, tr_later!("huge, up to 10^5")),
    (MAX_STONES, tr_later!("vast, up to 10^18")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Row {
    Rival,
    First,
    Name(usize),
    Help,
    Rules,
    Count,
    Size,
    Odds,
    Piles,
    Start,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum First {
    You,
    Computer,
    /// The player sees the piles, then chooses.
    Ask,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Focus(Row),
    ChangeRival(Step),
    ChangeFirst(Step),
    EditName(usize, Edit),
    ToggleHelp,
    ChangeRules(Step),
    ChangeCount(Step),
    ChangeSize(Step),
    ChangeOdds(Step),
    EditPiles(Edit),
    DealAgain,
    Start,
    /// Yes lets the computer start.
    ReplyWhoStarts(Reply),
    Leave,
}

pub(crate) struct Setup {
    rival: Option<Level>,
    first: First,
    /// Yours, then the second person's.
    names: [Field; 2],
    is_help_off: bool,
    rules: Rules,
    count: usize,
    size: usize,
    odds: Odds,
    piles: Field,
    /// Piles that were typed stay when only the players change.
    are_piles_typed: bool,
    focus: Row,
    who_starts: Option<Question>,
    seed: Option<u64>,
    dealer: Chance,
}

impl Setup {
    pub(crate) fn new(preset: Preset) -> Self {
        let mut setup = Self {
            rival: preset.rival,
            first: if preset.rival_starts { First::Computer } else { First::You },
            names: [preset.name.as_ref().map(|name| Field::new(name.key())).unwrap_or_default(), Field::default()],
            is_help_off: preset.is_help_off,
            rules: preset.rules,
            count: Preset::USUAL_DEAL.0,
            size: 0,
            odds: Odds::Winnable,
            piles: Field::default(),
            are_piles_typed: false,
            focus: Row::Start,
            who_starts: None,
            seed: preset.seed,
            dealer: preset.dealer(),
        };
        setup.deal();
        setup
    }

    fn preset(&self, rival_starts: bool) -> Preset {
        let name = self.names[0].text().parse().ok();
        Preset {
            name,
            rules: self.rules,
            is_help_off: self.is_help_off,
            rival: self.rival,
            rival_starts,
            seed: self.seed,
        }
    }

    /// The deal can favour a side only if the sides are known, and one is the computer.
    fn has_odds(&self) -> bool {
        self.rival.is_some() && self.first != First::Ask && self.count > 1
    }

    fn deal(&mut self) {
        let odds = if self.has_odds() { self.odds } else { Odds::Either };
        let position =
            self.preset(self.first == First::Computer).deal((self.count, SIZES[self.size].0), odds, &mut self.dealer);
        (self.piles, self.are_piles_typed) = (Field::new(phrases::piles(&position)), false);
    }

    fn deal_unless_typed(&mut self) {
        if !self.are_piles_typed {
            self.deal();
        }
    }

    fn position(&self) -> Result<Position, String> {
        typed_position(self.rules, self.piles.text())
    }

    fn game(&self, rival_starts: bool) -> Result<SavedGame, String> {
        let game = Game::new(self.position()?).map_err(text::sentence)?;
        self.preset(rival_starts).game(game, self.names[1].text().parse().ok()).map_err(text::sentence)
    }

    fn start(&self, rival_starts: bool, cx: &mut Context) {
        cx.effects.extend(self.game(rival_starts).map(|game| Effect::Replace(Route::play(game))));
    }

    fn form(&self) -> Form<'_, Row, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        let name = |person: usize, seat: usize| Text {
            field: &self.names[person],
            placeholder: Name::built_in(DEFAULT_NAMES[seat]).to_string(),
            ink: labels::seat_ink(seat),
            on_edit: Box::new(move |edit| Action::EditName(person, edit)),
        };
        let rival = self.rival.map_or(tr!("a second person").to_owned(), |level| tr!("{level} computer", level));
        form.choice(Row::Rival, tr!("Opponent"), rival, Action::ChangeRival);
        if self.rival.is_some() {
            form.choice(
                Row::First,
                tr!("who starts" => "First"),
                [tr!("you"), tr!("the computer"), tr!("see piles first")][self.first as usize],
                Action::ChangeFirst,
            );
            form.text(Row::Name(0), Ink::Muted.text(tr!("Name")), name(0, (self.first == First::Computer).into()));
        } else {
            form.text(Row::Name(0), Ink::Muted.text(tr!("First")), name(0, 0));
            form.text(Row::Name(1), Ink::Muted.text(tr!("Second")), name(1, 1));
        }
        form.choice(
            Row::Help,
            tr!("tips and undo" => "Help"),
            if self.is_help_off { tr!("off") } else { tr!("on") },
            |_| Action::ToggleHelp,
        );
        form.choice(Row::Rules, tr!("Rules"), phrases::title(self.rules), Action::ChangeRules);
        let dealt = |value: String| if self.are_piles_typed { tr!("as typed").to_owned() } else { value };
        form.choice(Row::Count, tr!("Deal"), dealt(tr!("{n} pile" | "{n} piles" % self.count)), Action::ChangeCount);
        form.choice(Row::Size, tr!("Size"), dealt(translated(None, SIZES[self.size].1).to_owned()), Action::ChangeSize);
        if self.has_odds() {
            let odds = [tr!("you can win"), tr!("left to chance"), tr!("against you")][self.odds as usize];
            form.choice(
                Row::Odds,
                tr!("Odds"),
                if self.are_piles_typed { tr!("not known") } else { odds },
                Action::ChangeOdds,
            );
        }
        let piles = Text {
            field: &self.piles,
            placeholder: tr!("type numbers").to_owned(),
            ink: Ink::Plain,
            on_edit: Box::new(Action::EditPiles),
        };
        form.text(Row::Piles, Ink::Muted.text(tr!("Piles")), piles);
        form.button(Row::Start, tr!("Start the game"), Action::Start, |_| Action::DealAgain);
        form
    }
}

impl Screen for Setup {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        if let Some(question) = self.who_starts {
            return question.keys(ScreenId::WhoStarts).map(Action::ReplyWhoStarts);
        }
        self.form()
            .keys(ScreenId::Setup(GameKind::Nim), |keys| {
                keys.letter(' ', Action::DealAgain, tr!("deal again"), tr!("Deal other piles"))
            })
            .escape(Action::Leave, tr!("menu"), tr!("Back to the menu"))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Focus(row) => self.focus = row,
            Action::ChangeRival(step) => {
                self.rival = step.among(&RIVALS, self.rival);
                self.deal_unless_typed();
            }
            Action::ChangeFirst(step) => {
                self.first = step.among(&[First::You, First::Computer, First::Ask], self.first);
                self.deal_unless_typed();
            }
            Action::EditName(person, edit) => _ = self.names[person].edit(edit, Name::fits),
            Action::ToggleHelp => self.is_help_off = !self.is_help_off,
            Action::ChangeRules(step) => {
                self.rules = step.among(&Rules::ALL, self.rules);
                self.count = self.rules.check_count(self.count as u64).unwrap_or(Preset::USUAL_DEAL.0);
                self.deal_unless_typed();
            }
            Action::ChangeCount(step) => {
                self.count = step.among(&self.rules.counts(), self.count);
                self.deal();
            }
            Action::ChangeSize(step) => {
                self.size = step.around(self.size, SIZES.len());
                self.deal();
            }
            Action::ChangeOdds(step) => {
                self.odds = step.among(&[Odds::Winnable, Odds::Either, Odds::Hopeless], self.odds);
                self.deal();
            }
            Action::EditPiles(edit) => self.are_piles_typed |= self.piles.edit(edit, could_be_piles),
            Action::DealAgain => self.deal(),
            Action::Start if self.first == First::Ask && self.rival.is_some() => {
                self.who_starts = self.game(false).is_ok().then(Question::default);
            }
            Action::Start => self.start(self.first == First::Computer, cx),
            Action::ReplyWhoStarts(Reply::Consider(agrees)) => self.who_starts = Some(Question { agrees }),
            Action::ReplyWhoStarts(Reply::Answer(rival_starts)) => self.start(rival_starts, cx),
            Action::ReplyWhoStarts(Reply::Cancel) => self.who_starts = None,
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Action> {
        self.draw_all(canvas, area)
    }
}
