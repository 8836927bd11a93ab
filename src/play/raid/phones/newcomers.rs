//! Seats for names that are typed before a game begins.

use std::time::Duration;

use super::seating::Place;
use super::state::Phones;
use crate::play::raid::command::Refusal;
use crate::play::raid::curtains::Curtains;
use crate::raid::{Level, MAX_SEATS, MIN_SEATS};
use crate::seats::{Name, Player, Roster, with_default_names};

impl Curtains {
    /// Whether a name that no seat has can still be given one.
    pub(super) fn takes_names(&self) -> bool {
        self.phones.as_ref().is_some_and(Phones::is_open_house)
            && (self.unnamed_seat().is_some() || self.raid().agents.len() < MAX_SEATS)
    }

    /// Gives `name` a seat that has none, or else a new one.
    pub(super) fn make_room_for(&mut self, name: Name, now: Duration) -> Result<usize, Refusal> {
        if !self.takes_names() {
            return Err(Refusal::NoRoom);
        }
        let mut players = self.raid().agents.to_vec();
        let seat = self.unnamed_seat().unwrap_or(players.len());
        let replaced = (seat < players.len()).then(|| players.remove(seat).name);
        players.insert(seat, Player { name: name.clone(), bot: None });
        self.reseat(players, now)?;
        self.invited()?.typed_names.push((name, replaced));
        Ok(seat)
    }

    /// A typed name goes with its phone, so that a slip leaves no seat to be waited for.
    pub(super) fn forget_typed_name(&mut self, seat: usize, now: Duration) -> Result<(), Refusal> {
        let mut players = self.raid().agents.to_vec();
        let typed = self.invited()?.typed_names.extract_if(.., |(name, _)| *name == players[seat].name).next();
        match typed {
            Some((_, Some(replaced))) => players[seat].name = replaced,
            Some((_, None)) => return self.remove_seat(seat, now),
            None => return Ok(()),
        }
        self.reseat(players, now)
    }

    pub(super) fn add_seat(&mut self, now: Duration) -> Result<(), Refusal> {
        let seats = self.raid().agents.iter().map(|agent| (Some(agent.name.clone()), agent.bot));
        self.reseat(with_default_names(&seats.chain([(None, None)]).collect::<Vec<_>>()), now)
    }

    pub(super) fn remove_seat(&mut self, seat: usize, now: Duration) -> Result<(), Refusal> {
        let mut players = self.raid().agents.to_vec();
        players.get(seat).ok_or(Refusal::NoSuchSeat)?;
        players.remove(seat);
        if players.len() < MIN_SEATS || players.iter().all(|player| player.bot.is_some()) {
            return Err(Refusal::SeatIsNeeded);
        }
        self.reseat(players, now)
    }

    fn unnamed_seat(&self) -> Option<usize> {
        let agents = &self.raid().agents;
        agents.humans().find(|&seat| self.place(seat) == Place::Free && agents[seat].name.is_built_in())
    }

    fn reseat(&mut self, players: Vec<Player<Level>>, now: Duration) -> Result<(), Refusal> {
        if !self.invited()?.is_open_house() {
            return Err(Refusal::HasBegun);
        }
        let (old, new) = (self.raid().agents.clone(), Roster::new(players).map_err(|_| Refusal::NameTaken)?);
        self.table.reseat(new.clone(), now)?;
        let phones = self.invited()?;
        phones.seating.follow(&old, &new);
        phones.typed_names.retain(|(name, _)| new.seat_of(name).is_some());
        phones.announcement = None;
        Ok(())
    }
}
