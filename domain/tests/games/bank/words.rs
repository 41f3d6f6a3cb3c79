//! The game in plain words.

use menagerie_domain::State;
use serde_json::json;

use super::{NOTHING, card};
use crate::support::{Game, plain, typed};

const NAMES: [&str; 2] = ["Ada", "Ben"];

/// The sentences of the events after `seq`.
fn story(game: &Game, seq: i32) -> Vec<String> {
    let sentence = |count: usize| {
        let then = Game { state: State::fold(&game.log[..count]).unwrap(), ..game.clone() };
        then.state.narrate(&game.log[count - 1].event, &then.view_with_names(&NAMES))
    };
    (seq as usize + 1..=game.log.len()).map(sentence).collect()
}

fn small_game() -> Game {
    let deck = [card((1, "strobile"), (2, "fish")), card((1, "any"), (1, "any"))];
    Game::with_rules(2, json!({"rounds": 1, "trade_cards": deck}))
}

#[test]
fn a_game_is_told_event_by_event() {
    let mut game = small_game();
    let opening = story(&game, 0);
    assert_eq!(
        opening[..2],
        ["A game of Animal Bank is set up for 2 players.", "Ada joins as the squirrel."]
    );

    game = game.holding(0, [5, 0, 0]).about_to_roll(&["fish"]);
    let start = game.state.version();
    game.play(0, plain("collect")).play(0, plain("develop"));
    game.offer(0, 1, NOTHING, [0, 1, 0]);
    game.offer(1, 0, [0, 2, 0], [1, 0, 0]);
    game.play(0, typed("trade_with_bank", json!({"card": 1, "times": 1})));
    game.when_time_runs_out().events();
    game.play(0, plain("feed")).play(1, plain("feed"));
    let expected = [
        "Ada rolls fish.",
        "Ada collects 1 fish.",
        "Ada pays 4 strobile for another squirrel.",
        "Ada asks Ben for 1 fish as a gift.",
        "Ben counters, and offers Ada 2 fish for 1 strobile.",
        "Ada calls off the deal with Ben.",
        "Ada pays the bank 1 strobile for 2 fish, by card 1.",
        "Ben starts turn 2.",
        "Ben runs out of time.",
        "Night falls.",
        "Ada takes a loan of 3 strobile.",
        "Ada feeds their animals 3 strobile and 2 fish.",
        "Ben feeds their animals 2 fish.",
        "Ada wins.",
    ];
    assert_eq!(story(&game, start), expected);
}

#[test]
fn the_table_is_told_in_a_few_lines() {
    let mut game = small_game().with_animals(1, 2).owing(1, 3);
    game.play(0, typed("trade_with_bank", json!({"card": 1, "times": 1})));
    let seq = game.offer(0, 1, [1, 0, 0], NOTHING);
    let expected = format!(
        "Day 1 of 1. Ada has 2 action points left.
Bank: 19 strobile, 16 fish and 20 carrion.
Face up: card 2 (1 of any food for 1 of any food).
Offer {seq}: Ada offers Ben 1 strobile as a gift.
Ada: 1 squirrel; 1 strobile and 2 fish; 0 loans; score 1.
Ben: 2 ducks; 2 fish; 3 loans; score -1."
    );
    assert_eq!(game.state.text(&game.view_with_names(&NAMES)), expected);
}
