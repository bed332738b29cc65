"""Tells whether the machine, and not the links, limited a run."""
from pathlib import Path
from typing import NamedTuple

from .network import Network
from .system import LATE_SECONDS


class Strain(NamedTuple):
    """What the machine did to one run's packets."""

    sent_packets: int
    late_packets: int
    """Sent or relayed late."""
    overrun_packets: int
    """Lost in a switch's receive buffer."""
    switch_wait_ms: float
    """How long a switch with work to do waited for a processor, on average."""
    cpu_share: float
    behind_seconds: float = 0
    """The most that an event, or a reading of the counters, was late."""

    def evidence(self) -> list[str]:
        """A phrase for each sign that the machine was the bottleneck; none for a sound run."""
        signs = {
            f"{self.late_packets} of {self.sent_packets} packets left over {LATE_SECONDS * 1e3:g} ms late":
                self.late_packets > max(10, 0.02 * self.sent_packets),
            f"the switches were too slow to read {self.overrun_packets} packets":
                self.overrun_packets > 0.001 * self.sent_packets,
            f"switches waited {self.switch_wait_ms:.1f} ms for a processor each time": self.switch_wait_ms > 1,
            f"the processors were {self.cpu_share:.0%} busy": self.cpu_share > 0.95,
            f"events and readings were up to {self.behind_seconds:.1f} s late": self.behind_seconds > 0.25,
        }
        return [phrase for phrase, seen in signs.items() if seen]


class StrainGauge:
    """Measures from its creation."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._overrun_packets()
        self._start = self._counters()

    def read(self, sent_packets: int, sent_late: int) -> Strain:
        relayed_late, waited_ns, turns, busy, total = (now - then for now, then in zip(self._counters(), self._start))
        return Strain(sent_packets, sent_late + relayed_late, self._overrun_packets(), waited_ns / 1e6 / max(1, turns),
                      busy / max(1, total))

    def _overrun_packets(self) -> int:
        return sum(switch.overrun_packets() for switch in self._network.switches)

    def _counters(self) -> tuple[int, ...]:
        waits = [Path(f"/proc/{switch.forwarding_pid}/schedstat").read_text().split()
                 for switch in self._network.switches]
        ticks = [int(field) for field in Path("/proc/stat").read_text().split()[1:9]]
        _, nice, _, idle, iowait, *_ = ticks
        # Work of low priority gives way to the lab, so its time is as good as idle.
        return (self._network.relay.late_frames, sum(int(wait[1]) for wait in waits),
                sum(int(wait[2]) for wait in waits), sum(ticks) - nice - idle - iowait, sum(ticks))
