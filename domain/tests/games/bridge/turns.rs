//! The set-up, and what each roll allows.

use std::collections::BTreeSet;

use menagerie_domain::Kind;
use serde_json::{Value, json};

use super::{all_animals, create, loose, onto, report, reported, reported_where};
use crate::support::{Game, merged, plain, seed};

fn layout() -> Value {
    json!({
        "water": ["giraffe", "giraffe", "giraffe", "giraffe", "giraffe", "iguana", "iguana"],
        "desert": ["iguana", "iguana", "iguana", "panther", "panther", "panther"],
        "volcano": ["panther", "panther", "flamingo", "flamingo", "flamingo", "flamingo"],
        "jungle": ["flamingo", "bat", "bat", "bat", "bat", "bat"],
    })
}

fn laid_out() -> Game {
    reported_where(2, json!({"layout": layout()}), |_| true)
}

#[test]
fn the_deck_has_one_card_for_each_choice_of_three_species() {
    // R1
    let cards = json!(Kind::BalancingBridge.ruleset())["balancing_bridge"]["cards"].take();
    let sorted = |card: &Value| {
        let mut animals: Vec<String> = crate::support::read(card["animals"].clone());
        animals.sort();
        animals.join(" ")
    };
    let distinct: BTreeSet<_> = cards.as_array().unwrap().iter().map(sorted).collect();
    assert_eq!((cards.as_array().unwrap().len(), distinct.len()), (35, 35));
    assert!(!cards.to_string().contains("crocodile"));
}

#[test]
fn the_animals_are_dealt_to_the_sides_and_three_cards_to_each_player() {
    // R2
    let sides = |number| {
        let game = create(4, json!({}), number).unwrap();
        assert_eq!(game.piece("crocodile")["pose"]["x_um"], 0);
        assert!((0..4).all(|seat| game.hand(seat).len() == 3));
        ["water", "desert", "volcano", "jungle"]
            .map(|face| game.clone().rolled(face).listed_pieces())
    };
    assert_eq!(sides(0).map(|side| side.len()), [7, 6, 6, 6]);
    assert_ne!(sides(0), sides(1));
}

#[test]
fn a_layout_is_followed() {
    assert_eq!(laid_out().rolled("water").listed_pieces(), all_animals()[..7]);
    assert_eq!(laid_out().rolled("jungle").listed_pieces(), all_animals()[19..]);
}

#[test]
fn bad_options_are_refused_by_name() {
    let with = |side: Value| json!({"layout": merged(layout(), json!({"jungle": side}))});
    for (options, detail) in [
        (json!({"tremor": 11}), "tremor must be from 0 to 10, not 11"),
        (json!({"max_turns": 0}), "max_turns must be from 1 to 1000, not 0"),
        (with(json!(["bat"])), "layout.jungle must have 6 animals, not 1"),
        (with(json!(vec!["bat"; 6])), "layout.jungle has a sixth bat: there are five of each"),
        (
            with(json!(vec!["crocodile"; 6])),
            "layout.jungle has the crocodile: it starts on the bridge",
        ),
    ] {
        assert_eq!(create(2, options, 0).unwrap_err().detail, detail);
    }
}

#[test]
fn bots_cannot_sit_at_a_real_table() {
    let setup = json!({"kind": "balancing_bridge", "balancing_bridge": {"mode": "reported"}});
    let refusal = Game::create(json!({"setup": setup, "bots": 1}), seed(0)).unwrap_err();
    assert!(refusal.detail.contains("bots cannot play"), "{refusal}");
}

#[test]
fn a_turn_is_one_roll_and_one_placement_in_seat_order() {
    // R3
    let mut game = reported(3);
    for seat in [0, 1, 2, 0] {
        assert_eq!(game.actions(seat), ["roll", "resign"]);
        game.when((seat + 1) % 3, plain("roll")).then_refused("not_your_turn");
        game.when(seat, onto("bat_1", &["crocodile"])).then_refused("not_rolled");
        game.when(seat, plain("roll")).then_types(["die_rolled"]);
        game.when(seat, plain("roll")).then_refused("already_rolled");
        let place = onto(&game.listed_pieces()[0], &["crocodile"]);
        game.when(seat, place).then_types(["animal_placed", "turn_started"]);
    }
}

#[test]
fn a_valley_allows_its_side_and_whatever_fell_into_it() {
    let fall = report("giraffe_1", json!({"fallen": [{"piece": "giraffe_1", "valley": "jungle"}]}));
    let mut game = laid_out().stacking([fall]);
    assert_eq!(game.rolled("jungle").listed_pieces()[..2], ["giraffe_1", "flamingo_5"]);
    let detail = game.when(1, onto("giraffe_2", &["crocodile"])).then_refused("wrong_piece");
    assert!(detail.starts_with("a roll of jungle allows giraffe_1, flamingo_5,"), "{detail}");
}

#[test]
fn an_empty_valley_or_the_question_mark_allows_any_animal_off_the_bridge() {
    // R4
    let game = laid_out().stacking(loose(&all_animals()[..7]));
    for face in ["water", "any"] {
        assert_eq!(game.clone().rolled(face).listed_pieces(), all_animals()[7..]);
    }
}

#[test]
fn the_bridge_allows_an_animal_on_it_or_any_if_there_is_only_the_crocodile() {
    assert_eq!(reported(2).rolled("bridge").listed_pieces(), all_animals());
    let mut game = reported(2).stacking([onto("bat_2", &["crocodile"])]);
    assert_eq!(game.rolled("bridge").listed_pieces(), ["bat_2"]);
    // R5
    game.when(1, onto("crocodile", &["bat_2"])).then_refused("wrong_piece");
}

#[test]
fn with_every_animal_on_the_bridge_each_face_counts_as_bridge() {
    // R4
    let game = reported(2).stacking(loose(&all_animals()));
    for face in ["water", "desert", "volcano", "jungle", "any", "bridge"] {
        assert_eq!(game.clone().rolled(face).listed_pieces(), all_animals());
    }
}
