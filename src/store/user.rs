//! Who is at the keyboard, which decides whose course is opened.

use std::sync::{Arc, Mutex, PoisonError};

use crate::seats::Name;

/// Its clones are one user, so a name that is given in one place holds everywhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct User {
    name: Arc<Mutex<Option<Name>>>,
    /// A script cannot be asked who it is, and whoever has said so on the command line need not be.
    pub(crate) is_never_asked: bool,
}

impl User {
    pub(crate) fn name(&self) -> Option<Name> {
        self.name.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn set_name(&self, name: Option<Name>) {
        *self.name.lock().unwrap_or_else(PoisonError::into_inner) = name;
    }
}
