//! Games as sentences, for the screens and the text account alike.

pub(crate) mod arena;
pub(crate) mod chances;
pub(crate) mod count;
pub(crate) mod division;
pub(crate) mod draft;
mod faults;
pub(crate) mod markdown;
pub(crate) mod nim;
pub(crate) mod outlook;
pub(crate) mod raid;
pub(crate) mod raid_account;
pub(crate) mod record;
pub(crate) mod review;
pub(crate) mod table;
mod terms;
pub(crate) mod tip;
mod twist;

#[cfg(test)]
mod tests;
