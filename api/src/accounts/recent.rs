//! A cache whose entries are too young to be wrong for long.

use std::hash::Hash;
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;

/// A change made on another node, such as revoking a token, takes this long to be seen.
const LIFE: Duration = Duration::from_secs(3);
const CAPACITY: usize = 50_000;

pub struct Recent<K, V>(Cache<K, (Instant, V)>);

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
    pub fn new() -> Self {
        Self(Cache::new(CAPACITY))
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.0.get(key).filter(|(born, _)| born.elapsed() < LIFE).map(|(_, value)| value)
    }

    pub fn insert(&self, key: K, value: V) {
        self.0.insert(key, (Instant::now(), value));
    }

    pub fn remove(&self, key: &K) {
        self.0.remove(key);
    }
}
