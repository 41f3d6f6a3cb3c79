//! Each game's bot against random legal play.

use menagerie_domain::{By, Cause, Kind, Whim};
use serde_json::json;

use super::{each_game, options, player::random_move};
use crate::support::{Game, seat, seed};

fn play_out(mut game: Game, whim: &mut Whim) -> Game {
    while game.state.table().ended_at.is_none() {
        assert!(game.log.len() < 5000, "the game does not end");
        let state = &game.state;
        let cause = match state.bot_to_move() {
            Some(bot) => Cause::new(By::Bot, Some(bot), state.bot_move(bot).unwrap()),
            None => Cause::player(seat(0), random_move(state, seat(0), whim)),
        };
        game.step(&cause).unwrap_or_else(|refusal| panic!("{cause:?}: {refusal}"));
    }
    game
}

/// A shared win does not count.
fn assert_bot_wins_four_in_five(kind: Kind, games: usize) {
    let bot_wins = |number: usize| {
        let game = Game::create(json!({"setup": {"kind": kind}, "bots": 1}), seed(number)).unwrap();
        let game = play_out(game, &mut Whim::new(&number.to_be_bytes()));
        game.state.table().result.as_ref().unwrap().winners == [seat(1)]
    };
    let wins = each_game(games, bot_wins).into_iter().filter(|won| *won).count();
    println!("{kind}: the bot won {wins} of {games}");
    assert!(wins * 5 >= games * 4, "the bot won {wins} of {games}");
}

#[test]
fn the_bank_bot_beats_random_play() {
    assert_bot_wins_four_in_five(Kind::AnimalBank, 300);
}

#[test]
fn the_bridge_bot_beats_random_play() {
    assert_bot_wins_four_in_five(Kind::BalancingBridge, 30);
}

#[test]
fn bank_bots_move_legally_and_finish_under_any_house_rules() {
    each_game(100, |number| {
        let whim = &mut Whim::new(&number.to_be_bytes());
        let setup = json!({"seats": 3, "animal_bank": options(Kind::AnimalBank, 3, whim)});
        play_out(Game::create(json!({"setup": setup, "bots": 2}), seed(number)).unwrap(), whim);
    });
}
