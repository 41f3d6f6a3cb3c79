//! An event's secret: the `secret` field of its details, which belongs to their `seat`.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{Seat, Viewer};

/// An event's JSON as `viewer` may see it. With `State::view`, the only way out for a secret.
pub fn redact(event: &str, viewer: Viewer) -> Cow<'_, str> {
    // Few events have a secret, and the rest are passed on without being parsed.
    if viewer == Viewer::REFEREE || !event.contains("\"secret\"") {
        return Cow::Borrowed(event);
    }
    let mut value: Value = serde_json::from_str(event).unwrap_or_default();
    let owner =
        details(&mut value).and_then(|details| Seat::deserialize(details.get("seat")?).ok());
    if owner.is_some_and(|seat| viewer.sees(seat)) {
        return Cow::Borrowed(event);
    }
    remove(&mut value);
    Cow::Owned(value.to_string())
}

pub(crate) fn remove(event: &mut Value) {
    if let Some(details) = details(event) {
        details.remove("secret");
    }
}

fn details(event: &mut Value) -> Option<&mut Map<String, Value>> {
    let name = event.get("type")?.as_str()?.to_owned();
    event.get_mut(name)?.as_object_mut()
}
