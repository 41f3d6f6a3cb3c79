//! What every game shares, in the order of `docs/table.md`.

mod clock;
mod disputes;
mod lobby;
