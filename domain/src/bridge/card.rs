//! The 35 assignment cards, and what completes one.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::contact::Contact;
use super::piece::{Piece, Species};

/// Every way to choose three of the five species, in alphabetical order, numbered from 1.
pub(super) static DECK: LazyLock<Vec<Card>> = LazyLock::new(|| {
    use Species::{Bat, Flamingo, Giraffe, Iguana, Panther};
    let species = [Bat, Flamingo, Giraffe, Iguana, Panther];
    let trios = (0..5).flat_map(|a| (a..5).flat_map(move |b| (b..5).map(move |c| [a, b, c])));
    let card = |(trio, id): ([usize; 3], i32)| Card { id, animals: trio.map(|at| species[at]) };
    trios.zip(1..).map(card).collect()
});

/// An assignment: three animals that must touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Card {
    pub id: i32,
    #[schema(value_type = Vec<Species>, min_items = 3, max_items = 3)]
    pub animals: [Species; 3],
}

names! {
    /// What it takes for three animals to touch: one touches both others, or each does.
    pub enum TouchRule {
        Chain = "chain",
        Triangle = "triangle",
    }
}

impl Card {
    /// Three pieces that complete this card, the one that touches both others in the middle. Of
    /// several trios it is the first by that piece, then by the order of `contacts`.
    pub(super) fn trio(self, contacts: &[Contact], rule: TouchRule) -> Option<[Piece; 3]> {
        let wanted = |piece: &Piece| self.animals.contains(&piece.species());
        Piece::stackable().filter(wanted).find_map(|middle| {
            let around = contacts.iter().filter_map(move |contact| contact.partner_of(middle));
            around.clone().enumerate().find_map(|(index, first)| {
                let mut trios = around.clone().skip(index + 1).map(|last| [first, middle, last]);
                trios.find(|&trio| self.is_met_by(trio, contacts, rule))
            })
        })
    }

    pub(super) fn is_met_by(self, trio: [Piece; 3], contacts: &[Contact], rule: TouchRule) -> bool {
        let [first, middle, last] = trio;
        let touch = |one, other| contacts.contains(&Contact::between(one, other));
        self.shows(&trio)
            && first != last
            && touch(first, middle)
            && touch(middle, last)
            && (rule == TouchRule::Chain || touch(first, last))
    }

    /// Whether the card has a place for each of these pieces.
    pub(super) fn shows(self, pieces: &[Piece]) -> bool {
        let mut places = self.animals.map(Some);
        pieces.iter().all(|piece| {
            let place = places.iter_mut().find(|place| **place == Some(piece.species()));
            place.and_then(Option::take).is_some()
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.animals.map(Species::name).join("-"))
    }
}
