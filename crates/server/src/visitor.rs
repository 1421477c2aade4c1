//! Who is asking: their address, their language and their token.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, header, request::Parts, uri::Authority},
};
use dicecup_table::{Code, Device};
use dicecup_words::{Language, Words};

use crate::{App, Shared, problem::Problem};

const TOKEN_BYTES: usize = 16;
const TOKEN_COOKIE: &str = "dicecup";
const LANGUAGE_COOKIE: &str = "dicecup-language";

#[derive(Clone)]
pub(crate) struct Visitor {
    /// What limits count by.
    pub address: IpAddr,
    pub words: Words,
    pub token: Option<String>,
    /// Whether the token came as `Authorization: Bearer`, and not from a cookie that may be long out of date.
    pub bearer: bool,
    /// The name by which the server was reached.
    pub host: Option<String>,
    /// Whether the visitor sits at the server's own computer, with no proxy in between.
    pub local: bool,
    /// Whether a page of another site made the request.
    pub foreign: bool,
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // As bytes, since another application's cookie may not be ASCII.
    let pairs = headers
        .get_all(header::COOKIE)
        .iter()
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
        .find(|(key, _)| *key == name)
        .map(|(_, value)| value)
}

/// Whether a `Host` header is this machine's name for itself.
pub(crate) fn is_own_name(host: &str) -> bool {
    let name = host
        .parse::<Authority>()
        .map(|host| host.host().trim_matches(['[', ']']).to_lowercase())
        .unwrap_or_default();
    name == "localhost"
        || name
            .parse()
            .is_ok_and(|address: IpAddr| address.is_loopback() || address.is_unspecified())
}

/// A proxy may write an address with its port, or in brackets.
fn forwarded_address(hop: &str) -> Option<IpAddr> {
    hop.parse()
        .map(|address: SocketAddr| address.ip())
        .or_else(|_| hop.trim_matches(['[', ']']).parse())
        .ok()
}

/// One subscriber has a whole IPv6 /64, so that is what counts as an address.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Shared {
    pub(crate) fn trusts(&self, address: IpAddr) -> bool {
        self.config
            .trusted_proxy
            .iter()
            .any(|network| network.contains(&address.to_canonical()))
    }
}

impl Visitor {
    pub fn new(app: &Shared, peer: IpAddr, headers: &HeaderMap) -> Visitor {
        // Each proxy adds its client on the right. Only what a trusted one added can be believed.
        let forwarded = headers
            .get_all("x-forwarded-for")
            .iter()
            .flat_map(|line| line.to_str().unwrap_or("?").split(','));
        let (mut address, mut hops) = (
            peer,
            forwarded
                .rev()
                .map_while(|hop| forwarded_address(hop.trim())),
        );
        while let Some(client) = app.trusts(address).then(|| hops.next()).flatten() {
            address = client;
        }
        let wishes = [
            cookie(headers, LANGUAGE_COOKIE),
            text(headers, header::ACCEPT_LANGUAGE),
        ];
        let language = wishes.into_iter().flatten().find_map(Language::negotiate);
        let credentials =
            text(headers, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
        let bearer = credentials
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| token.trim());
        let host = text(headers, header::HOST);
        Visitor {
            address: subscriber(address),
            words: Words::new(language.unwrap_or_default()),
            token: bearer
                .or_else(|| cookie(headers, TOKEN_COOKIE))
                .map(str::to_owned),
            bearer: bearer.is_some(),
            host: host.map(str::to_owned),
            local: peer.to_canonical().is_loopback()
                && host.is_some_and(is_own_name)
                && !headers.contains_key("x-forwarded-for"),
            foreign: headers.get(header::ORIGIN).is_some_and(|origin| {
                !origin
                    .to_str()
                    .is_ok_and(|origin| app.site.owns(origin, host))
            }),
        }
    }

    pub fn device(&self) -> Option<Device> {
        self.token.as_deref().map(Device::of)
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Visitor, Problem> {
        parts.extensions.remove().ok_or(Problem::NoPage)
    }
}

pub(crate) fn new_token() -> String {
    hex::encode(crate::random::<TOKEN_BYTES>())
}

pub(crate) fn is_token(text: &str) -> bool {
    hex::decode(text).is_ok_and(|bytes| bytes.len() == TOKEN_BYTES)
}

/// Cookies that carry a token to one table's pages and routes, and nowhere else.
pub(crate) fn token_cookies(app: &Shared, code: Code, token: &str) -> [(HeaderName, String); 2] {
    let (base, secure) = (
        app.site.base(),
        if app.site.is_https() { "; Secure" } else { "" },
    );
    let cookie = |path| {
        format!(
            "{TOKEN_COOKIE}={token}; Path={base}/{path}/{code}; Max-Age=34560000; HttpOnly; SameSite=Lax{secure}"
        )
    };
    ["t", "api/tables"].map(|path| (header::SET_COOKIE, cookie(path)))
}
