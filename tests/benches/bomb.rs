//! Benchmarks of bomb.

fn main() {}
