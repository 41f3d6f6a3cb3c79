//! Events and the table in plain words.

use std::fmt::Display;

use super::{BridgePlayer, BridgeView, Event, Face, Fallen, Piece, Valley, Whereabouts};
use crate::{
    Seat, View,
    words::{counted, list},
};

pub(super) fn event(event: &Event, view: &View) -> String {
    let who = event.seat().map(|seat| view.name(seat)).unwrap_or_default();
    match event {
        Event::AnimalsArranged(_) => {
            "The crocodile stands on the bridge, and the other animals line up around the box."
                .into()
        }
        Event::AssignmentDealt(dealt) => {
            // The view decides, since the event may still hold a secret that is not this viewer's.
            let may_see = player(view, dealt.seat).is_some_and(|player| player.hand.is_some());
            let secret = dealt.secret.filter(|_| may_see);
            let card = secret.map(|secret| format!(": {}", secret.card)).unwrap_or_default();
            let takes = if dealt.penalty { "takes a penalty card" } else { "is dealt a card" };
            format!("{who} {takes}{card}.")
        }
        Event::DieRolled(rolled) => match rolled.face {
            Face::Any => format!("{who} rolls the question mark."),
            face => format!("{who} rolls the {face}."),
        },
        Event::AnimalPlaced(placed) => {
            let (piece, touches) = (placed.piece, list(placed.touches.iter().map(called)));
            match (placed.moved, placed.touches.is_empty()) {
                (true, true) => format!("{who} moves {}.", called(&piece)),
                (true, false) => format!("{who} moves {} onto {touches}.", called(&piece)),
                (false, true) => format!("{who} tries to stack {}.", called(&piece)),
                (false, false) => format!("{who} stacks {} on {touches}.", called(&piece)),
            }
        }
        Event::PyramidCollapsed(collapsed) => {
            let fall = |Fallen { piece, valley }: &Fallen| match valley {
                Some(valley) => format!("{} falls into the {valley}", called(piece)),
                None => format!("{} falls off", called(piece)),
            };
            format!("{who} causes a collapse: {}.", list(collapsed.fallen.iter().map(fall)))
        }
        Event::CrocodileRestored(_) => "The crocodile is put back on the bridge.".into(),
        Event::AssignmentCompleted(completed) => {
            let pieces = list(completed.pieces.iter().map(called));
            format!("{who} completes {} with {pieces}.", completed.card)
        }
    }
}

pub(super) fn table(view: &View) -> String {
    let Some(table) = BridgeView::within(view) else { return String::new() };
    let mut lines = vec![headline(view, table)];
    lines.push(format!("Bridge: {}", commas(table.at(Whereabouts::Bridge, None))));
    let pairs = table.contacts.iter().map(|pair| format!("{}-{}", pair.a, pair.b));
    lines.push(format!("Contacts: {}", commas(pairs)));
    for valley in Valley::ALL {
        let [side, fallen] = [Whereabouts::Side, Whereabouts::Valley]
            .map(|place| commas(table.at(place, Some(valley))));
        lines.push(format!("By the {valley}: {side}; fallen: {fallen}"));
    }
    for player in &table.players {
        let hand = player.hand.as_ref().filter(|cards| !cards.is_empty());
        let hand = hand.map(|cards| format!(" ({})", commas(cards))).unwrap_or_default();
        let (name, done) = (view.name(player.seat), commas(&player.completed));
        lines.push(format!("{name}: {}{hand}; completed: {done}", cards_left(player)));
    }
    lines.join("\n")
}

/// Where the game stands, in a sentence or two.
fn headline(view: &View, table: &BridgeView) -> String {
    match (&view.result, view.awaiting.first(), table.die) {
        (Some(result), ..) => view.ending(result.reason, &result.winners),
        (None, Some(&seat), Some(face)) => {
            format!("Turn {}: {} rolled {face}.", view.turn, view.name(seat))
        }
        (None, Some(&seat), None) => format!("Turn {}: {} to play.", view.turn, view.name(seat)),
        (None, None, _) => "The game has not begun.".into(),
    }
}

pub(super) fn cards_left(player: &BridgePlayer) -> String {
    counted(player.cards_left, "card") + " left"
}

fn player(view: &View, seat: Seat) -> Option<&BridgePlayer> {
    BridgeView::within(view)?.players.iter().find(|player| player.seat == seat)
}

fn called(piece: &Piece) -> String {
    match piece.number() {
        Some(number) => format!("{} {number}", piece.species()),
        None => "the crocodile".into(),
    }
}

fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(", ") }
}
