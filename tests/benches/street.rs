//! Benchmarks of street.

fn main() {}
