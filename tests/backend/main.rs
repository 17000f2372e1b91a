//! The backend's tests, in one binary so that they link once.

mod alias;
mod bindings;
mod bomb;
mod fairness;
mod files;
mod forgery;
mod heist;
mod jobs;
mod pickpocket;
mod play;
mod released;
mod safe;
mod safety;
mod street;
mod trash;
