//! The game in plain words.

use std::fmt;

use super::{BankPlayer, BankView, CardSide, Event, Face, Food, Phase, TradeCard};
use crate::{
    View,
    table::Status,
    words::{counted, list},
};

pub(super) fn event(event: &Event, view: &View) -> String {
    let name = |seat| view.name(seat);
    let sentence = match event {
        Event::RoundStarted(started) => format!("Round {} begins", started.round),
        Event::FoodDiceRolled(rolled) => {
            format!("{} rolls {}", name(rolled.seat), list(&rolled.faces))
        }
        Event::FoodCollected(collected) => {
            format!("{} collects {}", name(collected.seat), collected.food)
        }
        Event::TradeCardsFlipped(flipped) => match flipped.seat {
            Some(seat) => format!("{} flips {}", name(seat), list(&flipped.cards)),
            None => format!("The bank turns up {}", list(&flipped.cards)),
        },
        Event::BankTraded(traded) if traded.gave.total() == 0 => {
            format!("{} discards {} unused", name(traded.seat), traded.card)
        }
        Event::BankTraded(traded) => {
            let (who, gave, got) = (name(traded.seat), traded.gave, traded.got);
            format!("{who} pays the bank {gave} for {got}, by card {}", traded.card.id)
        }
        Event::TradeOffered(offered) => {
            let terms = terms(&name(offered.to), offered.give, offered.get, ["offers", "asks"]);
            let counter = if offered.counters.is_some() { "counters, and " } else { "" };
            format!("{} {counter}{terms}", name(offered.from))
        }
        Event::TradeDeclined(declined) => {
            format!("{} declines the offer from {}", name(declined.seat), name(declined.with))
        }
        Event::TradeWithdrawn(withdrawn) => {
            format!("{} calls off the deal with {}", name(withdrawn.seat), name(withdrawn.with))
        }
        Event::PlayersTraded(traded) if traded.gave.total() == 0 => {
            format!("{} gives {} {}", name(traded.with), name(traded.seat), traded.got)
        }
        Event::PlayersTraded(traded) => {
            let terms = terms(&name(traded.with), traded.gave, traded.got, ["gives", "asks"]);
            format!("{} {terms}", name(traded.seat))
        }
        Event::CommunityDeveloped(developed) => {
            let player = BankView::within(view).and_then(|bank| bank.player(developed.seat));
            let animal = player.map_or("animal".to_owned(), |player| player.animal.to_string());
            format!("{} pays {} for another {animal}", name(developed.seat), developed.paid)
        }
        Event::NightFell(_) => "Night falls".to_owned(),
        Event::LoanTaken(loan) => format!("{} takes a loan of {}", name(loan.seat), loan.food),
        Event::LoanRepaid(repaid) => {
            format!("{} repays a loan with {}", name(repaid.seat), repaid.paid)
        }
        Event::AnimalsFed(fed) => format!("{} feeds their animals {}", name(fed.seat), fed.paid),
    };
    sentence + "."
}

fn terms(partner: &str, give: Food, get: Food, [gives, asks]: [&str; 2]) -> String {
    match (give.total(), get.total()) {
        (0, _) => format!("{asks} {partner} for {get} as a gift"),
        (_, 0) => format!("{gives} {partner} {give} as a gift"),
        _ => format!("{gives} {partner} {give} for {get}"),
    }
}

pub(super) fn table(view: &View) -> String {
    let Some(bank) = BankView::within(view) else { return String::new() };
    let mut lines = vec![format!("{}. {}", stage(view, bank), state_of_play(view, bank))];
    lines.push(format!("Bank: {}.", bank.bank));
    if !bank.face_up.is_empty() {
        lines.push(format!("Face up: {}.", list(&bank.face_up)));
    }
    lines.extend(bank.flipped.iter().map(|cards| format!("Flipped: {}.", list(cards))));
    lines.extend(bank.choice.iter().map(|choice| {
        format!("Rolled: {}, with {} food to choose.", list(&choice.faces), choice.count)
    }));
    lines.extend(bank.offer.map(|offer| {
        let terms = terms(&view.name(offer.to), offer.give, offer.get, ["offers", "asks"]);
        format!("Offer {}: {} {terms}.", offer.seq, view.name(offer.from))
    }));
    lines.extend(bank.players.iter().map(|player| holdings(view, player)));
    lines.join("\n")
}

/// A heading: where the game has got to.
pub(super) fn stage(view: &View, bank: &BankView) -> String {
    let phase = if bank.phase == Phase::Day { "Day" } else { "Night" };
    match view.status {
        Status::Waiting => "Waiting for players".to_owned(),
        Status::Playing => format!("{phase} {} of {}", bank.round.max(1), bank.options.rounds),
        _ => "Game over".to_owned(),
    }
}

fn state_of_play(view: &View, bank: &BankView) -> String {
    let awaited: Vec<String> = view.awaiting.iter().map(|seat| view.name(*seat)).collect();
    match (&view.result, bank.phase) {
        (Some(result), _) => view.ending(result.reason, &result.winners),
        _ if view.status == Status::Waiting => {
            format!("Seats taken: {} of {}.", view.seats.len(), view.seat_count)
        }
        (_, Phase::Day) if awaited.is_empty() => "The day begins.".to_owned(),
        (_, Phase::Night) if awaited.is_empty() => "All have fed.".to_owned(),
        (_, Phase::Day) => {
            format!("{} has {} left.", list(&awaited), counted(bank.action_points, "action point"))
        }
        (_, Phase::Night) => format!("{} must feed.", list(&awaited)),
    }
}

fn holdings(view: &View, player: &BankPlayer) -> String {
    let (name, animal) = (view.name(player.seat), player.animal);
    if player.animals == 0 {
        return format!("{name}: the {animal}.");
    }
    let animals = counted(player.animals, &animal.to_string());
    let food =
        if player.food.total() == 0 { "no food".to_owned() } else { player.food.to_string() };
    let resigned = view.seats.iter().any(|sitter| sitter.seat == player.seat && sitter.resigned);
    let note = if resigned { "; resigned" } else { "" };
    let (loans, score) = (counted(player.arrears, "loan"), player.score);
    format!("{name}: {animals}; {food}; {loans}; score {score}{note}.")
}

impl fmt::Display for Food {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&list(self.held().map(|(kind, count)| format!("{count} {kind}"))))
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.food() {
            Some(kind) => kind.fmt(f),
            None => f.pad(if *self == Self::Any { "any" } else { "empty" }),
        }
    }
}

impl fmt::Display for TradeCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |side: CardSide| match side.food.fixed() {
            Some(kind) => format!("{} {kind}", side.count),
            None => format!("{} of any food", side.count),
        };
        write!(f, "card {} ({} for {})", self.id, side(self.give), side(self.get))
    }
}
