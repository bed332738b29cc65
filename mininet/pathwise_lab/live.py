"""Traffic without end, at a load that the page's slider or the shell can change."""
import contextlib
import dataclasses
import math
import threading

from .lab import Lab
from .measurement import TICK_SECONDS, Measurement
from .system import FAILURES
from .topology import Json
from .traffic import Phase, Traffic

MOST_LOAD = 2

_TICKS_PER_REPORT = 3


class LiveTraffic:
    """Loads are shares of the ceiling."""

    def __init__(self, lab: Lab, plan: Json) -> None:
        self._lab = lab
        planned = Traffic.from_json(plan["traffic"])
        full_load = Phase(0, math.inf, planned.phases[0].bits_per_second, plan["ceiling"], plan["ceiling"])
        traffic = dataclasses.replace(planned, phases=[full_load], steady=None)
        self._measurement = Measurement(lab.network, traffic, seed=1, scale=plan["load"], counts_hops=False)
        self._totals = (0, 0, 0.0)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="live-traffic", daemon=True)
        self._thread.start()

    @property
    def load(self) -> float:
        return float(self._measurement.scale[0])

    @load.setter
    def load(self, share: float) -> None:
        self._measurement.scale[0] = share

    @property
    def totals(self) -> tuple[int, int, float]:
        """Packets sent, packets delivered, and the sum of their delays in seconds."""
        return self._totals

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self._measurement.close()

    def _serve(self) -> None:
        tick = 0
        while not self._closed.wait(TICK_SECONDS):
            batch = self._measurement.collect()
            sent, delivered, delay_seconds = self._totals
            self._totals = (sent + len(batch.sent), delivered + len(batch.delivered),
                            delay_seconds + sum(delay for _, _, delay, _ in batch.delivered))
            tick += 1
            if tick % _TICKS_PER_REPORT == 0:
                self._report()

    def _report(self) -> None:
        # Traffic goes on while the controller is away.
        with contextlib.suppress(*FAILURES):
            requested = self._lab.controller.app("POST", "load/report", {"load": self.load})["requested"]
            if requested is not None:
                self.load = requested
