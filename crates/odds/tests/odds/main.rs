//! The solvers against a plain twin, against the rules' own equations, and against simulation.

mod budgets;
mod equations;
mod estimates;
mod house_rules;
mod lessons;
mod levels;
mod review;
mod rollouts;
mod rotation;
mod saved;
mod simulation;
mod support;
mod twin;
