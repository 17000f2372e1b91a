//! Every game's text levels, text designs and share codes.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    caper_fuzz::import(bytes, bytes.first().is_some_and(|first| !b"{<V".contains(first)))
});
