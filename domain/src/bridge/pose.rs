//! Where a piece is, and where a player wants it. All integers, so that they hash the same anywhere.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::piece::Piece;

pub(super) const FULL_TURN_MDEG: i32 = 360_000;

/// Where an outline's origin is, from the middle of the deck's top with y up. To draw it, mirror
/// the outline (x becomes -x), then turn it, then move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pose {
    /// Micrometres to the right.
    pub x_um: i32,
    /// Micrometres up.
    pub y_um: i32,
    /// Thousandths of a degree, anticlockwise.
    pub angle_mdeg: i32,
    /// Whether it faces left when upright.
    pub mirrored: bool,
}

impl Pose {
    pub(super) fn millimetres(self) -> (f64, f64) {
        (f64::from(self.x_um) / 1000.0, f64::from(self.y_um) / 1000.0)
    }

    pub(super) fn radians(self) -> f64 {
        (f64::from(self.angle_mdeg) / 1000.0).to_radians()
    }

    /// The size of the shorter turn to `angle_mdeg`.
    pub(super) fn turn_to(self, angle_mdeg: i32) -> i64 {
        let full = i64::from(FULL_TURN_MDEG);
        let turn = (i64::from(angle_mdeg) - i64::from(self.angle_mdeg)).rem_euclid(full);
        turn.min(full - turn)
    }
}

/// A piece on the bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PiecePose {
    pub piece: Piece,
    pub pose: Pose,
}

impl PiecePose {
    pub(super) fn list<'a>(pile: impl IntoIterator<Item = (&'a Piece, &'a Pose)>) -> Vec<Self> {
        pile.into_iter().map(|(&piece, &pose)| Self { piece, pose }).collect()
    }
}

/// How an animal is held while it is lowered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Aim {
    /// Micrometres right of the middle. It must be over the deck.
    pub x_um: i32,
    /// Thousandths of a degree anticlockwise, from -360000 to 360000; upright if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub angle_mdeg: Option<i32>,
    /// Whether it faces left; it faces right if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mirrored: Option<bool>,
}

impl Aim {
    pub fn new(x_um: i32, angle_mdeg: i32, mirrored: bool) -> Self {
        Self { x_um, angle_mdeg: Some(angle_mdeg), mirrored: Some(mirrored) }
    }

    pub(super) fn upright(x_um: i32) -> Self {
        Self::new(x_um, 0, false)
    }

    pub(super) fn at_height(self, y_um: i32) -> Pose {
        Pose {
            x_um: self.x_um,
            y_um,
            angle_mdeg: self.angle_mdeg.unwrap_or(0),
            mirrored: self.mirrored.unwrap_or(false),
        }
    }

    pub(super) fn shaken_by(self, tremor: Tremor) -> Self {
        let held = self.at_height(0);
        let angle_mdeg = held.angle_mdeg.saturating_add(tremor.angle_mdeg);
        Self::new(held.x_um.saturating_add(tremor.x_um), angle_mdeg, held.mirrored)
    }
}

/// What an unsteady hand added to an aim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tremor {
    pub x_um: i32,
    pub angle_mdeg: i32,
}
