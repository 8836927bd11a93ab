//! That phones are wanted at a table. It is never stored, so no run listens unless it is asked to.

use std::net::IpAddr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    pub(crate) listen: Listen,
    pub(crate) guests: Guests,
}

/// Where phones are to find the table. What is left out is chosen for the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listen {
    pub(crate) address: Option<IpAddr>,
    pub(crate) port: Option<u16>,
}

/// Whom a table waits for before it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guests {
    /// The people who are named. It begins when each has a phone.
    Listed,
    /// The same in a saved game, where a seat may hold a draft, so the host confirms each.
    Returning,
    /// Whoever comes, until someone says that all are here.
    Anyone,
}
