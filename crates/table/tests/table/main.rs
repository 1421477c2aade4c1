//! A table over an evening, without any server.

mod debts;
mod draw;
mod evening;
mod fair_dice;
mod leavers;
mod moves;
mod no_referee;
mod opening;
mod paper;
mod people;
mod released;
mod stage;
mod stored;
