//! Tests of the built program, through its command line and through a pseudo-terminal.

#![cfg(test)]

#[cfg(unix)]
mod background;
mod bad_saves;
mod boards;
mod computers;
mod course;
mod game_night;
mod help;
mod home;
mod identity;
mod imports;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod language;
mod layers;
mod nim;
mod outside;
#[cfg(unix)]
#[path = "../support/phone.rs"]
mod phone;
#[cfg(unix)]
mod phones;
mod plain;
mod plain_menu;
#[cfg(unix)]
mod plain_terminal;
mod replay;
mod review;
#[cfg(unix)]
mod session;
#[cfg(unix)]
mod table;
#[cfg(unix)]
mod terminal;
