//! Pieces of screens that belong to no one game.

pub(super) mod art;
pub(super) mod bars;
pub(super) mod dialog;
pub(super) mod field;
pub(super) mod form;
pub(super) mod gauge;
pub(super) mod lettering;
pub(super) mod list;
pub(super) mod markdown;
pub(super) mod qr;
