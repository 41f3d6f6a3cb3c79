//! The hash chain.

use serde_json::Value;

use super::secret;
use crate::{Digest, Entry};

/// SHA-256 over the previous hash and the RFC 8785 form of the event, less its `hash`, `context`
/// and secret. Before the first event the previous hash is 32 zero bytes.
///
/// A checker passes the JSON that it was given, never a struct written out again.
pub(crate) fn hash_json(previous: &Digest, mut event: Value) -> Digest {
    secret::remove(&mut event);
    if let Some(fields) = event.as_object_mut() {
        fields.remove("hash");
        fields.remove("context");
    }
    Digest::of(&[&previous.0, &canonical(&event)])
}

pub(crate) fn hash_entry(previous: &Digest, entry: &Entry) -> Digest {
    hash_json(previous, serde_json::to_value(entry).expect("an event has only string keys"))
}

pub(crate) fn canonical(value: &Value) -> Vec<u8> {
    serde_json_canonicalizer::to_vec(value).expect("a JSON value holds only finite numbers")
}
