//! The study board as lines of text.

use std::time::Duration;

use super::super::console::Console;
use super::super::conversation::{Answer, Conversation, Objection, after_the_command};
use super::piles::{coaching, parse_move, piles};
use super::replay::{moves, other_rules};
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::nim::{self as phrases, Terms, reasons};
use crate::nim::{Move, Position, Rules, read_position};
use crate::play::Route;
use crate::play::nim::{Study, StudyStep};
use crate::text;

pub(crate) struct StudyConversation {
    /// `None` until a position has been typed.
    study: Option<Study>,
}

/// Piles, and after them the key of their rules, unless those are the `usual` ones.
pub(crate) fn typed(line: &str, usual: Rules) -> Result<Study, Objection> {
    let named = line.trim().rsplit_once(' ').and_then(|(piles, key)| Some((piles, Rules::with_key(key)?)));
    let (piles, rules) = named.unwrap_or((line, usual));
    let position = read_position(rules, piles).map_err(|error| match error.suits_ordinary_nim() {
        true => tr!("{error} For the Nim that most people know, add ordinary.", error = text::sentence(error)),
        false => text::sentence(error),
    });
    Study::of_position(position?)
}

/// Whether `play` wins, and why.
fn judged(position: &Position, play: Move) -> Result<String, Objection> {
    let (after, taking) = (position.after(play).map_err(text::sentence)?, phrases::taking(play));
    let why = phrases::prospect(position, play);
    Ok(match after.mover_wins() {
        true => tr!("Taking {taking} loses. {why}", taking, why),
        false => tr!("Taking {taking} wins. {why}", taking, why),
    })
}

/// The piles, the moves that win, and what the game did here.
fn standing(study: &Study) -> Vec<String> {
    let position = study.position();
    if position.is_over() {
        return vec![phrases::outcome(study.line())];
    }
    let shared = study.shared_moves();
    let in_the_game = study.game().and_then(|duel| {
        let (name, taking) = (duel.author_name(shared), phrases::taking(*duel.game.moves().get(shared)?));
        Some(match study.has_left_the_game() {
            true => tr!(
                "You left the game at move {number}, where {name} takes {taking}.",
                number = shared + 1,
                name,
                taking
            ),
            false => tr!("In the game, {name} takes {taking}.", name, taking),
        })
    });
    piles(position).into_iter().chain([phrases::winning_moves(position)]).chain(in_the_game).collect()
}

impl StudyConversation {
    pub(crate) fn new(study: Option<Study>) -> Self {
        Self { study }
    }
}

impl Conversation for StudyConversation {
    fn greet(&mut self, console: &mut Console) {
        let Some(study) = &self.study else { return console.say_all(self.help()) };
        console.say(tr!(
            "The study board. Try a move for either side; nothing is saved. Type back, why, play, help or close."
        ));
        console.say_all(standing(study));
    }

    fn prompt(&self, _now: Duration) -> String {
        match self.study.as_ref().map(Study::line) {
            None => tr!("Which piles?").to_owned(),
            Some(line) if line.game.position().is_over() => tr!("Study, at the end:").to_owned(),
            Some(line) => tr!("Study, {name} to move:", name = line.players.name(line.game.mover())),
        }
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        let Some(study) = &mut self.study else {
            self.study = Some(typed(line, Rules::default())?);
            self.greet(console);
            return Ok(None);
        };
        let position = study.position().clone();
        let mut step = |step| {
            study.take(step).map_err(text::sentence)?;
            let made =
                study.line().game.moves().last().filter(|_| matches!(step, StudyStep::Try(_) | StudyStep::Forward));
            Ok::<_, Objection>(
                [Vec::from_iter(made.map(|&play| judged(&position, play)).transpose()?), standing(study)].concat(),
            )
        };
        let sentences = match words {
            // At the start an objection would leave this word to the commands of every prompt, which close the board.
            ["back" | "b" | "undo"] => step(StudyStep::Back).unwrap_or_else(|objection| vec![objection]),
            ["next" | "n"] => step(StudyStep::Forward)?,
            ["return" | "game"] => step(StudyStep::Return)?,
            ["piles" | "board" | "study"] => standing(study),
            ["why"] => reasons::of_position(&position),
            ["why", ..] => vec![judged(&position, parse_move(after_the_command(line))?)?],
            ["coach"] => coaching(&position, Terms::All),
            ["moves"] => moves(study.line()),
            ["play"] => return Ok(Some(Route::play(study.play_on().ok_or(tr!("No stone is left to take."))?))),
            ["study", ..] => {
                *study = typed(after_the_command(line), position.rules())?;
                standing(study)
            }
            _ => step(StudyStep::Try(parse_move(line)?))?,
        };
        console.say_all(sentences);
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        let lines: &[&str] = match self.study {
            None => &[tr!("Type the piles to study, such as 15 6 9. For another kind of Nim, add ordinary or misere.")],
            Some(_) => &[
                tr!("2 5 takes 5 stones from the 2nd pile, and all 3 takes 3 from every pile."),
                tr!("back and next step back and on. return goes to where you left the game, or to the start."),
                tr!("why says the reason for the position, and why 2 5 for that move. coach says the mathematics."),
                tr!("piles says the position, and moves says the moves so far."),
                tr!(
                    "play plays on from here against the computer. study 15 6 9 sets up other piles, and close leaves."
                ),
            ],
        };
        lines.iter().copied().map(String::from).collect()
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some((GameKind::Nim, self.study.as_ref().and_then(|study| other_rules(study.line()))))
    }
}
