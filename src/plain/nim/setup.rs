//! Asks for the rules, the opponent and the piles.

use std::time::Duration;

use super::super::console::Console;
use super::super::conversation::{Answer, Conversation, offer, type_one_of, yes_or_no};
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::nim as phrases;
use crate::nim::{Game, Level, Rules, read_position};
use crate::play::Route;
use crate::play::nim::{Odds, Preset};
use crate::seats::Skill;
use crate::text;

#[derive(Clone, Copy)]
enum Question {
    Rules,
    Rival,
    /// Against the computer, who starts. Between people, whether there is help.
    Terms,
    Piles,
}

pub(crate) struct SetupConversation {
    preset: Preset,
    questions: &'static [Question],
    answered: usize,
}

impl SetupConversation {
    /// Without `asks_all` it asks only for the piles.
    pub(crate) fn new(preset: Preset, asks_all: bool) -> Self {
        use Question::{Piles, Rival, Rules, Terms};
        Self { preset, questions: if asks_all { &[Rules, Rival, Terms, Piles] } else { &[Piles] }, answered: 0 }
    }

    fn game(&self, line: &str) -> Answer {
        let position = match line.eq_ignore_ascii_case("deal") {
            true => Ok(self.preset.deal(Preset::USUAL_DEAL, Odds::Winnable, &mut self.preset.dealer())),
            false => read_position(self.preset.rules, line),
        };
        let game = position.and_then(Game::new).map_err(text::sentence)?;
        Ok(Some(Route::play(self.preset.game(game, None).map_err(text::sentence)?)))
    }
}

impl Conversation for SetupConversation {
    fn greet(&mut self, console: &mut Console) {
        console.say_all(self.help());
    }

    fn prompt(&self, _now: Duration) -> String {
        match self.questions[self.answered] {
            Question::Rules => tr!("Which rules?"),
            Question::Rival => tr!("Who is your opponent?"),
            Question::Terms if self.preset.rival.is_some() => tr!("Do you move first, yes or no?"),
            Question::Terms => tr!("Allow tips, the coach and undo, yes or no?"),
            Question::Piles => tr!("Which piles?"),
        }
        .to_owned()
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        let agrees = || yes_or_no(line).ok_or(tr!("Answer yes or no."));
        match self.questions[self.answered] {
            _ if words == ["back"] && self.answered == 0 => return Ok(Some(Route::Menu)),
            _ if words == ["back"] => {}
            Question::Rules => {
                self.preset.rules = Rules::with_key(line).ok_or_else(|| type_one_of(Rules::ALL.map(Rules::key)))?;
            }
            Question::Rival if words == ["human"] => self.preset.rival = None,
            Question::Rival => self.preset.rival = Some(Level::named(line).map_err(|_| self.help().concat())?),
            Question::Terms if self.preset.rival.is_some() => self.preset.rival_starts = !agrees()?,
            Question::Terms => self.preset.is_help_off = !agrees()?,
            Question::Piles => return self.game(line),
        }
        self.answered = if words == ["back"] { self.answered - 1 } else { self.answered + 1 };
        self.greet(console);
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        let advice = match self.questions[self.answered] {
            Question::Rules => {
                return Rules::ALL.map(|it| offer(it.key(), phrases::title(it), phrases::gist(it))).into();
            }
            Question::Rival => tr!("Type perfect or casual for the computer, or human for a second person."),
            Question::Terms => return Vec::new(),
            Question::Piles if self.preset.rules.takes_from_all() => {
                tr!("Type 2, 3, 5 or 7 piles, such as 13 6 9. Or type deal for three small ones.")
            }
            Question::Piles => tr!("Type up to 29 piles, such as 13 6 9. Or type deal for three small ones."),
        };
        vec![advice.to_owned()]
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some((GameKind::Nim, None))
    }
}
