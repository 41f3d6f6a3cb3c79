//! Feeding, loans and the final score.

use menagerie_domain::bank::BankView;
use serde_json::{Value, json};

use super::{NOTHING, collected, food, loan, offer, paying};
use crate::support::{Game, plain, read, seat, typed};

fn feed(payment: [i64; 3]) -> Value {
    typed("feed", json!({"payment": food(payment)}))
}

fn fed(seat: usize, paid: [i64; 3]) -> Value {
    paying("animals_fed", seat, paid)
}

#[test]
fn the_worked_examples() {
    let (squirrel, duck, bird) = (0, 1, 2);
    for (seat, animals, store, loans, payment, left) in [
        (squirrel, 1, [2, 0, 0], 0, [2, 0, 0], [0, 0, 0]),
        (squirrel, 1, [1, 1, 1], 0, [1, 1, 1], [0, 0, 0]),
        (duck, 1, [1, 1, 0], 1, [0, 2, 0], [1, 2, 0]),
        (bird, 2, [3, 2, 2], 0, [3, 1, 2], [0, 1, 0]),
        (duck, 4, [1, 0, 2], 3, [1, 7, 1], [0, 2, 1]),
    ] {
        let mut game = Game::of(3).with_animals(seat, animals).holding(seat, store).at_night();
        let foretold = json!({"loans": loans, "default_payment": food(payment)});
        assert_eq!(game.player(seat)["feeding"], foretold);

        let mut expected = vec![loan(seat, [0, 3, 0]); loans];
        expected.push(fed(seat, payment));
        assert_eq!(game.when(seat, plain("feed")).events(), expected);
        assert_eq!((game.store(seat), &game.player(seat)["arrears"]), (left, &json!(loans)));
        assert_eq!(game.player(seat).get("feeding"), None);
    }
}

#[test]
fn all_feed_at_once_in_any_order_and_each_once() {
    let mut game = Game::of(3).at_night();
    assert_eq!(game.state.awaiting(), [0, 1, 2].map(seat));
    game.play(2, plain("feed")).play(0, plain("feed"));
    game.when(2, plain("feed")).then_refused("not_your_turn");
    let dawn = typed("round_started", json!({"round": 2}));
    game.when(1, plain("feed")).then([fed(1, [0, 2, 0]), dawn, game.turn_of(0)]);
}

#[test]
fn nothing_but_feeding_and_repaying_happens_at_night() {
    let mut game = Game::of(2).at_night();
    assert_eq!(game.actions(1), ["feed", "resign"]);
    for command in
        [plain("collect"), plain("develop"), plain("end_turn"), offer(1, [1, 0, 0], NOTHING)]
    {
        game.when(0, command).then_refused("wrong_phase");
    }
}

#[test]
fn the_player_chooses_the_payment_and_pays_exactly() {
    let mut game = Game::of(2).holding(0, [3, 3, 2]).at_night();
    for inexact in [NOTHING, [1, 0, 0], [3, 0, 0], [2, 1, 0], [0, 3, 2]] {
        game.when(0, feed(inexact)).then_refused("wrong_amount");
    }
    let detail = game.when(0, feed([1, 1, 0])).then_refused("wrong_amount");
    assert_eq!(detail, "your animals eat exactly 2 standard food; that payment is worth 1.5");
    game.when(0, feed([0, 4, 0])).then_refused("not_enough_food");
    for exact in [[2, 0, 0], [1, 1, 1], [1, 0, 2], [0, 3, 1]] {
        game.clone().when(0, feed(exact)).then([fed(0, exact)]);
    }
}

#[test]
fn a_loan_cannot_be_had_while_the_whole_store_would_do() {
    let mut game = Game::of(2).holding(0, [0, 2, 2]).at_night();
    game.when(0, feed([2, 0, 0])).then_refused("not_enough_food");
    game.when(0, plain("feed")).then([fed(0, [0, 2, 2])]);
}

#[test]
fn a_payment_is_judged_after_the_loans() {
    let mut game = Game::of(2).holding(0, [0, 1, 1]).at_night();
    game.when(0, feed([3, 0, 0])).then_refused("wrong_amount");
    game.when(0, feed([2, 0, 0])).then([loan(0, [3, 0, 0]), fed(0, [2, 0, 0])]);
    assert_eq!((game.store(0), &game.player(0)["arrears"]), ([1, 1, 1], &json!(1)));
}

#[test]
fn three_players_who_only_pass_take_twelve_loans() {
    let mut game = Game::of(3);
    for _ in 0..6 {
        game = game.at_night();
        game.play(0, plain("feed")).play(1, plain("feed")).play(2, plain("feed"));
    }
    assert_eq!(game.log.iter().filter(|entry| entry.event.name() == "loan_taken").count(), 12);
    assert_eq!(game.player(0)["score"], -3);
    assert_eq!(game.view()["result"]["winners"], json!([0, 1, 2]));
}

#[test]
fn an_empty_bank_still_lends_and_then_gives_nothing() {
    let mut game = Game::of(2).holding(0, NOTHING).holding(1, [20, 2, 0]).at_night();
    game.when(0, plain("feed")).then([loan(0, [3, 0, 0]), fed(0, [2, 0, 0])]);
    game.play(1, feed([0, 2, 0]));
    assert_eq!(game.stock(), [-1, 20, 20]);
    assert_eq!(read::<BankView>(game.board()).bank.strobile, -1);

    let mut game = game.about_to_roll(&["strobile"]);
    assert_eq!(game.when(0, plain("collect")).events()[1], collected(0, NOTHING));
}

#[test]
fn repaying_costs_five_favourite_food_and_no_point() {
    let mut game = Game::of(2).owing(0, 2).holding(0, [9, 9, 0]);
    game.when(0, plain("repay_loan")).then([paying("loan_repaid", 0, [5, 0, 0])]);
    assert_eq!(
        (&game.player(0)["arrears"], &game.board()["action_points"]),
        (&json!(1), &json!(3))
    );
    let detail = game.when(0, plain("repay_loan")).then_refused("not_enough_food");
    assert_eq!(detail, "repay_loan costs 5 strobile; you have 4");
    Game::of(2).holding(0, [9, 0, 0]).when(0, plain("repay_loan")).then_refused("no_arrears");
}

#[test]
fn a_loan_can_be_repaid_at_night_until_one_has_fed() {
    let mut game = Game::of(2).owing(1, 2).holding(1, [0, 12, 0]).at_night();
    game.when(1, plain("repay_loan")).then([paying("loan_repaid", 1, [0, 5, 0])]);
    game.play(1, plain("feed")).when(1, plain("repay_loan")).then_refused("not_your_turn");
}

/// Each seat's rank and score after one round, best first.
fn standings(scene: impl FnOnce(Game) -> Game) -> (Value, Vec<[i64; 3]>) {
    let mut game =
        scene(Game::with_rules(3, json!({"rounds": 1, "food_per_animal": 0}))).at_night();
    game.play(0, plain("feed")).play(1, plain("feed"));
    let ended = game.when(2, plain("feed")).events().pop().unwrap()["game_ended"].take();
    assert_eq!((&ended["reason"], &ended["seed"]), (&json!("completed"), &json!(game.seed)));
    game.when(0, plain("resign")).then_refused("game_not_playing");
    let row =
        |standing: &Value| ["seat", "rank", "score"].map(|key| standing[key].as_i64().unwrap());
    (ended["winners"].clone(), ended["standings"].as_array().unwrap().iter().map(row).collect())
}

#[test]
fn the_score_is_animals_less_arrears() {
    let scene = |game: Game| game.owing(0, 3).with_animals(1, 3).owing(1, 1).holding(2, [9, 9, 9]);
    assert_eq!(standings(scene), (json!([1]), vec![[1, 1, 2], [2, 2, 1], [0, 3, -2]]));
}

#[test]
fn the_most_tokens_of_any_kind_break_a_tie() {
    let scene = |game: Game| game.holding(0, [3, 0, 0]).holding(2, [2, 2, 0]);
    assert_eq!(standings(scene), (json!([2]), vec![[2, 1, 1], [0, 2, 1], [1, 3, 1]]));
}

#[test]
fn a_tie_on_both_is_a_shared_win() {
    let scene = |game: Game| game.holding(1, [0, 1, 0]);
    assert_eq!(standings(scene), (json!([0, 2]), vec![[0, 1, 1], [2, 1, 1], [1, 3, 1]]));
}
