//! Paging through a list that one key orders, newest first.

use std::{fmt::Display, str::FromStr};

use serde::Deserialize;
use utoipa::IntoParams;

use super::query::page_size;
use crate::problem::{Problem, Result};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
    /// 100 by default, and clamped to 1000.
    #[param(value_type = Option<i32>, minimum = 1)]
    pub limit: Option<i64>,
}

pub struct Window<K> {
    pub before: K,
    size: i32,
}

impl Paging {
    /// `start` is above every key.
    pub fn before<K: FromStr>(&self, start: K) -> Result<Window<K>> {
        let wrong = |_| Problem::invalid("cursor must be a next_cursor from this list");
        let before = self.cursor.as_deref().map_or(Ok(start), str::parse).map_err(wrong)?;
        Ok(Window { before, size: page_size(self.limit)? })
    }
}

impl<K: Display> Window<K> {
    /// How many to read: one more than fit, to tell whether there is a next page.
    pub fn fetch(&self) -> i32 {
        self.size + 1
    }

    /// Cuts `items` to the page, and returns the next one's cursor.
    pub fn cut<T>(&self, items: &mut Vec<T>, key: impl Fn(&T) -> K) -> Option<String> {
        let has_more = items.len() > self.size as usize;
        items.truncate(self.size as usize);
        items.last().filter(|_| has_more).map(|last| key(last).to_string())
    }
}
