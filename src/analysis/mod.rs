//! What games add up to.

pub(crate) mod highlights;
pub(crate) mod record;
pub(crate) mod review;
pub(crate) mod winning_chances;
