//! The options, and their bounds.

use menagerie_domain::{Kind, Refusal, RefusalCode};
use serde_json::{Value, json};

use super::{NOTHING, card, loan, paying};
use crate::support::{Game, merged, plain, seed};

fn create(options: Value) -> Result<Game, Refusal> {
    Game::create(json!({"setup": {"animal_bank": options}}), seed(0))
}

#[track_caller]
fn complaint(options: Value) -> String {
    let refusal = create(options).unwrap_err();
    assert_eq!(refusal.code, RefusalCode::InvalidRequest);
    refusal.detail
}

fn plain_card() -> Value {
    card((1, "fish"), (1, "carrion"))
}

#[test]
fn the_first_event_records_every_default() {
    let game = create(json!({"rounds": 8})).unwrap();
    let mut options = json!(game.log[0].event)["game_created"]["animal_bank"].take();
    assert_eq!(options["trade_cards"].take().as_array().unwrap().len(), 20);
    let expected = json!({
        "rounds": 8, "action_points": 3, "food_per_animal": 2, "develop_cost": 4,
        "loan_food": 3, "repay_cost": 5, "trade_cards": null,
    });
    assert_eq!(options, expected);
}

#[test]
fn only_the_printed_values_make_a_standard_game() {
    assert!(create(json!({"rounds": 6})).unwrap().state.is_standard());
    assert!(!create(json!({"rounds": 7})).unwrap().state.is_standard());
}

#[test]
fn each_price_can_be_changed() {
    let rules = json!({"develop_cost": 2, "food_per_animal": 3, "loan_food": 4, "repay_cost": 1});
    let mut game = Game::with_rules(2, rules);
    game.when(0, plain("develop")).then([paying("community_developed", 0, [2, 0, 0])]);
    let mut game = game.at_night();
    let meal = paying("animals_fed", 0, [6, 0, 0]);
    game.when(0, plain("feed")).then([loan(0, [4, 0, 0]), loan(0, [4, 0, 0]), meal]);
    game.play(1, plain("feed"));
    game.when(0, plain("repay_loan")).then([paying("loan_repaid", 0, [1, 0, 0])]);
}

#[test]
fn animals_that_eat_nothing_need_no_loan() {
    let mut game =
        Game::with_rules(2, json!({"food_per_animal": 0})).holding(0, NOTHING).at_night();
    game.when(0, plain("feed")).then([paying("animals_fed", 0, NOTHING)]);
}

#[test]
fn each_published_bound_is_the_one_enforced() {
    let bounds = Kind::AnimalBank.ruleset().bounds;
    let options = bounds.iter().filter(|bound| !["seats", "turn_seconds"].contains(&bound.option));
    assert_eq!(options.clone().count(), 7);
    for bound in options {
        let (name, min, max) = (bound.option, bound.min, bound.max);
        let set_to = |value: i32| match name {
            "trade_cards" => json!({name: vec![plain_card(); value as usize]}),
            _ => json!({name: value}),
        };
        assert!(create(set_to(min)).is_ok() && create(set_to(max)).is_ok(), "{name}");
        for outside in [min - 1, max + 1] {
            let expected = format!("{name} must be from {min} to {max}, not {outside}");
            assert_eq!(complaint(set_to(outside)), expected);
        }
    }
}

#[test]
fn a_faulty_card_is_named_by_its_place() {
    for (faulty, why) in [
        (card((0, "fish"), (1, "any")), "give.count must be from 1 to 20, not 0"),
        (card((1, "fish"), (21, "any")), "get.count must be from 1 to 20, not 21"),
        (card((1, "fish"), (2, "fish")), "it has the same food on both sides"),
        (merged(plain_card(), json!({"id": 1})), "another card has the id 1"),
        (merged(plain_card(), json!({"id": -1})), "id must be from 0 to 2147483647, not -1"),
    ] {
        let deck = json!({"trade_cards": [plain_card(), faulty]});
        assert_eq!(complaint(deck), format!("trade_cards[1]: {why}"));
    }
}
