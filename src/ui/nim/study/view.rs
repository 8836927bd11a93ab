//! Draws the study board: the stones with their verdicts, the reason for the move that is aimed, and the moves so far.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::coach::Role;
use super::super::move_editor::{self, MoveEditor};
use super::super::move_list::MoveList;
use super::super::piles::Piles;
use super::super::{labels, layout};
use crate::language::{tr, tr_template};
use crate::narrate::nim::{self as phrases, Terms, reasons};
use crate::nim::Verdict;
use crate::play::nim::Study;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, wrap};
use crate::ui::widgets::bars;

/// What stays of a list of moves beside the coach.
const LIST_ROWS: u16 = 5;

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    study: &Study,
    editor: &MoveEditor,
    has_coach: bool,
) -> Clicks<move_editor::Action> {
    let (line, position) = (study.line(), study.position());
    let moves = line.game.moves().len();
    let status = match (position.is_over(), position.mover_wins()) {
        (true, _) => tr!("The end").into(),
        (false, true) => labels::about_move(tr_template!("{name} to move: won"), line, moves),
        (false, false) => labels::about_move(tr_template!("{name} to move: lost"), line, moves),
    };
    bars::header(canvas, &mut area, &labels::title(position.rules()), tr!("study"), "", status);

    let started_at = line.game.position_after(0).largest();
    let piles = editor.on(Piles { started_at, shows_verdicts: true, ..Piles::new(position) });
    let drawn =
        layout::draw(canvas, area, piles, has_coach.then_some((Terms::All, Role::Illustrator)), words(study, editor));
    let frame = Rect { width: drawn.side.x - area.x, height: drawn.words.y - area.y, ..area };
    canvas.title({ frame }.cut_bottom(1), legend(frame.width.saturating_sub(4)).centered());
    draw_moves(canvas, drawn.side, study);

    let mut clicks = drawn.piles.map(move_editor::Action::from);
    clicks.add(drawn.words.row(0), move_editor::Action::MakeAimedMove);
    clicks
}

fn legend(room: u16) -> Line<'static> {
    let signs = |lead: &str| {
        let [wins, loses] = [Verdict::Winning, Verdict::Blunder].map(|verdict| labels::verdict(verdict).0);
        Line::from(vec![
            Ink::Muted.text(lead),
            Ink::Good.bold(format!("{wins} {}", tr!("move" => "wins"))),
            Ink::Muted.text(format!("  {loses} {}", tr!("move" => "loses"))),
        ])
    };
    Canvas::fitting(room, [signs(&format!("{} ", tr!("take from here on:"))), signs("")])
}

/// The move that is aimed, with its verdict and its reason.
fn words(study: &Study, editor: &MoveEditor) -> Vec<Line<'static>> {
    let position = study.position();
    if position.is_over() {
        return vec![Ink::Plain.bold(phrases::outcome(study.line())).into()];
    }
    let Ok(after) = position.after(editor.play) else { return vec![editor.line(position)] };
    let (verdict, word) = match after.mover_wins() {
        true => (Verdict::Blunder, tr!("move" => "loses")),
        false => (Verdict::Winning, tr!("move" => "wins")),
    };
    let (sign, ink) = labels::verdict(verdict);
    let mut headline = editor.sentence();
    headline.extend(["  ".into(), ink.chip(format!(" {sign} {word} "))]);
    vec![headline, phrases::prospect(position, editor.play).into()]
}

/// The game's own moves stay in sight, above those that have been tried.
fn draw_moves(canvas: &mut Canvas, mut side: Rect, study: &Study) {
    let (line, shared) = (study.line(), study.shared_moves());
    let length = line.game.moves().len();
    if side.height < LIST_ROWS - 1 {
        return;
    }
    let tried = MoveList { duel: line, length, reviewed: Some(length) };
    let tried_rows = if study.has_left_the_game() { columns(length - shared).saturating_add(2) } else { 0 };
    let Some(game) = study.game() else {
        let mut frame = side;
        let tried_frame = frame.cut_bottom(tried_rows.min(side.height / 2).max(tried_rows.min(LIST_ROWS)));
        draw_reason(canvas, frame, study);
        if tried_rows > 0 {
            tried.draw_from(canvas, tried_frame, tr!("Tried"), 0);
        }
        return;
    };
    if tried_rows > 0 && side.height >= 2 * (LIST_ROWS - 1) {
        tried.draw_from(canvas, side.cut_bottom(tried_rows.min(side.height / 2)), tr!("Tried instead"), shared);
    }
    MoveList { duel: game, length: game.game.moves().len(), reviewed: Some(shared) }.draw_from(
        canvas,
        side,
        tr!("The game"),
        0,
    );
}

/// As much of the working as `frame` has room for.
fn draw_reason(canvas: &mut Canvas, frame: Rect, study: &Study) {
    let position = study.position();
    let sentences = reasons::of_position(position);
    let forms = [sentences.join(" "), sentences[0].clone(), phrases::reason(position)];
    let mut wrapped = forms.into_iter().map(|form| wrap(form, frame.width.saturating_sub(4)));
    if let Some(lines) = wrapped.find(|lines| columns(lines.len()) + 2 <= frame.height) {
        let mut inside = canvas.panel(frame, tr!("This position"));
        canvas.lines(&mut inside, lines);
    }
}
