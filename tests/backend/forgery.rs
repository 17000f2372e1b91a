//! Tests of forgery.
