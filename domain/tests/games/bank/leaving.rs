//! Resigning, and what the clock plays for an absent player.

use serde_json::{Value, json};

use super::{NOTHING, collected, loan, paying};
use crate::support::{Game, plain, seat, typed};

fn resigned(seat: usize) -> Value {
    typed("player_resigned", json!({"seat": seat}))
}

fn timed_out(seat: usize) -> Value {
    typed("turn_timed_out", json!({"seat": seat}))
}

#[test]
fn whoever_resigns_returns_their_food_and_is_skipped() {
    let mut game = Game::of(3).holding(1, [3, 4, 5]);
    game.when(1, plain("resign")).then([resigned(1)]);
    assert_eq!((game.store(1), game.stock()), (NOTHING, [18, 20, 18]));
    game.when(0, plain("end_turn")).then([game.turn_of(2)]);
    assert_eq!(game.play(2, plain("end_turn")).state.awaiting(), [0, 2].map(seat));
    game.when(1, plain("feed")).then_refused("not_your_turn");
    assert!(game.actions(1).is_empty());
}

#[test]
fn whoever_resigns_ranks_last_whatever_their_score() {
    let mut game = Game::with_rules(3, json!({"rounds": 1})).with_animals(0, 5).owing(2, 4);
    game.play(0, plain("resign"));
    let mut game = game.at_night();
    game.play(1, plain("feed")).play(2, plain("feed"));
    assert_eq!(game.view()["result"]["standings"][2], json!({"seat": 0, "rank": 3, "score": 5}));
}

#[test]
fn the_lead_passes_on_when_the_first_seat_resigns() {
    let mut game = Game::of(3);
    game.when(0, plain("resign")).then([resigned(0), game.turn_of(1)]);
    let mut game = game.at_night();
    game.play(1, plain("feed")).play(2, plain("feed"));
    assert_eq!(game.state.awaiting(), [seat(1)]);
}

#[test]
fn night_falls_when_the_last_to_play_resigns() {
    let mut game = Game::of(3);
    game.play(0, plain("end_turn")).play(1, plain("end_turn"));
    game.when(2, plain("resign")).then_types(["player_resigned", "night_fell"]);
}

#[test]
fn resigning_in_mid_offer_closes_the_offer_unless_it_is_between_others() {
    let mut game = Game::of(3);
    let seq = game.offer(0, 1, [1, 0, 0], [0, 1, 0]);
    let maker_leaves = ["trade_withdrawn", "player_resigned", "turn_started"];
    game.clone().when(0, plain("resign")).then_types(maker_leaves);
    game.clone().when(1, plain("resign")).then_types(["trade_withdrawn", "player_resigned"]);
    game.when(2, plain("resign")).then([resigned(2)]);
    game.when(1, typed("accept_trade", json!({"offer": seq}))).then_types(["players_traded"]);
}

#[test]
fn resigning_in_mid_choice_forfeits_the_food() {
    let mut game = Game::of(3).about_to_roll(&["any"]);
    game.play(0, plain("collect"));
    game.when(0, plain("resign")).then([resigned(0), game.turn_of(1)]);
    assert_eq!((game.board().get("choice"), game.stock()), (None, [20, 18, 18]));
    game.play(1, plain("collect"));
}

#[test]
fn resigning_in_mid_flip_leaves_both_cards_face_up() {
    let mut game = Game::of(3);
    game.play(0, plain("flip_trade_cards")).play(0, plain("resign"));
    assert_eq!(game.board().get("flipped"), None);
    assert_eq!(game.board()["face_up"].as_array().unwrap().len(), 4);
    game.play(1, plain("collect"));
}

#[test]
fn the_night_ends_when_the_last_one_awaited_resigns() {
    let mut game = Game::of(3).at_night();
    game.play(0, plain("feed"));
    game.clone().when(0, plain("resign")).then([resigned(0)]);
    game.clone().when(1, plain("resign")).then([resigned(1)]);
    game.play(2, plain("feed"));
    game.when(1, plain("resign")).then_types(["player_resigned", "round_started", "turn_started"]);
}

#[test]
fn the_last_player_left_wins() {
    let mut game = Game::of(3).owing(1, 3);
    game.play(2, plain("resign"));
    game.when(0, plain("resign")).then_types(["player_resigned", "game_ended"]);
    let standings = json!([
        {"seat": 1, "rank": 1, "score": -2},
        {"seat": 0, "rank": 2, "score": 1},
        {"seat": 2, "rank": 2, "score": 1},
    ]);
    let result = json!({"winners": [1], "reason": "last_player_left", "standings": standings});
    assert_eq!(game.view()["result"], result);
}

#[test]
fn a_late_turn_ends_and_its_offer_lapses() {
    let mut game = Game::of(2);
    game.offer(0, 1, [1, 0, 0], NOTHING);
    game.when_time_runs_out().then_types(["turn_timed_out", "trade_withdrawn", "turn_started"]);
}

#[test]
fn a_late_choice_takes_the_favourite_food_and_then_the_first_in_stock() {
    for (squirrel_holds, taken) in
        [([2, 0, 0], [0, 2, 0]), ([2, 17, 0], [1, 1, 0]), ([20, 18, 0], [0, 0, 2])]
    {
        let mut game = Game::of(3).with_animals(1, 2).holding(0, squirrel_holds);
        game.play(0, plain("end_turn"));
        let mut game = game.about_to_roll(&["any", "any"]);
        game.play(1, plain("collect"));
        game.when_time_runs_out().then([timed_out(1), collected(1, taken), game.turn_of(2)]);
    }
}

#[test]
fn a_late_flip_uses_its_first_card_no_times() {
    let mut game = Game::of(2);
    let flipped = game.play(0, plain("flip_trade_cards")).board()["flipped"].take();
    let events = game.when_time_runs_out().events();
    assert_eq!((&events[1]["bank_traded"]["card"], &events[2]), (&flipped[0], &game.turn_of(1)));
    assert_eq!((game.store(0), &game.board()["face_up"][2]), ([2, 0, 0], &flipped[1]));
}

#[test]
fn the_night_has_one_deadline_and_then_the_default_payment_is_made() {
    let mut game = Game::of(3).holding(2, NOTHING).at_night();
    let deadline = game.view()["deadline"].take();
    game.now = game.now.plus_seconds(30);
    assert_eq!(game.play(1, plain("feed")).view()["deadline"], deadline);
    game.when_time_runs_out().then([
        timed_out(0),
        paying("animals_fed", 0, [2, 0, 0]),
        timed_out(2),
        loan(2, [0, 0, 3]),
        paying("animals_fed", 2, [0, 0, 2]),
        typed("round_started", json!({"round": 2})),
        game.turn_of(0),
    ]);
}
