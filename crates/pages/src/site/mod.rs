//! What every page is drawn for: the site, the visitor's language and the address.

pub(crate) mod frame;
pub(crate) mod query;

/// Where the pages come from.
pub struct Site {
    /// What stands before every path.
    pub base: String,
    /// What stands before the name of every asset.
    pub assets: String,
    /// Who can come to a table there.
    pub reach: Reach,
    /// Whether the visitor has started this server on their own computer, and so may list all its
    /// tables and become their owner.
    pub is_keeper: bool,
}

/// Who can come to a table.
pub enum Reach {
    /// Only this device, which keeps the tables itself. This is the app, at the given address.
    Device(String),
    /// Only the server's own computer.
    Computer {
        /// The server's address.
        url: String,
        /// What it would take for phones to join.
        phones: Phones,
    },
    /// Other devices too.
    Network {
        /// The address that is passed on to them.
        url: String,
        /// Whether the visitor is at the server's own computer, and so may pick another address.
        can_pick: bool,
    },
}

/// What it would take for phones to join a server that only its own computer reaches.
#[derive(Clone, Copy)]
pub enum Phones {
    /// A tap on the page.
    OnRequest,
    /// Starting it with `--lan`.
    NeedFlag,
    /// A network for the computer to be on.
    NoNetwork,
}

impl Site {
    /// Whether there is no server, and so no other device.
    pub(crate) fn is_app(&self) -> bool {
        matches!(self.reach, Reach::Device(_))
    }

    /// The whole address of `path`, for passing on to somebody else.
    pub(crate) fn address(&self, path: &str) -> String {
        match &self.reach {
            Reach::Device(url) | Reach::Computer { url, .. } | Reach::Network { url, .. } => {
                format!("{url}{path}")
            }
        }
    }
}
