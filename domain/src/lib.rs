//! The rules of Menagerie's games, as pure functions over events.
//!
//! Nothing here does I/O, reads a clock or asks the system for randomness. [`State::step`] decides
//! what a [`Cause`] leads to, [`State::apply`] folds an event in, and [`State::view`] is the only
//! way out for state.

#[macro_use]
mod wire;

pub mod bank;
pub mod bridge;
mod chance;
mod entry;
mod kinds;
pub mod record;
mod refusal;
mod rules;
mod ruleset;
mod state;
mod step;
mod svg;
pub mod table;
mod time;
mod view;
mod words;

pub use bridge::{Frames, Preview, PreviewRequest};
pub use chance::{Seed, Whim};
pub use entry::{Act, By, Cause, Entry};
pub use kinds::{BoardView, Command, Event, Kind, Options, RulesetDetails};
pub use refusal::{Corrupt, Reason, Refusal, RefusalCode};
pub use ruleset::{Bound, Ruleset};
pub use state::{State, Stepped};
pub use table::Seat;
pub use time::Time;
pub use view::{Move, SeatView, View, Viewer};
pub use wire::{Digest, UnknownName};
