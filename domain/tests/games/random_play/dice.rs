//! The draws are fair, by Pearson's chi-square test.

use std::{collections::BTreeMap, sync::LazyLock};

use serde_json::{Value, json};

use crate::support::{Game, plain, read, seed};

const FOOD_DIE: [&str; 6] = ["strobile", "fish", "carrion", "any", "empty", "empty"];

/// Whether `drawn` could come from picking evenly among `sides`, which may repeat a value.
fn is_fair(drawn: &[Value], sides: &[Value]) -> bool {
    let tally = |values: &[Value]| {
        let mut counts = BTreeMap::<String, f64>::new();
        values.iter().for_each(|value| *counts.entry(value.to_string()).or_default() += 1.0);
        counts
    };
    let (seen, weights) = (tally(drawn), tally(sides));
    assert!(seen.keys().eq(weights.keys()), "{seen:?}");
    let misfit = |(count, weight): (&f64, &f64)| {
        let expected = weight * drawn.len() as f64 / sides.len() as f64;
        (count - expected).powi(2) / expected
    };
    let chi_square: f64 = seen.values().zip(weights.values()).map(misfit).sum();
    // What a fair draw passes 999 times in 1,000, by degrees of freedom.
    let limits = BTreeMap::from([(2, 13.82), (4, 18.47), (5, 20.52), (19, 43.82), (24, 51.18)]);
    chi_square < limits[&(weights.len() - 1)]
}

/// Ten rolls of five dice in a row, in each of many games.
static FOOD_ROLLS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let start = Game::with_rules(2, json!({"action_points": 10})).with_animals(0, 5);
    let mut faces = Vec::new();
    for number in 0..360 {
        let mut game = Game { seed: seed(number), ..start.clone() };
        for _ in 0..10 {
            let rolled = game.when(0, plain("collect")).events().remove(0);
            faces.extend(read::<Vec<Value>>(rolled["food_dice_rolled"]["faces"].clone()));
            game.given(game.turn_of(0));
        }
    }
    faces
});

#[test]
fn the_food_die_is_fair_and_has_no_memory() {
    let (faces, sides) = (&*FOOD_ROLLS, FOOD_DIE.map(Value::from));
    assert!(is_fair(faces, &sides));

    let pairs: Vec<_> = faces.chunks(2).map(Value::from).collect();
    let all_pairs: Vec<_> = FOOD_DIE.iter().flat_map(|a| FOOD_DIE.map(|b| json!([a, b]))).collect();
    assert!(is_fair(&pairs, &all_pairs));
}

#[test]
fn a_die_that_is_loaded_by_one_roll_in_thirty_would_be_caught() {
    let load = |(index, face)| if index % 30 == 0 { json!("empty") } else { face };
    let faces: Vec<_> = FOOD_ROLLS.iter().cloned().enumerate().map(load).collect();
    assert!(!is_fair(&faces, &FOOD_DIE.map(Value::from)));
}

#[test]
fn the_bridge_die_is_fair() {
    let setup = json!({"kind": "balancing_bridge", "first_seat": 0, "balancing_bridge": {"mode": "reported"}});
    let start = Game::create(json!({"setup": setup, "guests": 1}), seed(0)).unwrap();
    let mut faces = Vec::new();
    for number in 0..600 {
        let mut game = Game { seed: seed(number), ..start.clone() };
        for _ in 0..10 {
            faces.push(game.when(0, plain("roll")).events()[0]["die_rolled"]["face"].clone());
            game.given(game.turn_of(0));
        }
    }
    assert!(is_fair(
        &faces,
        &["water", "desert", "volcano", "jungle", "any", "bridge"].map(Value::from)
    ));
}

#[test]
fn the_first_seat_and_the_first_cards_are_drawn_fairly() {
    let start = |number| {
        Game::create(json!({"setup": {"seats": 3}, "bots": 2}), seed(number)).unwrap().view()
    };
    let starts: Vec<_> = (0..1200).map(start).collect();
    let drawn =
        |path| starts.iter().map(|view| view.pointer(path).unwrap().clone()).collect::<Vec<_>>();
    assert!(is_fair(&drawn("/awaiting/0"), &[0, 1, 2].map(Value::from)));
    let ids: Vec<_> = (1..=20).map(Value::from).collect();
    assert!(is_fair(&drawn("/animal_bank/face_up/0/id"), &ids));
    assert!(is_fair(&drawn("/animal_bank/face_up/1/id"), &ids));
}
