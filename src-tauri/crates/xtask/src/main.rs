//! Caper.
fn main() {}
