//! Deals between players.

use serde_json::{Value, json};

use super::{NOTHING, food, offer, paying};
use crate::support::{Game, plain, seat, typed};

const STROBILE: [i64; 3] = [1, 0, 0];
const FISH: [i64; 3] = [0, 1, 0];

fn answer(name: &str, offer: i32) -> Value {
    typed(name, json!({"offer": offer}))
}

fn closed(name: &str, seat: usize, with: usize, offer: i32) -> Value {
    typed(name, json!({"seat": seat, "with": with, "offer": offer}))
}

fn dealt(gave: [i64; 3], got: [i64; 3]) -> Value {
    typed("players_traded", json!({"seat": 0, "with": 1, "gave": food(gave), "got": food(got)}))
}

#[test]
fn the_point_is_spent_only_when_a_deal_is_accepted() {
    let mut game = Game::of(2);
    let first = game.offer(0, 1, STROBILE, [0, 2, 0]);
    game.when(1, answer("decline_trade", first)).then([closed("trade_declined", 1, 0, first)]);
    let second = game.offer(0, 1, [2, 0, 0], FISH);
    assert_eq!(game.board()["action_points"], 3);

    game.when(1, answer("accept_trade", second)).then([dealt([2, 0, 0], FISH)]);
    assert_eq!((game.store(0), game.store(1), game.stock()), (FISH, [2, 1, 0], [18, 18, 20]));
    assert_eq!(game.board()["action_points"], 2);
}

#[test]
fn the_game_does_not_wait_for_the_receiver() {
    let mut game = Game::of(3);
    game.offer(0, 1, STROBILE, FISH);
    assert_eq!(game.state.awaiting(), [seat(0)]);
    assert_eq!(game.actions(1), ["accept_trade", "decline_trade", "offer_trade", "resign"]);
    assert_eq!(game.actions(2), ["resign"]);
}

#[test]
fn only_the_current_player_opens_a_deal_and_only_its_receiver_answers() {
    let mut game = Game::of(3);
    game.when(1, offer(0, FISH, NOTHING)).then_refused("not_your_turn");
    let seq = game.offer(0, 1, STROBILE, FISH);
    game.when(1, offer(2, FISH, NOTHING)).then_refused("not_your_turn");
    game.when(2, offer(0, NOTHING, STROBILE)).then_refused("not_your_turn");
    for (seat, name) in
        [(0, "accept_trade"), (2, "accept_trade"), (2, "decline_trade"), (1, "withdraw_trade")]
    {
        game.when(seat, answer(name, seq)).then_refused("no_such_offer");
    }
}

#[test]
fn a_counter_replaces_the_offer_and_may_be_countered() {
    let mut game = Game::of(2);
    let first = game.offer(0, 1, STROBILE, [0, 2, 0]);
    let counter = json!({
        "from": 1, "to": 0, "give": food(FISH), "get": food([2, 0, 0]), "counters": first,
    });
    game.when(1, offer(0, FISH, [2, 0, 0])).then([typed("trade_offered", counter)]);
    let third = game.offer(0, 1, STROBILE, FISH);
    game.when(1, answer("accept_trade", first)).then_refused("no_such_offer");
    game.when(1, answer("accept_trade", third)).then([dealt(STROBILE, FISH)]);
}

#[test]
fn an_accepted_counter_costs_the_current_player_the_point() {
    let mut game = Game::with_rules(2, json!({"action_points": 1}));
    game.offer(0, 1, STROBILE, FISH);
    let counter = game.offer(1, 0, FISH, [2, 0, 0]);
    game.when(0, answer("accept_trade", counter)).then([dealt([2, 0, 0], FISH), game.turn_of(1)]);
    assert_eq!(game.board()["action_points"], 1);
}

#[test]
fn a_turn_has_ten_offers_counters_included() {
    let mut game = Game::of(2);
    for _ in 0..5 {
        game.offer(0, 1, STROBILE, FISH);
        game.offer(1, 0, FISH, STROBILE);
    }
    game.when(0, offer(1, STROBILE, FISH)).then_refused("too_many_offers");
    assert!(!game.actions(0).contains(&"offer_trade"));
    game.play(0, plain("end_turn"));
    assert_eq!(game.board()["offers_left"], 10);
}

#[test]
fn both_sides_must_hold_the_food() {
    let mut game = Game::of(2);
    game.when(0, offer(1, [3, 0, 0], FISH)).then_refused("not_enough_food");
    let detail = game.when(0, offer(1, STROBILE, [0, 3, 0])).then_refused("not_enough_food");
    assert_eq!(detail, "you ask for 3 fish; seat 1 has 2");
}

#[test]
fn one_side_may_be_empty_but_not_both_and_no_food_is_on_both() {
    let mut game = Game::of(2).holding(1, [2, 2, 0]);
    game.when(0, offer(1, NOTHING, NOTHING)).then_refused("bad_terms");
    game.when(0, offer(1, STROBILE, [2, 1, 0])).then_refused("bad_terms");
    for (give, get) in [(STROBILE, NOTHING), (NOTHING, FISH)] {
        let gift = game.offer(0, 1, give, get);
        game.when(1, answer("accept_trade", gift)).then([dealt(give, get)]);
    }
}

#[test]
fn a_partner_is_another_player_still_in_the_game() {
    let mut game = Game::of(3);
    game.play(2, plain("resign"));
    for to in [0, 2, 3] {
        game.when(0, offer(to, STROBILE, NOTHING)).then_refused("no_such_partner");
    }
}

#[test]
fn food_that_was_offered_and_then_spent_cannot_be_had() {
    let mut game = Game::of(2).holding(0, [4, 0, 0]);
    let seq = game.offer(0, 1, [4, 0, 0], FISH);
    game.when(0, plain("develop"))
        .then([closed("trade_withdrawn", 0, 1, seq), paying("community_developed", 0, [4, 0, 0])]);
    game.when(1, answer("accept_trade", seq)).then_refused("no_such_offer");
    assert_eq!((game.store(0), game.store(1), game.stock()), (NOTHING, [0, 2, 0], [20, 18, 20]));
}

#[test]
fn a_new_offer_or_the_end_of_the_turn_withdraws_the_standing_one() {
    let mut game = Game::of(3);
    game.offer(0, 1, STROBILE, FISH);
    game.when(0, offer(2, STROBILE, NOTHING)).then_types(["trade_withdrawn", "trade_offered"]);
    let counter = game.offer(2, 0, NOTHING, [2, 0, 0]);
    game.when(0, plain("end_turn"))
        .then([closed("trade_withdrawn", 0, 2, counter), game.turn_of(1)]);
}

#[test]
fn either_side_may_withdraw_its_own_offer() {
    let mut game = Game::of(2);
    let seq = game.offer(0, 1, STROBILE, FISH);
    game.when(0, answer("withdraw_trade", seq)).then([closed("trade_withdrawn", 0, 1, seq)]);
    game.offer(0, 1, STROBILE, FISH);
    let seq = game.offer(1, 0, FISH, [2, 0, 0]);
    game.when(1, answer("withdraw_trade", seq)).then([closed("trade_withdrawn", 1, 0, seq)]);
}

#[test]
fn a_command_that_is_refused_halfway_leaves_the_offer_standing() {
    let mut game = Game::of(2);
    let seq = game.offer(0, 1, STROBILE, FISH);
    game.when(0, plain("develop")).then_refused("not_enough_food");
    game.when(1, answer("accept_trade", seq)).then([dealt(STROBILE, FISH)]);
}
