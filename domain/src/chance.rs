//! The seeded draws. They are part of the stored format: see `docs/record-format.md`.
//!
//! No general-purpose generator is used, because their ranges and shuffles change between releases.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use utoipa::ToSchema;

use crate::Digest;

/// The secret behind a game's every draw, revealed when it ends. 64 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(
    value_type = String,
    examples("2c26b46b68ffc68ff99b453c1d30413413422d706483bfa0f98a5e886266e7ae")
)]
pub struct Seed(Digest);

impl Seed {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(Digest(bytes))
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0.0
    }

    /// What `game_created` publishes in place of the seed: its SHA-256.
    pub fn commitment(&self) -> Digest {
        Digest::of(&[self.as_bytes()])
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}

/// A game's draws: a pure function of the seed, the players' entropy, a purpose and a count `n`.
/// Each game's fold counts `n` for each of its purposes.
pub(crate) struct Chance(Hmac<Sha256>);

impl Chance {
    /// `entropy` is each seat's, in seat order, and empty for a seat that gave none.
    pub(crate) fn new<'a>(seed: &Seed, entropy: impl Iterator<Item = &'a str>) -> Self {
        let mut all = Vec::new();
        entropy.for_each(|digits| push_field(&mut all, digits.as_bytes()));
        let mut start = Vec::new();
        push_field(&mut start, &all);
        let mac = Hmac::new_from_slice(seed.as_bytes()).expect("HMAC takes a key of any length");
        Self(Mac::chain_update(mac, start))
    }

    fn attempt(&self, purpose: &str, n: u32, attempt: u32) -> [u8; 32] {
        let mut rest = Vec::with_capacity(48);
        for field in [purpose.as_bytes(), &n.to_be_bytes(), &attempt.to_be_bytes()] {
            push_field(&mut rest, field);
        }
        self.0.clone().chain_update(rest).finalize().into_bytes().into()
    }

    /// A whole draw, as a salt.
    pub(crate) fn bytes(&self, purpose: &str, n: u32) -> Digest {
        Digest(self.attempt(purpose, n, 0))
    }

    /// A number below `bound`, each equally likely. A bound of 0 counts as 1.
    pub(crate) fn below(&self, purpose: &str, n: u32, bound: usize) -> usize {
        let bound = (bound as u64).clamp(1, 1 << 32);
        let unbiased = (1 << 32) / bound * bound;
        let mut attempt = 0;
        loop {
            let [a, b, c, d, ..] = self.attempt(purpose, n, attempt);
            let value = u64::from(u32::from_be_bytes([a, b, c, d]));
            if value < unbiased {
                return (value % bound) as usize;
            }
            attempt += 1;
        }
    }
}

fn push_field(message: &mut Vec<u8>, field: &[u8]) {
    message.extend((field.len() as u32).to_be_bytes());
    message.extend(field);
}

/// Repeatable choices for bots and tests. It has nothing to do with a game's seed.
#[derive(Clone, Debug)]
pub struct Whim(Digest);

impl Whim {
    pub fn new(start: &[u8]) -> Self {
        Self(Digest::of(&[start]))
    }

    pub fn bytes(&mut self) -> [u8; 32] {
        self.0 = Digest::of(&[&self.0.0]);
        self.0.0
    }

    /// A number below `bound`. A bound of 0 counts as 1.
    pub fn below(&mut self, bound: usize) -> usize {
        let [a, b, c, d, e, f, g, h, ..] = self.bytes();
        (u64::from_be_bytes([a, b, c, d, e, f, g, h]) % bound.max(1) as u64) as usize
    }
}
