//! What makes a log a proof: the hash chain and the signed receipts.
//! `docs/record-format.md` specifies them.

pub(crate) mod chain;
mod receipt;
mod secret;

pub use receipt::{PublicKey, Purpose, Receipt, Signer};
pub use secret::redact;
