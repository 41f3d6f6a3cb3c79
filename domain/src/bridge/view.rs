//! The table as somebody may see it. Only the hands are secret.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Bridge, Card, Contact, Face, Hand, Options, Piece, Pose, Species, Spot, Valley, physics::Pile,
};
use crate::{BoardView, Seat, View, Viewer, table::Table};

/// Along a side of the box, fallen into a valley, or on the bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Whereabouts {
    Side,
    Valley,
    Bridge,
}

wire_structs! {
    pub struct BridgeView {
        pub options: Options,
        /// This turn's roll, until its animal is placed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub die: Option<Face>,
        /// All 26, once the game has started.
        pub pieces: Vec<PieceView>,
        pub contacts: Vec<Contact>,
        pub players: Vec<BridgePlayer>,
    }

    pub struct PieceView {
        pub id: Piece,
        pub species: Species,
        pub place: Whereabouts,
        /// The side or the valley of a piece that is off the bridge.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub valley: Option<Valley>,
        /// On the bridge of a `simulated` game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub pose: Option<Pose>,
    }

    pub struct BridgePlayer {
        pub seat: Seat,
        pub cards_left: i32,
        /// Shown to its owner, to a referee who is not seated, and to all after the end.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub hand: Option<Vec<Card>>,
        pub completed: Vec<Card>,
    }
}

impl BridgeView {
    pub(super) fn new(game: &Bridge, table: &Table, viewer: Viewer) -> Self {
        let piece_view = |id| {
            let spot = game.spot(id)?;
            let place = match spot {
                Spot::Side(_) => Whereabouts::Side,
                Spot::Fallen(_) => Whereabouts::Valley,
                Spot::Bridge { .. } => Whereabouts::Bridge,
            };
            let pose = game.pile.get(&id).copied();
            Some(PieceView { id, species: id.species(), place, valley: spot.valley(), pose })
        };
        let undealt = Hand::default();
        let player_view = |seat: Seat| {
            let hand = game.hands.get(seat.index()).unwrap_or(&undealt);
            BridgePlayer {
                seat,
                cards_left: hand.cards_left(),
                hand: viewer.sees(seat).then(|| hand.cards()).flatten(),
                completed: hand.completed.clone(),
            }
        };
        let stands = |pair: &Contact| game.is_on_bridge(pair.a) && game.is_on_bridge(pair.b);
        Self {
            options: Options::clone(&game.options),
            die: game.die,
            pieces: Piece::all().filter_map(piece_view).collect(),
            contacts: game.contacts.iter().copied().filter(stands).collect(),
            players: table.occupants().map(|(seat, _)| player_view(seat)).collect(),
        }
    }

    pub(super) fn within(view: &View) -> Option<&Self> {
        match &view.board {
            BoardView::BalancingBridge(bridge) => Some(bridge),
            _ => None,
        }
    }

    pub(super) fn pile(&self) -> Pile {
        self.pieces.iter().filter_map(|piece| Some((piece.id, piece.pose?))).collect()
    }

    pub(super) fn at(&self, place: Whereabouts, valley: Option<Valley>) -> Vec<Piece> {
        let there =
            self.pieces.iter().filter(|piece| (piece.place, piece.valley) == (place, valley));
        there.map(|piece| piece.id).collect()
    }
}
