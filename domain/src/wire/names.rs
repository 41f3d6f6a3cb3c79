//! Sets of names that can grow.
//!
//! Their schema is a plain string with the known values in its description, so that a generated
//! client still decodes a reply that holds a name added later.

use utoipa::openapi::{RefOr, Schema};

use super::{quoted, string_schema};

/// A name that is not one of its set.
#[derive(Debug, thiserror::Error)]
#[error("unknown value `{given}`, expected one of {expected}")]
pub struct UnknownName {
    given: String,
    expected: String,
}

impl UnknownName {
    pub(crate) fn new(given: &str, known: &[&str]) -> Self {
        Self { given: given.chars().take(60).collect(), expected: quoted(known) }
    }
}

pub(crate) fn schema(about: &str, known: &[&str]) -> RefOr<Schema> {
    string_schema(format!("{} Known values: {}.", about.trim(), quoted(known)))
        .examples(known.first().copied())
        .into()
}

macro_rules! names {
    (
        $(#[doc = $doc:literal])*
        $vis:vis enum $set:ident { $($(#[$meta:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $vis enum $set { $($(#[$meta])* $variant,)+ }

        impl $set {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        impl std::fmt::Display for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $set {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::UnknownName::new(name, &[$($name),+])),
                }
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.as_str())
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl utoipa::PartialSchema for $set {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::wire::names::schema(concat!($($doc),*), &[$($name),+])
            }
        }

        impl utoipa::ToSchema for $set {}
    };
}
