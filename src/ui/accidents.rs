//! Tells keys that were meant from a key that is held down, and from pasted text.
//! Terminals report neither, so both are read from when the keys come.

use std::time::Duration;

use super::kit::{Key, ScreenId};
use crate::ascii;
use crate::tty::Input;

/// A held key first repeats after a quarter to two thirds of a second, and then much faster.
const BEFORE_FIRST_REPEAT: Duration = Duration::from_millis(700);
const BETWEEN_REPEATS: Duration = Duration::from_millis(200);
/// A long paste comes in several pieces, closer together than this.
const BETWEEN_PIECES: Duration = Duration::from_millis(50);
/// Fingers can put this many keys into one read.
const MOST_TYPED_AT_ONCE: usize = 2;

#[derive(Default)]
pub(super) struct Accidents {
    run: Option<Run>,
    text_until: Duration,
}

/// One key, over and over.
struct Run {
    key: Key,
    began_on: ScreenId,
    presses: u32,
    last: Duration,
}

impl Accidents {
    /// Notes a press. A second one on the same screen may be a quick finger, so it does not yet count as held.
    pub(super) fn is_held(&mut self, key: Key, screen: ScreenId, now: Duration) -> bool {
        let goes_on = |run: &Run| {
            run.key == key
                && now.saturating_sub(run.last) <= if run.presses == 1 { BEFORE_FIRST_REPEAT } else { BETWEEN_REPEATS }
        };
        let (began_on, presses) =
            self.run.take().filter(goes_on).map_or((screen, 1), |run| (run.began_on, run.presses.saturating_add(1)));
        self.run = Some(Run { key, began_on, presses, last: now });
        began_on != screen || presses > 2
    }

    /// Keys that waited while the last ones were handled, on a slow disk perhaps, came without a pause.
    pub(super) fn note_delay(&mut self, delay: Duration) {
        self.run.iter_mut().for_each(|run| run.last += delay);
    }

    /// Whether keys that come now are the rest of a text.
    pub(super) fn is_amid_text(&mut self, now: Duration) -> bool {
        let is_amid = now < self.text_until;
        if is_amid {
            self.text_until = now + BETWEEN_PIECES;
        }
        is_amid
    }

    /// Whether `batch[index..]`, which came in one piece, is text and not keys typed ahead. It is if it starts
    /// with a letter that `screen` has no use for, or, unless a text field may follow, has one in a word.
    pub(super) fn begins_text(
        &mut self,
        batch: &[Input],
        index: usize,
        screen: ScreenId,
        is_bound: impl Fn(Key) -> bool,
        now: Duration,
    ) -> bool {
        if batch.len() <= MOST_TYPED_AT_ONCE {
            return false;
        }
        let on_this_screen = batch[index..].iter().take_while(|&input| *input != Input::Key(Key::Esc));
        let typed: String =
            on_this_screen.map(|input| if let Input::Key(Key::Char(typed)) = *input { typed } else { ' ' }).collect();
        let is_stray = |letter: char| letter.is_alphabetic() && !is_bound(Key::Char(letter));
        // Enter seals and deletes, so before it one letter is word enough.
        let is_enter = batch[index] == Input::Key(Key::Enter);
        let is_word = |letters: &str| has_a_vowel(letters) && (is_enter || !is_one_letter(letters));
        let has_stray_word =
            || typed.split(|c: char| !c.is_alphabetic()).any(|it| is_word(it) && it.contains(is_stray));
        let is_text = typed.starts_with(is_stray) || !screen.may_lead_to_typing() && has_stray_word();
        if is_text {
            self.text_until = now + BETWEEN_PIECES;
        }
        is_text
    }
}

/// In any script. Keys typed ahead seldom have one beside another letter.
fn has_a_vowel(letters: &str) -> bool {
    ascii::text(letters).to_lowercase().contains(['a', 'e', 'i', 'o', 'u', 'y'])
}

/// However often it was pressed.
fn is_one_letter(letters: &str) -> bool {
    letters.chars().all(|letter| letters.starts_with(letter))
}
