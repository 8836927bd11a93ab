//! A game as it is kept between sittings.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::boards::Choice;
use crate::games::GameKind;
use crate::nim::Help;
use crate::raid::Orders;
use crate::seats::{Duel, Raid, Series};

/// A saved game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "saves are held one or two at a time")]
pub(crate) enum Save {
    Raid(RaidSave),
    Nim(NimSave),
}

/// A game of Nim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NimSave {
    pub(crate) duel: Duel,
    pub(crate) seed: Option<u64>,
    /// Whether it began in the middle of another game.
    pub(crate) is_taken_over: bool,
    /// Each seat's. `None` in a game that was saved before help was noted.
    pub(crate) help: Option<[Help; 2]>,
    /// Whether the players have agreed on no tips, coach or undo.
    pub(crate) is_help_off: bool,
}

/// A raid, and the secrets of its unfinished turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RaidSave {
    pub(crate) raid: Raid,
    /// One for each seat.
    pub(crate) plans: Vec<Plan>,
    pub(crate) seed: Option<u64>,
    /// The time that each agent has for a turn.
    pub(crate) clock: Option<Duration>,
    pub(crate) series: Series,
    /// The seed of its board, if that was shuffled for it. The next game then gets a new one.
    pub(crate) deal: Option<u64>,
    /// Whether the agents have agreed on no tips.
    pub(crate) is_help_off: bool,
    /// Whether it began in the middle of another game.
    pub(crate) is_taken_over: bool,
}

/// One seat's orders for a turn that has not been signalled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) orders: Orders,
    pub(crate) sealed: bool,
    /// Whether a seal has been broken in this turn, which the table is told.
    pub(crate) reopened: bool,
    /// Whether a tip has been asked for, which the table is told at the reveal.
    pub(crate) had_a_tip: bool,
    /// Whether it was the clock that sealed the orders.
    pub(crate) is_late: bool,
    /// Time off the clock, so that leaving and coming back does not wind it up.
    pub(crate) spent: Duration,
}

impl RaidSave {
    pub(crate) const CLOCK_SECONDS: RangeInclusive<u64> = 1..=86_400;

    /// `raid` at the start of its next turn.
    pub(crate) fn new(mut raid: Raid, seed: Option<u64>, clock: Option<Duration>) -> Self {
        raid.mark_computers();
        let (plans, (series, deal, is_help_off, is_taken_over)) =
            (vec![Plan::default(); raid.agents.len()], Default::default());
        Self { raid, plans, seed, clock, series, deal, is_help_off, is_taken_over }
    }

    /// What its board was chosen as.
    pub(crate) fn board_choice(&self) -> Choice {
        self.deal.map_or_else(|| Choice::Fixed(self.raid.game.board().clone()), Choice::Shuffled)
    }
}

impl NimSave {
    pub(crate) fn new(duel: Duel, seed: Option<u64>) -> Self {
        Self {
            duel: duel.with_computers_marked(),
            seed,
            is_taken_over: false,
            help: Some(Default::default()),
            is_help_off: false,
        }
    }

    /// A game that goes on from this one's first `moves`. The help stays, and going back is an undo for whoever moves.
    pub(crate) fn taken_over(&self, moves: usize) -> Self {
        let (duel, mut help) = (self.duel.rewound(moves), self.help.unwrap_or_default());
        let undoer = duel.lone_person().unwrap_or(duel.game.mover());
        if moves < self.duel.game.moves().len() && duel.players[undoer].bot.is_none() {
            help[undoer].undos = help[undoer].undos.saturating_add(1);
        }
        Self { is_taken_over: true, help: Some(help), ..Self::new(duel, None) }
    }
}

impl Save {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Raid(_) => GameKind::Raid,
            Self::Nim(_) => GameKind::Nim,
        }
    }

    pub(super) fn as_raid(&self) -> Option<&RaidSave> {
        if let Self::Raid(save) = self { Some(save) } else { None }
    }

    /// The same play, as a game that is in no match and counts for nobody.
    pub(crate) fn into_taken_over(self) -> Self {
        match self {
            Self::Raid(save) => Self::Raid(RaidSave { is_taken_over: true, series: Series::default(), ..save }),
            Self::Nim(save) => Self::Nim(NimSave { is_taken_over: true, ..save }),
        }
    }

    /// A name for its file, from the game and the time. Nothing that a player typed goes into it.
    pub(super) fn stem(&self) -> String {
        format!("{}-{}", self.kind().key(), jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M"))
    }

    /// "Ann, Bo and Cy".
    pub(crate) fn who_plays(&self) -> String {
        match self {
            Self::Raid(save) => save.raid.agents.names(0..save.raid.agents.len()),
            Self::Nim(save) => save.duel.players.names(0..2),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Raid(save) => save.raid.game.is_over(),
            Self::Nim(save) => save.duel.game.position().is_over(),
        }
    }

    /// Whether there is more to play, in it or in its match.
    pub(crate) fn can_go_on(&self) -> bool {
        let is_open = |save: &RaidSave| save.series.is_a_match() && save.series.champion(&save.raid).is_none();
        !self.is_over() || matches!(self, Self::Raid(save) if is_open(save))
    }

    /// Whether earlier games of a match are counted in it.
    pub(super) fn has_a_tally(&self) -> bool {
        matches!(self, Self::Raid(save) if save.series.played > 0)
    }

    /// Whether it is over, or all that there is to it is its match.
    pub(super) fn is_between_games(&self) -> bool {
        self.is_over() || self.is_unplayed() && self.has_a_tally()
    }

    /// Whether this is `earlier`, or a later point of the same game.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Raid(this), Self::Raid(earlier)) => {
                let turns = earlier.raid.game.turns().len();
                this.raid.game.turns().len() >= turns && this.raid.game.rewound(turns) == earlier.raid.game
            }
            (Self::Nim(this), Self::Nim(earlier)) => {
                let moves = earlier.duel.game.moves().len();
                this.duel.game.moves().len() >= moves && this.duel.rewound(moves) == earlier.duel
            }
            (Self::Raid(_) | Self::Nim(_), _) => false,
        }
    }

    /// Whether the two have the same moves and drafts, whoever is said to have made them.
    pub(super) fn has_the_moves_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Raid(this), Self::Raid(other)) => {
                let secrets = |plan: &Plan| (plan.orders, plan.sealed);
                this.raid.game == other.raid.game && this.plans.iter().map(secrets).eq(other.plans.iter().map(secrets))
            }
            (Self::Nim(this), Self::Nim(other)) => this.duel.game == other.duel.game,
            (Self::Raid(_) | Self::Nim(_), _) => false,
        }
    }

    /// Whether the two differ in nothing that is worth a file, such as the time taken off a clock.
    pub(super) fn is_same_play(&self, other: &Self) -> bool {
        self.has_the_moves_of(other)
            && match (self, other) {
                (Self::Raid(this), Self::Raid(other)) => {
                    let tips = |save: &RaidSave| save.plans.iter().map(|plan| plan.had_a_tip).collect::<Vec<_>>();
                    (&this.raid.agents, tips(this)) == (&other.raid.agents, tips(other))
                }
                (Self::Nim(this), Self::Nim(other)) => {
                    (&this.duel.players, this.help) == (&other.duel.players, other.help)
                }
                (Self::Raid(_) | Self::Nim(_), _) => false,
            }
    }

    /// Whether there is nothing to keep.
    pub(super) fn is_blank(&self) -> bool {
        self.is_unplayed() && !self.has_a_tally()
    }

    fn is_unplayed(&self) -> bool {
        match self {
            Self::Nim(save) => save.duel.game.moves().is_empty(),
            Self::Raid(save) => {
                let is_untouched = |plan: &Plan| !plan.sealed && plan.orders == Orders::default();
                save.raid.game.turns().is_empty() && save.plans.iter().all(is_untouched)
            }
        }
    }
}
