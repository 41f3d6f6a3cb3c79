//! How a game ends, and who ranks where.

use super::{GameEnded, Seat, Status};
use crate::{Refusal, rules::Rules, step::Step};

names! {
    /// Why a game ended.
    pub enum EndReason {
        /// It was played to the end that its rules give it.
        Completed = "completed",
        LastPlayerLeft = "last_player_left",
        TurnLimit = "turn_limit",
        /// Everybody left before the start.
        Abandoned = "abandoned",
        /// Its seats were not filled in time.
        Expired = "expired",
        Voided = "voided",
        Awarded = "awarded",
    }
}

impl EndReason {
    pub(super) fn status(self) -> Status {
        match self {
            Self::Completed | Self::LastPlayerLeft | Self::TurnLimit | Self::Awarded => {
                Status::Finished
            }
            Self::Abandoned | Self::Expired => Status::Abandoned,
            Self::Voided => Status::Void,
        }
    }
}

wire_structs! {
    /// How a game ended. A void or abandoned one has no winners and no standings.
    pub struct Outcome {
        pub winners: Vec<Seat>,
        pub reason: EndReason,
        /// Best first.
        pub standings: Vec<Standing>,
    }

    pub struct Standing {
        pub seat: Seat,
        /// From 1. Equals share a rank, and whoever resigned ranks last.
        pub rank: i32,
        pub score: i32,
    }
}

impl<R: Rules> Step<'_, R> {
    /// Ends the game, ranked by its own measure of merit.
    pub(crate) fn end(&mut self, reason: EndReason) -> Result<(), Refusal> {
        self.end_with(self.outcome(reason, &[]))
    }

    pub(super) fn end_with(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        let Outcome { winners, reason, standings } = outcome;
        self.announce(GameEnded { winners, reason, standings, seed: *self.seed() })
    }

    /// The result as the game stands, with the `awarded` seats sharing first place.
    pub(super) fn outcome(&self, reason: EndReason, awarded: &[Seat]) -> Outcome {
        let (table, game) = (self.table(), self.game());
        let place = |seat: Seat| match awarded.contains(&seat) {
            true => (2, (0, 0)),
            false if table.is_active(seat) => (1, game.merit(seat).order),
            false => (0, (0, 0)),
        };
        let standing = |seat| Standing {
            seat,
            rank: 1 + table.seats().filter(|other| place(*other) > place(seat)).count() as i32,
            score: game.merit(seat).score,
        };
        let mut standings = Vec::new();
        if reason.status() == Status::Finished {
            standings.extend(table.seats().map(standing));
            standings.sort_by_key(|standing| standing.rank);
        }
        let first = standings.iter().filter(|standing| standing.rank == 1);
        Outcome { winners: first.map(|standing| standing.seat).collect(), reason, standings }
    }
}
