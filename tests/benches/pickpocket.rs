//! Benchmarks of pickpocket.

fn main() {}
