//! One pass over the events as they were given: their order, their chain and their seed.

use serde::Deserialize;
use serde_json::Value;

use super::{Fault, Finding};
use crate::{
    Digest, Entry, Event, Seed,
    record::{Record, chain, json},
    table,
};

pub(super) struct Log {
    pub rows: Vec<Row>,
    out_of_order: Option<Fault>,
    broken: Option<Fault>,
}

pub(super) struct Row {
    /// The hash that the event claims.
    pub hash: Option<Digest>,
    pub entry: Result<Box<Entry>, String>,
}

/// A seed that fits the game's commitment.
#[derive(Clone, Copy)]
pub(super) struct KnownSeed {
    pub seed: Seed,
    pub is_public: bool,
}

impl Log {
    pub(super) fn scan(record: &Record, go_on: &dyn Fn() -> bool) -> Option<Self> {
        let mut log = Self { rows: Vec::new(), out_of_order: None, broken: None };
        if record.events.is_empty() {
            log.out_of_order = Some(Fault::at(0, "the record has no events"));
        }
        for (index, text) in record.events.iter().enumerate() {
            go_on().then_some(())?;
            let row = json::event(text.get()).map(|event| log.follow(index, event));
            log.rows.push(row.unwrap_or_else(|why| {
                log.broken.get_or_insert_with(|| Fault::at(index, &why));
                Row { hash: None, entry: Err(Fault::at(index, why).detail) }
            }));
        }
        Some(log)
    }

    fn follow(&mut self, index: usize, event: Value) -> Row {
        let entry = json::entry(&event).map(Box::new).map_err(|why| Fault::at(index, why).detail);
        if self.out_of_order.is_none() {
            let why = self.misplaced(index, &event, entry.as_deref().ok());
            self.out_of_order = why.map(|why| Fault::at(index, why));
        }
        let hash = Digest::deserialize(&event["hash"]).ok();
        if self.broken.is_none() {
            let previous = self.rows.last().and_then(|row| row.hash).unwrap_or_default();
            if hash != Some(chain::hash_json(&previous, event)) {
                // A tool that respelled the times, say, shows in why the event cannot be read.
                let why = match &entry {
                    Ok(_) => "its hash does not fit its content and the event before it".into(),
                    Err(why) => format!("its hash does not fit, and {why}"),
                };
                self.broken = Some(Fault::at(index, why));
            }
        }
        Row { hash, entry }
    }

    fn misplaced(&self, index: usize, event: &Value, entry: Option<&Entry>) -> Option<String> {
        if event["seq"] != index + 1 {
            return Some(format!("the event in its place has the number {}", event["seq"]));
        }
        let (entry, previous) = (entry?, self.entry(index.checked_sub(1)?)?);
        if entry.game_id != previous.game_id {
            return Some("it belongs to another game".into());
        }
        (entry.at < previous.at).then(|| "it is dated before the event before it".into())
    }

    pub(super) fn entry(&self, index: usize) -> Option<&Entry> {
        self.rows.get(index)?.entry.as_deref().ok()
    }

    /// The events that could be read, each with its index.
    pub(super) fn events(&self) -> impl Iterator<Item = (usize, &Event)> {
        (0..self.rows.len()).filter_map(|index| Some((index, &self.entry(index)?.event)))
    }

    pub(super) fn order(&self) -> Finding {
        let passed = format!("events 1 to {} are one game's, with no gap", self.rows.len());
        Finding::unless(self.out_of_order.clone(), passed)
    }

    pub(super) fn chain(&self) -> Finding {
        Finding::unless(self.broken.clone(), "each hash covers its event and all before it")
    }

    /// Checks the revealed seed, or else the `given` one, against the commitment in event 1.
    pub(super) fn seed(&self, given: Option<Seed>) -> (Finding, Option<KnownSeed>) {
        let Some(Event::Table(table::Event::GameCreated(created))) =
            self.entry(0).map(|entry| &entry.event)
        else {
            return (Finding::Waiting("event 1 commits to no seed".into()), None);
        };
        let fits = |seed: &Seed| seed.commitment() == created.seed_commitment;
        let revealed = self.events().find_map(|(index, event)| match event {
            Event::Table(table::Event::GameEnded(ended)) => Some((index, ended.seed)),
            _ => None,
        });
        let private = given.filter(fits).map(|seed| KnownSeed { seed, is_public: false });
        let passed = |which| Finding::Passed(format!("the {which} seed is the one committed to"));
        match (revealed, given) {
            (Some((_, seed)), _) if fits(&seed) => {
                (passed("revealed"), Some(KnownSeed { seed, is_public: true }))
            }
            (Some((index, _)), _) => {
                let why = "the seed that it reveals is not the one that event 1 committed to";
                (Finding::Failed(Fault::at(index, why)), private)
            }
            (None, Some(_)) if private.is_some() => (passed("server's"), private),
            (None, Some(_)) => {
                let why = "it commits to another seed than the one that the server holds";
                (Finding::Failed(Fault::at(0, why)), None)
            }
            (None, None) => (Finding::needs_seed(), None),
        }
    }
}
