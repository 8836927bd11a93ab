//! Tests of the built program, through its command line and through a pseudo-terminal.

#![cfg(test)]

mod bad_saves;
mod boards;
mod computers;
mod help;
mod home;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod manners;
mod nim;
mod replay;
#[cfg(unix)]
mod session;
#[cfg(unix)]
mod table;
