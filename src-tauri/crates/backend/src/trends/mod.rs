//! Trend sources.
