//! The rooms.

pub(crate) mod alias;
pub(crate) mod bomb;
pub(crate) mod forgery;
pub(crate) mod heist;
pub(crate) mod jobs;
pub(crate) mod pickpocket;
pub(crate) mod safe;
pub(crate) mod street;
