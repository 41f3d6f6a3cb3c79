//! Counts that no JSON can carry, but that a caller of the library can put into a command.

use menagerie_domain::{Cause, RefusalCode, bank::Command};
use serde_json::json;

use super::{card, offer};
use crate::support::{Game, plain, read, seat, typed};

#[test]
fn a_negative_or_huge_count_is_refused() {
    let deck = json!({"trade_cards": vec![card((2, "strobile"), (3, "fish")); 2]});
    let day = Game::with_rules(2, deck);
    let mut choosing = day.clone().about_to_roll(&["any"]);
    choosing.play(0, plain("collect"));
    let night = day.clone().at_night();
    for (game, command) in [
        (&day, offer(1, [2, 0, 0], [0, 0, 0])),
        (&day, typed("trade_with_bank", json!({"card": 1, "times": 1}))),
        (&choosing, typed("choose_food", json!({"food": {"strobile": 2}}))),
        (&night, typed("feed", json!({"payment": {"strobile": 2}}))),
    ] {
        for count in [-1, i32::MAX] {
            let mut command: Command = read(command.clone());
            match &mut command {
                Command::OfferTrade(offer) => offer.give.fish = count,
                Command::TradeWithBank(trade) => trade.times = count,
                Command::ChooseFood(chosen) => chosen.food.fish = count,
                Command::Feed(feed) => feed.payment.as_mut().unwrap().fish = count,
                _ => unreachable!(),
            }
            let cause = Cause::player(seat(0), menagerie_domain::Command::from(command));
            let refusal = game.clone().step(&cause).unwrap_err();
            assert_eq!(refusal.code, RefusalCode::InvalidRequest, "{cause:?}: {refusal}");
        }
    }
}
