//! Set-up, turns, collecting and developing.

use serde_json::{Value, json};

use super::{FOODS, NOTHING, card, collected, food, offer, paying};
use crate::support::{Game, id, plain, seat, seed, typed};

fn rolled(faces: &[&str]) -> Value {
    typed("food_dice_rolled", json!({"seat": 0, "faces": faces}))
}

fn choose(tokens: [i64; 3]) -> Value {
    typed("choose_food", json!({"food": food(tokens)}))
}

fn collect_as(kind: &str) -> Value {
    typed("collect", json!({"any_as": kind}))
}

#[test]
fn each_player_starts_with_one_animal_and_two_favourite_food() {
    let game = Game::of(3);
    let players = [("squirrel", [2, 0, 0]), ("duck", [0, 2, 0]), ("bird", [0, 0, 2])];
    for (seat, (animal, store)) in players.into_iter().enumerate() {
        let expected = json!({
            "seat": seat, "animal": animal, "animals": 1, "food": food(store), "arrears": 0, "score": 1,
        });
        assert_eq!(game.player(seat), expected);
    }
    assert_eq!(game.stock(), [18; 3]);
    assert_eq!(game.board()["face_up"].as_array().unwrap().len(), 2);
    let start: Vec<_> = game.log[4..].iter().map(|entry| entry.event.name()).collect();
    assert_eq!(start, ["game_started", "trade_cards_flipped", "round_started", "turn_started"]);
}

#[test]
fn the_deck_has_three_ratios_for_each_pair_of_foods_and_two_wild_cards() {
    let mut expected = Vec::new();
    for (give, get) in FOODS.into_iter().flat_map(|give| FOODS.map(|get| (give, get))) {
        let ratios = [(1, 1), (2, 3), (1, 2)].into_iter().filter(|_| give != get);
        expected.extend(ratios.map(|(given, got)| card((given, give), (got, get))));
    }
    expected.extend([card((1, "any"), (1, "any")), card((1, "any"), (1, "any"))]);
    expected.iter_mut().zip(1..).for_each(|(card, id)| card["id"] = json!(id));
    assert_eq!(Game::of(2).board()["options"]["trade_cards"], json!(expected));
}

#[test]
fn the_first_seat_leads_each_of_six_rounds() {
    let players = [0, 1, 2].map(|seat| json!({"player_id": id(seat)}));
    let create = json!({"setup": {"seats": 3, "first_seat": 1}, "players": players});
    let mut game = Game::create(create, seed(0)).unwrap();
    for round in 1..=6 {
        assert_eq!(game.state.round(), Some(round));
        for mover in [1, 2, 0] {
            assert_eq!(game.state.awaiting(), [seat(mover)]);
            game.play(mover, plain("end_turn"));
        }
        game.play(0, plain("feed")).play(2, plain("feed")).play(1, plain("feed"));
    }
    assert_eq!((&game.view()["status"], &game.view()["turn"]), (&json!("finished"), &json!(24)));
}

#[test]
fn only_the_current_player_acts() {
    let mut game = Game::of(2).owing(1, 1).holding(1, [0, 9, 0]);
    for name in ["collect", "develop", "flip_trade_cards", "repay_loan", "end_turn", "feed"] {
        let detail = game.when(1, plain(name)).then_refused("not_your_turn");
        assert_eq!(detail, "it is seat 0's turn; you are seat 1");
    }
    assert_eq!(game.actions(1), ["resign"]);
    game.when(0, plain("feed")).then_refused("wrong_phase");
    game.when(2, plain("collect")).then_refused("invalid_request");
}

#[test]
fn the_third_point_ends_the_turn() {
    let mut game = Game::of(2).holding(0, [12, 0, 0]);
    game.play(0, plain("develop")).play(0, plain("develop"));
    game.when(0, plain("develop"))
        .then([paying("community_developed", 0, [4, 0, 0]), game.turn_of(1)]);
}

#[test]
fn points_are_not_carried_over() {
    let mut game = Game::of(2).at_night();
    game.play(0, plain("feed")).play(1, plain("feed"));
    assert_eq!(game.board()["action_points"], 3);
}

#[test]
fn one_die_is_rolled_for_each_animal() {
    let faces = ["fish", "empty", "carrion", "fish"];
    let mut game = Game::of(2).with_animals(0, 4).about_to_roll(&faces);
    game.when(0, plain("collect")).then([rolled(&faces), collected(0, [0, 2, 1])]);
    assert_eq!((game.store(0), game.stock()), ([2, 2, 1], [18, 16, 19]));
    assert_eq!(game.board()["action_points"], 2);
}

#[test]
fn an_empty_face_gives_nothing() {
    let mut game = Game::of(2).about_to_roll(&["empty"]);
    game.when(0, plain("collect")).then([rolled(&["empty"]), collected(0, NOTHING)]);
    game.when(0, choose([1, 0, 0])).then_refused("no_choice_pending");
}

#[test]
fn any_is_chosen_after_the_roll_and_before_anything_else() {
    let faces = ["any", "fish", "any"];
    let mut game =
        Game::of(2).with_animals(0, 3).owing(0, 1).holding(0, [9, 0, 0]).about_to_roll(&faces);
    game.when(0, plain("collect")).then([rolled(&faces), collected(0, [0, 1, 0])]);
    assert_eq!(game.board()["choice"], json!({"faces": faces, "count": 2}));
    assert_eq!(game.actions(0), ["choose_food", "resign"]);
    for name in ["collect", "develop", "flip_trade_cards", "repay_loan", "end_turn"] {
        game.when(0, plain(name)).then_refused("choice_pending");
    }
    game.when(0, offer(1, [1, 0, 0], NOTHING)).then_refused("choice_pending");
    assert_eq!(
        game.when(0, choose([1, 0, 0])).then_refused("wrong_amount"),
        "choose 2 food, not 1"
    );
    game.when(0, choose([1, 1, 1])).then_refused("wrong_amount");
    game.when(0, choose([1, 0, 1])).then([collected(0, [1, 0, 1])]);
    assert_eq!(game.board()["action_points"], 2);
}

#[test]
fn a_turn_outlasts_its_points_until_the_choice_is_made() {
    let mut game = Game::with_rules(2, json!({"action_points": 1})).about_to_roll(&["any"]);
    game.when(0, plain("collect")).then([rolled(&["any"])]);
    game.when(0, choose([0, 0, 1])).then([collected(0, [0, 0, 1]), game.turn_of(1)]);
}

#[test]
fn any_as_saves_the_choice_if_the_bank_has_enough_for_every_any() {
    let faces = ["any", "fish", "any"];
    let scene =
        |duck| Game::of(2).with_animals(0, 3).holding(1, [0, duck, 0]).about_to_roll(&faces);
    scene(17).when(0, collect_as("fish")).then([rolled(&faces), collected(0, [0, 3, 0])]);

    let mut short = scene(18);
    short.when(0, collect_as("fish")).then([rolled(&faces), collected(0, [0, 1, 0])]);
    assert_eq!(short.board()["choice"]["count"], 2);
}

#[test]
fn named_food_is_paid_first_and_only_while_it_lasts() {
    let faces = ["any", "fish", "fish"];
    let mut game = Game::of(2).with_animals(0, 3).holding(1, [0, 19, 0]).about_to_roll(&faces);
    game.when(0, plain("collect")).then([rolled(&faces), collected(0, [0, 1, 0])]);
    let detail = game.when(0, choose([0, 1, 0])).then_refused("bank_out_of_food");
    assert_eq!(detail, "that takes 1 fish; the bank has 0");
    game.when(0, choose([1, 0, 0])).then([collected(0, [1, 0, 0])]);
}

#[test]
fn a_choice_is_of_no_more_than_the_bank_has() {
    let faces = ["any", "any"];
    let scene = |duck| Game::of(2).with_animals(0, 2).holding(1, duck).about_to_roll(&faces);
    let mut game = scene([18, 20, 19]);
    game.play(0, plain("collect")).when(0, choose([0, 0, 1])).then([collected(0, [0, 0, 1])]);

    let mut bare = scene([18, 20, 20]);
    bare.when(0, plain("collect")).then([rolled(&faces), collected(0, NOTHING)]);
    assert_eq!(bare.board().get("choice"), None);
}

#[test]
fn developing_costs_four_favourite_food() {
    let mut game = Game::of(2).holding(1, [9, 3, 9]);
    let detail =
        game.play(0, plain("end_turn")).when(1, plain("develop")).then_refused("not_enough_food");
    assert_eq!(detail, "develop costs 4 fish; you have 3");

    let mut game = game.holding(1, [0, 5, 0]);
    game.when(1, plain("develop")).then([paying("community_developed", 1, [0, 4, 0])]);
    assert_eq!((&game.player(1)["animals"], game.store(1)), (&json!(2), [0, 1, 0]));
}

#[test]
fn there_is_no_sixth_animal() {
    let mut game = Game::of(2).with_animals(0, 5).holding(0, [8, 0, 0]);
    game.when(0, plain("develop")).then_refused("too_many_animals");
    assert!(!game.actions(0).contains(&"develop"));
}
