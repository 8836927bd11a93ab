//! The table's end of the pads: it opens the door, carries out taps, and keeps the server's views up to date.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::address::{self, Unreachable};
use super::post::{Bulletin, Keepsake, Letter, Reply};
use super::server::Server;
use crate::language::tr;
use crate::play::raid::phones::{Guests, Listen, PadViews, PhoneId, Role};
use crate::play::raid::{Curtains, View};
use crate::play::{Played, Workers};

/// The table ticks, and the keyboard is heard, after this many letters at the latest.
const LETTERS_AT_A_TIME: usize = 32;

/// It listens until it is dropped.
pub(crate) struct Pads {
    listen: Listen,
    workers: Workers,
    choices: Vec<IpAddr>,
    chosen: usize,
    server: Result<Server, Unreachable>,
    /// Taps that are carried out, and wait for their seals to reach the disk.
    sealing: Vec<(PhoneId, Reply<()>)>,
    keepsake: Option<Arc<Keepsake>>,
}

impl Pads {
    /// Invites phones to the table. `workers` must be able to wake the front end.
    pub(crate) fn open(curtains: &mut Curtains, listen: Listen, guests: Option<Guests>, workers: &Workers) -> Self {
        curtains.work_with(workers);
        curtains.invite(guests);
        let (choices, sealing, keepsake) = Default::default();
        let server = Err(Unreachable::NoNetwork);
        let mut pads = Self { listen, workers: workers.clone(), choices, chosen: 0, server, sealing, keepsake };
        pads.try_next_address(curtains);
        pads
    }

    /// The link to join by, or why there is none.
    pub(crate) fn link(&self) -> Result<&str, &Unreachable> {
        self.server.as_ref().map(Server::link)
    }

    /// Which of how many addresses the link has, counted from 1.
    pub(crate) fn address(&self) -> (usize, usize) {
        (self.chosen + 1, self.choices.len())
    }

    /// What to look into when nobody comes.
    pub(crate) fn what_to_check(&self) -> Vec<String> {
        match self.server.as_ref().map(Server::address) {
            Ok(address) if address.ip().is_loopback() => vec![tr!("Only this computer can open that address.").into()],
            Ok(address) => vec![
                tr!("Are the phones on this Wi-Fi, and not on a guest one?").to_owned(),
                tr!("Does the firewall let port {port} in?", port = address.port().to_string()),
                tr!("Is a VPN on, here or on the phone?").to_owned(),
            ],
            Err(_) => Vec::new(),
        }
    }

    /// Whether another address may be tried. That would cut off a phone that has found this one.
    pub(crate) fn can_move(&self, curtains: &Curtains) -> bool {
        let is_found = curtains.public().phones.is_some_and(|it| it.is_found());
        !is_found && (self.server.is_err() || self.listen.address.is_none_or(|it| it.is_unspecified()))
    }

    /// Looks at the network again, and listens on the address after this one.
    pub(crate) fn try_next_address(&mut self, curtains: &Curtains) {
        let last = self.choices.get(self.chosen).copied();
        self.choices = address::choices(self.listen, address::interfaces());
        let after_last = self.choices.iter().position(|&it| Some(it) == last).map(|index| index + 1);
        self.chosen = after_last.filter(|&index| index < self.choices.len()).unwrap_or(0);
        let choice = self.choices.get(self.chosen).copied();
        if self.server.is_ok() && choice == last {
            return;
        }
        // The port is given up first, to be had again.
        self.server = Err(Unreachable::NoNetwork);
        if let (Some(choice), Some(bulletin)) = (choice, self.bulletin(curtains, Duration::ZERO)) {
            self.server = address::open(self.listen, choice).and_then(|door| {
                let place = door.address.to_string();
                Server::start(door, bulletin, self.workers.clone()).map_err(|cause| Unreachable::Refused(place, cause))
            });
        }
    }

    /// Carries out what the phones have asked for, and answers them. The table is due a tick afterwards.
    pub(crate) fn serve(&mut self, curtains: &mut Curtains, now: Duration) {
        let letters = self.server.as_mut().map(|server| server.letters(LETTERS_AT_A_TIME)).unwrap_or_default();
        if letters.len() == LETTERS_AT_A_TIME {
            self.workers.wake();
        }
        for letter in letters {
            match letter {
                Letter::Touch(phone, is_in_touch) => curtains.note_touch(phone, is_in_touch),
                Letter::Join(name, reply) => {
                    let outcome = curtains.join(name, now);
                    self.publish(curtains, now);
                    let _ = reply.send(outcome);
                }
                Letter::Tap(phone, tap, reply) => {
                    match curtains.tap(phone, tap, now) {
                        Ok(()) => self.sealing.push((phone, reply)),
                        Err(refusal) => _ = reply.send(Err(refusal)),
                    }
                    self.publish(curtains, now);
                }
            }
        }
    }

    /// Tells the phones how things stand. It is due after anything has happened at the table.
    pub(crate) fn publish(&mut self, curtains: &Curtains, now: Duration) {
        let is_kept = |it: &Arc<Keepsake>| matches!(it.game.played(), Played::Raid(raid) if raid == curtains.raid());
        if curtains.view(now) == View::Over && !self.keepsake.as_ref().is_some_and(is_kept) {
            self.keepsake = Some(Keepsake::new(curtains.played(), curtains.folders().clone()).into());
        }
        let (Ok(server), Some(bulletin)) = (&self.server, self.bulletin(curtains, now)) else { return };
        let views = bulletin.views.clone();
        server.publish(bulletin);
        for (_, reply) in self.sealing.extract_if(.., |(phone, _)| !is_sealing(&views, *phone)) {
            let _ = reply.send(Ok(()));
        }
    }

    fn bulletin(&self, curtains: &Curtains, now: Duration) -> Option<Bulletin> {
        Some(Bulletin {
            views: curtains.pad_views(now)?.into(),
            clock: curtains.time_left_on_phones(now).map(|left| (left, Instant::now())),
            keepsake: self.keepsake.clone(),
        })
    }
}

fn is_sealing(views: &PadViews, phone: PhoneId) -> bool {
    matches!(views.of(Some(phone)).role, Role::Seated(own) if own.is_sealing)
}
