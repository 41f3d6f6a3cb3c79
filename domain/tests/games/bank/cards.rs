//! Trading with the bank.

use serde_json::{Value, json};

use super::{NOTHING, card, food};
use crate::support::{Game, merged, plain, typed};

/// A game whose deck is `size` copies of one card.
fn with_deck(size: usize, card: Value) -> Game {
    Game::with_rules(2, json!({"trade_cards": vec![card; size], "action_points": 10}))
}

fn two_strobiles_for_three_fish() -> Value {
    card((2, "strobile"), (3, "fish"))
}

fn trade(card: i64, times: i64) -> Value {
    typed("trade_with_bank", json!({"card": card, "times": times}))
}

fn traded(id: i64, card: Value, gave: [i64; 3], got: [i64; 3]) -> Value {
    let card = merged(card, json!({"id": id}));
    typed("bank_traded", json!({"seat": 0, "card": card, "gave": food(gave), "got": food(got)}))
}

fn ids(game: &Game, pile: &str) -> Vec<i64> {
    let board = game.board();
    board[pile].as_array().into_iter().flatten().map(|card| card["id"].as_i64().unwrap()).collect()
}

#[test]
fn one_trade_applies_the_ratio_several_times_and_the_row_is_not_refilled() {
    let mut game = with_deck(6, two_strobiles_for_three_fish()).holding(0, [7, 0, 0]);
    let row = ids(&game, "face_up");
    let expected = traded(row[0], two_strobiles_for_three_fish(), [6, 0, 0], [0, 9, 0]);
    game.when(0, trade(row[0], 3)).then([expected]);
    assert_eq!((game.store(0), game.stock()), ([1, 9, 0], [19, 9, 20]));
    assert_eq!((ids(&game, "face_up"), &game.board()["action_points"]), (vec![row[1]], &json!(9)));
    game.when(0, trade(row[0], 1)).then_refused("no_such_card");
}

#[test]
fn a_trade_goes_only_as_far_as_the_food_and_the_stock_allow() {
    let game = with_deck(2, two_strobiles_for_three_fish());
    let mut game = game.holding(0, [5, 0, 0]).holding(1, [0, 15, 0]);
    let detail = game.when(0, trade(1, 3)).then_refused("not_enough_food");
    assert_eq!(detail, "that trade costs 6 strobile; you have 5");
    let detail = game.when(0, trade(1, 2)).then_refused("bank_out_of_food");
    assert_eq!(detail, "that takes 6 fish; the bank has 5");
}

#[test]
fn a_face_up_card_is_applied_at_least_once() {
    with_deck(2, two_strobiles_for_three_fish()).when(0, trade(1, 0)).then_refused("wrong_amount");
}

#[test]
fn a_flip_costs_the_point_at_once_and_binds_the_player_to_one_of_its_cards() {
    let mut game = with_deck(6, two_strobiles_for_three_fish());
    let row = ids(&game, "face_up");
    game.when(0, plain("flip_trade_cards")).then_types(["trade_cards_flipped"]);
    let flipped = ids(&game, "flipped");
    assert_eq!(game.board()["action_points"], 9);
    assert_eq!(game.actions(0), ["trade_with_bank", "resign"]);
    game.when(0, plain("end_turn")).then_refused("choice_pending");
    game.when(0, trade(row[0], 1)).then_refused("no_such_card");

    game.play(0, trade(flipped[1], 1));
    assert_eq!(ids(&game, "face_up"), [row[0], row[1], flipped[0]]);
    assert_eq!(game.board()["action_points"], 9);
}

#[test]
fn a_flipped_card_may_be_applied_no_times() {
    let wild = card((1, "any"), (1, "any"));
    let mut game = with_deck(4, wild.clone());
    let flipped = ids(game.play(0, plain("flip_trade_cards")), "flipped");
    game.when(0, trade(flipped[0], 0)).then([traded(flipped[0], wild, NOTHING, NOTHING)]);
    assert!(!ids(&game, "face_up").contains(&flipped[0]));
}

#[test]
fn the_discards_return_only_when_the_deck_cannot_give_two() {
    let mut game = with_deck(5, card((1, "strobile"), (1, "fish")));
    let used = ids(&game, "face_up")[0];
    let first = ids(game.play(0, trade(used, 1)).play(0, plain("flip_trade_cards")), "flipped");
    assert!(!first.contains(&used));

    // One card is left in the deck, and two are discarded.
    let second =
        ids(game.play(0, trade(first[0], 0)).play(0, plain("flip_trade_cards")), "flipped");
    assert!(second.contains(&used) || second.contains(&first[0]));
}

#[test]
fn flipping_is_refused_without_two_cards_to_flip() {
    let mut game = with_deck(3, card((1, "strobile"), (1, "fish")));
    game.when(0, plain("flip_trade_cards")).then_refused("deck_empty");
    assert!(!game.actions(0).contains(&"flip_trade_cards"));

    let used = ids(&game, "face_up")[0];
    game.play(0, trade(used, 1)).play(0, plain("flip_trade_cards"));
    assert!(ids(&game, "flipped").contains(&used));
}

#[test]
fn a_wild_card_trades_between_any_two_different_foods() {
    let wild = card((1, "any"), (1, "any"));
    let mut game = with_deck(2, wild.clone());
    let naming = |foods| merged(trade(1, 2), json!({"trade_with_bank": foods}));
    let detail = game.when(0, naming(json!({"give_food": "strobile"}))).then_refused("wrong_food");
    assert_eq!(detail, "that side of the card is wild: name a food in get_food");
    let same = json!({"give_food": "strobile", "get_food": "strobile"});
    game.when(0, naming(same)).then_refused("wrong_food");
    let different = json!({"give_food": "strobile", "get_food": "carrion"});
    game.when(0, naming(different)).then([traded(1, wild, [2, 0, 0], [0, 0, 2])]);
}

#[test]
fn a_printed_side_cannot_be_renamed() {
    let renamed = merged(trade(1, 1), json!({"trade_with_bank": {"get_food": "carrion"}}));
    with_deck(2, two_strobiles_for_three_fish()).when(0, renamed).then_refused("wrong_food");
}
