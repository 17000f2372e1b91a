//! Tests of pickpocket.
