"""Traffic on a network, and what becomes of each packet."""
import collections
import math
import time
from typing import NamedTuple

from .connections import Connections
from .datagrams import Datagrams
from .machine import Strain, StrainGauge
from .network import Network
from .system import close_all
from .taps import Tap
from .traffic import Traffic

TICK_SECONDS = 0.1

# A group's packets may still come this long after a host has left.
_LEAVE_SECONDS = 0.5


class Batch(NamedTuple):
    """What happened since the batch before. Packets are numbered by their place among all that were sent."""

    sent: list[tuple[float, int]]
    """Time and flow."""
    delivered: list[tuple[int, int, float, int]]
    """Packet, receiving host, delay in seconds, and links crossed."""
    strays: list[int]
    """The flow of each multicast packet that reached a host outside its group."""


class Measurement:
    """Starts sending at once. Call collect() every TICK_SECONDS."""

    def __init__(self, network: Network, traffic: Traffic, seed: int, scale: float = 1,
                 counts_hops: bool = True) -> None:
        self._network = network
        self._traffic = traffic
        self._datagrams = Datagrams(network.hosts, traffic)
        self._connections = Connections(network.hosts, traffic)
        self.scale = self._datagrams.scale
        self.scale[0] = scale
        mark = self._datagrams.mark
        links = range(len(network.topology.links))
        self._link_taps = [Tap(network.source_switch(link ^ 1).namespace, network.interface(link ^ 1), mark)
                           for link in links if counts_hops]
        has_groups = any(flow.destination is None for flow in traffic.flows)
        self._host_taps = [Tap(host, f"h{i}-eth0", mark) for i, host in enumerate(network.hosts) if has_groups]
        self._member_until: dict[tuple[int, str], float] = {}
        self._hops: collections.Counter[int] = collections.Counter()
        self._sent_packets = 0
        self._last_moved_seconds = 0.0
        self.link_packets = [0 for _ in links]
        """How many of the UDP packets have crossed each link."""
        network.relay.seed(seed)
        self._gauge = StrainGauge(network)
        self._epoch = time.time() + TICK_SECONDS
        self._datagrams.start(seed, self._epoch)

    @property
    def seconds(self) -> float:
        """The run's clock, which begins a little below 0."""
        return time.time() - self._epoch

    @property
    def tcp_bytes(self) -> int:
        return self._connections.received_bytes

    def sleep_until(self, seconds: float) -> None:
        time.sleep(max(0.0, seconds - self.seconds))

    def set_member(self, host: int, group: str, joins: bool) -> None:
        if joins != (self._member_until.get((host, group)) == math.inf):
            self._datagrams.set_member(host, group, joins)
            self._member_until[host, group] = math.inf if joins else self.seconds + _LEAVE_SECONDS

    def collect(self) -> Batch:
        self._connections.serve(self.seconds, self.scale[0])
        # In this order, whatever was delivered has been seen on each of its links, and has been sent.
        deliveries = list(self._datagrams.deliveries())
        for link, tap in enumerate(self._link_taps):
            packets = [packet for _, _, packet in tap.arrivals()]
            if packets:
                self._hops.update(packets)
                self.link_packets[link] += len(packets)
                self._last_moved_seconds = self.seconds
        sent = self._datagrams.sent()
        self._sent_packets += len(sent)
        delivered = [(one.packet, one.host, one.delay_seconds, self._hops.pop(one.packet, 0)) for one in deliveries]
        return Batch(sent, delivered, self._strays())

    def stop_sending(self) -> Strain:
        self._datagrams.stop_sending()
        self._connections.close()
        self._last_moved_seconds = self.seconds
        return self._gauge.read(self._sent_packets, self._datagrams.late_packets)

    def is_drained(self) -> bool:
        """Whether every packet has arrived or never will, as of the last collect()."""
        quiet_seconds = 1.5 * TICK_SECONDS + max(self._network.relay.delay_seconds, default=0)
        return self.seconds - self._last_moved_seconds > quiet_seconds and self._network.is_drained()

    def close(self) -> None:
        close_all(self._datagrams, self._connections, *self._link_taps, *self._host_taps)

    def _strays(self) -> list[int]:
        flows = self._traffic.flows
        return [flow for host, tap in enumerate(self._host_taps) for sent_seconds, flow, _ in tap.arrivals()
                if flows[flow].destination is None
                and sent_seconds > self._member_until.get((host, flows[flow].address), -math.inf)]
