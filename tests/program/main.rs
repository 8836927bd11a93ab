//! Tests of the built program, through its command line and through a pseudo-terminal.

#![cfg(test)]

mod bad_saves;
mod boards;
mod computers;
mod home;
#[cfg(unix)]
mod keeping;
mod nim;
mod replay;
#[cfg(unix)]
mod session;
#[cfg(unix)]
mod table;
