//! The answer that is being put together, and the keys of each stage.

use super::super::bout::Bout;
use super::super::move_editor::{self, MoveEditor};
use super::action::Action;
use crate::language::tr;
use crate::nim::course::{Answer, Question, Square};
use crate::nim::{Move, Source};
use crate::play::course::{Command, Session, Stage, Unit};
use crate::seats::Duel;
use crate::ui::kit::{Context, Key, Keymap, ScreenId, Step};

pub(super) const PARTS: [u64; 5] = [16, 8, 4, 2, 1];

#[derive(Default)]
pub(super) struct Input {
    /// For a trial, or an exercise that asks for a move.
    pub(super) editor: Option<MoveEditor>,
    pub(super) bout: Option<Bout>,
    /// The first of two answers, or the second. None is preselected, so a held Enter answers nothing.
    pub(super) choice: Option<bool>,
    /// The sum of the chosen parts, and the index of the part under the cursor.
    pub(super) parts: u64,
    pub(super) part: usize,
    pub(super) square: Square,
    /// The index of the number under the cursor, among those from 1.
    pub(super) number: usize,
    pub(super) prefers_reminder: bool,
}

impl Input {
    /// `command` has been carried out in `session`.
    pub(super) fn follow(&mut self, command: Command, session: &Session, cx: &Context) {
        match (command, session.stage(), &mut self.bout) {
            (Command::Begin(_) | Command::Next | Command::Skip | Command::Start(_), stage, _) => {
                let source = if let Stage::Trial(trial) = stage { trial.next_source() } else { None };
                let editor = stage.position().map(|it| MoveEditor::blank(it, source.unwrap_or(Source::Pile(0))));
                // A game that was left is not shown again from its start.
                let known =
                    |duel: &Duel| if matches!(command, Command::Begin(_)) { duel.game.moves().len() } else { 0 };
                let bout = if let Stage::Game(duel) = stage { Some(Bout::new(duel, known(duel))) } else { None };
                // The map's cursor starts away from the first answer.
                *self = Self { editor, bout, square: (2, 2), ..Self::default() };
            }
            (Command::Answer(_), Stage::Game(duel), Some(bout)) => bout.start_turn(duel),
            // The next digit begins another amount.
            (Command::Answer(Answer::Move(play)), Stage::Trial(_), _) => self.editor = Some(MoveEditor::aimed(play)),
            (Command::AskForTip, Stage::Game(duel), Some(bout)) => {
                bout.catch_up(duel);
                bout.aim_at(session.tip());
            }
            (Command::AskForTip, ..) => {
                self.editor = session.tip().and_then(|tip| tip.play).map(MoveEditor::aimed).or(self.editor.take())
            }
            _ => {}
        }
        self.tick(session, cx);
    }

    pub(super) fn tick(&mut self, session: &Session, cx: &Context) {
        if let (Stage::Game(duel), Some(bout)) = (session.stage(), &mut self.bout) {
            bout.tick(duel, cx);
        }
    }

    pub(super) fn edit_move(&mut self, action: move_editor::Action, session: &Session) -> Option<Move> {
        if let Stage::Game(duel) = session.stage() {
            return self.bout.as_mut()?.edit(action, duel);
        }
        self.editor.as_mut()?.update(action, session.stage().position()?)
    }

    pub(super) fn toggle(&mut self, part: u64) {
        (self.parts, self.part) = (self.parts ^ part, PARTS.iter().position(|&it| it & part != 0).unwrap_or(0));
    }

    /// Whether the stage waits for nothing but Enter, and has been shown to its end.
    pub(super) fn is_settled(&self, session: &Session) -> bool {
        session.stage().is_settled() && !self.bout.as_ref().is_some_and(Bout::is_moving)
    }

    pub(super) fn keys(&self, session: &Session) -> Keymap<Action> {
        let answer = |answer| Action::Command(Command::Answer(answer));
        let keys = match session.stage() {
            Stage::End if session.unit() == Unit::Exam => {
                let keys = Keymap::new(ScreenId::Answer);
                match session.lesson_to_repeat() {
                    Some(lesson) => {
                        keys.enter(Action::Repeat(lesson), tr!("go on"), tr!("Take the lesson that this game needed"))
                    }
                    None => keys.enter(
                        Action::PlayForReal,
                        tr!("play a game"),
                        tr!("Set up a game against the perfect player"),
                    ),
                }
                .not_when_held()
            }
            stage if self.is_settled(session) => Keymap::new(ScreenId::Answer)
                .enter(Action::Command(Command::Next), tr!("go on"), tr!("Go on"))
                .or(Key::Char(' '))
                .when(
                    matches!(stage, Stage::Example(_) | Stage::Feedback { .. }) && session.reminder().is_some(),
                    |keys| {
                        keys.letter(
                            'r',
                            Action::ToggleReminder,
                            tr!("rule"),
                            tr!("Show the lesson's rule in place of the coach, or the coach again"),
                        )
                    },
                ),
            Stage::Map(..) => Keymap::new(ScreenId::Map)
                .arrows(Action::MoveOnMap, tr!("verb" => "move"), tr!("Move over the map"))
                .enter(
                    Action::Command(Command::Mark(self.square)),
                    tr!("mark as lost"),
                    tr!("Mark this square as lost"),
                )
                .or(Key::Char(' ')),
            Stage::Trial(_) => MoveEditor::keys(ScreenId::Trial).map(Action::EditMove),
            Stage::Pairs(..) => Keymap::new(ScreenId::Pairs)
                .left_right(Action::ChooseNumber, tr!("choose"), tr!("Choose a number"))
                .enter(
                    Action::Command(Command::Pair(self.number as u64 + 1)),
                    tr!("use it"),
                    tr!("Begin the next pair with this number"),
                )
                .or(Key::Char(' ')),
            Stage::WhoStarts(_) => {
                self.choice_keys(ScreenId::WhoStarts, |is_first| Action::Command(Command::Start(is_first)))
            }
            Stage::Question(exercise) if exercise.question == Question::WonOrLost => {
                let at_once =
                    [('w', true), ('l', false)].map(|(key, is_won)| (Key::Char(key), answer(Answer::IsWon(is_won))));
                self.choice_keys(ScreenId::WonOrLost, |is_won| answer(Answer::IsWon(is_won))).keys(
                    at_once,
                    tr!("won/lost"),
                    tr!("Answer at once"),
                )
            }
            Stage::Question(exercise) if exercise.question == Question::Split => Keymap::new(ScreenId::Split)
                .left_right(Action::ChoosePart, tr!("choose"), tr!("Choose a part"))
                .letter(
                    ' ',
                    Action::TogglePart(PARTS[self.part]),
                    tr!("use it"),
                    tr!("Use the chosen part, or put it back"),
                )
                .keys(self.typed_parts(), "", tr!("Use the part that is typed, or put it back"))
                .when(self.parts > 0, |keys| {
                    keys.enter(answer(Answer::Parts(self.parts)), tr!("answer"), tr!("Give these parts as the answer"))
                }),
            Stage::Question(_)
            | Stage::Game(_)
            | Stage::Figures(_)
            | Stage::Example(_)
            | Stage::Feedback { .. }
            | Stage::End => MoveEditor::keys(ScreenId::FindTheMove).map(Action::EditMove),
        };
        let has_help = session.allows_help() && !session.stage().is_settled();
        let has_coach = has_help
            && (matches!(session.stage(), Stage::Game(_))
                || matches!(session.stage(), Stage::Question(it) if it.question != Question::Split));
        let coach = Action::Command(Command::Coach(!session.is_coach_open()));
        let follows_a_game = matches!(session.stage(), Stage::Game(_) | Stage::End) && session.unit() != Unit::Puzzles;
        keys.when(follows_a_game && self.is_settled(session), |keys| {
            keys.letter('w', Action::WatchReplay, tr!("replay"), tr!("Watch the game again"))
        })
        .when(session.stage().is_an_inquiry() && !session.stage().is_settled(), |keys| {
            keys.letter('s', Action::Command(Command::Skip), tr!("skip"), tr!("Pass over this step"))
        })
        .when(has_help, |keys| {
            keys.letter(
                't',
                Action::Command(Command::AskForTip),
                tr!("tip"),
                tr!("Get a tip; the answer then does not count"),
            )
        })
        .when(has_coach, |keys| {
            keys.letter('c', coach, tr!("coach"), tr!("Show or hide the coach; the answer then does not count"))
        })
        .escape(Action::Command(Command::Leave), tr!("lessons"), tr!("Back to the lessons"))
    }

    /// The 6 of a typed 16 puts back the 1 before it.
    fn typed_parts(&self) -> [(Key, Action); 5] {
        let sixteen = if PARTS[self.part] == 1 { 16 | 1 } else { 16 };
        [('1', 1), ('2', 2), ('4', 4), ('8', 8), ('6', sixteen)]
            .map(|(key, part)| (Key::Char(key), Action::TogglePart(part)))
    }

    fn choice_keys(&self, screen: ScreenId, give: impl Fn(bool) -> Action) -> Keymap<Action> {
        let keys = Keymap::new(screen).left_right(
            |step| Action::Consider(step == Step::Previous),
            tr!("choose"),
            tr!("Choose an answer"),
        );
        keys.with(self.choice, |keys, choice| keys.enter(give(choice), tr!("answer"), tr!("Give the chosen answer")))
    }
}
