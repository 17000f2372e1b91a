//! The pickpocket rules.
