//! Animal Bank's rules and rulings, in the order of `docs/animal-bank.md`.

mod bot;
mod cards;
mod counts;
mod day;
mod house_rules;
mod leaving;
mod night;
mod offers;
mod picture;
mod words;

use serde_json::{Value, json};

use crate::support::{Game, plain, read, seat, seed, typed};

const FOODS: [&str; 3] = ["strobile", "fish", "carrion"];
const NOTHING: [i64; 3] = [0; 3];

fn food([strobile, fish, carrion]: [i64; 3]) -> Value {
    json!({"strobile": strobile, "fish": fish, "carrion": carrion})
}

fn counts(food: &Value) -> [i64; 3] {
    FOODS.map(|kind| food[kind].as_i64().unwrap())
}

fn card(give: (i64, &str), get: (i64, &str)) -> Value {
    json!({"give": {"count": give.0, "food": give.1}, "get": {"count": get.0, "food": get.1}})
}

fn offer(to: usize, give: [i64; 3], get: [i64; 3]) -> Value {
    typed("offer_trade", json!({"to": to, "give": food(give), "get": food(get)}))
}

fn collected(seat: usize, tokens: [i64; 3]) -> Value {
    typed("food_collected", json!({"seat": seat, "food": food(tokens)}))
}

fn loan(seat: usize, tokens: [i64; 3]) -> Value {
    typed("loan_taken", json!({"seat": seat, "food": food(tokens)}))
}

/// An event in which `seat` pays the bank.
fn paying(name: &str, seat: usize, tokens: [i64; 3]) -> Value {
    typed(name, json!({"seat": seat, "paid": food(tokens)}))
}

/// Scenes. The fold does not judge prices, so free loans and meals move food about.
impl Game {
    fn board(&self) -> Value {
        self.view()["animal_bank"].take()
    }

    fn player(&self, seat: usize) -> Value {
        self.board()["players"][seat].take()
    }

    fn store(&self, seat: usize) -> [i64; 3] {
        counts(&self.player(seat)["food"])
    }

    fn stock(&self) -> [i64; 3] {
        counts(&self.board()["bank"])
    }

    fn holding(mut self, seat: usize, wanted: [i64; 3]) -> Self {
        let lot = self.board()["options"]["loan_food"].as_i64().unwrap();
        while let Some(short) = (0..3).find(|kind| self.store(seat)[*kind] < wanted[*kind]) {
            self.given(loan(seat, [0, 1, 2].map(|kind| if kind == short { lot } else { 0 })));
            self.given(paying("loan_repaid", seat, NOTHING));
        }
        let store = self.store(seat);
        self.given(paying("animals_fed", seat, [0, 1, 2].map(|kind| store[kind] - wanted[kind])));
        self
    }

    fn owing(mut self, seat: usize, loans: usize) -> Self {
        let (store, lot) = (self.store(seat), self.board()["options"]["loan_food"].take());
        (0..loans).for_each(|_| self.given(loan(seat, [read(lot.clone()), 0, 0])));
        self.holding(seat, store)
    }

    pub fn with_animals(mut self, seat: usize, animals: usize) -> Self {
        for _ in 1..animals {
            self.given(paying("community_developed", seat, NOTHING));
            self.given(self.turn_of(0));
        }
        self
    }

    fn at_night(mut self) -> Self {
        while self.board()["phase"] == "day" {
            self.play(self.state.awaiting()[0].index(), plain("end_turn"));
        }
        self
    }

    /// Swaps in a seed with which the current player's next roll shows `faces`.
    pub fn about_to_roll(mut self, faces: &[&str]) -> Self {
        let mover = self.state.awaiting()[0];
        let roll = read(json!({"by": "player", "seat": mover, "command": plain("collect")}));
        let shows_faces = |seed: &_| {
            let events = self.state.decide(&roll, self.now, seed).unwrap();
            json!(events[0])["food_dice_rolled"]["faces"] == json!(faces)
        };
        self.seed = (0..100_000).map(seed).find(shows_faces).unwrap();
        self
    }

    /// Makes an offer that must be legal, and returns its `seq`.
    #[track_caller]
    fn offer(&mut self, from: usize, to: usize, give: [i64; 3], get: [i64; 3]) -> i32 {
        self.play(from, offer(to, give, get));
        assert_eq!(self.state.asked(), Some(seat(to)));
        self.state.version()
    }
}
