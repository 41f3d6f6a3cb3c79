//! The rules of the table and of Animal Bank, and the random play that every game must pass.

mod bank;
mod random_play;
mod support;
mod table;
mod wire;
