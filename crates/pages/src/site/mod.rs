//! What every page is drawn for: the site, the visitor's language and the address.

pub(crate) mod frame;
pub(crate) mod query;
