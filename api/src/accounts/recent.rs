//! A cache whose entries are too young to be wrong for long.

use std::hash::Hash;
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;

/// A change made on another node, such as revoking a token, takes this long to be seen.
const LIFE: Duration = Duration::from_secs(3);
const CAPACITY: usize = 50_000;

pub struct Recent<K, V> {
    entries: Cache<K, (Instant, V)>,
    last_removal: RwLock<Option<Instant>>,
}

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
    pub fn new() -> Self {
        Self { entries: Cache::new(CAPACITY), last_removal: RwLock::default() }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.entries.get(key).filter(|(born, _)| born.elapsed() < LIFE).map(|(_, value)| value)
    }

    /// `asked` is when the database was asked for the value. A removal since may have outdated it.
    pub fn insert(&self, key: K, value: V, asked: Instant) {
        let last_removal = self.last_removal.read().unwrap_or_else(PoisonError::into_inner);
        if *last_removal < Some(asked) {
            self.entries.insert(key, (asked, value));
        }
    }

    pub fn remove(&self, key: &K) {
        let mut last_removal = self.last_removal.write().unwrap_or_else(PoisonError::into_inner);
        *last_removal = Some(Instant::now());
        self.entries.remove(key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_read_before_its_removal_is_not_kept() {
        let (recent, asked) = (Recent::new(), Instant::now());
        recent.remove(&"token");
        recent.insert("token", "revoked", asked);
        assert_eq!(recent.get(&"token"), None);
        recent.insert("token", "new", Instant::now() + Duration::from_secs(60));
        assert_eq!(recent.get(&"token"), Some("new"));
    }
}
