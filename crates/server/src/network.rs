//! This computer's addresses, ranked by how likely a phone is to reach each. Nothing is sent to find out.

use std::net::Ipv4Addr;

/// Parts of the names of tunnels, containers and virtual machines' networks, on Linux, macOS and Windows.
const VIRTUAL: [&str; 20] = [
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

struct Interface<'a> {
    name: &'a str,
    address: Ipv4Addr,
    up: bool,
    /// Whether it leads to one peer only, as a VPN's does.
    tunnel: bool,
}

/// They are read afresh, since a laptop can change networks.
pub(crate) fn addresses() -> Vec<Ipv4Addr> {
    let found = if_addrs::get_if_addrs().unwrap_or_default();
    let interfaces = found.iter().filter_map(|own| match &own.addr {
        if_addrs::IfAddr::V4(v4) => Some(Interface {
            name: &own.name,
            address: v4.ip,
            up: own.is_oper_up(),
            tunnel: own.is_p2p(),
        }),
        if_addrs::IfAddr::V6(_) => None,
    });
    rank(interfaces.collect())
}

fn rank(mut interfaces: Vec<Interface>) -> Vec<Ipv4Addr> {
    interfaces.retain(|Interface { address, up, .. }| {
        *up && !address.is_loopback() && !address.is_link_local()
    });
    interfaces.sort_by_cached_key(
        |Interface {
             name,
             address,
             tunnel,
             ..
         }| {
            let (name, [first, second, _, last]) = (name.to_lowercase(), address.octets());
            let is_virtual = *tunnel || VIRTUAL.iter().any(|part| name.contains(part));
            // A router has the first address, so a computer that has it is the router of a network of its own making.
            let is_own_network = last == 1;
            let is_wireless = ["wl", "wi-fi", "wifi"]
                .iter()
                .any(|start| name.starts_with(start));
            (
                is_virtual,
                is_own_network,
                !address.is_private(),
                !is_wireless,
                (first, second) != (192, 168),
                first != 10,
            )
        },
    );
    interfaces
        .into_iter()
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
            up: name != "unplugged",
            tunnel: name == "ppp0",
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
