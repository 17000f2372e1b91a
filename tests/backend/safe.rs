//! Tests of safe.
