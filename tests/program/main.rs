//! Tests of the built program, through its command line and through a pseudo-terminal.

#![cfg(test)]

mod boards;
mod home;
mod nim;
mod replay;
#[cfg(unix)]
mod session;
#[cfg(unix)]
mod table;
