//! The server's own addresses: its sub-path, and the address to give to phones.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Mutex,
};

use axum::http::uri::Authority;

use super::addresses;
use crate::{Config, config::PublicUrl, lock};

pub(crate) struct Site {
    public_url: Option<PublicUrl>,
    /// Whether it was started by a double click, so that nobody could give it `--lan`.
    is_desktop: bool,
    listening: Mutex<Listening>,
}

/// What can change while the server runs.
#[derive(Clone, Copy)]
struct Listening {
    address: SocketAddr,
    /// Whether it has been opened to a home network.
    lan: bool,
    /// The one of this computer's addresses that the host has picked for phones.
    picked: Option<IpAddr>,
}

/// Whether the value of a `Host` header is this computer's name for itself.
pub(crate) fn is_own_name(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else {
        return false;
    };
    let name = authority.host().trim_matches(['[', ']']);
    match name.parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => name.eq_ignore_ascii_case("localhost"),
    }
}

impl Site {
    /// The site of a server that listens on `address`.
    pub fn new(config: &Config, address: SocketAddr) -> Site {
        Site {
            public_url: config.public_url.clone(),
            is_desktop: config.desktop,
            listening: Mutex::new(Listening {
                address,
                lan: config.lan,
                picked: None,
            }),
        }
    }

    fn listening(&self) -> Listening {
        *lock(&self.listening)
    }

    /// Whether `--public-url` names the address of a proxy in front of it.
    pub fn has_public_url(&self) -> bool {
        self.public_url.is_some()
    }

    /// The host of `--public-url`, with its port if it has one.
    pub fn public_host(&self) -> Option<&str> {
        let (_scheme, host) = self.public_url.as_ref()?.origin.split_once("://")?;
        Some(host)
    }

    /// Whether it is on a home network, where it lists its tables.
    pub fn is_lan(&self) -> bool {
        self.listening().lan && !self.has_public_url()
    }

    /// Whether only this computer can connect to it.
    pub fn is_loopback_only(&self) -> bool {
        self.listening().address.ip().is_loopback()
    }

    /// Whether a page may offer to let phones join.
    pub fn can_open_to_lan(&self) -> bool {
        self.is_desktop && !self.has_public_url() && self.is_loopback_only()
    }

    /// Notes that it has begun to listen on `address`, for a home network.
    pub fn open_to_lan(&self, address: SocketAddr) {
        *lock(&self.listening) = Listening {
            address,
            lan: true,
            picked: None,
        };
    }

    /// Puts `url` first among the [`lan_urls`](Site::lan_urls). Any other text undoes the choice.
    pub fn pick_address(&self, url: &str) {
        let address = url.trim_start_matches("http://").parse::<SocketAddr>();
        lock(&self.listening).picked = address.ok().map(|address| address.ip());
    }

    /// What stands before every path of ours: `/dice`, or nothing.
    pub fn base(&self) -> &str {
        self.public_url.as_ref().map_or("", |url| &url.path)
    }

    pub fn is_https(&self) -> bool {
        let origin = self.public_url.as_ref().map(|url| &url.origin);
        origin.is_some_and(|origin| origin.starts_with("https:"))
    }

    /// Whether a page at `origin` is one of ours, for a request that was sent to `host`.
    pub fn owns(&self, origin: &str, host: Option<&str>) -> bool {
        if let Some(url) = &self.public_url
            && url.origin.eq_ignore_ascii_case(origin)
        {
            return true;
        }
        let Some((_scheme, origin_host)) = origin.split_once("://") else {
            return false;
        };
        host.is_some_and(|host| host.eq_ignore_ascii_case(origin_host))
    }

    /// The addresses at which other devices may reach the server, likeliest first.
    pub fn lan_urls(&self) -> Vec<String> {
        let listening = self.listening();
        let mut reachable = match listening.address.ip() {
            any if any.is_unspecified() => addresses::of_this_computer(),
            own if own.is_loopback() => Vec::new(),
            own => vec![own],
        };
        // The sort is stable, so this only moves the picked address to the front.
        reachable.sort_by_key(|&address| Some(address) != listening.picked);
        let port = listening.address.port();
        reachable
            .into_iter()
            .map(|address| format!("http://{}", SocketAddr::new(address, port)))
            .collect()
    }

    /// The address for a browser on this computer.
    pub fn local_url(&self) -> String {
        let address = self.listening().address;
        if address.ip().is_unspecified() {
            format!("http://127.0.0.1:{}", address.port())
        } else {
            format!("http://{address}")
        }
    }

    /// The server's own address, without any proxy.
    pub fn direct_url(&self) -> String {
        let for_phones = self.lan_urls().into_iter().next();
        for_phones.unwrap_or_else(|| self.local_url())
    }

    /// The address to pass on to other devices, from a page that reached the server as `host`.
    pub fn shared_url(&self, host: Option<&str>) -> Option<String> {
        if let Some(PublicUrl { origin, path }) = &self.public_url {
            return Some(format!("{origin}{path}"));
        }
        match host {
            Some(host) if !is_own_name(host) => Some(format!("http://{host}")),
            // `localhost` would lead a phone to itself.
            _ => self.lan_urls().into_iter().next(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(address: &str) -> Site {
        Site {
            public_url: None,
            is_desktop: false,
            listening: Mutex::new(Listening {
                address: address.parse().unwrap(),
                lan: false,
                picked: None,
            }),
        }
    }

    #[test]
    fn only_this_machine_has_its_own_name() {
        for own in ["localhost:4210", "127.0.0.1", "[::1]:80", "0.0.0.0:1"] {
            assert!(is_own_name(own), "{own}");
        }
        for other in [
            "localhost.example.org",
            "127.example.org",
            "192.168.1.20:4210",
            "",
        ] {
            assert!(!is_own_name(other), "{other}");
        }
    }

    #[test]
    fn a_host_on_localhost_shares_the_lan_address() {
        let on_lan = site("192.168.1.20:4210");
        assert_eq!(
            on_lan.shared_url(Some("localhost:4210")).unwrap(),
            "http://192.168.1.20:4210"
        );
        assert_eq!(
            on_lan.shared_url(Some("den.local:4210")).unwrap(),
            "http://den.local:4210"
        );
        assert_eq!(
            site("127.0.0.1:4210").shared_url(Some("localhost:4210")),
            None
        );
    }
}
