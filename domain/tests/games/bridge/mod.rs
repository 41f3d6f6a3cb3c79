//! Balancing Bridge. A comment such as `R4` names a ruling of `docs/balancing-bridge.md`.

mod aims;
mod cards;
mod collapses;
mod leaving;
mod mechanics;
mod picture;
mod reports;
mod turns;

use serde_json::{Value, json};

use crate::support::{Game, id, merged, seed, typed};

const GIRAFFES_AND_BAT: [&str; 3] = ["bat", "giraffe", "giraffe"];

/// A game at its first turn, which is seat 0's.
fn create(seats: usize, options: Value, number: usize) -> Result<Game, menagerie_domain::Refusal> {
    let players: Vec<_> = (0..seats).map(|seat| json!({"player_id": id(seat)})).collect();
    let setup = json!({"kind": "balancing_bridge", "seats": seats, "first_seat": 0, "balancing_bridge": options});
    Game::create(json!({"setup": setup, "players": players}), seed(number))
}

/// The first reported game whose deal suits a test.
fn reported_where(seats: usize, options: Value, suits: impl Fn(&Game) -> bool) -> Game {
    let options = merged(json!({"mode": "reported"}), options);
    let mut games = (0..5000).map(|number| create(seats, options.clone(), number).unwrap());
    games.find(suits).expect("no such deal")
}

fn reported(seats: usize) -> Game {
    reported_where(seats, json!({}), |_| true)
}

/// A simulated game with a perfectly steady hand.
fn steady() -> Game {
    create(2, json!({"tremor": 0}), 0).unwrap()
}

fn report(piece: &str, report: Value) -> Value {
    typed("place", json!({"piece": piece, "report": report}))
}

fn onto(piece: &str, touches: &[&str]) -> Value {
    report(piece, json!({"touches": touches}))
}

fn aim(piece: &str, x_mm: i32, degrees: i32) -> Value {
    typed(
        "place",
        json!({"piece": piece, "aim": {"x_um": x_mm * 1000, "angle_mdeg": degrees * 1000}}),
    )
}

fn contacts(pairs: &[(&str, &str)]) -> Value {
    pairs.iter().map(|(a, b)| json!({"a": a, "b": b})).collect()
}

/// The details of each event of a type.
fn details(events: &[Value], name: &str) -> Vec<Value> {
    events.iter().filter(|event| event["type"] == name).map(|event| event[name].clone()).collect()
}

impl Game {
    fn mover(&self) -> usize {
        self.state.awaiting()[0].index()
    }

    /// Given that the player whose turn it is rolled `face`.
    fn rolled(&mut self, face: &str) -> &mut Self {
        self.given(typed("die_rolled", json!({"seat": self.mover(), "face": face})));
        self
    }

    /// When the player whose turn it is places a piece, after a roll that allows it.
    #[track_caller]
    fn when_placing(&mut self, command: Value) -> crate::support::Then {
        let is_up = self.piece(command["place"]["piece"].as_str().unwrap())["place"] == "bridge";
        let mover = self.mover();
        self.rolled(if is_up { "bridge" } else { "any" }).when(mover, command)
    }

    #[track_caller]
    fn stacking(mut self, commands: impl IntoIterator<Item = Value>) -> Self {
        for command in commands {
            self.when_placing(command).events();
        }
        self
    }

    fn bridge(&self) -> Value {
        json!(self.state.view(menagerie_domain::Viewer::REFEREE))["balancing_bridge"].take()
    }

    fn piece(&self, id: &str) -> Value {
        self.bridge()["pieces"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["id"] == id)
            .unwrap()
            .clone()
    }

    /// The species on each card of a seat.
    fn hand(&self, seat: usize) -> Vec<Value> {
        let hand = self.bridge()["players"][seat]["hand"].take();
        hand.as_array().unwrap().iter().map(|card| card["animals"].clone()).collect()
    }

    /// The pieces that the listed moves would place.
    fn listed_pieces(&self) -> Vec<String> {
        let actions = self.state.actions(self.state.awaiting()[0]);
        let piece = |action| Some(json!(action)["place"]["piece"].as_str()?.to_owned());
        actions.iter().filter_map(piece).collect()
    }
}

fn all_animals() -> Vec<String> {
    let species = ["giraffe", "iguana", "panther", "flamingo", "bat"];
    species.iter().flat_map(|name| (1..=5).map(move |number| format!("{name}_{number}"))).collect()
}

/// Each of these on the crocodile, touching nothing else, so that no card is complete.
fn loose(pieces: &[String]) -> impl Iterator<Item = Value> {
    pieces.iter().map(|piece| onto(piece, &["crocodile"]))
}
