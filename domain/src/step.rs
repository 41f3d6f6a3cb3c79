//! One step being decided. It works on a copy of the game, so a refusal halfway changes nothing.

use crate::{
    Event, Refusal, Seat, Seed, Time,
    chance::Chance,
    rules::Rules,
    table::{self, Table, TurnStarted},
};

pub(crate) struct Step<'a, R> {
    table: Table,
    game: R,
    seed: &'a Seed,
    events: Vec<Event>,
}

impl<'a, R: Rules> Step<'a, R> {
    pub(crate) fn new(table: &Table, game: &R, at: Time, seed: &'a Seed) -> Self {
        let mut table = table.clone();
        table.now = at;
        Self { table, game: game.clone(), seed, events: Vec::new() }
    }

    /// The table after the events so far.
    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// The game after the events so far.
    pub(crate) fn game(&self) -> &R {
        &self.game
    }

    pub(crate) fn seed(&self) -> &Seed {
        self.seed
    }

    pub(crate) fn chance(&self) -> Chance {
        Chance::new(self.seed, self.table.entropy())
    }

    /// Adds one of the game's events, and folds it in.
    pub(crate) fn emit(&mut self, event: impl Into<R::Event>) -> Result<(), Refusal> {
        self.push(event.into().into())
    }

    /// Adds one of the table's events, and folds it in.
    pub(crate) fn announce(&mut self, event: impl Into<table::Event>) -> Result<(), Refusal> {
        self.push(event.into().into())
    }

    pub(crate) fn start_turn(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.announce(TurnStarted { seat, deadline: self.table.next_deadline() })
    }

    pub(crate) fn into_events(self) -> Vec<Event> {
        self.events
    }

    fn push(&mut self, event: Event) -> Result<(), Refusal> {
        self.table.fold(&mut self.game, &event)?;
        self.events.push(event);
        Ok(())
    }
}
