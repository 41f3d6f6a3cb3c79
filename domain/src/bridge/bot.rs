//! How a bot picks a placement: it glances at many aims, then rehearses the most promising few.

use super::{
    Aim, BridgeView, Card, Command, Contact, Mode, Piece, Place,
    aiming::{DECK_REACH_UM, Lifted},
    physics::{self, Pile},
};
use crate::{View, Whim, wire::tagged::PartOf};

/// More of either makes a stronger, slower bot, and shorter games.
const GLANCES: usize = 24;
const REHEARSALS: usize = 3;
/// Mostly the way that the animals stand, as a person would try first.
const ANGLES_MDEG: [i32; 8] = [0, 0, 0, 0, 0, 90_000, -90_000, 180_000];
const REACH_UM: i32 = DECK_REACH_UM * 9 / 10;

const CARD_WORTH: i32 = 400;
const PAIR_WORTH: i32 = 40;
/// For each piece that leans on one that is to be lifted out.
const SUPPORT_COST: i32 = 150;

pub(super) fn choose(view: &View, whim: &mut Whim) -> Option<Command> {
    let table = BridgeView::within(view)?;
    let listed: Vec<_> =
        view.actions.iter().filter_map(|one| Command::within(&one.command)).collect();
    let example = *listed.get(whim.below(listed.len()))?;
    if table.die.is_none() || table.options.mode != Mode::Simulated {
        return Some(example.clone());
    }
    let piece = |command: &&Command| match command {
        Command::Place(place) => Some(place.piece),
        Command::Roll => None,
    };
    let pieces: Vec<_> = listed.iter().filter_map(piece).collect();
    let own = table.players.iter().find(|player| Some(player.seat) == view.you)?;
    let outlook =
        Outlook { table, pile: table.pile(), hand: own.hand.as_deref().unwrap_or_default() };
    Some(outlook.best(&pieces, whim).map_or_else(|| example.clone(), Command::from))
}

/// What a seat can see, and what it wants.
struct Outlook<'a> {
    table: &'a BridgeView,
    pile: Pile,
    hand: &'a [Card],
}

impl Outlook<'_> {
    fn best(&self, pieces: &[Piece], whim: &mut Whim) -> Option<Place> {
        let mut ideas = Vec::new();
        for _ in 0..GLANCES {
            let piece = *pieces.get(whim.below(pieces.len()))?;
            let x_um = whim.below(2 * REACH_UM as usize + 1) as i32 - REACH_UM;
            let aim =
                Aim::new(x_um, ANGLES_MDEG[whim.below(ANGLES_MDEG.len())], whim.below(2) == 1);
            ideas.extend(self.glance(piece, aim).map(|promise| (promise, piece, aim)));
        }
        ideas.sort_by_key(|&(promise, ..)| -promise);
        let mut best = ideas.iter().take(REHEARSALS + 1).map(|&(_, piece, aim)| (piece, aim));
        // The last is not rehearsed: there would be nothing to choose instead.
        let last = best.next_back();
        let safe = best.find(|&(piece, aim)| physics::rehearse(&self.pile, piece, aim).is_some());
        safe.or(last).map(|(piece, aim)| Place::aimed(piece, aim))
    }

    /// How good a legal aim looks if nothing moves. Low and central is safe.
    fn glance(&self, piece: Piece, aim: Aim) -> Option<i32> {
        let lowered =
            Some(Lifted::new(&self.pile, piece).lower(aim)).filter(|it| it.fault.is_none())?;
        let (held, mut contacts): (Vec<Contact>, Vec<_>) =
            self.table.contacts.iter().partition(|contact| contact.involves(piece));
        contacts.extend(lowered.touches.iter().map(|&other| Contact::between(piece, other)));
        let height = |piece| self.pile.get(&piece).map(|pose| pose.y_um);
        let leaning =
            held.iter().filter(|held| held.partner_of(piece).and_then(height) > height(piece));
        let risk =
            (lowered.pose.y_um + aim.x_um.abs()) / 1000 + SUPPORT_COST * leaning.count() as i32;
        Some(self.worth(&contacts) - risk)
    }

    fn worth(&self, contacts: &[Contact]) -> i32 {
        let of_card = |card: &Card| {
            if card.trio(contacts, self.table.options.touch_rule).is_some() {
                CARD_WORTH
            } else if contacts.iter().any(|contact| card.shows(&[contact.a, contact.b])) {
                PAIR_WORTH
            } else {
                0
            }
        };
        self.hand.iter().map(of_card).sum()
    }
}
