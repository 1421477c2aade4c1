//! This computer's addresses, ranked by how likely a phone is to reach each. Nothing is sent to
//! find out.

use std::net::{IpAddr, Ipv4Addr};

use if_addrs::IfAddr;

/// Parts of the names of tunnels, containers and virtual machines' networks, on Linux, macOS and
/// Windows.
const VIRTUAL_NAMES: [&str; 20] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "hyper-v",
    "bridge",
    "vnic",
    "tun",
    "tap",
    "wg",
    "wireguard",
    "tailscale",
    "zt",
    "zerotier",
    "vpn",
    "bluetooth",
];

/// How the names of wireless interfaces begin.
const WIRELESS_NAMES: [&str; 3] = ["wl", "wi-fi", "wifi"];

struct Interface<'a> {
    name: &'a str,
    address: Ipv4Addr,
    is_up: bool,
    /// Whether it leads to one peer only, as a VPN's does.
    is_tunnel: bool,
}

/// The signs that phones are not on an interface's network. The derived order compares them from
/// the first field down, so the weightiest comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubts {
    is_virtual: bool,
    /// A router has the first address. A computer that has it has made that network itself.
    is_router: bool,
    is_public: bool,
    is_wired: bool,
    is_not_192_168: bool,
    is_not_10: bool,
}

impl Interface<'_> {
    fn can_be_reached(&self) -> bool {
        self.is_up && !self.address.is_loopback() && !self.address.is_link_local()
    }

    fn doubts(&self) -> Doubts {
        let name = self.name.to_lowercase();
        let octets = self.address.octets();
        Doubts {
            is_virtual: self.is_tunnel || VIRTUAL_NAMES.iter().any(|part| name.contains(part)),
            is_router: octets.ends_with(&[1]),
            is_public: !self.address.is_private(),
            is_wired: !WIRELESS_NAMES.iter().any(|start| name.starts_with(start)),
            is_not_192_168: !octets.starts_with(&[192, 168]),
            is_not_10: !octets.starts_with(&[10]),
        }
    }
}

/// The addresses, likeliest first. They are read afresh, since a laptop can change networks.
pub(super) fn of_this_computer() -> Vec<IpAddr> {
    let found = if_addrs::get_if_addrs().unwrap_or_else(|error| {
        tracing::warn!(%error, "cannot list this computer's addresses");
        Vec::new()
    });
    let mut interfaces = Vec::new();
    for interface in &found {
        if let IfAddr::V4(address) = &interface.addr {
            interfaces.push(Interface {
                name: &interface.name,
                address: address.ip,
                is_up: interface.is_oper_up(),
                is_tunnel: interface.is_p2p(),
            });
        }
    }
    rank(interfaces).into_iter().map(IpAddr::from).collect()
}

fn rank(mut interfaces: Vec<Interface>) -> Vec<Ipv4Addr> {
    interfaces.retain(Interface::can_be_reached);
    interfaces.sort_by_cached_key(Interface::doubts);
    interfaces
        .iter()
        .map(|interface| interface.address)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(found: &[(&str, &str)]) -> Vec<String> {
        let interface = |&(name, address): &(_, &str)| Interface {
            name,
            address: address.parse().unwrap(),
            is_up: name != "unplugged",
            is_tunnel: name == "ppp0",
        };
        rank(found.iter().map(interface).collect())
            .iter()
            .map(Ipv4Addr::to_string)
            .collect()
    }

    #[test]
    fn the_home_network_comes_first() {
        let linux = [
            ("docker0", "172.17.0.1"),
            ("ppp0", "192.168.9.2"),
            ("eth0", "10.0.0.7"),
            ("lo", "127.0.0.1"),
            ("wlan0", "192.168.1.20"),
        ];
        assert_eq!(
            ranked(&linux),
            ["192.168.1.20", "10.0.0.7", "192.168.9.2", "172.17.0.1"]
        );
        // VirtualBox's adapter is known only by its address.
        let windows = [
            ("VMware Network Adapter VMnet8", "192.168.17.2"),
            ("Ethernet 2", "192.168.56.1"),
            ("unplugged", "192.168.0.9"),
            ("WLAN", "10.0.0.23"),
        ];
        assert_eq!(
            ranked(&windows),
            ["10.0.0.23", "192.168.56.1", "192.168.17.2"]
        );
        assert_eq!(
            ranked(&[
                ("bridge100", "192.168.64.1"),
                ("en5", "169.254.3.4"),
                ("en0", "172.20.10.2")
            ]),
            ["172.20.10.2", "192.168.64.1"]
        );
    }
}
