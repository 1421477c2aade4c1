//! Every page other than the table's.

pub mod home;
pub mod odds;
pub mod records;
pub mod review;
pub mod setup;
pub mod trainer;
