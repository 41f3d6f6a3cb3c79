//! Deadlines and time-outs.

use serde_json::{Value, json};

use crate::support::{Game, TURN_SECONDS, id, plain, seed, typed};

fn time_out() -> Value {
    json!({"by": "clock", "command": plain("time_out")})
}

fn has_resigned(game: &Game, seat: usize) -> bool {
    game.view()["seats"][seat]["resigned"] == true
}

#[test]
fn a_turn_times_out_at_its_deadline_and_only_once() {
    let mut game = Game::of(2);
    game.now = game.now.plus_seconds(TURN_SECONDS - 1);
    game.when_caused(time_out()).then_refused("too_early");
    game.now = game.now.plus_seconds(1);
    game.when_caused(time_out())
        .then([typed("turn_timed_out", json!({"seat": 0})), game.turn_of(1)]);
    game.when_caused(time_out()).then_refused("too_early");
}

#[test]
fn a_game_without_a_clock_never_times_out() {
    let create = json!({"setup": {"turn_seconds": 0}, "guests": 1});
    let mut game = Game::create(create, seed(0)).unwrap();
    assert_eq!(game.view().get("deadline"), None);
    game.when_time_runs_out().then_refused("too_early");
}

#[test]
fn moves_offers_and_disputes_do_not_reset_the_clock() {
    let mut game = Game::of(2).about_to_roll(&["fish"]);
    let deadline = json!(game.next_deadline());
    game.now = game.now.plus_seconds(30);
    game.play(0, plain("collect"));
    game.play(0, typed("offer_trade", json!({"to": 1, "give": {"strobile": 1}})));
    game.play(1, typed("open_dispute", json!({"dispute_id": id(50), "seq": 1})));
    assert_eq!(game.view()["deadline"], deadline);
}

#[test]
fn three_time_outs_in_a_row_count_as_resigning() {
    let mut game = Game::of(2);
    game.when_time_runs_out().events();
    game.play(1, plain("end_turn")).play(1, plain("feed"));
    game.when_time_runs_out().events();
    assert!(!has_resigned(&game, 0));
    game.when_time_runs_out().then_types(["turn_timed_out", "player_resigned", "game_ended"]);
    assert_eq!(
        (&game.view()["result"]["winners"], game.view().get("deadline")),
        (&json!([1]), None)
    );
}

#[test]
fn a_turn_or_a_night_finished_in_time_starts_the_count_again() {
    for keeps_the_night in [true, false] {
        let mut game = Game::of(2);
        for _ in 0..5 {
            if keeps_the_night {
                game.when_time_runs_out().events();
                game.play(1, plain("end_turn")).play(1, plain("feed")).play(0, plain("feed"));
            } else {
                game.play(0, plain("end_turn")).play(1, plain("end_turn")).play(1, plain("feed"));
                game.when_time_runs_out().events();
            }
        }
        assert!(!has_resigned(&game, 0));
    }
}

#[test]
fn a_game_that_everybody_forgets_ends_by_itself() {
    let mut game = Game::of(3);
    (0..6).for_each(|_| drop(game.when_time_runs_out().events()));
    assert_eq!(game.view()["result"]["reason"], "last_player_left");
    game.when_time_runs_out().then_refused("game_not_playing");
}

#[test]
fn time_never_runs_back_within_a_game() {
    let mut game = Game::of(2);
    let start = game.now;
    game.now = start.plus_seconds(-5);
    assert_eq!(game.play(0, plain("end_turn")).log.last().unwrap().at, start);
}

#[test]
fn a_player_cannot_call_time() {
    let mut game = Game::of(2);
    game.now = game.next_deadline();
    game.when(1, plain("time_out")).then_refused("forbidden");
}
