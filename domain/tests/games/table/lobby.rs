//! Creating, joining and leaving.

use menagerie_domain::RefusalCode;
use serde_json::{Value, json};

use crate::support::{Game, Then, id, merged, plain, read, seed, typed};

fn waiting(changes: Value) -> Game {
    Game::create(merged(json!({"setup": {"seats": 3}}), changes), seed(0)).unwrap()
}

impl Game {
    fn when_joining(&mut self, player: usize, wishes: Value) -> Then {
        let join = typed("join", merged(json!({"player_id": id(player)}), wishes));
        self.when_caused(json!({"by": "player", "command": join}))
    }

    fn join(&mut self, player: usize) -> &mut Self {
        self.when_joining(player, json!({})).events();
        self
    }

    fn each_seat(&self, field: &str) -> Value {
        self.view()["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
    }
}

#[test]
fn filling_the_last_seat_starts_the_game() {
    let mut game = waiting(json!({}));
    game.when(0, plain("collect")).then_refused("game_not_playing");
    let joined = json!({"seat": 1, "player_id": id(1), "bot": false, "animal": "duck"});
    game.when_joining(1, json!({})).then([typed("player_joined", joined)]);
    game.when_joining(1, json!({})).then_refused("already_seated");
    assert_eq!((&game.view()["status"], game.actions(0).len()), (&json!("waiting"), 0));

    assert_eq!(game.join(2).view()["status"], "playing");
    game.when_joining(3, json!({})).then_refused("game_full");
    game.when(1, plain("leave")).then_refused("game_not_playing");
}

#[test]
fn whoever_names_no_animal_gets_the_first_free_one() {
    let mut game = waiting(json!({"players": [{"player_id": id(0), "animal": "duck"}]}));
    let detail = game.when_joining(1, json!({"animal": "duck"})).then_refused("animal_taken");
    assert_eq!(detail, "seat 0 is the duck");
    let detail = game.when_joining(1, json!({"animal": "yak"})).then_refused("invalid_request");
    assert_eq!(detail, "animal must be one of `squirrel`, `duck`, `bird`");
    assert_eq!(game.join(1).join(2).each_seat("animal"), json!(["duck", "squirrel", "bird"]));
}

#[test]
fn bots_take_the_last_seats_and_the_animals_that_are_left() {
    let mut game = waiting(json!({"bots": 1}));
    game.when_joining(1, json!({"animal": "bird"})).events();
    assert_eq!(game.each_seat("bot"), json!([false, false, true]));
    assert_eq!(game.each_seat("animal"), json!(["squirrel", "bird", "duck"]));
}

#[test]
fn a_host_is_offered_the_moves_of_their_guests() {
    let game = waiting(json!({"setup": {"first_seat": 1}, "guests": 1, "bots": 1}));
    assert_eq!(game.each_seat("player_id"), json!([id(0), null, null]));
    let view = json!(game.state.view(game.state.viewer(id(0), false)));
    assert_eq!((&view["you"], &view["your_seats"]), (&json!(0), &json!([0, 1])));
    let collect = json!({"type": "collect", "collect": {}, "seat": 1, "expected_turn": 1});
    assert!(view["actions"].as_array().unwrap().contains(&collect));
}

#[test]
fn a_seat_that_is_left_is_the_next_one_taken_and_nobody_is_renumbered() {
    let mut game = waiting(json!({}));
    game.join(1).when(0, plain("leave")).then([typed("player_left", json!({"seat": 0}))]);
    assert_eq!(game.join(2).each_seat("player_id"), json!([id(2), id(1)]));
    assert_eq!(game.each_seat("animal"), json!(["squirrel", "duck"]));
}

#[test]
fn the_last_person_out_abandons_the_game_and_the_seed_is_revealed() {
    let ended = json!({"winners": [], "reason": "abandoned", "standings": [], "seed": seed(0)});
    let left = typed("player_left", json!({"seat": 0}));
    let mut game = waiting(json!({"bots": 1}));
    game.when(0, plain("leave")).then([left, typed("game_ended", ended)]);
    assert_eq!(game.view()["status"], "abandoned");
    game.when_joining(1, json!({})).then_refused("game_not_playing");

    let mut with_guest = waiting(json!({"guests": 1}));
    with_guest.when(0, plain("leave")).then_types(["player_left", "player_left", "game_ended"]);
}

#[test]
fn only_a_waiting_game_expires() {
    let expire = json!({"by": "clock", "command": plain("expire")});
    let mut game = waiting(json!({}));
    game.when_caused(expire.clone()).then_types(["game_ended"]);
    assert_eq!(
        (&game.view()["status"], &game.view()["result"]["reason"]),
        (&json!("abandoned"), &json!("expired"))
    );
    game.when_caused(expire.clone()).then_refused("game_not_playing");
    Game::of(2).when_caused(expire).then_refused("game_not_playing");
}

#[test]
fn a_set_up_that_cannot_be_is_refused_with_its_cause() {
    let entropy = |digits: String| json!({"players": [{"player_id": id(0), "entropy": digits}]});
    for (changes, why) in [
        (json!({"setup": {"seats": 1}}), "seats must be from 2 to 3, not 1"),
        (json!({"setup": {"seats": i32::MAX}}), "seats must be from 2 to 3, not 2147483647"),
        (json!({"setup": {"first_seat": 2}}), "first_seat must be from 0 to 1, not 2"),
        (json!({"setup": {"turn_seconds": -1}}), "turn_seconds must be from 0 to 1209600, not -1"),
        (json!({"guests": 2}), "the number of guests must be from 0 to 1, not 2"),
        (json!({"guests": 1, "bots": 1}), "bots must be from 0 to 0, not 1"),
        (json!({"bots": -1}), "bots must be from 0 to 1, not -1"),
        (entropy("xyz".into()), "entropy must be up to 64 hex digits"),
        (entropy("a".repeat(65)), "entropy must be up to 64 hex digits"),
    ] {
        let refusal = Game::create(changes, seed(0)).unwrap_err();
        assert_eq!((refusal.code, refusal.detail.as_str()), (RefusalCode::InvalidRequest, why));
    }
}

#[test]
fn a_joining_players_entropy_changes_the_draws() {
    let opening = |entropy: &str| {
        let mut game = waiting(json!({}));
        game.join(1).when_joining(2, json!({"entropy": entropy})).events().split_off(1)
    };
    assert_eq!(opening("c0ffee"), opening("c0ffee"));
    assert_ne!(opening("c0ffee"), opening("c0ffef"));
}

#[test]
fn coming_and_going_cannot_swell_a_log_without_end() {
    let mut game = waiting(json!({}));
    while game.log.len() < 1000 {
        game.join(1).play(1, plain("leave"));
    }
    game.when_joining(1, json!({})).then_refused("game_full");
    game.when(0, plain("leave")).then_types(["player_left", "game_ended"]);
}

#[test]
fn an_ending_does_not_fold_unless_it_fits_whether_the_game_started() {
    let expire = read(json!({"by": "clock", "command": plain("expire")}));
    for (game, reason) in [(waiting(json!({})), "completed"), (Game::of(2), "expired")] {
        let mut forged = json!(waiting(json!({})).step(&expire).unwrap()[0]);
        forged["seq"] = json!(game.log.len() + 1);
        forged["game_ended"]["reason"] = json!(reason);
        assert!(game.state.clone().apply(&read(forged)).is_err(), "{reason}");
    }
}
