//! What the table's screen does about phones.

use std::time::Duration;

use super::super::planning::Planning;
use super::super::results;
use super::{Popup, TableScreen};
use crate::pad::Pads;
use crate::play::raid::phones::{Invitation, Listen, words};
use crate::play::raid::{News, View};
use crate::ui::kit::{Context, Effect};
use crate::ui::widgets::dialog::Question;

/// After this long with no phone, something is probably wrong.
const PATIENCE: Duration = Duration::from_secs(20);

impl TableScreen {
    pub(crate) fn gathering(mut self, Invitation { listen, guests }: Invitation, cx: &Context) -> Self {
        (self.pads, self.link_since) =
            (Some(Pads::open(&mut self.curtains, listen, Some(guests), &cx.workers)), cx.now);
        self
    }

    /// When to say what to check, if the link is on the screen and no phone has found it.
    pub(super) fn link_is_overdue_at(&self, now: Duration) -> Option<Duration> {
        let is_shown = matches!(self.popup, Some(Popup::Code)) || self.curtains.view(now) == View::Gathering;
        (is_shown && !self.curtains.public().phones?.has_come()).then_some(self.link_since + PATIENCE)
    }

    pub(super) fn follow_phones(&mut self, news: News, cx: &mut Context) {
        cx.effects.extend(news.rings_the_bell().then_some(Effect::RingBell));
        match (news, &mut self.popup) {
            (News::Skipped, _) => {
                let skip = results::Action::SkipToSummary;
                self.results.iter_mut().for_each(|results| results.update(skip, self.curtains.raid(), cx));
            }
            // The board may be another since the table began to gather.
            (News::Begun, _) => (self.planning, self.popup) = (Planning::new(self.raid(), cx.now), None),
            (News::Joined(_), Some(Popup::Code)) if self.curtains.public().phones.is_some_and(|it| it.is_settled()) => {
                self.popup = None;
            }
            (_, Some(Popup::Seats(seats))) if news.moves_a_seat() => {
                if news == News::Removed {
                    seats.start_over();
                }
                words::news(&self.curtains.raid().agents, news).into_iter().for_each(|news| seats.mention(news));
            }
            _ => {}
        }
    }

    /// It invites phones, if that has not been done.
    pub(super) fn show_code(&mut self, cx: &mut Context) {
        self.pads.get_or_insert_with(|| Pads::open(&mut self.curtains, Listen::default(), None, &cx.workers));
        self.link_since = cx.now;
        self.open(Popup::Code, cx);
        // The gathering shows it anyway.
        self.popup.take_if(|_| self.curtains.view(cx.now) == View::Gathering);
    }

    /// Phones would lose their seats, so with any at the table it asks first.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        match self.curtains.public().phones.is_some_and(|phones| phones.has_come()) {
            true => self.popup = Some(Popup::Close(Question::default())),
            false => cx.ask(Effect::Close),
        }
    }
}
