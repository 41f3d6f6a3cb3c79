//! Given these events, when this command, then these events. All are written as they travel.

use menagerie_domain::{Cause, Digest, Entry, Refusal, Seat, Seed, State, Time, View, Viewer};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uuid::Uuid;

/// The clock of every game here.
pub const TURN_SECONDS: i64 = 60;
const START: i64 = 1_772_388_000;

#[track_caller]
pub fn read<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn seat(number: usize) -> Seat {
    Seat::try_from(number as i64).unwrap()
}

pub fn id(number: usize) -> Uuid {
    Uuid::from_u128(number as u128 + 1)
}

pub fn seed(number: usize) -> Seed {
    Seed::from_bytes(Digest::of(&[&(number as u64).to_be_bytes()]).0)
}

/// A command or an event with details.
pub fn typed(name: &str, details: Value) -> Value {
    json!({"type": name, name: details})
}

/// A command without details.
pub fn plain(name: &str) -> Value {
    json!({"type": name})
}

/// `base`, with the fields of `changes` put over its own at any depth.
pub fn merged(mut base: Value, changes: Value) -> Value {
    let (true, Value::Object(fields)) = (base.is_object(), &changes) else { return changes };
    for (key, change) in fields {
        base[key] = merged(base[key].take(), change.clone());
    }
    base
}

#[derive(Clone, Debug)]
pub struct Game {
    pub state: State,
    pub log: Vec<Entry>,
    pub seed: Seed,
    pub now: Time,
}

impl Game {
    /// By default, a game of Animal Bank for two in which player 0 waits for an opponent.
    pub fn create(changes: Value, seed: Seed) -> Result<Self, Refusal> {
        let usual = json!({
            "setup": {"kind": "animal_bank", "seats": 2, "turn_seconds": TURN_SECONDS},
            "players": [{"player_id": id(0)}], "guests": 0, "bots": 0,
        });
        let cause = json!({"by": "player", "command": typed("create", merged(usual, changes))});
        let now = Time::from_unix(START);
        let created = State::create(id(99), &read(cause), now, &seed)?;
        Ok(Self { state: created.state, log: created.entries, seed, now })
    }

    /// Animal Bank at its first turn, which is seat 0's. The seats are squirrel, duck and bird.
    pub fn with_rules(seats: usize, options: Value) -> Self {
        let players: Vec<_> = (0..seats).map(|seat| json!({"player_id": id(seat)})).collect();
        let setup = json!({"seats": seats, "first_seat": 0, "animal_bank": options});
        Self::create(json!({"setup": setup, "players": players}), seed(0)).unwrap()
    }

    pub fn of(seats: usize) -> Self {
        Self::with_rules(seats, json!({}))
    }

    /// Folds in an event that no step decided, to set a scene.
    #[track_caller]
    pub fn given(&mut self, event: Value) {
        let place = json!({
            "game_id": self.state.id(), "seq": self.state.version() + 1,
            "at": self.now, "hash": self.state.head(),
        });
        let entry = read(merged(place, event));
        self.state.apply(&entry).unwrap();
        self.log.push(entry);
    }

    pub fn step(&mut self, cause: &Cause) -> Result<&[Entry], Refusal> {
        let (stepped, before) = (self.state.step(cause, self.now, &self.seed)?, self.log.len());
        self.state = stepped.state;
        self.log.extend(stepped.entries);
        Ok(&self.log[before..])
    }

    #[track_caller]
    pub fn when_caused(&mut self, cause: Value) -> Then {
        let events = |entries: &[Entry]| entries.iter().map(|entry| json!(entry.event)).collect();
        Then(self.step(&read(cause)).map(events))
    }

    #[track_caller]
    pub fn when(&mut self, seat: usize, command: Value) -> Then {
        self.when_caused(json!({"by": "player", "seat": seat, "command": command}))
    }

    pub fn when_time_runs_out(&mut self) -> Then {
        self.now = self.now.plus_seconds(TURN_SECONDS);
        self.when_caused(json!({"by": "clock", "command": plain("time_out")}))
    }

    /// Makes a move that must be legal.
    #[track_caller]
    pub fn play(&mut self, seat: usize, command: Value) -> &mut Self {
        self.when(seat, command).events();
        self
    }

    pub fn view(&self) -> Value {
        json!(self.state.view(Viewer::SPECTATOR))
    }

    pub fn view_with_names(&self, names: &[&str]) -> View {
        let mut view = self.state.view(Viewer::player(seat(0)));
        for sitter in &mut view.seats {
            sitter.name = Some(names[sitter.seat.index() % names.len()].to_owned());
        }
        view
    }

    /// The types of a seat's legal moves, each once.
    pub fn actions(&self, number: usize) -> Vec<&'static str> {
        let mut names: Vec<_> = self.state.actions(seat(number)).iter().map(|c| c.name()).collect();
        names.dedup();
        names
    }

    /// The `turn_started` of a turn that starts now.
    pub fn turn_of(&self, seat: usize) -> Value {
        typed("turn_started", json!({"seat": seat, "deadline": self.next_deadline()}))
    }

    pub fn next_deadline(&self) -> Time {
        self.now.plus_seconds(TURN_SECONDS)
    }
}

/// What a step came to.
#[must_use]
pub struct Then(Result<Vec<Value>, Refusal>);

impl Then {
    #[track_caller]
    pub fn events(self) -> Vec<Value> {
        self.0.unwrap()
    }

    #[track_caller]
    pub fn then<const N: usize>(self, events: [Value; N]) {
        assert_eq!(self.events(), events);
    }

    #[track_caller]
    pub fn then_types<const N: usize>(self, types: [&str; N]) {
        let events = self.events();
        assert_eq!(events.iter().map(|event| &event["type"]).collect::<Vec<_>>(), types);
    }

    /// `why` is an illegal move's reason, or any other refusal's code. Returns the detail.
    #[track_caller]
    pub fn then_refused(self, why: &str) -> String {
        let refusal = self.0.unwrap_err();
        let given = refusal.reason.map_or(refusal.code.as_str(), |reason| reason.as_str());
        assert_eq!(given, why, "{refusal}");
        refusal.detail
    }
}
