"""Who sends what and when, as the plan gives it."""
import bisect
import heapq
import itertools
import math
import random
from dataclasses import dataclass
from typing import Callable, Iterator, Mapping, NamedTuple, Optional, Sequence

from .topology import Json, host_ip

_HEADER_BYTES = 42


@dataclass(frozen=True)
class Flow:
    source: int
    address: str
    """Of a host or of a multicast group."""
    destination: Optional[int] = None
    """The host; None for a group."""
    connections: int = 0
    """How many TCP connections; 0 for UDP."""

    @staticmethod
    def between(source: int, destination: int, connections: int = 0) -> "Flow":
        return Flow(source, host_ip(destination), destination, connections)


@dataclass(frozen=True)
class Phase:
    """A stretch of time in which rates are multiplied by a factor that changes linearly."""

    start_seconds: float
    end_seconds: float
    bits_per_second: Mapping[int, float]
    """Of each flow that sends, headers included. For TCP a ceiling, or 0 for none."""
    start_factor: float = 1
    end_factor: float = 1

    def factor_at(self, seconds: float) -> float:
        progress = (seconds - self.start_seconds) / (self.end_seconds - self.start_seconds)
        return self.start_factor + (self.end_factor - self.start_factor) * progress


class Departure(NamedTuple):
    seconds: float
    flow: Optional[int]
    """None where nothing is sent: a long silence is broken up, so that a change of load takes hold."""


@dataclass(frozen=True)
class Traffic:
    flows: Sequence[Flow]
    phases: Sequence[Phase]
    """From time 0, without gaps."""
    payload_bytes: int = 1200
    steady: Optional[Phase] = None
    """Flows that the load does not change, and whose packets are evenly spaced: the multicast streams."""
    paced: bool = False
    """Whether the other UDP flows are evenly spaced too, instead of Poisson."""

    @staticmethod
    def constant(rates: Mapping[Flow, float], seconds: float, payload_bytes: int = 1200,
                 paced: bool = False) -> "Traffic":
        """Each flow at a fixed rate in bits per second."""
        return Traffic(list(rates), [Phase(0, seconds, dict(enumerate(rates.values())))], payload_bytes, None, paced)

    @staticmethod
    def from_json(plan: Json) -> "Traffic":
        flows = [Flow.between(flow["source"], flow["destination"], flow["connections"]) for flow in plan["flows"]]
        matrices = [{int(flow): rate for flow, rate in matrix.items()} for matrix in plan["matrices"]]
        phases = [Phase(phase["startSeconds"], phase["endSeconds"], matrices[phase["matrix"]], phase["startFactor"],
                        phase["endFactor"]) for phase in plan["phases"]]
        streams = {len(flows) + i: group["bitsPerSecond"] for i, group in enumerate(plan["groups"])}
        flows += [Flow(group["source"], group["address"]) for group in plan["groups"]]
        return Traffic(flows, phases, plan["payloadBytes"], Phase(0, phases[-1].end_seconds, streams), plan["paced"])

    @property
    def seconds(self) -> float:
        return self.phases[-1].end_seconds

    @property
    def packet_bits(self) -> int:
        return 8 * (self.payload_bytes + _HEADER_BYTES)

    def udp_rates(self, phase: Phase) -> dict[int, float]:
        """Packets per second, before the phase's factor, of each UDP flow that sends."""
        return {flow: rate / self.packet_bits for flow, rate in phase.bits_per_second.items()
                if rate > 0 and not self.flows[flow].connections}

    def departures(self, seed: int, scale: Callable[[], float]) -> Iterator[Departure]:
        """In order of time. The scale multiplies the Poisson flows, and may change while departures are drawn."""
        unicast = _paced(self, self.phases) if self.paced else iter(PoissonSource(self, seed, scale))
        streams = _paced(self, [self.steady] if self.steady else [])
        return iter(heapq.merge(unicast, streams, key=lambda departure: departure.seconds))

    def phase_at(self, seconds: float) -> Phase:
        return self.phases[bisect.bisect(self.phases, max(0.0, seconds), key=lambda phase: phase.start_seconds) - 1]


def _paced(traffic: Traffic, phases: Sequence[Phase]) -> Iterator[Departure]:
    """Each flow at even spacing, staggered so that flows do not send in bursts."""
    for phase in phases:
        rates = {flow: rate * phase.start_factor for flow, rate in traffic.udp_rates(phase).items()}
        due = sorted((phase.start_seconds + place / len(rates) / rate, flow)
                     for place, (flow, rate) in enumerate(rates.items()) if rate > 0)
        while due and due[0][0] < phase.end_seconds:
            seconds, flow = due[0]
            heapq.heapreplace(due, (seconds + 1 / rates[flow], flow))
            yield Departure(seconds, flow)


class PoissonSource:
    """The departures of all UDP flows: one Poisson process, with each packet's flow drawn by rate."""

    _LONGEST_STEP_SECONDS = 0.05

    def __init__(self, traffic: Traffic, seed: int, scale: Callable[[], float]) -> None:
        self._traffic = traffic
        self._chance = random.Random(str(seed))
        self._scale = scale

    def __iter__(self) -> Iterator[Departure]:
        for phase in self._traffic.phases:
            rates = self._traffic.udp_rates(phase)
            flows, totals = list(rates), list(itertools.accumulate(rates.values()))
            if flows:
                for seconds, sends in self._times(phase, totals[-1]):
                    flow = flows[bisect.bisect(totals, self._chance.random() * totals[-1])] if sends else None
                    yield Departure(seconds, flow)

    def _times(self, phase: Phase, packets_per_second: float) -> Iterator[tuple[float, bool]]:
        seconds = phase.start_seconds
        while True:
            rate = packets_per_second * phase.factor_at(seconds) * self._scale()
            wait = self._chance.expovariate(rate) if rate > 0 else math.inf
            # The process has no memory, so a wait can be cut short and drawn again.
            seconds += min(wait, self._LONGEST_STEP_SECONDS)
            if seconds >= phase.end_seconds:
                return
            yield seconds, wait <= self._LONGEST_STEP_SECONDS
