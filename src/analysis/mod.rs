//! What games add up to.

pub(crate) mod record;
pub(crate) mod winning_chances;
