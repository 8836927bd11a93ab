//! A compartment and its address.

use std::fmt;
use std::str::FromStr;

use super::Resource;

/// A vault and a cell of its 3×3 grid, written `R2-B1`: the letter is the column and
/// the last digit the row. Ids sort by vault, then in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CompartmentId(u8);

impl CompartmentId {
    /// How many ids there are.
    pub(crate) const COUNT: usize = 45;

    /// Every place in the vault of `resource`, in reading order.
    pub(super) fn all_in(resource: Resource) -> impl Iterator<Item = Self> {
        (0..9).map(move |cell| Self(resource as u8 * 9 + cell))
    }

    /// The resource that its vault holds.
    #[inline]
    pub fn resource(self) -> Resource {
        Resource::ALL[usize::from(self.0 / 9)]
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn column(self) -> u8 {
        self.0 % 3
    }

    pub(crate) fn row(self) -> u8 {
        self.0 % 9 / 3
    }

    /// Its name in files and reports.
    pub(crate) fn key(self) -> String {
        format!("R{}-{}", self.resource().vault(), self.cell())
    }

    /// The part after the vault, such as `B1`.
    pub(crate) fn cell(self) -> String {
        format!("{}{}", char::from(b'A' + self.column()), self.row() + 1)
    }
}

impl fmt::Display for CompartmentId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.key())
    }
}

impl fmt::Debug for CompartmentId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a compartment's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadCompartmentId(pub(crate) String);

impl FromStr for CompartmentId {
    type Err = BadCompartmentId;

    fn from_str(id: &str) -> Result<Self, BadCompartmentId> {
        match *id.trim().as_bytes() {
            [b'R' | b'r', vault @ b'1'..=b'5', b'-', column @ (b'A'..=b'C' | b'a'..=b'c'), row @ b'1'..=b'3'] => {
                let column = column.to_ascii_uppercase() - b'A';
                Ok(Self((vault - b'1') * 9 + (row - b'1') * 3 + column))
            }
            _ => Err(BadCompartmentId(id.to_owned())),
        }
    }
}

/// A compartment as the game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Compartment {
    /// Where it is.
    pub id: CompartmentId,
    /// The units in it.
    pub stock: u32,
    /// The strength that all sides together must reach before anything is taken.
    pub guards: u32,
    /// Whether it returns to its starting stock after every turn.
    pub refills: bool,
}

impl Compartment {
    /// A compartment without guards, which does not refill.
    pub fn new(id: CompartmentId, stock: u32) -> Self {
        Self { id, stock, guards: 0, refills: false }
    }

    /// The strength still needed to pass the guards, when `strength` is there.
    #[inline]
    pub(crate) fn strength_lacking(&self, strength: u32) -> u32 {
        self.guards.saturating_sub(strength)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_read_in_any_case() {
        let id: CompartmentId = " r2-c1".parse().unwrap();
        assert_eq!((id.resource(), id.column(), id.row()), (Resource::Microchips, 2, 0));
        assert_eq!(id.to_string(), "R2-C1");
        for bad in ["", "R0-A1", "R6-A1", "R1-D1", "R1-A4", "R1A1", "R1-А1"] {
            assert!(bad.parse::<CompartmentId>().is_err(), "{bad}");
        }
    }
}
