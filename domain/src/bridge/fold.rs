//! Folding events. What a later step relies on is checked here, so a forged log is an error.

use super::{
    Aim, AnimalPlaced, AnimalsArranged, AssignmentCompleted, Bridge, CardSecret, Event, Fallen,
    Piece, PiecePose, Pose, Spot, Valley,
    aiming::{TREMOR_STEP, check_aim},
    card::DECK,
    options::TREMOR,
    physics::Pile,
};
use crate::{Corrupt, table::Table};

/// No pile is this high, and nothing is thrown this far.
const FURTHEST_UM: u32 = 10_000_000;

impl Bridge {
    pub(super) fn fold(&mut self, table: &Table, event: &Event) -> Result<(), Corrupt> {
        let is_set_up = matches!(event, Event::AnimalsArranged(_));
        Corrupt::unless(self.spots.is_none() == is_set_up, "the animals are arranged once, first")?;
        event.seat().map_or(Ok(()), |seat| table.check_playing(seat))?;
        let is_mover =
            |seat| Corrupt::unless(table.current == Some(seat), "it is not that seat's turn");
        match event {
            Event::AnimalsArranged(arranged) => self.arrange(arranged)?,
            Event::AssignmentDealt(dealt) => {
                Corrupt::unless((self.cards_dealt as usize) < DECK.len(), "the deck is empty")?;
                self.hands[dealt.seat.index()].take(self.cards_dealt, dealt)?;
                self.cards_dealt += 1;
            }
            Event::DieRolled(rolled) => {
                is_mover(rolled.seat)?;
                Corrupt::unless(
                    self.die.replace(rolled.face).is_none(),
                    "the die was already rolled",
                )?;
                self.rolls += 1;
            }
            Event::AnimalPlaced(placed) => {
                is_mover(placed.seat)?;
                self.stack(placed)?;
            }
            Event::PyramidCollapsed(collapsed) => {
                is_mover(collapsed.seat)?;
                collapsed.fallen.iter().try_for_each(|fallen| self.drop_off(*fallen))?;
            }
            Event::CrocodileRestored(restored) => {
                Corrupt::unless(
                    !self.is_on_bridge(Piece::CROCODILE),
                    "the crocodile had not fallen",
                )?;
                self.stand_crocodile(restored.pose)?;
            }
            Event::AssignmentCompleted(completed) => self.show(completed)?,
        }
        Ok(())
    }

    fn put(&mut self, piece: Piece, spot: Spot) {
        self.spots.get_or_insert([Spot::Fallen(None); Piece::COUNT])[piece.index()] = spot;
    }

    fn arrange(&mut self, arranged: &AnimalsArranged) -> Result<(), Corrupt> {
        for (valley, side) in Valley::ALL.into_iter().zip(arranged.sides()) {
            Corrupt::unless(side.len() == valley.room(), "a side has the wrong number of animals")?;
            side.iter().for_each(|&piece| self.put(piece, Spot::Side(valley)));
        }
        let is_there = |piece| matches!(self.spot(piece), Some(Spot::Side(_)));
        Corrupt::unless(Piece::stackable().all(is_there), "an animal is missing")?;
        self.stand_crocodile(arranged.crocodile)
    }

    fn stand_crocodile(&mut self, pose: Option<Pose>) -> Result<(), Corrupt> {
        let fits = pose.is_some() == self.is_simulated() && pose.is_none_or(is_plausible);
        Corrupt::unless(fits, "the crocodile's pose does not fit the game")?;
        self.put(Piece::CROCODILE, Spot::Bridge { since: 0 });
        self.pile.extend(pose.map(|pose| (Piece::CROCODILE, pose)));
        Ok(())
    }

    fn stack(&mut self, placed: &AnimalPlaced) -> Result<(), Corrupt> {
        let face = self.die.take().ok_or_else(|| Corrupt::new("the die was not rolled"))?;
        self.check_takeable(face, placed.piece)?;
        self.placements += 1;
        self.put(placed.piece, Spot::Bridge { since: self.placements });

        let contacts = &placed.contacts;
        let fit = contacts.is_sorted_by(|one, next| one < next)
            && contacts.iter().all(|pair| {
                pair.a < pair.b && self.is_on_bridge(pair.a) && self.is_on_bridge(pair.b)
            });
        Corrupt::unless(fit, "the contacts do not fit the pile")?;
        self.contacts.clone_from(contacts);

        let poses = placed.poses.iter().chain(&placed.falling);
        let pile: Pile = poses.clone().map(|&PiecePose { piece, pose }| (piece, pose)).collect();
        let posed = Piece::all().filter(|piece| self.is_simulated() && self.is_on_bridge(*piece));
        let fit = pile.keys().copied().eq(posed)
            && pile.len() == poses.count()
            && pile.values().copied().all(is_plausible);
        Corrupt::unless(fit, "the poses do not fit the pile")?;
        self.pile = pile;
        Corrupt::unless(
            placed.released_at().is_some() == self.is_simulated(),
            "the aim does not fit the game",
        )
    }

    fn drop_off(&mut self, Fallen { piece, valley }: Fallen) -> Result<(), Corrupt> {
        Corrupt::unless(self.is_on_bridge(piece), "a piece fell that was not on the bridge")?;
        let is_crocodile = piece == Piece::CROCODILE;
        Corrupt::unless(
            valley.is_none() == is_crocodile,
            "all but the crocodile land in a valley",
        )?;
        self.put(piece, Spot::Fallen(valley));
        self.pile.remove(&piece);
        self.animals_fallen += u32::from(!is_crocodile);
        Ok(())
    }

    fn show(&mut self, completed: &AssignmentCompleted) -> Result<(), Corrupt> {
        let &AssignmentCompleted { seat, card, salt, ref pieces } = completed;
        let is_met = pieces[..]
            .try_into()
            .is_ok_and(|trio| card.is_met_by(trio, &self.contacts, self.options.touch_rule));
        Corrupt::unless(is_met, "those pieces do not complete that card")?;
        self.hands[seat.index()].lay_aside(CardSecret { card, salt })
    }
}

impl AnimalPlaced {
    /// The aim with its tremor, if both are there and within what any game allows.
    pub(super) fn released_at(&self) -> Option<Aim> {
        let (aim, tremor) = (self.aim?, self.tremor?);
        let within = |value: i32, step: i32| value.unsigned_abs() <= (step * TREMOR.max) as u32;
        let fits = check_aim(aim).is_ok()
            && within(tremor.x_um, TREMOR_STEP.x_um)
            && within(tremor.angle_mdeg, TREMOR_STEP.angle_mdeg);
        fits.then(|| aim.shaken_by(tremor))
    }
}

fn is_plausible(pose: Pose) -> bool {
    [pose.x_um, pose.y_um, pose.angle_mdeg].iter().all(|value| value.unsigned_abs() <= FURTHEST_UM)
}
