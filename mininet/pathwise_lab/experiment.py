"""One run: traffic and timed events on a ready network, reported as it goes."""
import contextlib
import functools
import math
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Callable, Iterator, Sequence

from .lab import Lab
from .measurement import TICK_SECONDS, Measurement
from .system import FAILURES
from .topology import Json
from .traffic import Traffic

# Packets that are still moving this long after the last was sent are caught in a loop.
_LONGEST_DRAIN_SECONDS = 60


def warnings(statuses: Sequence[Json], mode: str) -> list[str]:
    """The app's own at the end of a run, and one for each other mode that someone chose meanwhile, as on the page."""
    others = sorted({status.get("mode", mode) for status in statuses} - {mode})
    return [*statuses[-1].get("warnings", []),
            *(f"the mode was changed to {other} during the run, so its figures mix modes" for other in others)]


class Experiment:
    def __init__(self, lab: Lab, plan: Json, emit: Callable[[Json], None]) -> None:
        self._lab = lab
        self._plan = plan
        self._emit = emit
        self._behind_seconds = 0.0
        self._statuses: list[Future[Json]] = []

    def run(self, is_stopped: Callable[[], bool]) -> None:
        """Emits "packets" ten times a second, "counters" at each interval's edge, and then "end"."""
        traffic = Traffic.from_json(self._plan["traffic"])
        # A slow answer from the controller must not hold up an event.
        with ThreadPoolExecutor(1) as self._asker, \
                contextlib.closing(Measurement(self._lab.network, traffic, self._plan["seed"])) as self._measurement:
            for seconds, action in sorted(self._timeline(traffic.seconds), key=lambda entry: entry[0]):
                self._measurement.sleep_until(seconds)
                self._behind_seconds = max(self._behind_seconds, self._measurement.seconds - seconds)
                action()
                if is_stopped():
                    break
            strain = self._measurement.stop_sending()._replace(behind_seconds=self._behind_seconds)
            self._count()
            self._drain()
        statuses = [answer.result() for answer in self._statuses]
        self._emit({"type": "end", "routeChanges": [status.get("routeChanges") for status in statuses],
                    "warnings": warnings(statuses, self._plan["settings"]["mode"]), "machineBound": strain.evidence()})

    def _timeline(self, duration: float) -> Iterator[tuple[float, Callable[[], None]]]:
        for event in self._plan["events"]:
            if event["atSeconds"] < duration:
                yield event["atSeconds"], functools.partial(self._apply, event)
        interval = self._plan["intervalSeconds"]
        for edge in range(math.ceil(duration / interval - 1e-9)):
            yield edge * interval, self._count
        # Between the round times, at which events tend to be.
        for tick in range(int(duration / TICK_SECONDS)):
            yield (tick + 0.3) * TICK_SECONDS, self._collect
        yield duration, lambda: None

    def _apply(self, event: Json) -> None:
        network = self._lab.network
        match event["type"]:
            case "cable":
                network.set_cable_up(event["cable"], event["up"])
            case "switch":
                network.set_switch_up(event["switch"], event["up"])
            case "link":
                network.change_link(event["link"], event.get("bitsPerSecond"), event.get("delaySeconds"),
                                    event.get("lossRatio"))
            case "membership":
                self._measurement.set_member(event["host"], event["group"], event["joins"])

    def _collect(self) -> None:
        self._lab.check()
        self._emit({"type": "packets", "seconds": self._measurement.seconds, **self._measurement.collect()._asdict()})

    def _count(self) -> None:
        seconds = self._measurement.seconds
        link_bytes = [queue.sent_bytes for queue in self._lab.network.queues()]
        self._collect()
        self._emit({"type": "counters", "seconds": seconds, "linkBytes": link_bytes,
                    "linkPackets": self._measurement.link_packets, "tcpBytes": self._measurement.tcp_bytes})
        self._statuses.append(self._asker.submit(self._ask_status))

    def _ask_status(self) -> Json:
        try:
            return dict(self._lab.status())
        except FAILURES:
            return {}

    def _drain(self) -> None:
        deadline = self._measurement.seconds + _LONGEST_DRAIN_SECONDS
        while not self._measurement.is_drained() and self._measurement.seconds < deadline:
            self._measurement.sleep_until(self._measurement.seconds + TICK_SECONDS)
            self._collect()
