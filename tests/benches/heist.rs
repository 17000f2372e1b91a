//! Benchmarks of heist.

fn main() {}
