//! Tests of bomb.
