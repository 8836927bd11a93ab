//! The computer agents of a table. They think while the people plan.

use crate::bots;
use crate::play::task::{Task, Workers};
use crate::raid::{Game, Level, Orders};
use crate::seats::{Raid, Skill};

/// Seats and their orders.
pub(super) type Decisions = Vec<(usize, Orders)>;

/// Their orders for the coming turn. They are handed the raid alone, never a plan.
pub(super) enum Computers {
    Idle,
    Thinking(Task<Decisions>),
    Ready(Decisions),
    /// The coming turns are written in advance.
    Scripted(std::vec::IntoIter<Decisions>),
}

impl Computers {
    /// Starts them thinking if they are not, and collects what they have decided.
    pub(super) fn poll(&mut self, raid: &Raid, seed: u64, workers: &Workers) {
        match self {
            Self::Idle if raid.game.is_over() || raid.agents.iter().all(|agent| agent.bot.is_none()) => {
                *self = Self::Ready(Vec::new())
            }
            Self::Idle => {
                let raid = raid.clone();
                *self = Self::Thinking(workers.start(move |is_wanted| {
                    let decide =
                        |seat: usize| Some((seat, bots::orders(&raid.game, seat, raid.agents[seat].bot?, seed)?));
                    (0..raid.agents.len()).take_while(|_| is_wanted()).filter_map(decide).collect()
                }));
            }
            Self::Thinking(_) | Self::Ready(_) | Self::Scripted(_) => {}
        }
        if let Self::Thinking(task) = self
            && let Some(decisions) = task.take()
        {
            *self = Self::Ready(decisions);
        }
    }

    /// Their orders, if they are ready. They then start on the next turn.
    pub(super) fn take(&mut self) -> Option<Decisions> {
        if let Self::Scripted(turns) = self {
            return turns.next();
        }
        let Self::Ready(decisions) = self else { return None };
        let decisions = std::mem::take(decisions);
        *self = Self::Idle;
        Some(decisions)
    }
}

/// `raid` at its end. The `sealed` orders open the next turn, and each person has a stand-in.
pub(super) fn play_out(
    Raid { mut game, agents, .. }: Raid,
    mut sealed: Decisions,
    seed: u64,
    is_wanted: &dyn Fn() -> bool,
) -> Game {
    while is_wanted() {
        let decide = |seat: usize| {
            let given = sealed.iter().find(|&&(owner, _)| owner == seat).map(|&(_, orders)| orders);
            given.or_else(|| bots::orders(&game, seat, agents[seat].bot.unwrap_or(Level::STAND_IN), seed))
        };
        let orders: Vec<Orders> = (0..agents.len()).filter_map(decide).collect();
        sealed.clear();
        if game.play(&orders).is_err() {
            break;
        }
    }
    game
}
