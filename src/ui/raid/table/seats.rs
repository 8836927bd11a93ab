//! The box in which a seat is renamed, changes hands or phones, or takes its sealed orders back.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::labels;
use crate::language::tr;
use crate::narrate;
use crate::play::raid::phones::{HostCommand, Place, words};
use crate::play::raid::{PublicView, TableCommand};
use crate::raid::Level;
use crate::seats::{Name, Skill};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Edit, Ink, Keymap, ScreenId, Step};
use crate::ui::widgets::dialog;
use crate::ui::widgets::field::Field;

/// The box has room for no more.
const MOST_CLAIMS: usize = 6;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Choose(Step),
    /// The entry with this index.
    Pick(usize),
    EditName(Edit),
    KeepName,
    Back,
}

/// What the box cannot do by itself.
pub(super) enum Request {
    Command(TableCommand),
    Reopen(usize),
    Host(HostCommand),
    ShowCode,
    Close,
}

#[derive(Clone, PartialEq, Eq)]
enum Repair {
    Rename,
    Claim(Name),
    Reopen,
    HandOver(Option<Level>),
    Host(HostCommand),
}

#[derive(Default)]
enum Page {
    #[default]
    Seats,
    /// With the chosen one. Phones may change the list meanwhile, so an index would come to mean another.
    Repairs(Repair),
    Name(Field),
}

#[derive(Default)]
pub(super) struct Seats {
    /// The line after the last seat is the one that shows the code.
    seat: usize,
    page: Page,
    /// What has just been done, or why it could not be.
    news: Option<(Ink, String)>,
}

impl Seats {
    /// Back to the list of seats, to say what has been done.
    pub(super) fn announce(&mut self, news: String) {
        (self.page, self.news) = (Page::Seats, Some((Ink::Good, news)));
    }

    /// The seats are no longer where they were.
    pub(super) fn start_over(&mut self) {
        (self.seat, self.page) = Default::default();
    }

    /// Says it without leaving the page, since a phone may have done it while the host types.
    pub(super) fn mention(&mut self, news: String) {
        self.news = Some((Ink::Good, news));
    }

    pub(super) fn object(&mut self, objection: impl ToString) {
        self.news = Some((Ink::Bad, objection.to_string()));
    }

    /// The harmless one comes first, so that a doubled Enter changes nothing.
    fn repairs(&self, table: &PublicView) -> Vec<Repair> {
        let Some(bot) = table.raid.agents.get(self.seat).map(|agent| agent.bot) else { return Vec::new() };
        let is_at_the_keyboard = table.phones.as_ref().is_none_or(|it| it.places[self.seat] == Place::Keyboard);
        // It is offered even where the clock forbids it, since that a seat ran out of time is its own secret.
        let reopen =
            (bot.is_none() && is_at_the_keyboard && table.sealed.contains(&self.seat)).then_some(Repair::Reopen);
        let mut others = Level::seat_kinds();
        others.retain(|&other| other != bot);
        others.sort_by_key(|other| other.is_some_and(|level| level != Level::STAND_IN));
        let claims =
            table.series.absent_winners(&table.raid.agents).into_iter().take(MOST_CLAIMS).cloned().map(Repair::Claim);
        [Repair::Rename]
            .into_iter()
            .chain(reopen)
            .chain(table.phones.iter().flat_map(|phones| phones.moves_of(self.seat)).map(Repair::Host))
            .chain(others.into_iter().map(Repair::HandOver))
            .chain(claims)
            .collect()
    }

    pub(super) fn keys(&self, table: &PublicView) -> Keymap<Action> {
        let list = |cursor, leave| {
            Keymap::new(ScreenId::Seats)
                .up_down(Action::Choose, tr!("choose"), tr!("Choose a line"))
                .enter(Action::Pick(cursor), tr!("pick"), tr!("Pick the chosen line"))
                .escape(Action::Back, leave, tr!("Go back"))
        };
        match &self.page {
            Page::Seats => list(self.seat, tr!("back to the game")),
            Page::Repairs(chosen) => list(chosen.place_in(&self.repairs(table)), tr!("back")),
            Page::Name(_) => Keymap::new(ScreenId::Rename)
                .enter(Action::KeepName, tr!("rename"), tr!("Give the seat this name"))
                .escape(Action::Back, tr!("back"), tr!("Keep the old name"))
                .typing_a_line(Action::EditName),
        }
    }

    pub(super) fn update(&mut self, action: Action, table: &PublicView) -> Option<Request> {
        let (agents, repairs) = (&table.raid.agents, self.repairs(table));
        self.news = None;
        match (action, &mut self.page) {
            // Going round upwards passes over the last line, which may open a socket.
            (Action::Choose(Step::Previous), Page::Seats) if self.seat == 0 => self.seat = agents.len() - 1,
            (Action::Choose(step), Page::Seats) => self.seat = step.around(self.seat, agents.len() + 1),
            (Action::Choose(step), Page::Repairs(chosen)) => {
                *chosen = repairs.get(step.around(chosen.place_in(&repairs), repairs.len().max(1)))?.clone();
            }
            (Action::Pick(line), Page::Seats) if line >= agents.len() => return Some(Request::ShowCode),
            (Action::Pick(seat), Page::Seats) => (self.seat, self.page) = (seat, Page::Repairs(Repair::Rename)),
            (Action::Pick(index), Page::Repairs(_)) => match repairs.get(index)?.clone() {
                Repair::Rename => self.page = Page::Name(Field::new(agents[self.seat].name.shown())),
                Repair::Claim(name) => return Some(Request::Command(TableCommand::Claim(self.seat, name))),
                Repair::Host(command) => {
                    self.page = Page::Seats;
                    return Some(Request::Host(command));
                }
                Repair::Reopen => return Some(Request::Reopen(self.seat)),
                Repair::HandOver(bot) => return Some(Request::Command(TableCommand::HandOver(self.seat, bot))),
            },
            (Action::EditName(edit), Page::Name(field)) => _ = field.edit(edit, Name::fits),
            // A default name is shown translated, and must not be stored so.
            (Action::KeepName, Page::Name(field)) if field.text() == agents[self.seat].name.shown() => {
                self.page = Page::Seats
            }
            (Action::KeepName, Page::Name(field)) => match field.text().parse() {
                Ok(name) => return Some(Request::Command(TableCommand::Rename(self.seat, name))),
                Err(error) => self.object(text::sentence(error)),
            },
            (Action::Back, Page::Seats) => return Some(Request::Close),
            (Action::Back, Page::Repairs(_) | Page::Name(_)) => self.page = Page::Seats,
            (Action::Choose(_) | Action::Pick(_) | Action::EditName(_) | Action::KeepName, _) => {}
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, table: &PublicView) -> Clicks<Action> {
        let name = table.raid.agents.name(self.seat.min(table.raid.agents.len() - 1));
        let note = |usual: &str| self.news.as_ref().map_or(Ink::Muted.text(usual), |(ink, news)| ink.bold(news));
        match &self.page {
            Page::Seats => {
                let note =
                    note(tr!("Correct a name, hand a seat to the computer or take it back, or reopen sealed orders."));
                dialog::menu(canvas, area, tr!("Seats"), note, seat_lines(table), self.seat).map(Action::Pick)
            }
            Page::Repairs(chosen) => {
                let repairs = self.repairs(table);
                let cursor = chosen.place_in(&repairs);
                let note = note(repairs.get(cursor).map_or("", |repair| repair.consequence()));
                let entries = repairs.iter().map(|repair| repair.label().into()).collect();
                dialog::menu(canvas, area, &name, note, entries, cursor).map(Action::Pick)
            }
            Page::Name(field) => {
                let mut inside = dialog::popup(canvas, area, &tr!("Rename {name}", name), dialog::WIDTH, 3);
                let mut row = inside.cut_top(2).row(0);
                canvas.line(row.cut_left(2), Ink::Seat(self.seat).bold(labels::mark(self.seat)));
                field.draw(canvas, row, "", Ink::Seat(self.seat), true);
                canvas.line(inside, note(tr!("Type the name, or ← → to change a letter.")));
                Clicks::none()
            }
        }
    }
}

fn seat_lines(table: &PublicView) -> Vec<Line<'static>> {
    let (agents, sealed) = (&table.raid.agents, &table.sealed);
    let line = |seat: usize| {
        let name = text::padded(&labels::agent(agents, seat).content, agents.name_width() + 4);
        let kind = text::padded(&narrate::table::seat_kind(agents[seat].bot), 12);
        let place = table.phones.as_ref().map(|phones| phones.places[seat]).filter(|&it| it != Place::Computer);
        let kind = place.map_or(kind, |place| text::padded(words::place(place), 17));
        let seal = if sealed.contains(&seat) { tr!("has sealed") } else { "" };
        Line::from(vec![Ink::Seat(seat).bold(name), kind.into(), Ink::Muted.text(seal)])
    };
    let code = if table.phones.is_some() { tr!("Show the code by which phones join") } else { tr!("Invite phones") };
    (0..agents.len()).map(line).chain([code.into()]).collect()
}

impl Repair {
    /// The first, harmless one, if it is no longer there.
    fn place_in(&self, repairs: &[Self]) -> usize {
        repairs.iter().position(|it| it == self).unwrap_or(0)
    }

    fn label(&self) -> String {
        match self {
            Self::Rename => tr!("Rename").to_owned(),
            Self::Claim(name) => tr!("This is {name}, who played earlier", name),
            Self::Reopen => tr!("Reopen the sealed orders").to_owned(),
            Self::Host(HostCommand::Admit(phone)) => tr!("Let phone {phone} have it", phone),
            Self::Host(HostCommand::Refuse(phone)) => tr!("Turn phone {phone} away", phone),
            Self::Host(HostCommand::Free(_)) => tr!("Free it for another phone").to_owned(),
            Self::Host(HostCommand::ToKeyboard(_)) => tr!("Move it to the keyboard").to_owned(),
            Self::Host(HostCommand::Remove(_)) => tr!("Take the seat away").to_owned(),
            // These concern no one seat, so they are never listed.
            Self::Host(HostCommand::Begin | HostCommand::Add) => String::new(),
            Self::HandOver(None) => tr!("A person takes the seat").to_owned(),
            Self::HandOver(Some(level)) => tr!("Hand it to the {level} computer", level),
        }
    }

    fn consequence(&self) -> &'static str {
        match self {
            Self::Rename => tr!("The seat keeps its loot, and its wins in this match."),
            Self::Claim(_) => tr!("The games and wins under that name in this match go to this seat."),
            Self::Reopen => tr!("They open behind the curtain, and the table is told. A clock gives back no time."),
            Self::Host(HostCommand::Refuse(_) | HostCommand::Remove(_) | HostCommand::Begin | HostCommand::Add) => "",
            Self::Host(HostCommand::Admit(_) | HostCommand::Free(_) | HostCommand::ToKeyboard(_)) => {
                tr!("Its draft goes with it, and the table is told. Its last phone is shut out.")
            }
            Self::HandOver(None) => tr!("They plan from this turn on, behind a curtain of their own."),
            Self::HandOver(Some(_)) => narrate::table::terms_of_standing_in(),
        }
    }
}
