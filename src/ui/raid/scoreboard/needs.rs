//! What each agent's next set lacks, or why there will be none.

use ratatui::text::Line;

use crate::language::tr;
use crate::narrate::outlook::limit;
use crate::raid::{Fate, Outlook, Resource};
use crate::ui::kit::{Canvas, Ink};

type Wording = fn(Resource, u32) -> String;

/// The fullest first.
const WORDINGS: [Wording; 3] =
    [Resource::amount, |resource, _| resource.to_string(), |resource, _| resource.medium_name().to_owned()];

/// One agent's shortfall, and their outlook while the game goes on.
pub(super) type Needs = (Vec<(Resource, u32)>, Option<Outlook>);

/// A line for each agent, all in the fullest wording that `suits` each. One that is too long even in the
/// terminal's own letters is shortened to `width`.
pub(super) fn lines(all: &[Needs], width: u16, suits: impl Fn(&Line) -> bool) -> Vec<Line<'static>> {
    let lists = || all.iter().filter(|(_, outlook)| outlook.is_none_or(Outlook::can_score));
    let suits_all = |&wording: &Wording| lists().all(|needs| suits(&forms(needs, wording)[0]));
    let wording = WORDINGS.into_iter().find(suits_all).unwrap_or(WORDINGS[2]);
    all.iter().map(|needs| Canvas::fitting(width, forms(needs, wording))).collect()
}

/// At least one, the fullest first.
fn forms((missing, outlook): &Needs, wording: Wording) -> Vec<Line<'static>> {
    let is_out = match outlook {
        Some(it) if it.fate == Fate::HasWon && it.sets > 0 => return vec![Ink::Good.bold(tr!("has won")).into()],
        Some(it) if !it.can_score() => {
            let why = limit(it.limit);
            let forms = match it.fate {
                Fate::CannotWin => [tr!("cannot win: {why}", why), tr!("cannot win").to_owned()],
                Fate::Open | Fate::CannotScore | Fate::HasWon => [why, tr!("no more sets").to_owned()],
            };
            return forms.map(|words| Ink::Bad.text(words).into()).to_vec();
        }
        _ => outlook.is_some_and(|it| it.fate == Fate::CannotWin),
    };
    let out = is_out.then(|| Ink::Bad.text(tr!("cannot win")));
    if missing.len() == Resource::ALL.len() {
        return vec![out.unwrap_or(Ink::Muted.text(tr!("everything"))).into()];
    }
    let first = |count: usize| {
        let names =
            missing[..count].iter().map(|&(resource, units)| Ink::Loot(resource).bold(wording(resource, units)));
        let hidden = missing.len() - count;
        let more = (hidden > 0).then(|| Ink::Muted.text(format!(" {}", tr!("and {hidden} more", hidden))));
        let out = out.iter().flat_map(|out| [Ink::Muted.text(", "), out.clone()]);
        names.flat_map(|name| [Ink::Muted.text(", "), name]).skip(1).chain(more).chain(out).collect()
    };
    let last = out.clone().unwrap_or(Ink::Muted.text(tr!("{n} kind" | "{n} kinds" % missing.len())));
    (1..=missing.len()).rev().map(first).chain([last.into()]).collect()
}
