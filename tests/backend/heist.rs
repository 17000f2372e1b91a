//! Tests of heist.
