//! Time in whole seconds, so that an event reads back exactly as it was hashed.

use std::fmt;

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

/// RFC 3339 in UTC, in whole seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, ToSchema)]
#[schema(value_type = String, format = DateTime, examples("2026-03-01T18:04:05Z"))]
pub struct Time(i64);

impl Time {
    /// The last second of the year 9999, which RFC 3339 can still write.
    const LATEST: i64 = 253_402_300_799;

    pub fn from_unix(seconds: i64) -> Self {
        Self(seconds.clamp(0, Self::LATEST))
    }

    pub fn unix(self) -> i64 {
        self.0
    }

    #[must_use]
    pub fn plus_seconds(self, seconds: i64) -> Self {
        Self::from_unix(self.0.saturating_add(seconds))
    }
}

impl From<DateTime<Utc>> for Time {
    fn from(time: DateTime<Utc>) -> Self {
        Self::from_unix(time.timestamp())
    }
}

impl From<Time> for DateTime<Utc> {
    fn from(time: Time) -> Self {
        DateTime::from_timestamp(time.0, 0).unwrap_or_default()
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&DateTime::from(*self).to_rfc3339_opts(SecondsFormat::Secs, true))
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        match DateTime::parse_from_rfc3339(&text) {
            Ok(time) if text.len() == 20 && text.ends_with('Z') => Ok(time.to_utc().into()),
            _ => Err(de::Error::custom("expected a time like 2026-03-01T18:04:05Z")),
        }
    }
}
