//! What happens when an animal is let go above the bridge. Pure: the same pile and aim give the
//! same integers on every machine. Nothing here knows of cards, seats or turns.

mod geometry;
mod motion;
mod outline;
#[cfg(test)]
mod tests;
mod world;

use std::collections::BTreeMap;

pub(super) use geometry::{Silhouette, Skyline, TOUCH_MM, contacts};
pub(super) use motion::Motion;
pub(super) use outline::{DECK_REACH_MM, DECK_THICKNESS_MM, Outline};

use super::piece::{Piece, Species};
use super::pose::{Aim, Pose};

/// The pieces on the bridge. Bodies enter the engine in this order, which the outcome depends on.
pub(super) type Pile = BTreeMap<Piece, Pose>;

pub(super) const FRAMES_PER_SECOND: u32 = world::STEPS_PER_SECOND / motion::STEPS_PER_FRAME;

/// Where the crocodile is tried on a pile that leaves it no room on the deck, in millimetres.
const CROCODILE_TRIES: [i32; 3] = [0, -25, 25];
/// Further from the middle than this, it would have a foot off the deck.
const CROCODILE_REACH_MM: i32 = DECK_REACH_MM - 28;

/// Lowers `piece` at `aim`, lifting it out first if it is in the pile, lets everything go, and puts
/// the crocodile back if it falls.
pub(super) fn release(pile: &Pile, piece: Piece, aim: Aim, filmed: bool) -> Motion {
    let mut motion = Motion::new(lowered(pile, piece, aim), filmed);
    motion.settle();
    for x_mm in CROCODILE_TRIES {
        if motion.pile.contains_key(&Piece::CROCODILE) {
            return motion;
        }
        let aim = free_stretch(&motion.pile).unwrap_or(Aim::upright(x_mm * 1000));
        motion.pile = lowered(&motion.pile, Piece::CROCODILE, aim);
        motion.settle();
    }
    if !motion.pile.contains_key(&Piece::CROCODILE) {
        start_afresh(&mut motion);
    }
    motion
}

/// The whole pile falls, and the crocodile returns to the middle.
fn start_afresh(motion: &mut Motion) {
    motion.clear();
    motion.pile.insert(Piece::CROCODILE, crocodile_at_home());
    motion.settle();
}

/// A quick, rough look at what [`release`] would leave: nothing if it would lose a piece.
pub(super) fn rehearse(pile: &Pile, piece: Piece, aim: Aim) -> Option<Pile> {
    motion::foresee(lowered(pile, piece, aim))
}

/// The crocodile in the middle of an empty deck.
pub(super) fn crocodile_at_home() -> Pose {
    Skyline::without(&Pile::new(), Piece::CROCODILE).lower(Species::Crocodile, Aim::upright(0))
}

fn lowered(pile: &Pile, piece: Piece, aim: Aim) -> Pile {
    let mut after = pile.clone();
    after.insert(piece, Skyline::without(pile, piece).lower(piece.species(), aim));
    after
}

/// The place nearest the middle where the crocodile comes down onto bare deck.
fn free_stretch(pile: &Pile) -> Option<Aim> {
    let (skyline, deck_level) =
        (Skyline::without(pile, Piece::CROCODILE), crocodile_at_home().y_um);
    (0..=CROCODILE_REACH_MM)
        .flat_map(|x_mm| [-x_mm, x_mm])
        .map(|x_mm| Aim::upright(x_mm * 1000))
        .find(|&aim| skyline.lower(Species::Crocodile, aim).y_um <= deck_level)
}
