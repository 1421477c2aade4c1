//! Where the server is found: its sub-path, and the address to give to phones.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Mutex,
};

use dicecup_pages::{Phones, Reach, assets::EDITION};

use crate::{
    Config,
    config::PublicUrl,
    lock, network,
    visitor::{Visitor, is_own_name},
};

pub(crate) struct Site {
    public: Option<PublicUrl>,
    /// Whether a visitor at this computer may let phones join.
    desktop: bool,
    network: Mutex<Network>,
}

/// What can change while the server runs.
#[derive(Clone, Copy)]
struct Network {
    listening: SocketAddr,
    lan: bool,
    /// The address that the host has picked for phones.
    picked: Option<IpAddr>,
}

impl Site {
    pub fn new(config: &Config, listening: SocketAddr) -> Site {
        let network = Network {
            listening,
            lan: config.lan,
            picked: None,
        };
        Site {
            public: config.public_url.clone(),
            desktop: config.desktop,
            network: network.into(),
        }
    }

    /// Whether it is on a home network, where it lists its tables.
    pub fn is_lan(&self) -> bool {
        lock(&self.network).lan && self.public.is_none()
    }

    pub fn open_to_lan(&self, listening: SocketAddr) {
        *lock(&self.network) = Network {
            listening,
            lan: true,
            picked: None,
        };
    }

    /// Whether a page may offer to let phones join.
    pub fn can_open(&self) -> bool {
        self.desktop && self.public.is_none() && lock(&self.network).listening.ip().is_loopback()
    }

    /// Puts one of the [`lan_urls`](Site::lan_urls) first.
    pub fn pick(&self, url: &str) {
        lock(&self.network).picked = url
            .strip_prefix("http://")
            .and_then(|address| address.parse().ok())
            .map(|address: SocketAddr| address.ip());
    }

    /// What stands before every path of ours: `/dice`, or nothing.
    pub fn base(&self) -> &str {
        self.public.as_ref().map_or("", |public| &public.path)
    }

    pub fn is_https(&self) -> bool {
        self.public
            .as_ref()
            .is_some_and(|public| public.origin.starts_with("https:"))
    }

    /// Whether a page at `origin` is one of ours, for a request that was sent to `host`.
    pub fn owns(&self, origin: &str, host: Option<&str>) -> bool {
        let same_host = origin
            .split_once("://")
            .zip(host)
            .is_some_and(|((_, own), host)| own.eq_ignore_ascii_case(host));
        same_host
            || self
                .public
                .as_ref()
                .is_some_and(|public| public.origin.eq_ignore_ascii_case(origin))
    }

    /// The addresses at which other devices may reach the server, likeliest first.
    pub fn lan_urls(&self) -> Vec<String> {
        let Network {
            listening, picked, ..
        } = *lock(&self.network);
        let mut addresses = match listening.ip() {
            any if any.is_unspecified() => {
                network::addresses().into_iter().map(IpAddr::from).collect()
            }
            own if own.is_loopback() => Vec::new(),
            own => vec![own],
        };
        addresses.sort_by_key(|&address| Some(address) != picked);
        addresses
            .into_iter()
            .map(|address| format!("http://{}", SocketAddr::new(address, listening.port())))
            .collect()
    }

    /// The address for a browser on this computer.
    pub fn local_url(&self) -> String {
        match lock(&self.network).listening {
            any if any.ip().is_unspecified() => format!("http://127.0.0.1:{}", any.port()),
            own => format!("http://{own}"),
        }
    }

    /// The server's own address, without any proxy.
    pub fn direct_url(&self) -> String {
        self.lan_urls()
            .into_iter()
            .next()
            .unwrap_or_else(|| self.local_url())
    }

    /// What the pages need to know, for this visitor.
    pub fn as_seen_by(&self, visitor: &Visitor) -> dicecup_pages::Site {
        let reach = match self.shared_url(visitor.host.as_deref()) {
            Some(url) => Reach::Network {
                url,
                can_pick: visitor.local && self.public.is_none(),
            },
            None => {
                let listens = !lock(&self.network).listening.ip().is_loopback();
                let phones = match visitor.local && self.can_open() {
                    true => Phones::OnRequest,
                    false if listens => Phones::NoNetwork,
                    false => Phones::NeedFlag,
                };
                Reach::Computer {
                    url: self.local_url(),
                    phones,
                }
            }
        };
        dicecup_pages::Site {
            base: self.base().into(),
            assets: format!("{}/assets/{}/", self.base(), *EDITION),
            reach,
        }
    }

    /// The address to pass on to other devices: the public one, or else the `host` by which a page was reached,
    /// unless that is this machine's name for itself.
    pub fn shared_url(&self, host: Option<&str>) -> Option<String> {
        if let Some(PublicUrl { origin, path }) = &self.public {
            return Some(format!("{origin}{path}"));
        }
        host.filter(|host| !is_own_name(host))
            .map(|host| format!("http://{host}"))
            .or_else(|| self.lan_urls().into_iter().next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(listening: &str) -> Site {
        let network = Network {
            listening: listening.parse().unwrap(),
            lan: false,
            picked: None,
        };
        Site {
            public: None,
            desktop: false,
            network: network.into(),
        }
    }

    #[test]
    fn only_this_machine_has_its_own_name() {
        assert!(
            ["localhost:4210", "127.0.0.1", "[::1]:80", "0.0.0.0:1"]
                .into_iter()
                .all(is_own_name)
        );
        assert!(
            ![
                "localhost.example.org",
                "127.example.org",
                "192.168.1.20:4210",
                ""
            ]
            .into_iter()
            .any(is_own_name)
        );
    }

    #[test]
    fn a_host_on_localhost_shares_the_lan_address() {
        let (site, private) = (site("192.168.1.20:4210"), site("127.0.0.1:4210"));
        assert_eq!(
            site.shared_url(Some("localhost:4210")).unwrap(),
            "http://192.168.1.20:4210"
        );
        assert_eq!(
            site.shared_url(Some("den.local:4210")).unwrap(),
            "http://den.local:4210"
        );
        assert_eq!(private.shared_url(Some("localhost:4210")), None);
    }
}
