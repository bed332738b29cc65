"""Propagation delay and random loss on kernels without netem: a process that carries frames between tap devices."""
import collections
import contextlib
import fcntl
import heapq
import os
import random
import select
import struct
import time
from typing import Optional

from mininet.link import Link as MininetLink

from .namespaces import NetworkNamespace
from .switch import PrivateSwitch
from .system import LATE_SECONDS, Worker, shared_floats

_TUNSETIFF = 0x400454CA
_TAP_WITHOUT_PREFIX = 0x1002


def _open_tap(namespace: NetworkNamespace, name: str) -> int:
    with namespace.entered():
        tap = os.open("/dev/net/tun", os.O_RDWR | os.O_NONBLOCK)
    fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _TAP_WITHOUT_PREFIX))
    return tap


class RelayedCable(MininetLink):
    """A Mininet link whose ends are taps, and carry nothing until a Relay joins them."""

    def makeIntfPair(self, name1: str, name2: str, _mac1: object, _mac2: object, node1: PrivateSwitch,
                     node2: PrivateSwitch, **_options: object) -> None:
        self.taps = (_open_tap(node1.namespace, name1), _open_tap(node2.namespace, name2))


class Relay:
    """Carries every relayed link. Its settings are in shared memory, so they change without disturbing it."""

    def __init__(self, link_count: int) -> None:
        self.delay_seconds = shared_floats(link_count)
        self.loss_ratio = shared_floats(link_count)
        self._seed = shared_floats(1)
        self._late_frames = shared_floats(1)
        self._taps: dict[int, int] = {}
        self._worker: Optional[Worker] = None

    def add(self, cable: int, ends: RelayedCable) -> None:
        self._taps[2 * cable], self._taps[2 * cable + 1] = ends.taps

    def start(self) -> None:
        if self._taps:
            self._worker = Worker(self._carry)

    def seed(self, seed: int) -> None:
        self._seed[0] = seed % (1 << 53)

    @property
    def late_frames(self) -> int:
        return int(self._late_frames[0])

    def check(self) -> None:
        if self._worker:
            self._worker.check()

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        for tap in self._taps.values():
            os.close(tap)

    def _carry(self) -> None:
        link_of = {tap: link for link, tap in self._taps.items()}
        # select() times out to the microsecond, unlike epoll, but takes only low descriptors. Input is unused here.
        readable = select.epoll()
        os.dup2(readable.fileno(), 0)
        for tap in link_of:
            readable.register(tap, select.EPOLLIN)
        in_flight: list[tuple[float, int, bytes]] = []
        last_due: dict[int, float] = collections.defaultdict(float)
        chance, seed = random.Random(0), 0.0
        while True:
            select.select([0], [], [], max(0.0, in_flight[0][0] - time.monotonic()) if in_flight else None)
            if seed != self._seed[0]:
                seed = self._seed[0]
                chance.seed(seed)
            now = time.monotonic()
            for tap, _ in readable.poll(0):
                link = link_of[tap]
                try:
                    frame = os.read(tap, 65536)
                except BlockingIOError:
                    continue
                if chance.random() >= self.loss_ratio[link]:
                    # A cable keeps frames in order, even as its delay shrinks.
                    last_due[link] = max(now + self.delay_seconds[link], last_due[link] + 1e-6)
                    heapq.heappush(in_flight, (last_due[link], link, frame))
            while in_flight and in_flight[0][0] <= now:
                due, link, frame = heapq.heappop(in_flight)
                self._late_frames[0] += now - due > LATE_SECONDS
                # A tap that is down refuses the frame, as a cut cable would.
                with contextlib.suppress(OSError):
                    os.write(self._taps[link ^ 1], frame)
