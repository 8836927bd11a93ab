//! Where the table listens. No packet is sent to find that out.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use crate::language::tr;
use crate::play::raid::phones::Listen;
use crate::text;

/// So that a firewall need be told only once.
const USUAL_PORT: u16 = 7645;

/// How the names begin of interfaces that lead to a tunnel, a container or a virtual machine, and so to no phone.
const VIRTUAL: [&str; 20] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "flannel",
    "ipsec",
    "lxc",
    "lxd",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
    "zt",
];

/// One address of one of this computer's interfaces.
pub(super) struct Interface {
    pub(super) name: String,
    pub(super) address: IpAddr,
    pub(super) is_tunnel: bool,
}

/// Why no phone can find the table.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreachable {
    #[error("{}", tr!("this computer is on no private network"))]
    NoNetwork,
    #[error("{}", tr!("cannot listen on {address}: {cause}", address = .0, cause = .1))]
    Refused(String, io::Error),
}

/// An open socket, and its address as a phone must be given it.
pub(super) struct Door {
    pub(super) listener: TcpListener,
    pub(super) address: SocketAddr,
}

/// `ADDRESS` or `ADDRESS:PORT`.
pub(crate) fn parse_listen(typed: &str) -> Result<Listen, String> {
    let typed = typed.trim();
    match (typed.parse::<SocketAddr>(), typed.trim_start_matches('[').trim_end_matches(']').parse()) {
        (Ok(both), _) => Ok(Listen { address: Some(both.ip()), port: Some(both.port()) }),
        (_, Ok(address)) => Ok(Listen { address: Some(address), port: None }),
        _ => Err(tr!("{typed} is no address such as 192.168.1.20 or 192.168.1.20:8000", typed = text::quoted(typed))),
    }
}

/// Whether an address that was named can be listened on.
pub(crate) fn check(listen: Listen) -> Result<(), Unreachable> {
    listen.address.map_or(Ok(()), |address| open(listen, address).map(drop))
}

/// The tests have none, so that no key which they press at random can open a socket to the network.
pub(super) fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|_| !cfg!(test));
    let working = all.filter(|it| it.is_oper_up() || it.is_p2p);
    working.map(|it| Interface { address: it.ip(), is_tunnel: it.is_p2p, name: it.name }).collect()
}

/// The addresses to give to phones, the likeliest first. Unless one is named, they are all private.
pub(super) fn choices(listen: Listen, mut interfaces: Vec<Interface>) -> Vec<IpAddr> {
    interfaces.sort_by_key(|it| (!is_private(it.address), it.address.is_loopback(), is_virtual(it), range(it.address)));
    let all = interfaces.into_iter().map(|it| it.address);
    let mut choices: Vec<IpAddr> = match listen.address {
        None => all.filter(|&address| is_private(address)).collect(),
        Some(named) if named.is_unspecified() => all.filter(|it| it.is_ipv4() == named.is_ipv4()).collect(),
        Some(named) => vec![named],
    };
    choices.dedup();
    choices
}

/// Listens for phones that are given `choice`.
pub(super) fn open(listen: Listen, choice: IpAddr) -> Result<Door, Unreachable> {
    let address = listen.address.unwrap_or(choice);
    let (listener, place) = match listen.port {
        Some(port) => (TcpListener::bind((address, port)), SocketAddr::new(address, port).to_string()),
        None => (TcpListener::bind(&[USUAL_PORT, 0].map(|it| SocketAddr::new(address, it))[..]), address.to_string()),
    };
    let door =
        listener.and_then(|it| Ok(Door { address: SocketAddr::new(choice, it.local_addr()?.port()), listener: it }));
    door.map_err(|cause| Unreachable::Refused(place, cause))
}

fn is_private(address: IpAddr) -> bool {
    matches!(address, IpAddr::V4(address) if address.is_private())
}

fn is_virtual(Interface { name, is_tunnel, .. }: &Interface) -> bool {
    let name = name.to_lowercase();
    *is_tunnel
        || VIRTUAL.iter().any(|start| name.starts_with(start))
        || ["virtual", "vmware", "vpn"].iter().any(|word| name.contains(word))
}

/// Homes mostly have 192.168, offices and VPNs 10, and containers 172.
fn range(address: IpAddr) -> Option<usize> {
    let IpAddr::V4(address) = address else { return None };
    [192, 10, 172].iter().position(|&first| first == Ipv4Addr::octets(&address)[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `interfaces` are names with their addresses. A name that ends in `!` is a point-to-point link.
    fn chosen(listen: Option<&str>, interfaces: &[(&str, &str)]) -> String {
        let interface = |&(name, address): &(&str, &str)| Interface {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            is_tunnel: name.ends_with('!'),
        };
        let listen = listen.map(|it| parse_listen(it).unwrap()).unwrap_or_default();
        let choices = choices(listen, interfaces.iter().map(interface).collect());
        choices.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_real_private_address_comes_before_a_tunnel_or_a_container() {
        let laptop =
            [("lo", "127.0.0.1"), ("virbr0", "192.168.122.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")];
        assert_eq!(chosen(None, &laptop), "10.0.0.7 192.168.122.1 172.17.0.1");
        let mac = [("utun3", "192.168.9.2"), ("work!", "192.168.8.2"), ("en0", "172.20.10.3")];
        assert_eq!(chosen(None, &mac), "172.20.10.3 192.168.9.2 192.168.8.2");
        let windows = [
            ("vEthernet (WSL)", "172.28.0.1"),
            ("VirtualBox Host-Only Network", "192.168.56.1"),
            ("Ethernet", "10.1.1.5"),
            ("Wi-Fi", "192.168.1.20"),
        ];
        assert_eq!(chosen(None, &windows), "192.168.1.20 10.1.1.5 192.168.56.1 172.28.0.1");
    }

    #[test]
    fn no_address_but_a_private_one_is_taken_unless_it_is_named() {
        let server = [
            ("lo", "127.0.0.1"),
            ("eth0", "203.0.113.9"),
            ("eth0", "2001:db8::9"),
            ("eth1", "169.254.3.4"),
            ("tailscale0", "100.64.0.2"),
        ];
        assert_eq!(chosen(None, &server), "");
        assert_eq!(chosen(None, &[]), "");
        assert_eq!(chosen(Some("203.0.113.9:80"), &server), "203.0.113.9");
        assert_eq!(chosen(Some("[::1]"), &server), "::1");
        let all = chosen(Some("0.0.0.0"), &[server[0], server[1], server[2], ("eth2", "10.0.0.7")]);
        assert_eq!(all, "10.0.0.7 203.0.113.9 127.0.0.1");
    }

    #[test]
    fn a_port_that_is_taken_gives_way_unless_it_was_named() {
        let loopback = parse_listen("127.0.0.1").unwrap();
        let [first, second] = [(); 2].map(|()| open(loopback, Ipv4Addr::LOCALHOST.into()).unwrap());
        assert_ne!(first.address, second.address);
        let refusal = check(Listen { port: Some(first.address.port()), ..loopback }).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("cannot listen on {}: ", first.address)), "{refusal}");
    }
}
