//! Who is asking: their address, their language and their token.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::{HeaderMap, HeaderName, header};
use dicecup_pages::{Phones, Reach, assets::EDITION};
use dicecup_service::{Counted, Credentials, Limits, Network, QueuePlace};
use dicecup_words::{Language, Words};

use super::cookies;
use crate::{Qr, network::is_own_name, server::Shared};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// Whoever sent a request, as far as its connection and its headers tell.
pub(super) struct Visitor<'a> {
    shared: &'a Shared,
    /// The address that limits are counted by.
    pub address: IpAddr,
    pub words: Words,
    pub credentials: Credentials,
    /// The name by which the server was reached.
    pub host: Option<String>,
    /// Whether they sit at the server's own computer, with no proxy in between.
    pub is_local: bool,
    /// Whether they have started it there.
    is_keeper: bool,
    /// Whether a page of another site made the request.
    pub is_from_other_site: bool,
}

impl<'a> Visitor<'a> {
    pub fn new(shared: &'a Shared, peer: IpAddr, headers: &HeaderMap) -> Visitor<'a> {
        let host = text(headers, header::HOST);
        let is_local = peer.to_canonical().is_loopback()
            && host.is_some_and(is_own_name)
            && !headers.contains_key(FORWARDED_FOR);
        let is_from_other_site = match headers.get(header::ORIGIN).map(|origin| origin.to_str()) {
            None => false,
            Some(Ok(origin)) => !shared.site.owns(origin, host),
            Some(Err(_)) => true,
        };
        let accepted_languages = text(headers, header::ACCEPT_LANGUAGE).unwrap_or_default();
        Visitor {
            shared,
            address: subscriber(client_address(shared, peer, headers)),
            words: Words::for_browser(language(headers), accepted_languages),
            credentials: credentials(headers),
            host: host.map(str::to_owned),
            is_local,
            is_keeper: is_local
                && shared
                    .keeper_key
                    .as_ref()
                    .is_some_and(|key| key.is_in(headers)),
            is_from_other_site,
        }
    }

    /// The site's address as this visitor can pass it on to other devices.
    fn shared_url(&self) -> Option<String> {
        self.shared.site.shared_url(self.host.as_deref())
    }

    fn reach(&self) -> Reach {
        let site = &self.shared.site;
        if let Some(url) = self.shared_url() {
            let can_pick = self.is_local && !site.has_public_url();
            return Reach::Network { url, can_pick };
        }
        let phones = if self.is_local && site.can_open_to_lan() {
            Phones::OnRequest
        } else if site.is_loopback_only() {
            Phones::NeedFlag
        } else {
            Phones::NoNetwork
        };
        let url = site.local_url();
        Reach::Computer { url, phones }
    }
}

impl Network for Visitor<'_> {
    fn site(&self) -> dicecup_pages::Site {
        let base = self.shared.site.base();
        dicecup_pages::Site {
            base: base.to_owned(),
            assets: format!("{base}/assets/{}/", *EDITION),
            reach: self.reach(),
            is_keeper: self.is_keeper,
        }
    }

    fn lists_tables(&self) -> bool {
        self.shared.site.is_lan()
    }

    fn addresses_for_phones(&self) -> Vec<String> {
        self.shared.site.lan_urls()
    }

    fn qr_code(&self, path: &str) -> Option<String> {
        let address = format!("{}{path}", self.shared_url()?);
        Some(Qr::new(&address)?.svg())
    }
}

impl Limits for Visitor<'_> {
    fn allow(&self, action: Counted) -> bool {
        self.shared.usage.rate_of(action).allow(self.address)
    }

    fn is_spent(&self, action: Counted) -> bool {
        self.shared.usage.rate_of(action).is_spent(self.address)
    }

    fn seconds_until_allowed(&self, action: Counted) -> Option<u64> {
        let wait = self.shared.usage.rate_of(action).wait(self.address)?;
        Some(wait.as_secs_f64().ceil() as u64)
    }

    fn join_queue(&self) -> Option<QueuePlace> {
        let usage = &self.shared.usage;
        let among_all = usage.queue.take(())?;
        let among_own = usage.queue_by_address.take(self.address)?;
        Some(Box::new((among_all, among_own)))
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// The language that was picked on a page, or else the browser's.
fn language(headers: &HeaderMap) -> Language {
    let picked = cookies::read(headers, cookies::LANGUAGE);
    picked
        .and_then(|code| Language::negotiate(&code))
        .or_else(|| Language::negotiate(text(headers, header::ACCEPT_LANGUAGE)?))
        .unwrap_or_default()
}

fn credentials(headers: &HeaderMap) -> Credentials {
    let authorization = text(headers, header::AUTHORIZATION).unwrap_or_default();
    if let Some((scheme, token)) = authorization.split_once(' ')
        && scheme.eq_ignore_ascii_case("bearer")
    {
        return Credentials::Bearer(token.trim().to_owned());
    }
    let secret = cookies::read(headers, cookies::SECRET);
    let token = cookies::read(headers, cookies::TOKEN);
    if secret.is_none() && token.is_none() {
        return Credentials::Anonymous;
    }
    Credentials::Cookies { secret, token }
}

/// The address of the client behind any trusted proxies.
///
/// Each proxy adds its own client at the right of `X-Forwarded-For`. Anybody can write the rest,
/// so the list is read from the right, and only for as long as a trusted proxy wrote it.
fn client_address(shared: &Shared, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).iter();
    let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
    let mut address = peer;
    for hop in hops.rev() {
        match forwarded_address(hop.trim()) {
            Some(client) if shared.config.trusts(address) => address = client,
            _ => break,
        }
    }
    address
}

/// Reads one hop, which a proxy may write with its port, or in brackets.
fn forwarded_address(hop: &str) -> Option<IpAddr> {
    match hop.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => hop.trim_matches(['[', ']']).parse().ok(),
    }
}

/// What counts as one address for the limits. One subscriber has a whole /64 of IPv6.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    const NETWORK_BITS: u128 = u128::MAX << 64;
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & NETWORK_BITS).into(),
        address => address,
    }
}
