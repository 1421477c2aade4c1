//! Where the server is found: its sub-path, and the address to give to phones.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use axum::http::Uri;
use dicecup_pages::{Reach, assets::EDITION};

use crate::Config;

/// The value of `--public-url`.
#[derive(Clone, Debug)]
pub(crate) struct PublicUrl {
    /// `https://example.org`
    origin: String,
    /// `/dice`, or nothing.
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        let expected = "expected a URL such as https://example.org/dice/";
        let uri: Uri = text.parse().or(Err(expected))?;
        let plain_path = uri.path().bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_.~".contains(&byte));
        match (uri.scheme_str(), uri.authority(), uri.query()) {
            (Some(scheme @ ("http" | "https")), Some(host), None) if plain_path => {
                let usual_port = if scheme == "http" { ":80" } else { ":443" };
                let origin = format!("{scheme}://{}", host.as_str().trim_end_matches(usual_port)).to_lowercase();
                Ok(PublicUrl { origin, path: uri.path().trim_end_matches('/').to_owned() })
            }
            _ => Err(expected),
        }
    }
}

pub(crate) struct Site {
    public: Option<PublicUrl>,
    listening: SocketAddr,
}

impl Site {
    pub fn new(config: &Config, listening: SocketAddr) -> Site {
        Site { public: config.public_url.clone(), listening }
    }

    /// What stands before every path of ours: `/dice`, or nothing.
    pub fn base(&self) -> &str {
        self.public.as_ref().map_or("", |public| &public.path)
    }

    pub fn is_https(&self) -> bool {
        self.public.as_ref().is_some_and(|public| public.origin.starts_with("https:"))
    }

    pub fn is_public(&self) -> bool {
        self.public.is_some()
    }

    /// Whether a page at `origin` is one of ours, for a request that was sent to `host`.
    pub fn owns(&self, origin: &str, host: Option<&str>) -> bool {
        let same_host =
            origin.split_once("://").zip(host).is_some_and(|((_, own), host)| own.eq_ignore_ascii_case(host));
        same_host || self.public.as_ref().is_some_and(|public| public.origin.eq_ignore_ascii_case(origin))
    }

    /// The addresses at which other devices may reach the server, likeliest first. They are read afresh, since a
    /// laptop can change networks.
    pub fn lan_urls(&self) -> Vec<String> {
        let mut addresses = vec![self.listening.ip()];
        if self.listening.ip().is_unspecified() {
            let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            interfaces.retain(|interface| interface.ip().is_ipv4() && !interface.is_link_local());
            interfaces.sort_by_key(|interface| unlikeliness(&interface.name, interface.ip()));
            addresses = interfaces.iter().map(if_addrs::Interface::ip).collect();
        }
        addresses.into_iter().filter(|address| !address.is_loopback()).map(|address| self.url_at(address)).collect()
    }

    fn url_at(&self, address: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(address, self.listening.port()))
    }

    /// The server's own address, without any proxy.
    pub fn direct_url(&self) -> String {
        let own = Some(self.listening.ip()).filter(|address| !address.is_unspecified());
        self.lan_urls().into_iter().next().unwrap_or_else(|| self.url_at(own.unwrap_or([127, 0, 0, 1].into())))
    }

    /// What the pages need to know, for a request that was sent to `host`.
    pub fn as_seen_from(&self, host: Option<&str>) -> dicecup_pages::Site {
        let reach = self.shared_url(host).map_or_else(|| Reach::Computer(self.direct_url()), Reach::Network);
        dicecup_pages::Site { base: self.base().into(), assets: format!("{}/assets/{}/", self.base(), *EDITION), reach }
    }

    /// The address to pass on to other devices: the public one, or else the `host` by which a page was reached,
    /// unless that is this machine's name for itself.
    pub fn shared_url(&self, host: Option<&str>) -> Option<String> {
        if let Some(PublicUrl { origin, path }) = &self.public {
            return Some(format!("{origin}{path}"));
        }
        let is_local =
            |host: &&str| ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|local| host.starts_with(local));
        host.filter(|host| !is_local(host))
            .map(|host| format!("http://{host}"))
            .or_else(|| self.lan_urls().into_iter().next())
    }
}

/// Home networks come before tunnels, containers and virtual machines.
fn unlikeliness(interface: &str, address: IpAddr) -> (bool, u8) {
    let virtual_names =
        ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "tailscale", "zt"];
    let range = match address {
        IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        IpAddr::V4(address) if address.is_private() => 2,
        _ => 3,
    };
    (virtual_names.iter().any(|name| interface.to_lowercase().starts_with(name)), range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first() {
        let mut found =
            [("docker0", "172.17.0.1"), ("utun3", "192.168.9.2"), ("eth0", "10.0.0.7"), ("wlan0", "192.168.1.20")];
        found.sort_by_key(|(name, address)| unlikeliness(name, address.parse().unwrap()));
        assert_eq!(found.map(|(name, _)| name), ["wlan0", "eth0", "utun3", "docker0"]);
    }

    #[test]
    fn a_host_on_localhost_shares_the_lan_address() {
        let site = Site { public: None, listening: "192.168.1.20:4210".parse().unwrap() };
        assert_eq!(site.shared_url(Some("localhost:4210")).unwrap(), "http://192.168.1.20:4210");
        assert_eq!(site.shared_url(Some("den.local:4210")).unwrap(), "http://den.local:4210");
        let private = Site { public: None, listening: "127.0.0.1:4210".parse().unwrap() };
        assert_eq!(private.shared_url(Some("localhost:4210")), None);
    }
}
