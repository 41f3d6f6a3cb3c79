//! The rules of the table and of Animal Bank, and the random play and recorded games of every kind.

mod bank;
mod random_play;
mod recorded;
mod support;
mod table;
mod wire;
