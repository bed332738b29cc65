"""Which hosts reach which, by each protocol. All pairs are tried at once, as an application would: with retries."""
import contextlib
import select
import socket
import struct
import time
from typing import Callable, Iterable, Optional

from .network import Network
from .topology import host_ip

Pair = tuple[int, int]

_PORT = 9001
_ECHO_REPLY = 0
# A few hundred small packets a second fit through any of the lab's links.
_SPACING_SECONDS = 0.001
_RETRY_SECONDS = 0.3


def unreachable(network: Network, protocol: str, pairs: Optional[Iterable[Pair]] = None,
                seconds: float = 10) -> set[Pair]:
    """The pairs of hosts, by default of all, that "icmp", "udp" or "tcp" did not get between in the time given."""
    hosts = range(len(network.hosts))
    missing = {(one, other) for one in hosts for other in hosts if one != other} if pairs is None else set(pairs)
    with contextlib.ExitStack() as sockets:
        trial = {"icmp": _Icmp, "udp": _Udp, "tcp": _Tcp}[protocol](network, sockets)
        deadline = time.monotonic() + seconds
        while missing and time.monotonic() < deadline:
            for pair in sorted(missing, key=lambda pair: (pair[1] - pair[0], pair[0])):
                # A host whose link is down cannot send.
                with contextlib.suppress(OSError):
                    trial.send(*pair)
                time.sleep(_SPACING_SECONDS)
                missing -= trial.succeeded()
            retry_at = time.monotonic() + _RETRY_SECONDS
            while missing and time.monotonic() < retry_at:
                time.sleep(0.005)
                missing -= trial.succeeded()
    return missing


class _Trial:
    def __init__(self, network: Network, sockets: contextlib.ExitStack) -> None:
        self._network = network
        self._sockets = sockets
        self._host_at = {host_ip(host): host for host in range(len(network.hosts))}
        self._ready = sockets.enter_context(select.epoll())
        self._readers: dict[int, Callable[[], Optional[Pair]]] = {}
        self._own = [self._open(host) for host in range(len(network.hosts))]

    def send(self, source: int, destination: int) -> None:
        raise NotImplementedError

    def succeeded(self) -> set[Pair]:
        pairs = set()
        while events := self._ready.poll(0):
            pairs |= {self._readers[descriptor]() for descriptor, _ in events}
        return {pair for pair in pairs if pair}

    def _open(self, host: int) -> socket.socket:
        raise NotImplementedError

    def _socket(self, host: int, kind: int, protocol: int = 0) -> socket.socket:
        with self._network.hosts[host].entered():
            return self._sockets.enter_context(socket.socket(socket.AF_INET, kind, protocol))

    def _watch(self, watched: socket.socket, reader: Callable[[], Optional[Pair]]) -> None:
        self._readers[watched.fileno()] = reader
        self._ready.register(watched, select.EPOLLIN)


class _Icmp(_Trial):
    """An echo request, and its reply."""

    def send(self, source: int, destination: int) -> None:
        self._own[source].sendto(struct.pack("!BBHHH", 8, 0, 0xF7FF, 0, 0), (host_ip(destination), 0))

    def _open(self, host: int) -> socket.socket:
        raw = self._socket(host, socket.SOCK_RAW, socket.IPPROTO_ICMP)

        def read() -> Optional[Pair]:
            packet, (sender, _) = raw.recvfrom(2048)
            return (host, self._host_at[sender]) if packet[20] == _ECHO_REPLY else None

        self._watch(raw, read)
        return raw


class _Udp(_Trial):
    """One datagram."""

    def send(self, source: int, destination: int) -> None:
        self._own[source].sendto(b"hello", (host_ip(destination), _PORT))

    def _open(self, host: int) -> socket.socket:
        udp = self._socket(host, socket.SOCK_DGRAM)
        udp.bind(("", _PORT))
        self._watch(udp, lambda: (self._host_at[udp.recvfrom(2048)[1][0]], host))
        return udp


class _Tcp(_Trial):
    """A whole handshake."""

    def send(self, source: int, destination: int) -> None:
        caller = self._socket(source, socket.SOCK_STREAM | socket.SOCK_NONBLOCK)
        caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        caller.connect_ex((host_ip(destination), self._own[destination].getsockname()[1]))

    def _open(self, host: int) -> socket.socket:
        listener = self._socket(host, socket.SOCK_STREAM)
        listener.listen(1024)

        def read() -> Pair:
            connection, (caller, _) = listener.accept()
            # A reset is one packet, where an orderly close is four and lingers.
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            connection.close()
            return self._host_at[caller], host

        self._watch(listener, read)
        return listener
