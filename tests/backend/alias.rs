//! Tests of alias.
