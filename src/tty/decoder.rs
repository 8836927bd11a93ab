//! A terminal's bytes as events, however they are cut.
//!
//! A sequence's end is found from its shape alone, so one that means nothing here is dropped whole.
//! The readers in crossterm and termina instead give up in the middle of it, or at a second escape
//! byte, and the rest then acts as keys.

use std::time::Duration;

use ratatui::layout::Position;

use super::event::{Event, control_key};
use super::input::{Input, Key};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const DELETE: u8 = 0x7f;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const BACKGROUND_ANSWER: &[u8] = b"\x1b]11;";

/// The wait after a start that may also be a key: Esc, or Alt with a letter.
const WAIT_FOR_A_KEY: Duration = Duration::from_millis(50);
/// The wait inside what can only be a sequence.
const WAIT_FOR_A_SEQUENCE: Duration = Duration::from_millis(500);
const WAIT_FOR_A_PASTE: Duration = Duration::from_secs(2);
/// The middle of a longer paste or sequence is not kept.
const LONGEST: usize = 8192;

/// What the bytes so far amount to.
enum Progress {
    Unfinished,
    Finished(Option<Event>),
    /// The last byte begins something new, and ends what came before it.
    Interrupted(Option<Event>),
    /// The first byte was the Esc key, and the rest must be read again.
    AfterEsc,
    /// An answer has lost its end, and the last two bytes begin another sequence.
    Unterminated,
}

#[derive(Default)]
pub(super) struct Decoder {
    unfinished: Vec<u8>,
    /// Whether the terminal has been asked something, and has yet to end its answers with its attributes.
    pub(super) awaits_answers: bool,
    /// Whether the lone escape byte has waited too long to be part of a key. It may still begin an answer.
    is_escape_old: bool,
}

impl Decoder {
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        bytes.iter().for_each(|&byte| self.push(byte, &mut events));
        events
    }

    /// How long a silence it takes to give up on what is unfinished.
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.unfinished[..] {
            [] => None,
            ref bytes if bytes.starts_with(PASTE_START) => Some(WAIT_FOR_A_PASTE),
            [ESC] if self.is_escape_old => Some(WAIT_FOR_A_SEQUENCE),
            [ESC, b']' | b'[', ..] if self.awaits_answers => Some(WAIT_FOR_A_PASTE),
            [ESC, b']', b'1', b'1', ..] => Some(WAIT_FOR_A_PASTE),
            [ESC, b'[', ..] | [ESC, ESC, b'[', ..] | [0x80..=0xff, ..] => Some(WAIT_FOR_A_SEQUENCE),
            _ => Some(WAIT_FOR_A_KEY),
        }
    }

    /// No byte has come for `silence`.
    pub(super) fn note_silence(&mut self, silence: Duration) -> Vec<Event> {
        self.is_escape_old = self.unfinished == [ESC] && self.awaits_answers && silence >= WAIT_FOR_A_KEY;
        let is_given_up = self.patience().is_some_and(|patience| silence >= patience);
        let bytes = if is_given_up { std::mem::take(&mut self.unfinished) } else { Vec::new() };
        let presses = if bytes.iter().all(|&byte| byte == ESC) { bytes.len() } else { 0 };
        (0..presses).filter_map(|_| key(Key::Esc)).collect()
    }

    fn push(&mut self, byte: u8, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.is_escape_old) && !b"[]".contains(&byte) {
            events.extend(self.unfinished.pop().and_then(|_| key(Key::Esc)));
        }
        if self.unfinished.len() == LONGEST {
            self.unfinished.remove(LONGEST - PASTE_END.len());
        }
        self.unfinished.push(byte);
        match progress(&self.unfinished) {
            Progress::Unfinished => {}
            Progress::Finished(event) => {
                self.awaits_answers &= !matches!(self.unfinished[..], [ESC, b'[', b'?', .., b'c']);
                self.unfinished.clear();
                events.extend(event);
            }
            Progress::AfterEsc => {
                events.extend(key(Key::Esc));
                std::mem::take(&mut self.unfinished)[1..].iter().for_each(|&byte| self.push(byte, events));
            }
            Progress::Unterminated => {
                self.unfinished = vec![ESC];
                self.push(byte, events);
            }
            Progress::Interrupted(event) => {
                self.unfinished.clear();
                events.extend(event);
                self.push(byte, events);
            }
        }
    }
}

fn key(key: Key) -> Option<Event> {
    Some(Event::Input(Input::Key(key)))
}

/// It is asked after every byte, so only the last one can end anything.
fn progress(bytes: &[u8]) -> Progress {
    use Progress::{AfterEsc, Finished, Interrupted, Unfinished, Unterminated};

    if let Some(pasted) = bytes.strip_prefix(PASTE_START) {
        let paste = |text| Finished(Some(Event::Input(Input::Paste(String::from_utf8_lossy(text).into_owned()))));
        return pasted.strip_suffix(PASTE_END).map_or(Unfinished, paste);
    }
    match *bytes {
        [] | [ESC] | [ESC, b'[' | b'O' | b']' | b'P' | b'_' | b'^' | b'X'] => Unfinished,
        // rxvt sends Alt with an arrow as an escape byte and the arrow. No click, paste or answer comes that way.
        [ESC, ESC] | [ESC, ESC, b'[' | b'O'] => Unfinished,
        [ESC, ESC, b'[', b'<' | b'M' | b'?'] => AfterEsc,
        [ESC, ref rest @ ..] if rest == PASTE_START => AfterEsc,
        [ESC, ESC, other] if !matches!(other, b'[' | b'O') => AfterEsc,
        // The Linux console's.
        [ESC, b'\t'] => Finished(key(Key::BackTab)),
        // Ctrl-C and Ctrl-Z always get through.
        [ESC, .., 0x03 | 0x1a] => Interrupted(None),

        // A terminal's answer to a question: text up to a bell, or to an escape byte and a backslash.
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', .., BELL] => Finished(background(bytes)),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', .., ESC, b'\\'] => Finished(background(bytes)),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', .., ESC, _] => Unterminated,
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..] => Unfinished,

        [ESC, b'[' | b'O', .., ..=0x1f] => Interrupted(None),
        [ESC, b'[', b'M', button, x, y] => Finished(mouse([button, x, y].map(|byte| u16::from(byte) - 32))),
        [ESC, b'[', b'M', ..] | [ESC, b'[', b'['] => Unfinished,
        // The Linux console's function keys.
        [ESC, b'[', b'[', letter] => Finished(key(Key::F(1)).filter(|_| letter == b'A')),
        // rxvt ends some keys with a dollar sign.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => Finished(None),
        [ESC, b'[' | b'O', .., 0x20..=0x3f] => Unfinished,
        // st's Delete. F1 has an O, or its modifiers.
        [ESC, b'[', b'P'] => Finished(key(Key::Delete)),
        [ESC, b'O', b'M'] => Finished(key(Key::Enter)),
        [ESC, b'[' | b'O', ref parameters @ .., last] => Finished(sequence(parameters, last)),

        // Alt with a key.
        [ESC, ref rest @ ..] => match progress(rest) {
            Unfinished => Unfinished,
            Finished(_) => Finished(None),
            Interrupted(_) | AfterEsc | Unterminated => Interrupted(None),
        },
        [DELETE] => Finished(key(Key::Backspace)),
        [control @ ..=0x1f] => Finished(control_key(char::from(control + b'@'))),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Finished(text.chars().next().map(Key::Char).and_then(key)),
            Err(error) if error.error_len().is_none() => Unfinished,
            Err(_) if bytes.len() > 1 => Interrupted(Some(Event::StrayBytes)),
            Err(_) => Finished(Some(Event::StrayBytes)),
        },
    }
}

fn sequence(parameters: &[u8], last: u8) -> Option<Event> {
    const ALT: u16 = 2;
    let text = std::str::from_utf8(parameters).ok()?;
    let numbers = |text: &str| text.split_terminator(';').map(|it| it.parse().ok()).collect::<Option<Vec<u16>>>();
    if let Some(report) = text.strip_prefix('<') {
        return mouse(numbers(report)?.try_into().ok()?).filter(|_| last == b'M');
    }
    let numbers = numbers(text)?;
    if numbers.get(1).is_some_and(|modifiers| modifiers.saturating_sub(1) & ALT != 0) {
        return None;
    }
    key(match (last, numbers.first()) {
        (b'A', _) => Key::Up,
        (b'B', _) => Key::Down,
        (b'C', _) => Key::Right,
        (b'D', _) => Key::Left,
        (b'H', _) | (b'~', Some(1 | 7)) => Key::Home,
        (b'F', _) | (b'~', Some(4 | 8)) => Key::End,
        (b'P', _) | (b'~', Some(11)) => Key::F(1),
        (b'Z', _) => Key::BackTab,
        (b'~', Some(3)) => Key::Delete,
        (b'~', Some(5)) => Key::PageUp,
        (b'~', Some(6)) => Key::PageDown,
        _ => return None,
    })
}

/// The colour in an answer such as `rgb:1414/1616/1b1b`, whose parts have one to four digits.
fn background(answer: &[u8]) -> Option<Event> {
    let text = std::str::from_utf8(answer.strip_prefix(BACKGROUND_ANSWER)?).ok()?;
    let parts = text.strip_prefix("rgb:").or(text.strip_prefix("rgba:"))?.split(['/', '\x07', '\x1b']);
    let channel = |digits: &str| {
        let value = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        u8::try_from(u32::from(value) * 255 / ((1 << (4 * digits.len())) - 1)).ok()
    };
    let [red, green, blue] = parts.take(3).map(channel).collect::<Option<Vec<u8>>>()?.try_into().ok()?;
    Some(Event::Background(u32::from_be_bytes([0, red, green, blue])))
}

/// A press, with its place counted from 1.
fn mouse([button, x, y]: [u16; 3]) -> Option<Event> {
    const SHIFT_ALT_AND_CTRL: u16 = 4 | 8 | 16;
    Some(Event::Input(match button & !SHIFT_ALT_AND_CTRL {
        0 => Input::Click(Position::new(x.checked_sub(1)?, y.checked_sub(1)?)),
        64 => Input::Wheel(Key::Up),
        65 => Input::Wheel(Key::Down),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::process::Signal;
    use crate::raid::arbitrary::seeded;

    /// What terminals send, and what each should mean.
    fn samples() -> Vec<(&'static [u8], Vec<Event>)> {
        let keys = |keys: &[Key]| keys.iter().copied().filter_map(key).collect::<Vec<_>>();
        let input = |input| vec![Event::Input(input)];
        let meaningless: [&[u8]; 21] = [
            b"\x1b\x1b[D",
            b"\x1b\x1bOD",
            b"\x1b\x1b[3~",
            b"\x1b[<35;18;4M",
            b"\x1b[<0;18;4m",
            b"\x1b[<0;0;0M",
            b"\x1b[MC21",
            b"\x1b[E",
            b"\x1bOu",
            b"\x1bq",
            b"\x1b1",
            b"\x1b\r",
            "\x1bй".as_bytes(),
            b"\x1b[1;3A",
            b"\x1b[15;2~",
            b"\x1b[[B",
            b"\x1b[3$",
            b"\x1b[?1;2;4c",
            b"\x1b[I",
            b"\x1b]11;rgb:1818/24242/\x07",
            b"\x1bP>|xterm(388)\x1b\\",
        ];
        let mut samples: Vec<(&[u8], _)> = vec![
            (b"\x1b]11;rgb:1818/2424/3636\x07", vec![Event::Background(0x18_2436)]),
            (b"\x1b]11;rgba:f/80/000/ffff\x1b\\", vec![Event::Background(0xff_8000)]),
            (b"\x1b]11;rgb:18\x1b[A", keys(&[Key::Up])),
            (b"\x1b\x1b[?62c", keys(&[Key::Esc])),
            (b"1", keys(&[Key::Char('1')])),
            (b"\r", keys(&[Key::Enter])),
            (b"\x7f", keys(&[Key::Backspace])),
            ("й王".as_bytes(), keys(&[Key::Char('й'), Key::Char('王')])),
            (b"\x1b[A\x1bOB", keys(&[Key::Up, Key::Down])),
            (b"\x1b[1;5C", keys(&[Key::Right])),
            (b"\x1b[6~", keys(&[Key::PageDown])),
            (b"\x1b[[A", keys(&[Key::F(1)])),
            (b"\x1b\x1b[<35;18;4M", keys(&[Key::Esc])),
            (b"\x1b\x1b\x1b[M 2$", [keys(&[Key::Esc, Key::Esc]), input(Input::Click(Position::new(17, 3)))].concat()),
            (b"\x1b\x1b[200~q\x1b[201~", [keys(&[Key::Esc]), input(Input::Paste("q".to_owned()))].concat()),
            (b"\x1b[Z\x1b\t", keys(&[Key::BackTab, Key::BackTab])),
            (b"\x1b[P\x1bOP\x1b[1;2P", keys(&[Key::Delete, Key::F(1), Key::F(1)])),
            (b"\x1b[<0;18;4M", input(Input::Click(Position::new(17, 3)))),
            (b"\x1b[M 2$", input(Input::Click(Position::new(17, 3)))),
            (b"\x1b[<65;1;1M", input(Input::Wheel(Key::Down))),
            (b"\x1b[200~q\x03\x1b[A\x1b[201~", input(Input::Paste("q\x03\x1b[A".to_owned()))),
            (b"\x1b[12\x03", vec![Event::Signal(Signal::Quit)]),
            (b"\xd0u", [vec![Event::StrayBytes], keys(&[Key::Char('u')])].concat()),
        ];
        samples.extend(meaningless.map(|bytes| (bytes, Vec::new())));
        samples
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_stream_means_the_same_wherever_it_is_cut(
            parts in prop::collection::vec(prop::sample::select(samples()), 0..12),
            cuts in prop::collection::vec((1..9_usize, 0..=25_u64), 1..20),
            ends_with_esc: bool,
        ) {
            let (mut bytes, mut expected): (Vec<u8>, Vec<Event>) = Default::default();
            for (part, meaning) in parts.into_iter().chain(ends_with_esc.then(|| (&[ESC][..], Vec::from_iter(key(Key::Esc))))) {
                bytes.extend(part);
                expected.extend(meaning);
            }
            let (mut decoder, mut events, mut rest) = (Decoder::default(), Vec::new(), &bytes[..]);
            for &(length, gap) in cuts.iter().cycle().take(bytes.len()) {
                events.extend(decoder.feed(rest.split_off(..length.min(rest.len())).unwrap()));
                events.extend(decoder.note_silence(Duration::from_millis(gap)));
            }
            events.extend(decoder.note_silence(WAIT_FOR_A_KEY));
            prop_assert_eq!(events, expected);
        }

        #[test]
        fn after_any_bytes_and_a_pause_keys_work_again(noise in prop::collection::vec(prop_oneof![Just(ESC), Just(b'['), Just(b'M'), any::<u8>()], 0..40)) {
            let mut decoder = Decoder::default();
            decoder.feed(&noise);
            decoder.note_silence(WAIT_FOR_A_PASTE);
            prop_assert_eq!(decoder.feed(b"q").pop(), key(Key::Char('q')));
        }
    }

    #[test]
    fn an_awaited_answer_is_no_key_however_it_stalls() {
        let answers = b"\x1b]11;rgb:1414/1616/1b1b\x1b\\\x1b[?62;4c";
        for cut in 0..answers.len() {
            let mut decoder = Decoder { awaits_answers: true, ..Decoder::default() };
            let (start, pause) = (decoder.feed(&answers[..cut]), decoder.note_silence(Duration::from_millis(400)));
            assert_eq!([start, pause, decoder.feed(&answers[cut..])].concat(), [Event::Background(0x14_161b)]);
            assert!(!decoder.awaits_answers);
        }
    }

    #[test]
    fn esc_is_still_a_key_while_an_answer_is_awaited() {
        let mut decoder = Decoder { awaits_answers: true, ..Decoder::default() };
        let events = [decoder.feed(&[ESC]), decoder.note_silence(WAIT_FOR_A_KEY), decoder.feed(b"q\x1b")].concat();
        assert_eq!(events, [Key::Esc, Key::Char('q')].map(|it| key(it).unwrap()));
        assert_eq!(decoder.note_silence(WAIT_FOR_A_SEQUENCE), [key(Key::Esc).unwrap()]);
        assert_eq!(decoder.feed(b"q"), [key(Key::Char('q')).unwrap()]);
    }

    #[test]
    fn two_presses_of_esc_are_two_keys() {
        let mut decoder = Decoder::default();
        let events = [decoder.feed(&[ESC, ESC]), decoder.note_silence(WAIT_FOR_A_KEY)].concat();
        assert_eq!(events, [Key::Esc; 2].map(|it| key(it).unwrap()));
    }

    #[test]
    fn a_huge_paste_is_cut_short_and_still_ends() {
        let mut decoder = Decoder::default();
        let events = decoder.feed(&[PASTE_START, &[b'q'; 100_000], PASTE_END, b"1"].concat());
        assert!(matches!(&events[..], [Event::Input(Input::Paste(text)), _] if text.len() < LONGEST));
    }
}
