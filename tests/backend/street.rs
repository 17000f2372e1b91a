//! Tests of street.
