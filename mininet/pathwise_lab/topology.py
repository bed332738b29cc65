"""The network to build. Switch i is s<i> with datapath id i + 1, and host i is h<i>."""
import json
from dataclasses import dataclass, replace
from ipaddress import IPv4Address
from typing import Any, Iterable, Mapping, Optional, Sequence

from .system import ROOT, run

Json = Mapping[str, Any]


@dataclass(frozen=True)
class Link:
    """One direction of a cable."""

    source: int
    target: int
    bits_per_second: float = 1e6
    delay_seconds: float = 0
    queue_packets: int = 50
    loss_ratio: float = 0


@dataclass(frozen=True)
class Topology:
    """Cable i is links 2i and 2i + 1. A switch's ports count from 1: its hosts, then its cables, each in order."""

    switches: int
    links: Sequence[Link]
    hosts: Sequence[int]
    """The switch of each host."""
    adjustable: frozenset[int] = frozenset()
    """Cables whose delay or loss will be changed later."""
    network_config: Optional[Json] = None
    """What ONOS is told about the network; by default, the links' rates."""

    @staticmethod
    def of(cables: Iterable[Link]) -> "Topology":
        """Makes each cable alike in both directions, and gives each switch one host."""
        links = [link for one in cables for link in (one, replace(one, source=one.target, target=one.source))]
        switches = 1 + max(link.source for link in links)
        return Topology(switches, links, range(switches))

    @staticmethod
    def wired(cables: str, bits_per_second: float = 1e6, delay_seconds: float = 0) -> "Topology":
        """From pairs of switch numbers, such as "0-1 1-2 2-0"."""
        ends = [cable.split("-") for cable in cables.split()]
        return Topology.of(Link(int(a), int(b), bits_per_second, delay_seconds) for a, b in ends)

    @staticmethod
    def load(name_or_file: str) -> "Topology":
        """Any network that the command line can read, slowed down to the lab's speed if it is a backbone."""
        return Topology.from_json(json.loads(run(str(ROOT / "tools/pathwise"), "lab-plan", name_or_file))["topology"])

    @staticmethod
    def from_json(plan: Json) -> "Topology":
        links = [Link(link["from"], link["to"], link["bitsPerSecond"], link["delaySeconds"], link["queuePackets"],
                      link["lossRatio"]) for link in plan["links"]]
        return Topology(plan["switches"], links, plan["hosts"], frozenset(plan["adjustable"]), plan["networkConfig"])

    def host_port(self, host: int) -> int:
        return 1 + self.hosts[:host].count(self.hosts[host])

    def port(self, link: int) -> int:
        """The port by which a link leaves its switch. It arrives at the port of link ^ 1."""
        switch = self.links[link].source
        return 1 + self.hosts.count(switch) + sum(earlier.source == switch for earlier in self.links[:link])

    def link_between(self, source: int, target: int) -> int:
        return [(link.source, link.target) for link in self.links].index((source, target))

    def needs_relay(self, cable: int) -> bool:
        both = self.links[2 * cable:2 * cable + 2]
        return cable in self.adjustable or any(link.delay_seconds > 0 or link.loss_ratio > 0 for link in both)

    def onos_config(self) -> Json:
        if self.network_config is not None:
            return self.network_config
        ends = [f"{device_id(link.source)}/{self.port(i)}" for i, link in enumerate(self.links)]
        return {"links": {f"{ends[i]}-{ends[i ^ 1]}": {"basic": {"bandwidth": link.bits_per_second / 1e6}}
                          for i, link in enumerate(self.links)}}


def device_id(switch: int) -> str:
    return f"of:{switch + 1:016x}"


def host_ip(host: int) -> str:
    return str(IPv4Address("10.0.0.1") + host)


def host_mac(host: int) -> str:
    return (host + 1).to_bytes(6, "big").hex(":")
