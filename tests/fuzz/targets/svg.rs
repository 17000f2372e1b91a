//! SVG drawings.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus { caper_fuzz::import(bytes, bytes.starts_with(b"<")) });
