//! Enums whose tag names the sibling field that holds the details: `{"type":"feed","feed":{…}}`.
//!
//! The schema is one plain object. Generated Dart and Kotlin models fail on `oneOf`, while this
//! shape decodes everywhere and survives a variant added later.
//!
//! A tagged enum refuses every key that it does not know, so a struct that flattens one refuses
//! unknown fields too, which `deny_unknown_fields` cannot do beside `flatten`.

use std::{borrow::Cow, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serializer,
    de::{self, DeserializeSeed, MapAccess, value::MapDeserializer},
    ser::SerializeMap,
};
use utoipa::{
    ToSchema,
    openapi::{ObjectBuilder, Ref, RefOr, Schema},
};

use super::{UnknownName, names};

pub(crate) type Components = Vec<(String, RefOr<Schema>)>;

/// Implemented by `tagged!`.
pub(crate) trait Tagged: Sized {
    const TAG: &str;

    fn tag(&self) -> &'static str;
    fn find(name: &str) -> Option<&'static str>;
    fn write_details<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error>;
    fn read_details<'de, D: Deserializer<'de>>(name: &str, from: D) -> Result<Self, D::Error>;
    /// Each variant's name, and the name of its details' schema if it has details.
    fn variants() -> Vec<(&'static str, Option<Cow<'static, str>>)>;
    fn components(all: &mut Components);

    fn tags() -> Vec<&'static str> {
        Self::variants().into_iter().map(|(name, _)| name).collect()
    }
}

/// A tagged enum whose variants another one includes.
pub(crate) trait PartOf<Whole>: Into<Whole> {
    fn within(whole: &Whole) -> Option<&Self>;
}

/// The details of a variant that has none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Nothing {}

pub(crate) fn serialize<T: Tagged, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    let mut map = to.serialize_map(None)?;
    map.serialize_entry(T::TAG, value.tag())?;
    value.write_details(&mut map)?;
    map.end()
}

pub(crate) fn deserialize<'de, T: Tagged, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    from.deserialize_map(Visitor(PhantomData))
}

/// Reads details, and names the field at fault: `flatten` hides it from an outer tracker.
pub(crate) fn details<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    name: &str,
    from: D,
) -> Result<T, D::Error> {
    serde_path_to_error::deserialize(from).map_err(|error| {
        let (path, cause) = (error.path(), error.inner());
        match path.iter().next() {
            Some(_) => de::Error::custom(format_args!("{name}.{path}: {cause}")),
            None => de::Error::custom(format_args!("{name}: {cause}")),
        }
    })
}

struct Visitor<T>(PhantomData<T>);

impl<'de, T: Tagged> de::Visitor<'de> for Visitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an object with a `{}`", T::TAG)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let refuse = |why: fmt::Arguments<'_>| de::Error::custom(why);
        let mut tag = None;
        let mut read: Vec<T> = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            if key == T::TAG {
                let name = map.next_value::<String>();
                let name = name.map_err(|error| refuse(format_args!("{key}: {error}")))?;
                let unknown = || UnknownName::new(&name, &T::tags());
                let known =
                    T::find(&name).ok_or_else(|| refuse(format_args!("{key}: {}", unknown())));
                tag = Some(known?);
            } else if let Some(name) = T::find(&key) {
                read.push(map.next_value_seed(Details(name, PhantomData))?);
            } else {
                return Err(refuse(format_args!("unknown field `{key}`")));
            }
        }
        let tag = tag.ok_or_else(|| de::Error::missing_field(T::TAG))?;
        if let Some(stray) = read.iter().map(T::tag).find(|name| *name != tag) {
            return Err(refuse(format_args!(
                "field `{stray}` does not go with {} `{tag}`",
                T::TAG
            )));
        }
        match read.pop() {
            Some(value) => Ok(value),
            None => T::read_details(tag, MapDeserializer::new(std::iter::empty::<(&str, ())>())),
        }
    }
}

struct Details<T>(&'static str, PhantomData<T>);

impl<'de, T: Tagged> DeserializeSeed<'de> for Details<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        T::read_details(self.0, from)
    }
}

pub(crate) fn schema<T: Tagged>(about: &str) -> RefOr<Schema> {
    let tag = names::schema("Names the sibling field that holds the details, if any.", &T::tags());
    let mut object =
        ObjectBuilder::new().description(Some(about.trim())).property(T::TAG, tag).required(T::TAG);
    for (name, details) in T::variants() {
        if let Some(details) = details {
            object = object.property(name, Ref::from_schema_name(details));
        }
    }
    object.into()
}

/// The schema of a variant's details. utoipa names every `Box<T>` "Box", so `unboxed` looks inside
/// one: where the inherent method applies, it wins over the trait's.
pub(crate) struct SchemaOf<T>(pub(crate) PhantomData<T>);

impl<T> SchemaOf<Box<T>> {
    pub(crate) fn unboxed(self) -> SchemaOf<T> {
        SchemaOf(PhantomData)
    }
}

pub(crate) trait NotBoxed: Sized {
    fn unboxed(self) -> Self {
        self
    }
}

impl<T> NotBoxed for SchemaOf<T> {}

impl<T: ToSchema> SchemaOf<T> {
    pub(crate) fn name(self) -> Cow<'static, str> {
        T::name()
    }

    pub(crate) fn add_to(self, all: &mut Components) {
        all.push((T::name().into_owned(), T::schema()));
        T::schemas(all);
    }
}

/// Declares a tagged enum. `..Part(Inner)` includes every variant of another tagged enum.
/// Each wrapped type converts into the enum with `From`.
macro_rules! tagged {
    (
        $(#[doc = $doc:literal])*
        $vis:vis enum $whole:ident as $schema:literal by $tag:literal {
            $($(#[doc = $about:literal])* $variant:ident $(($details:ty))? = $name:literal,)*
            $(..$part:ident($inner:ty),)*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        $vis enum $whole {
            $($(#[doc = $about])* $variant $(($details))?,)*
            $($part($inner),)*
        }

        const _: () = {
            #[allow(unused_imports, reason = "an enum may have no details outside a box")]
            use $crate::wire::tagged::{self, NotBoxed, Tagged};

            impl $whole {
                /// The value of the tag.
                pub fn name(&self) -> &'static str {
                    self.tag()
                }

                /// Every value that the tag can have.
                pub fn names() -> Vec<&'static str> {
                    Self::tags()
                }
            }

            #[allow(unused_variables, reason = "an enum may have no details, or no parts")]
            impl Tagged for $whole {
                const TAG: &str = $tag;

                fn tag(&self) -> &'static str {
                    match self {
                        $(Self::$variant { .. } => $name,)*
                        $(Self::$part(inner) => inner.tag(),)*
                    }
                }

                fn find(name: &str) -> Option<&'static str> {
                    $(if name == $name { return Some($name); })*
                    None$(.or_else(|| <$inner>::find(name)))*
                }

                fn write_details<M>(&self, map: &mut M) -> Result<(), M::Error>
                where
                    M: serde::ser::SerializeMap,
                {
                    match self {
                        $($(Self::$variant(details) => map.serialize_entry::<_, $details>($name, details),)?)*
                        $(Self::$part(inner) => inner.write_details(map),)*
                        #[allow(unreachable_patterns)]
                        _ => Ok(()),
                    }
                }

                fn read_details<'de, D>(name: &str, from: D) -> Result<Self, D::Error>
                where
                    D: serde::Deserializer<'de>,
                {
                    $(if name == $name {
                        return tagged::details(name, from).map(tagged!(@wrap $variant $($details)?));
                    })*
                    $(if <$inner>::find(name).is_some() {
                        return <$inner>::read_details(name, from).map(Self::$part);
                    })*
                    Err(serde::de::Error::unknown_variant(name, &[]))
                }

                fn variants() -> Vec<(&'static str, Option<std::borrow::Cow<'static, str>>)> {
                    [
                        vec![$(($name, None$(.or(Some(tagged!(@schema $details).name())))?)),*],
                        $(<$inner>::variants(),)*
                    ]
                    .concat()
                }

                fn components(all: &mut tagged::Components) {
                    $($(tagged!(@schema $details).add_to(all);)?)*
                    $(<$inner>::components(all);)*
                }
            }

            $($(impl From<$details> for $whole {
                fn from(details: $details) -> Self {
                    Self::$variant(details)
                }
            })?)*

            $(impl From<$inner> for $whole {
                fn from(inner: $inner) -> Self {
                    Self::$part(inner)
                }
            }

            impl tagged::PartOf<$whole> for $inner {
                fn within(whole: &$whole) -> Option<&Self> {
                    match whole {
                        $whole::$part(inner) => Some(inner),
                        _ => None,
                    }
                }
            })*

            impl serde::Serialize for $whole {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    tagged::serialize(self, to)
                }
            }

            impl utoipa::PartialSchema for $whole {
                fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                    tagged::schema::<Self>(concat!($($doc),*))
                }
            }

            impl utoipa::ToSchema for $whole {
                fn name() -> std::borrow::Cow<'static, str> {
                    $schema.into()
                }

                fn schemas(all: &mut tagged::Components) {
                    Self::components(all);
                }
            }

            impl<'de> serde::Deserialize<'de> for $whole {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    tagged::deserialize(from)
                }
            }
        };
    };
    (@schema $details:ty) => { tagged::SchemaOf::<$details>(std::marker::PhantomData).unboxed() };
    (@wrap $variant:ident) => { |_: $crate::wire::tagged::Nothing| Self::$variant };
    (@wrap $variant:ident $details:ty) => { Self::$variant };
}

/// Declares the structs that travel as JSON, all alike: unknown fields are refused, and outside
/// this crate they can only be read, so that a field can be added.
macro_rules! wire_structs {
    ($($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* })*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        $(#[$meta])*
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name { $($fields)* }
    )*};
}
