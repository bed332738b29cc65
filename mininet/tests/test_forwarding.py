"""What the switches do by themselves: split traffic, and go round a dead link. With -s, figures are printed."""
import collections
import contextlib
import socket
import struct
import time

import faults
import pytest
from watching import MESH

from pathwise_lab.reachability import unreachable
from pathwise_lab.system import wait_until
from pathwise_lab.topology import host_ip, host_mac

_ETH_P_ALL = 3


def tcp_segment(source, destination, port):
    """A reset, which no host answers."""
    macs = "".join(host_mac(host).replace(":", "") for host in (destination, source))
    addresses = socket.inet_aton(host_ip(source)) + socket.inet_aton(host_ip(destination))
    return (bytes.fromhex(macs + "0800 4500 0028 0000 4000 4006 0000") + addresses
            + struct.pack("!HH8xBB6x", port, 80, 0x50, 0x04))


def connections_by_link(network, source, destination, ports):
    """Sends two segments of each connection, and returns the source ports that crossed each link."""
    crossed = collections.defaultdict(list)
    pattern = tcp_segment(source, destination, 0)
    with contextlib.ExitStack() as stack:
        taps = []
        for link in range(len(network.topology.links)):
            tap = stack.enter_context(network.source_switch(link ^ 1).namespace.socket(socket.AF_PACKET,
                                                                                       socket.SOCK_RAW))
            tap.bind((network.interface(link ^ 1), _ETH_P_ALL))
            tap.setblocking(False)
            taps.append(tap)

        def read_taps():
            for link, tap in enumerate(taps):
                with contextlib.suppress(BlockingIOError):
                    while True:
                        frame, (_, _, kind, *_) = tap.recvfrom(2048)
                        if kind != socket.PACKET_OUTGOING and frame[:34] == pattern[:34]:
                            crossed[link].append(int.from_bytes(frame[34:36], "big"))

        sender = stack.enter_context(network.hosts[source].socket(socket.AF_PACKET, socket.SOCK_RAW))
        for port in [*ports, *ports]:
            sender.sendto(tcp_segment(source, destination, port), (f"h{source}-eth0", 0))
            time.sleep(0.0005)
            read_taps()
        time.sleep(0.2)
        read_taps()
    return crossed


@pytest.mark.network(MESH)
def test_connections_are_split_as_asked_at_each_hop_and_each_keeps_to_one_path(lab):
    lab.configure({"mode": "ecmp"})
    crossed = connections_by_link(lab.network, 0, 3, range(10000, 11000))
    for link, ports in crossed.items():
        assert set(collections.Counter(ports).values()) == {2}, f"a connection took link {link} only once"
    first_hops = [0, 2, MESH.link_between(0, 5)]
    second_hops = [MESH.link_between(1, 2), MESH.link_between(1, 4)]
    for links in (first_hops, second_hops):
        shares = [len(crossed[link]) / sum(len(crossed[one]) for one in links) for link in links]
        print(f"\nan even split over {len(links)} links came out as", " ".join(f"{share:.3f}" for share in shares))
        assert shares == pytest.approx([1 / len(links)] * len(links), abs=0.1)


@pytest.mark.network(MESH)
def test_the_switches_go_round_any_cut_cable_without_the_controller(lab):
    lab.network.fill_arp_caches()
    with faults.stalled(*lab.network.switches):
        for cable in range(len(MESH.links) // 2):
            with faults.cut(lab, cable):
                assert unreachable(lab.network, "udp") == set(), f"cable {cable}"


@pytest.mark.network(MESH)
def test_full_sized_packets_fit_through_a_detour(lab):
    lab.configure({"mode": "shortest-path"})
    lab.network.fill_arp_caches()
    with lab.network.hosts[1].socket() as sender, lab.network.hosts[2].socket() as receiver:
        receiver.bind(("", 9003))
        receiver.settimeout(0.1)

        def arrives():
            sender.sendto(bytes(1472), (host_ip(2), 9003))
            with contextlib.suppress(TimeoutError):
                return len(receiver.recv(2048)) == 1472

        with faults.stalled(*lab.network.switches), faults.cut(lab, MESH.link_between(1, 2) // 2):
            wait_until(arrives, 10, lambda: "nothing arrives")


def test_the_switches_go_round_a_cut_bridge_without_the_controller(lab):
    pairs = [(19, 22), (22, 19), (26, 27), (31, 34), (0, 35)]
    lab.network.fill_arp_caches()
    with faults.stalled(*lab.network.switches):
        for bridge in ((20, 21), (32, 33)):
            with faults.cut(lab, lab.network.topology.link_between(*bridge) // 2):
                assert unreachable(lab.network, "udp", pairs) == set(), bridge
