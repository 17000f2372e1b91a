//! The English catalogue, and the check of a key and its arguments while compiling.

use std::{cmp::Ordering, sync::LazyLock};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};

/// Every key with the names of its arguments, sorted by key.
pub(crate) const KEYS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

pub(crate) static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("the bundle is new");
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("the build has read it"));
    bundle
});

/// Panics unless the message `key` takes exactly `given`. [`msg!`](crate::msg) calls it in a constant.
pub const fn check(key: &str, given: &[&str]) {
    let (mut low, mut high) = (0, KEYS.len());
    let wanted = loop {
        assert!(low < high, "the catalogue has no such key");
        let middle = low.midpoint(high);
        match compare(KEYS[middle].0, key) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => break KEYS[middle].1,
        }
    };
    assert!(holds_all(given, wanted), "the message needs an argument that is not given");
    assert!(given.len() == wanted.len(), "the message has no use for one of these arguments");
}

const fn holds_all(list: &[&str], names: &[&str]) -> bool {
    let [name, rest @ ..] = names else { return true };
    let mut at = 0;
    while at < list.len() && compare(list[at], name).is_ne() {
        at += 1;
    }
    at < list.len() && holds_all(list, rest)
}

/// `Ord::cmp`, which a constant cannot call.
const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([a, more_left @ ..], [b, more_right @ ..]) if *a == *b => {
                (left, right) = (more_left, more_right);
            }
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
