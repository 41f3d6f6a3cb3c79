//! What a collapse costs.

use serde_json::{Value, json};

use super::{all_animals, details, loose, onto, report, reported};
use crate::support::{Game, read};

fn dropping(piece: &str) -> Value {
    report(piece, json!({"fallen": [{"piece": piece, "valley": "water"}]}))
}

#[test]
fn any_fall_costs_one_card_and_the_fallen_stay_in_their_valleys() {
    // R10, R11
    let mut game = reported(2).stacking([onto("bat_1", &["crocodile"])]);
    let fallen =
        json!([{"piece": "bat_1", "valley": "volcano"}, {"piece": "bat_2", "valley": "water"}]);
    game.when_placing(report("bat_2", json!({"touches": ["bat_1"], "fallen": fallen})))
        .then_types(["animal_placed", "pyramid_collapsed", "assignment_dealt", "turn_started"]);
    assert_eq!((game.hand(0).len(), game.hand(1).len()), (3, 4));
    assert_eq!(
        game.piece("bat_1"),
        json!({"id": "bat_1", "species": "bat", "place": "valley", "valley": "volcano"})
    );
    assert_eq!(game.bridge()["contacts"], json!([]));
}

#[test]
fn a_collapse_is_free_once_the_deck_is_empty() {
    // R11
    let mut game = reported(2).stacking(vec![dropping("bat_1"); 29]);
    let cards: std::collections::BTreeSet<_> =
        [0, 1].iter().flat_map(|seat| game.hand(*seat)).map(|card| card.to_string()).collect();
    assert_eq!(cards.len(), 35);
    game.when_placing(dropping("bat_1")).then_types([
        "animal_placed",
        "pyramid_collapsed",
        "turn_started",
    ]);
}

#[test]
fn the_fall_then_the_crocodile_then_the_new_card_then_completions() {
    // R12: the new card is complete at once.
    let mut game = reported(2).stacking(loose(&all_animals()));
    let next: Vec<String> = read(game.clone().stacking([dropping("bat_5")]).hand(1).remove(3));
    let [a, b, c] = [0, 1, 2].map(|at| format!("{}_{}", next[at], at + 1));
    let collapse = json!({
        "touches": ["crocodile"], "fallen": [{"piece": "crocodile"}],
        "contacts": [{"a": a, "b": b}, {"a": b, "b": c}],
    });
    game.when_placing(report("bat_5", collapse)).then_types([
        "animal_placed",
        "pyramid_collapsed",
        "crocodile_restored",
        "assignment_dealt",
        "assignment_completed",
        "turn_started",
    ]);
    assert_eq!((game.hand(1).len(), &game.piece("crocodile")["place"]), (3, &json!("bridge")));
}

#[test]
fn a_trio_counts_only_if_it_still_stands() {
    let trio = |game: &Game, fallen: &str| {
        let card: Vec<String> = read(game.hand(0).remove(0));
        let [a, b, c] = [0, 1, 2].map(|at| format!("{}_{}", card[at], at + 1));
        let mut game = game.clone().stacking(loose(&[a.clone(), c.clone(), "bat_5".into()]));
        let fallen =
            json!([{"piece": if fallen == "first" { &a } else { "bat_5" }, "valley": "water"}]);
        let events =
            game.when_placing(report(&b, json!({"touches": [a, c], "fallen": fallen}))).events();
        details(&events, "assignment_completed").len()
    };
    assert_eq!((trio(&reported(2), "first"), trio(&reported(2), "another")), (0, 1));
}
