//! The legal moves, so that an app needs no rules of its own.

use super::{
    AcceptTrade, Bank, ChooseFood, Collect, Command, DeclineTrade, Feed, Food, FoodKind,
    MAX_ANIMALS, OfferTrade, Phase, TradeCard, TradeWithBank, WithdrawTrade,
};
use crate::{Seat, table::Table};

pub(super) fn list(bank: &Bank, table: &Table, seat: Seat) -> Vec<Command> {
    let player = bank.player(seat);
    let affords = |cost| player.food.covers(player.favourite(cost));
    let repay =
        (player.arrears > 0 && affords(bank.options.repay_cost)).then_some(Command::RepayLoan);
    match bank.phase {
        Phase::Night if player.fed => return Vec::new(),
        Phase::Night => return [Feed { payment: None }.into()].into_iter().chain(repay).collect(),
        Phase::Day if table.current != Some(seat) => return answers(bank, seat, true),
        Phase::Day => {}
    }
    if let Some(choice) = &bank.choice {
        return food_choices(bank, choice.count);
    }
    let uses = bank.cards.usable().iter().flat_map(TradeCard::single_uses);
    let trades = uses
        .filter(|(_, gave, got)| player.food.covers(*gave) && bank.available().covers(*got))
        .map(|(trade, ..)| trade);
    if !bank.cards.flipped.is_empty() {
        let passes = bank.cards.flipped.iter().map(TradeWithBank::pass);
        return trades.chain(passes).map(Command::from).collect();
    }

    let mut actions = vec![Collect { any_as: None }.into()];
    let can_develop = player.animals < MAX_ANIMALS && affords(bank.options.develop_cost);
    actions.extend(can_develop.then_some(Command::Develop));
    actions.extend(repay);
    actions.extend(trades.map(Command::from));
    actions.extend(bank.cards.can_flip().then_some(Command::FlipTradeCards));
    actions.extend(answers(bank, seat, false));
    let partners = table.active().filter(|other| *other != seat);
    actions.extend(partners.filter_map(|to| example_offer(bank, seat, to)));
    actions.push(Command::EndTurn);
    actions
}

/// What a seat can do about the standing offer.
fn answers(bank: &Bank, seat: Seat, with_counter: bool) -> Vec<Command> {
    match bank.offer {
        Some(offer) if offer.to == seat => {
            let counter = example_offer(bank, seat, offer.from).filter(|_| with_counter);
            let (accept, decline) =
                (AcceptTrade { offer: offer.seq }, DeclineTrade { offer: offer.seq });
            [accept.into(), decline.into()].into_iter().chain(counter).collect()
        }
        Some(offer) if offer.from == seat => vec![WithdrawTrade { offer: offer.seq }.into()],
        _ => Vec::new(),
    }
}

fn food_choices(bank: &Bank, count: i32) -> Vec<Command> {
    let with_strobile = |strobile| {
        (0..=count - strobile).map(move |fish| Food {
            strobile,
            fish,
            carrion: count - strobile - fish,
        })
    };
    let in_stock =
        (0..=count).flat_map(with_strobile).filter(|food| bank.available().covers(*food));
    in_stock.map(|food| ChooseFood { food }.into()).collect()
}

/// One token for one if both sides can, else a gift one way.
fn example_offer(bank: &Bank, seat: Seat, to: Seat) -> Option<Command> {
    let (player, partner) = (bank.player(seat), bank.player(to));
    let get = partner.food.take(1, [player.animal.favourite()].into_iter().chain(FoodKind::ALL));
    let spare = [partner.animal.favourite()]
        .into_iter()
        .chain(FoodKind::ALL)
        .filter(|kind| get[*kind] == 0);
    let give = player.food.take(1, spare);
    (bank.offers_left > 0 && (give + get).total() > 0).then(|| OfferTrade { to, give, get }.into())
}
