"""Hosts need no configuration and no other app, on a network with loops."""
import contextlib
import select
import socket

import pytest
from watching import MESH, forget_neighbours, on

from pathwise_lab.reachability import unreachable
from pathwise_lab.system import wait_until
from pathwise_lab.topology import device_id

pytestmark = pytest.mark.network(MESH)

PORT = 9002


def listener(lab, host, family=socket.AF_INET):
    udp = lab.network.hosts[host].socket(family)
    udp.bind(("", PORT))
    return udp


def received(udp, seconds):
    messages = []
    while select.select([udp], [], [], seconds)[0]:
        messages.append(udp.recv(100))
    return messages


def reaches(lab, source, address, udp):
    """Tries until a datagram arrives. An address is unusable while it is checked for duplicates."""
    with lab.network.hosts[source].socket(udp.family) as sender:
        def arrives():
            with contextlib.suppress(OSError):
                sender.sendto(b"hello", (address, PORT))
            return received(udp, 0.05)

        wait_until(arrives, 30, lambda: f"h{source} does not reach {address}")


@contextlib.contextmanager
def guest(lab, host, mac="02:00:00:00:00:99", address="10.9.9.9"):
    """A further host behind the port of another, which says nothing until it is asked."""
    namespace = lab.network.hosts[host]
    on(lab, host, f"ip link add link h{host}-eth0 name guest address {mac} type macvlan")
    try:
        with contextlib.suppress(FileNotFoundError):
            namespace.sysctl("ipv6/conf/guest/disable_ipv6", 1)
        namespace.sysctl("ipv4/conf/all/arp_ignore", 1)
        on(lab, host, f"ip address add {address}/32 dev guest")
        on(lab, host, "ip link set guest up")
        with listener(lab, host) as udp:
            yield udp
    finally:
        on(lab, host, "ip link delete guest")
        namespace.sysctl("ipv4/conf/all/arp_ignore", 0)


def delivers_in_the_switch(lab, switch, port, mac="02:00:00:00:00:99"):
    return f"output:{port}" in lab.network.switches[switch].dpctl("dump-flows", f"table=2,dl_dst={mac}")


@pytest.fixture
def no_guest_afterwards(lab):
    yield
    lab.controller.request("DELETE", "/onos/v1/hosts/02:00:00:00:00:99/None")
    forget_neighbours(lab)


def test_hosts_resolve_each_other_by_arp(lab):
    forget_neighbours(lab)
    assert unreachable(lab.network, "icmp", seconds=30) == set()
    assert "00:00:00:00:00:07" in on(lab, 0, "ip neighbour show 10.0.0.7")


def test_hosts_find_each_other_by_neighbour_discovery(lab):
    if not socket.has_dualstack_ipv6():
        pytest.skip("this kernel has no IPv6")
    for host in (0, 3, 6):
        lab.network.hosts[host].sysctl(f"ipv6/conf/h{host}-eth0/disable_ipv6", 0)
        on(lab, host, f"ip address replace fd00::{host + 1}/64 dev h{host}-eth0 nodad")
    for source, target in ((0, 3), (3, 6), (6, 0)):
        with listener(lab, target, socket.AF_INET6) as udp:
            reaches(lab, source, f"fd00::{target + 1}", udp)


def test_a_broadcast_reaches_every_other_host_once(lab):
    with contextlib.ExitStack() as stack:
        sender, *others = [stack.enter_context(listener(lab, host)) for host in range(len(MESH.hosts))]
        sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        sender.sendto(b"all", ("10.255.255.255", PORT))
        for udp in others:
            assert select.select([udp], [], [], 30)[0]
        assert [received(udp, 0.05) for udp in others] == [[b"all"]] * len(others)


@pytest.mark.usefixtures("no_guest_afterwards")
def test_a_silent_host_is_found_and_followed_when_it_moves(lab):
    with guest(lab, 3) as udp:
        reaches(lab, 0, "10.9.9.9", udp)
        wait_until(lambda: delivers_in_the_switch(lab, 3, 1), 30, lambda: "the host has no rule")
    with guest(lab, 5) as udp:
        with lab.network.hosts[5].socket() as hello:
            hello.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"guest")
            hello.sendto(b"moved", ("10.0.0.2", PORT))
        reaches(lab, 0, "10.9.9.9", udp)
        wait_until(lambda: delivers_in_the_switch(lab, 5, 1), 30, lambda: "the host has no rule in its new place")
        assert not delivers_in_the_switch(lab, 3, 1)
        assert device_id(5) in str(lab.controller.request("GET", "/onos/v1/hosts/02:00:00:00:00:99/None"))


@pytest.mark.usefixtures("no_guest_afterwards")
def test_a_host_that_has_never_sent_gets_what_is_addressed_to_it(lab):
    on(lab, 0, "ip neighbour replace 10.9.9.9 lladdr 02:00:00:00:00:99 dev h0-eth0")
    with guest(lab, 2) as udp:
        reaches(lab, 0, "10.9.9.9", udp)
        with lab.network.hosts[2].socket() as hello:
            hello.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"guest")
            hello.sendto(b"here", ("10.0.0.2", PORT))
        wait_until(lambda: delivers_in_the_switch(lab, 2, 1), 30, lambda: "the host has no rule")
