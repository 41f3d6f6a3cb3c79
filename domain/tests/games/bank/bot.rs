//! The bot's manners. Its strength is measured in `random_play`.

use menagerie_domain::{By, Cause};
use serde_json::json;

use super::NOTHING;
use crate::support::{Game, plain, seat, seed};

fn against_a_bot() -> Game {
    Game::create(json!({"setup": {"first_seat": 0}, "bots": 1}), seed(0)).unwrap()
}

#[test]
fn a_bot_answers_an_offer_at_once_and_is_not_fleeced() {
    for (give, get, answer) in [
        ([1, 0, 0], NOTHING, "accept_trade"),
        ([0, 1, 0], [1, 0, 0], "accept_trade"),
        (NOTHING, [0, 1, 0], "decline_trade"),
        ([0, 1, 0], [3, 0, 0], "decline_trade"),
    ] {
        let mut game = against_a_bot().holding(0, [1, 1, 0]).holding(1, [3, 1, 0]);
        assert_eq!(game.state.bot_to_move(), None);
        game.offer(0, 1, give, get);
        assert_eq!(game.state.bot_to_move(), Some(seat(1)));
        assert_eq!(game.state.bot_move(seat(1)).unwrap().name(), answer, "{give:?} for {get:?}");
    }
}

#[test]
fn a_bot_feeds_without_waiting_for_people() {
    let mut game = against_a_bot();
    game.play(0, plain("end_turn"));
    while let Some(bot) = game.state.bot_to_move() {
        game.step(&Cause::new(By::Bot, Some(bot), game.state.bot_move(bot).unwrap())).unwrap();
    }
    assert_eq!((&game.board()["phase"], game.state.awaiting()), (&json!("night"), vec![seat(0)]));
    assert_eq!(game.state.bot_move(seat(1)), None);
}

#[test]
fn nobody_else_moves_for_a_bot_nor_a_bot_for_a_person() {
    let mut game = against_a_bot();
    game.when(1, plain("resign")).then_refused("forbidden");
    game.when_caused(json!({"by": "bot", "seat": 0, "command": plain("collect")}))
        .then_refused("forbidden");
}
