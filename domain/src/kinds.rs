//! The games. Another one is a folder that implements `Rules`, and a line in each list here.

use crate::{
    Refusal, Ruleset,
    bank::{self, Bank},
    bridge::{self, Bridge},
    table,
};

names! {
    /// Which game.
    pub enum Kind {
        AnimalBank = "animal_bank",
        BalancingBridge = "balancing_bridge",
    }
}

tagged! {
    /// A game's kind and its house rules.
    pub enum Options as "Options" by "kind" {
        AnimalBank(bank::Options) = "animal_bank",
        BalancingBridge(bridge::Options) = "balancing_bridge",
    }
}

tagged! {
    /// What lies on the table.
    pub enum BoardView as "Board" by "kind" {
        AnimalBank(Box<bank::BankView>) = "animal_bank",
        BalancingBridge(Box<bridge::BridgeView>) = "balancing_bridge",
    }
}

tagged! {
    /// A game's own components and defaults.
    pub enum RulesetDetails as "RulesetDetails" by "kind" {
        AnimalBank(bank::BankRuleset) = "animal_bank",
        BalancingBridge(bridge::BridgeRuleset) = "balancing_bridge",
    }
}

tagged! {
    /// A move in a game.
    pub enum Command as "CommandDetails" by "type" {
        Resign = "resign",
        ..Bank(bank::Command),
        ..Bridge(bridge::Command),
    }
}

tagged! {
    /// Something that happened in a game.
    pub enum Event as "EventDetails" by "type" {
        ..Table(table::Event),
        ..Bank(bank::Event),
        ..Bridge(bridge::Event),
    }
}

/// The state of one game's own rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Board {
    Bank(Bank),
    Bridge(Bridge),
}

/// Runs the same generic code on whichever game a `Board` holds.
macro_rules! with_board {
    ($board:expr, $game:ident => $then:expr) => {
        match $board {
            $crate::kinds::Board::Bank($game) => $then,
            $crate::kinds::Board::Bridge($game) => $then,
        }
    };
}
pub(crate) use with_board;

impl Board {
    /// The board before anybody has joined, or what is wrong with the options.
    pub(crate) fn new(options: &Options) -> Result<Self, Refusal> {
        Ok(match options {
            Options::AnimalBank(options) => Self::Bank(Bank::new(options)?),
            Options::BalancingBridge(options) => Self::Bridge(Bridge::new(options)?),
        })
    }
}

impl Kind {
    /// The game as printed.
    pub fn default_options(self) -> Options {
        match self {
            Self::AnimalBank => bank::Options::default().into(),
            Self::BalancingBridge => bridge::Options::default().into(),
        }
    }

    pub fn ruleset(self) -> Ruleset {
        match self {
            Self::AnimalBank => Ruleset::of::<Bank>(),
            Self::BalancingBridge => Ruleset::of::<Bridge>(),
        }
    }
}

impl Options {
    pub fn kind(&self) -> Kind {
        match self {
            Self::AnimalBank(_) => Kind::AnimalBank,
            Self::BalancingBridge(_) => Kind::BalancingBridge,
        }
    }
}
