//! Benchmarks of safe.

fn main() {}
