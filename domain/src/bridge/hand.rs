//! Secret cards: dealing them behind a commitment, and showing them once complete.

use super::{AssignmentCompleted, AssignmentDealt, Card, CardSecret, Step, card::DECK};
use crate::{Corrupt, Digest, Refusal, Seat, chance::Chance};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Hand {
    held: Vec<Held>,
    pub completed: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Held {
    /// How many cards were dealt before it.
    n: u32,
    commitment: Digest,
    /// Unknown in a log whose secrets were left out.
    card: Option<Card>,
}

impl CardSecret {
    pub(crate) fn commitment(&self) -> Digest {
        Digest::of(&[&self.salt.0, &self.card.id.to_be_bytes()])
    }

    /// A commitment covers only the id, so the animals are checked against the deck.
    pub(crate) fn opens(&self, commitment: Digest) -> bool {
        self.commitment() == commitment && DECK.contains(&self.card)
    }
}

impl Hand {
    pub(super) fn cards_left(&self) -> i32 {
        self.held.len() as i32
    }

    /// The cards, if the log told them all.
    pub(super) fn cards(&self) -> Option<Vec<Card>> {
        self.held.iter().map(|held| held.card).collect()
    }

    pub(super) fn take(&mut self, n: u32, dealt: &AssignmentDealt) -> Result<(), Corrupt> {
        let AssignmentDealt { commitment, secret, .. } = *dealt;
        let fits = secret.is_none_or(|secret| secret.opens(commitment));
        Corrupt::unless(fits, "the card does not match its commitment")?;
        self.held.push(Held { n, commitment, card: secret.map(|secret| secret.card) });
        Ok(())
    }

    pub(super) fn lay_aside(&mut self, shown: CardSecret) -> Result<(), Corrupt> {
        let at = self.held.iter().position(|held| shown.opens(held.commitment));
        self.held
            .remove(at.ok_or_else(|| Corrupt::new("the card opens no commitment of that seat"))?);
        self.completed.push(shown.card);
        Ok(())
    }
}

/// The first `count` cards dealt. Deciding takes them from the seed, not from the events, so that it
/// also works on a log whose secrets were left out.
fn drawn(chance: &Chance, count: u32) -> Vec<Card> {
    let mut deck = DECK.clone();
    (0..count).map(|n| deck.remove(chance.below("assignment", n, deck.len()))).collect()
}

fn salt(chance: &Chance, n: u32) -> Digest {
    chance.bytes("assignment_salt", n)
}

/// Deals a card, unless the deck is empty.
pub(super) fn deal(step: &mut Step<'_>, seat: Seat, penalty: bool) -> Result<(), Refusal> {
    let (chance, n) = (step.chance(), step.game().cards_dealt);
    if n as usize >= DECK.len() {
        return Ok(());
    }
    let secret = CardSecret { card: drawn(&chance, n + 1)[n as usize], salt: salt(&chance, n) };
    step.emit(AssignmentDealt {
        seat,
        penalty,
        commitment: secret.commitment(),
        secret: Some(secret),
    })
}

/// Shows every card that the pile completes: the mover's first, then on in seat order.
pub(super) fn complete(step: &mut Step<'_>, mover: Seat) -> Result<(), Refusal> {
    let (table, game, chance) = (step.table(), step.game(), step.chance());
    let cards = drawn(&chance, game.cards_dealt);
    let mut completed = Vec::new();
    for seat in table.seats_from(mover).filter(|seat| table.is_active(*seat)) {
        for held in &game.hands[seat.index()].held {
            let card = cards[held.n as usize];
            if let Some(trio) = card.trio(&game.contacts, game.options.touch_rule) {
                let salt = salt(&chance, held.n);
                completed.push(AssignmentCompleted { seat, card, salt, pieces: trio.to_vec() });
            }
        }
    }
    completed.into_iter().try_for_each(|event| step.emit(event))
}
