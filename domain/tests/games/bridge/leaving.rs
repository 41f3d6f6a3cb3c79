//! Running out of time, resigning and the turn limit.

use serde_json::json;

use super::{details, onto, report, reported, reported_where};
use crate::support::plain;

#[test]
fn running_out_of_time_passes_the_turn_and_costs_a_card() {
    // R19
    let mut game = reported(2);
    game.rolled("any");
    game.when_time_runs_out().then_types(["turn_timed_out", "assignment_dealt", "turn_started"]);
    assert_eq!((game.hand(0).len(), game.actions(1)), (4, vec!["roll", "resign"]));
}

#[test]
fn three_time_outs_in_a_row_count_as_resigning() {
    // R19, R20
    let mut game = reported(2);
    for piece in ["bat_1", "bat_2"] {
        game.when_time_runs_out().events();
        game.when_placing(onto(piece, &["crocodile"])).events();
    }
    game.when_time_runs_out().then_types(["turn_timed_out", "player_resigned", "game_ended"]);
    assert_eq!(game.view()["result"]["winners"], json!([1]));
}

#[test]
fn whoever_resigns_is_skipped_even_with_the_die_rolled() {
    // R20
    let mut game = reported(4);
    game.rolled("any").when(2, plain("resign")).then_types(["player_resigned"]);
    game.when(0, plain("resign")).then_types(["player_resigned", "turn_started"]);
    assert_eq!(game.actions(1), ["roll", "resign"]);
    assert_eq!(game.stacking([onto("bat_1", &["crocodile"])]).mover(), 3);
}

#[test]
fn at_the_turn_limit_the_fewest_cards_win_and_a_tie_is_shared() {
    // R21
    let drop = report("bat_1", json!({"fallen": [{"piece": "bat_1", "valley": "water"}]}));
    let mut game = reported_where(3, json!({"max_turns": 2}), |_| true).stacking([drop]);
    let events = game.when_placing(onto("bat_1", &["crocodile"])).events();
    let ended = &details(&events, "game_ended")[0];
    assert_eq!((&ended["winners"], &ended["reason"]), (&json!([1, 2]), &json!("turn_limit")));
    assert_eq!(ended["standings"][2], json!({"seat": 0, "rank": 3, "score": 4}));
}
