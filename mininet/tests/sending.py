"""Measured traffic for tests."""
import contextlib
import socket
from typing import NamedTuple

from pathwise_lab.measurement import TICK_SECONDS, Measurement
from pathwise_lab.topology import host_ip

IP_ADD_SOURCE_MEMBERSHIP = 39


class Outcome(NamedTuple):
    sent: list
    """Each packet's time and flow."""
    delivered: list
    """Packet, receiving host, delay in seconds, and links crossed."""
    strays: list
    link_packets: list
    tcp_bytes: int

    @property
    def lost(self):
        """The time and flow of each packet that reached no one."""
        arrived = {packet for packet, *_ in self.delivered}
        return [sent for packet, sent in enumerate(self.sent) if packet not in arrived]


def member(network, host, group, source=None):
    """A socket that keeps a host in a multicast group until it is closed."""
    joined = network.hosts[host].socket()
    request = b"".join(socket.inet_aton(address) for address in (group, host_ip(host), source) if address)
    joined.setsockopt(socket.IPPROTO_IP, IP_ADD_SOURCE_MEMBERSHIP if source else socket.IP_ADD_MEMBERSHIP, request)
    return joined


def send(network, traffic, events=(), seed=1):
    """Sends all the traffic and waits for it. Each event is a time, and a function of the Measurement."""
    batches = []
    with contextlib.closing(Measurement(network, traffic, seed)) as measurement:
        def collect(_=None):
            batches.append(measurement.collect())

        ticks = [(tick * TICK_SECONDS, collect) for tick in range(round(traffic.seconds / TICK_SECONDS) + 1)]
        for seconds, action in sorted([*ticks, *events], key=lambda entry: entry[0]):
            measurement.sleep_until(seconds)
            action(measurement)
        measurement.stop_sending()
        while not measurement.is_drained():
            assert measurement.seconds < traffic.seconds + 30, "packets are still moving, as in a loop"
            measurement.sleep_until(measurement.seconds + TICK_SECONDS)
            collect()
        return Outcome(*([entry for part in parts for entry in part] for parts in zip(*batches)),
                       measurement.link_packets, measurement.tcp_bytes)
