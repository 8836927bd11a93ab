//! Seats that are played from phones, all at once, beside those at the keyboard.
//!
//! A phone is only a number here. The network, and the secrets by which a phone proves its number, are the pad's.

mod clock;
mod hosting;
mod invitation;
mod newcomers;
mod pads;
mod public;
mod seating;
mod state;
mod view;
pub(crate) mod words;

pub(crate) use invitation::{Guests, Invitation, Listen};
pub(crate) use pads::{Lead, Tap};
pub(crate) use public::{HostCommand, PhonesView};
pub(crate) use seating::{Claim, PhoneId, Place};
pub(super) use state::Phones;
pub(crate) use view::{OwnView, PadStamp, PadView, PadViews, Role, RoomView, Scene};
