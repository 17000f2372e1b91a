//! Benchmarks of forgery.

fn main() {}
