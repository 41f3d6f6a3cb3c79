//! Cursors: a place in a list, as opaque text.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use menagerie_domain::Digest;
use uuid::Uuid;

use crate::problem::{Problem, Result};
use crate::store::history::Key;

/// The list that a cursor belongs to. A check sum over its name keeps out a mistyped cursor, and
/// another list's.
#[derive(Clone, Copy)]
pub struct List(pub &'static str);

impl List {
    pub fn cursor(self, Key(first, id, last): Key) -> String {
        let key = [&first.to_be_bytes()[..], id.as_bytes(), &last.to_be_bytes()].concat();
        let check = Digest::of(&[self.0.as_bytes(), &key]);
        BASE64.encode([&key[..], &check.0[..5]].concat())
    }

    pub fn place(self, cursor: Option<&str>) -> Result<Option<Key>> {
        let wrong = || Problem::invalid("cursor is not one that this list gave");
        let cursor = cursor.filter(|cursor| !cursor.is_empty());
        cursor.map(|cursor| self.decode(cursor).ok_or_else(wrong)).transpose()
    }

    fn decode(self, cursor: &str) -> Option<Key> {
        let bytes = BASE64.decode(cursor).ok()?;
        let (first, rest) = bytes.split_first_chunk()?;
        let (id, rest) = rest.split_first_chunk()?;
        let last = i32::from_be_bytes(*rest.first_chunk()?);
        let key = Key(i64::from_be_bytes(*first), Uuid::from_bytes(*id), last);
        (self.cursor(key) == cursor).then_some(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cursor_is_read_back_only_whole_and_by_its_own_list() {
        let key = Key(-183, Uuid::max(), 7);
        let cursor = List("games").cursor(key);
        assert_eq!(List("games").decode(&cursor), Some(key));
        assert_eq!(List("feed").decode(&cursor), None);
        assert_eq!(List("games").decode(&cursor[..cursor.len() - 4]), None);
        assert_eq!(List("games").decode(&cursor.replacen('_', "A", 1)), None);
    }
}
