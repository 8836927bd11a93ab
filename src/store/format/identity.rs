//! The `identity` of a save.

use serde::{Deserialize, Serialize};

use super::any_case::keys_in_any_case;
use super::faults::mismatch;
use crate::language::tr;
use crate::store::error::Fault;
use crate::store::identity::Identity;
use crate::text;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct IdentityFields {
    id: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<String>,
    revision: Option<u64>,
}

keys_in_any_case!(IdentityFields);

impl IdentityFields {
    pub(super) fn of(Identity { id, played, revision }: Identity) -> Self {
        Self { id, played: played.map(|time| format!("{time:.6}")), revision: Some(revision) }
    }

    pub(super) fn read(&self) -> Result<Identity, Fault> {
        let time = |time: &String| {
            let example = "2026-12-31T19:30:00Z";
            time.parse().map_err(|_| mismatch(tr!("a time such as {example}", example), text::quoted(time)))
        };
        let played = self.played.as_ref().map(time).transpose().map_err(|fault| fault.within("played"))?;
        Ok(Identity { id: self.id, played, revision: self.revision.unwrap_or(0) })
    }
}
