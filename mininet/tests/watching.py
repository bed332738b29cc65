"""The network of the forwarding tests, traffic that runs until a test is done with it, and what the switches hold."""
import contextlib
import itertools
import re
import time
from dataclasses import replace

from pathwise_lab.measurement import Measurement
from pathwise_lab.system import run, wait_until
from pathwise_lab.topology import Topology
from pathwise_lab.traffic import Flow, Traffic

APP = "/onos/v1/applications/org.pathwise.app"

# Parallel cables, two splits in a row from switch 0 to switch 3, and two hosts on switch 0: hosts 0 and 6.
MESH = replace(Topology.wired("0-1 0-1 1-2 2-3 3-4 4-1 4-5 5-0", 2e6), hosts=(0, 1, 2, 3, 4, 5, 0),
               adjustable=frozenset(range(8)))
ALL_PAIRS = list(itertools.permutations(range(len(MESH.hosts)), 2))

_PAYLOAD_BYTES = 83
_FRAME_BITS = 1000
_UNDER_WAY_SECONDS = 0.3


class Watch(contextlib.closing):
    """Small, evenly spaced datagrams between pairs of hosts."""

    def __init__(self, network, pairs, packets_per_second):
        self._pairs = list(pairs)
        rates = {Flow.between(*pair): packets_per_second * _FRAME_BITS for pair in self._pairs}
        self._measurement = Measurement(network, Traffic.constant(rates, 7200, _PAYLOAD_BYTES, paced=True), 1,
                                        counts_hops=False)
        super().__init__(self._measurement)
        self._sent = []
        self._arrived = set()
        self.duplicates = 0

    def __enter__(self):
        self._measurement.sleep_until(0)
        return self

    @property
    def seconds(self):
        return self._measurement.seconds

    def losses(self, since=0.0, pairs=None):
        """When each lost packet was sent, and between which hosts."""
        until = self.seconds - _UNDER_WAY_SECONDS
        batch = self._measurement.collect()
        self._sent += batch.sent
        for packet, *_ in batch.delivered:
            self.duplicates += packet in self._arrived
            self._arrived.add(packet)
        return [(seconds, self._pairs[flow]) for packet, (seconds, flow) in enumerate(self._sent)
                if since <= seconds < until and packet not in self._arrived
                and (pairs is None or self._pairs[flow] in pairs)]

    def wait_until_lossless(self, pairs=None, seconds=0.5):
        """Returns once all that was sent over a stretch of time from now on has arrived."""
        time.sleep(seconds + _UNDER_WAY_SECONDS)

        def recent():
            return {pair for _, pair in self.losses(self.seconds - seconds - _UNDER_WAY_SECONDS, pairs)}

        wait_until(lambda: not recent(), 30, lambda: f"packets are still lost between {sorted(recent())}")

    @property
    def delivered(self):
        return len(self._arrived)


def app_rules(lab):
    """The rules of all switches, but for those by which ONOS itself asks for packets."""
    return [line for switch in lab.network.switches for line in switch.dpctl("dump-flows").splitlines()
            if re.search(r"table=[1-9]|goto_table|group:|dl_vlan|0x88b5", line)]


def groups(lab):
    return [line for switch in lab.network.switches for line in switch.dpctl("dump-groups").splitlines()
            if "group_id" in line]


def on(lab, host, command):
    with lab.network.hosts[host].entered():
        return run(*command.split())


def forget_neighbours(lab):
    for host in range(len(lab.network.hosts)):
        on(lab, host, "ip neighbour flush all nud all")
