//! Query parameters. `routes` has already refused those that the document does not list.

use std::future::{Ready, ready};

use actix_web::{FromRequest, HttpRequest, dev::Payload};
use serde::de::DeserializeOwned;

use super::body::name_the_field;
use crate::problem::{Problem, Result};

const DEFAULT_LIMIT: i64 = 100;
const MAX_LIMIT: i64 = 1000;

/// A parameter that is repeated fills a `Vec`.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Params<T> {
    type Error = Problem;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let query = serde_html_form::Deserializer::from_bytes(request.query_string().as_bytes());
        ready(serde_path_to_error::deserialize(query).map(Self).map_err(name_the_field))
    }
}

/// How many items a page holds.
pub fn page_size(limit: Option<i64>) -> Result<i32> {
    match limit.unwrap_or(DEFAULT_LIMIT) {
        limit @ ..1 => Err(Problem::invalid(format!("limit must be at least 1, not {limit}"))),
        limit => Ok(limit.min(MAX_LIMIT) as i32),
    }
}
