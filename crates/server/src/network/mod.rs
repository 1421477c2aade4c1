//! Where the server is found, and how a phone is told.

mod addresses;
mod qr;
mod site;

pub use qr::Qr;
pub(crate) use site::{Site, is_own_name};
