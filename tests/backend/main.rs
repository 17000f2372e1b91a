//! The backend's tests, in one binary so that they link once.

mod alias;
mod backup;
mod bindings;
mod bomb;
mod budgets;
mod codes;
mod fairness;
mod files;
mod forgery;
mod heist;
mod jobs;
mod layers;
mod links;
mod logging;
mod long_runs;
mod memory_host;
mod messages;
mod pickpocket;
mod platforms;
mod play;
mod recognition;
mod released;
mod round_trips;
mod safe;
mod street;
mod trash;
