//! The pads over real sockets on the loopback address, at a table that has no front end.

mod evening;
mod limits;
#[path = "../../../tests/support/phone.rs"]
mod phone;
mod room;
mod secrecy;

pub(crate) use phone::Phone;
