//! Chooses the opponent, the piles and who starts.

use std::time::Duration;

use ratatui::layout::Rect;

use super::labels::{self, TITLE};
use super::piles::Piles;
use crate::chance::{self, Chance};
use crate::narrate::nim as phrases;
use crate::nim::deal::deal;
use crate::nim::{DEFAULT_NAMES, Duel, Game, Level, MAX_STONES, PILE_COUNTS, Position};
use crate::player::Name;
use crate::store::{NimSave, Save};
use crate::text::capitalised;
use crate::ui::kit::{Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, NimPreset, Route, Rulebook, Screen};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::Form;
use crate::ui::widgets::{bars, dialog, list};

const RIVALS: [Option<Level>; 3] = [Some(Level::Perfect), Some(Level::Casual), None];
const SIZES: [(u64, &str); 5] = [
    (8, "small, up to 8"),
    (20, "medium, up to 20"),
    (100, "large, up to 100"),
    (100_000, "huge, up to 10^5"),
    (MAX_STONES, "vast, up to 10^18"),
];
const LONGEST_PILES: usize = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Rival,
    First,
    Name(usize),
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Odds {
    Winnable,
    Either,
    Hopeless,
}

pub(crate) struct Setup {
    rival: Option<Level>,
    first: First,
    /// Yours, then the second person's.
    names: [Field; 2],
    count: usize,
    size: usize,
    odds: Odds,
    piles: Field,
    focus: Row,
    /// The answer that has the focus, while the player is asked who starts.
    asking: Option<First>,
    seed: Option<u64>,
    chance: Chance,
}

impl Setup {
    pub(crate) fn new(NimPreset { rival, rival_starts, seed }: NimPreset) -> Self {
        let mut setup = Self {
            rival,
            first: if rival_starts { First::Computer } else { First::You },
            names: Default::default(),
            count: 3,
            size: 0,
            odds: Odds::Winnable,
            piles: Field::default(),
            focus: Row::Start,
            asking: None,
            seed,
            chance: chance::for_decision(seed.unwrap_or_else(chance::fresh_seed), u64::MAX),
        };
        setup.deal();
        setup
    }

    fn rows(&self) -> Vec<Row> {
        let people: &[Row] =
            if self.rival.is_some() { &[Row::First, Row::Name(0)] } else { &[Row::Name(0), Row::Name(1)] };
        let odds = self.has_odds().then_some(Row::Odds);
        [&[Row::Rival], people, &[Row::Count, Row::Size], odds.as_slice(), &[Row::Piles, Row::Start]].concat()
    }

    /// The deal can favour a side only if the sides are known, and one is the computer.
    fn has_odds(&self) -> bool {
        self.rival.is_some() && self.first != First::Ask
    }

    fn deal(&mut self) {
        let mover_wins = match self.odds {
            Odds::Winnable if self.has_odds() => self.first == First::You,
            Odds::Hopeless if self.has_odds() => self.first != First::You,
            _ => rand::RngExt::random(&mut self.chance),
        };
        self.piles = Field::new(phrases::piles(&deal(self.count, SIZES[self.size].0, mover_wins, &mut self.chance)));
    }

    fn change(&mut self, action: Action) {
        match self.focus {
            Row::Rival => self.rival = list::cycled(&RIVALS, self.rival, action),
            Row::First => self.first = list::cycled(&[First::You, First::Computer, First::Ask], self.first, action),
            Row::Count => self.count = list::cycled(&PILE_COUNTS, self.count, action),
            Row::Size => self.size = list::turned(self.size, SIZES.len(), action),
            Row::Odds => self.odds = list::cycled(&[Odds::Winnable, Odds::Either, Odds::Hopeless], self.odds, action),
            Row::Name(_) => return,
            Row::Piles | Row::Start => {}
        }
        // Piles that were typed stay when only the players change.
        if !(self.piles.is_edited() && matches!(self.focus, Row::Rival | Row::First)) {
            self.deal();
        }
    }

    fn position(&self) -> Result<Position, String> {
        Position::parse(self.piles.text().split_whitespace()).map_err(|error| error.to_string())
    }

    fn duel(&self, first: First) -> Result<Duel, String> {
        let game = Game::new(self.position()?).map_err(|error| error.to_string())?;
        let name = |seat: usize| self.names[seat].text().parse::<Name>().ok();
        let mut seats = [(name(0), None), (name(1).filter(|_| self.rival.is_none()), self.rival)];
        seats.rotate_left((first == First::Computer && self.rival.is_some()).into());
        Duel::seat(game, seats).map_err(|error| error.to_string())
    }

    fn start(&mut self, first: First, cx: &mut Context) {
        match self.duel(first) {
            Ok(_) if first == First::Ask && self.rival.is_some() => self.asking = Some(First::You),
            Ok(duel) => cx.ask(Effect::Replace(Route::play(Save::Nim(NimSave { duel, seed: self.seed })))),
            Err(_) => {}
        }
    }

    fn draw_form(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows();
        let focus = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        let mut form = Form { area, label_width: 8, focus, spacing: u16::from(area.height >= 17) };
        for (index, row) in rows.into_iter().enumerate() {
            match row {
                Row::Rival => form.choice_row(
                    canvas,
                    index,
                    "Opponent",
                    &self.rival.map_or("a second person".to_owned(), |level| format!("{level} computer")),
                ),
                Row::First => form.choice_row(
                    canvas,
                    index,
                    "First",
                    ["you", "the computer", "see piles first"][self.first as usize],
                ),
                Row::Count => form.choice_row(canvas, index, "Deal", &format!("{} piles", self.count)),
                Row::Size => form.choice_row(canvas, index, "Size", SIZES[self.size].1),
                Row::Odds => form.choice_row(
                    canvas,
                    index,
                    "Odds",
                    ["you can win", "left to chance", "against you"][self.odds as usize],
                ),
                Row::Name(person) => {
                    let (label, seat) = match self.rival {
                        Some(_) => ("Name", usize::from(self.first == First::Computer)),
                        None => (["First", "Second"][person], person),
                    };
                    form.field_row(
                        canvas,
                        index,
                        label,
                        &self.names[person],
                        DEFAULT_NAMES[seat],
                        labels::seat_ink(seat),
                    );
                }
                Row::Piles => form.field_row(canvas, index, "Piles", &self.piles, "type numbers", Ink::Plain),
                Row::Start => form.button_row(canvas, index, "Start the game"),
            }
        }
    }

    fn note(&self) -> &'static str {
        match (self.focus, self.rival) {
            (Row::Rival, Some(Level::Perfect)) => {
                "It never lets a win go. Hand it one winning position and the game is over."
            }
            (Row::Rival, Some(Level::Casual)) => "It errs as a beginner does: often at first, and seldom near the end.",
            (Row::Count, _) => {
                "Two piles are Wythoff's game. Any more follow the XOR rule. The number is always a prime."
            }
            (Row::Piles, _) => "Type your own piles, with spaces between them, or press ← or → to deal again.",
            _ => {
                "Take any number from one pile, or the same number from every pile. Whoever takes the last stone wins."
            }
        }
    }
}

impl Screen for Setup {
    fn keys(&self, _now: Duration) -> Keymap {
        if self.asking.is_some() {
            return dialog::Question::keys(Keymap::new("Who starts?", Rulebook::Nim));
        }
        let keys = Keymap::new("Set-up", Rulebook::Nim);
        let keys = match self.focus {
            Row::Name(_) => keys.enter("next", "Go to the next line; type to change the name").typing(),
            Row::Piles => keys.enter("start", "Start the game").typing(),
            _ => keys.enter("start", "Start the game").key(
                Key::Char(' '),
                Action::Proceed,
                "deal again",
                "Deal other piles",
            ),
        };
        Form::keys(keys).escape("menu", "Back to the menu")
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        const ANSWERS: [First; 2] = [First::You, First::Computer];
        if let Some(answer) = self.asking {
            match action {
                Action::Confirm => self.start(answer, cx),
                Action::Pick(index) => self.start(ANSWERS[index], cx),
                Action::Back => self.asking = None,
                Action::Left | Action::Right | Action::Next => {
                    self.asking = Some(list::cycled(&ANSWERS, answer, action))
                }
                _ => {}
            }
            return;
        }
        let rows = self.rows();
        match (action, self.focus) {
            (Action::Up | Action::Down, _) => self.focus = list::cycled(&rows, self.focus, action),
            (Action::Left | Action::Right, _) => self.change(action),
            (Action::Proceed, _) => self.deal(),
            (Action::Edit(edit), Row::Name(person)) => self.names[person].edit(edit, Name::MAX_WIDTH),
            (Action::Edit(edit), Row::Piles) => self.piles.edit(edit, LONGEST_PILES),
            (Action::Confirm, Row::Name(_)) => self.focus = list::cycled(&rows, self.focus, Action::Down),
            (Action::Confirm, _) => self.start(self.first, cx),
            (Action::Pick(index), _) => match rows[index] {
                Row::Start => self.start(self.first, cx),
                row if row == self.focus => self.change(Action::Right),
                row => self.focus = row,
            },
            (Action::Back, _) => cx.ask(Effect::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) {
        bars::header(canvas, &mut area, TITLE, "", "", "Set-up");
        let mut foot = area.cut_bottom(3).padded(2);
        if let Some(answer) = self.asking {
            canvas.centred(foot.cut_top(2), Ink::Plain.bold("Study the piles. Who should move first?"));
            dialog::buttons(canvas, foot.middle(56, 1), &["I start", "The computer starts"], Some(answer as usize));
        } else {
            let form = canvas.panel(area.cut_left((area.width / 3).max(36)), "The game");
            self.draw_form(canvas, form.middle(form.width, 17));
            match self.duel(self.first) {
                Ok(_) => canvas.paragraph(&mut foot, Ink::Muted.text(self.note())),
                Err(problem) => {
                    canvas.paragraph(&mut foot, Ink::Bad.text(capitalised(problem.trim_end_matches('.')) + "."))
                }
            }
        }
        match self.position() {
            Ok(position) => Piles::new(&position).draw(canvas, area),
            Err(_) => _ = canvas.panel(area, "Piles"),
        }
    }
}
