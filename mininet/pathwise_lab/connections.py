"""Real TCP connections that send as much as they may."""
import contextlib
import socket
import struct
from typing import Optional, Sequence

from .namespaces import NetworkNamespace
from .switch import SO_RCVBUFFORCE
from .system import close_all
from .traffic import Traffic

_SO_MAX_PACING_RATE = 47
_TCP_CONGESTION = 13
_UNLIMITED = 0xFFFFFFFF
_PAYLOAD_SHARE = 1448 / 1514
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Connections:
    """The kernels do the sending. Calling serve() ten times a second keeps their buffers full and empty."""

    def __init__(self, hosts: Sequence[NetworkNamespace], traffic: Traffic) -> None:
        self.received_bytes = 0
        self._hosts = hosts
        self._traffic = traffic
        self._flows = [number for number, flow in enumerate(traffic.flows) if flow.connections]
        destinations = {traffic.flows[number].destination for number in self._flows}
        self._listeners = {host: self._listen(hosts[host]) for host in destinations if host is not None}
        self._senders: dict[int, list[socket.socket]] = {}
        self._receivers: list[socket.socket] = []
        self._buffer = bytearray(1 << 18)

    def serve(self, seconds: float, scale: float) -> None:
        """Brings the connections in line with the plan for this time, and moves their data."""
        for number in self._flows:
            limit = self._bytes_per_second(number, seconds, scale)
            if limit is None:
                close_all(*self._senders.pop(number, []))
                continue
            if number not in self._senders:
                self._senders[number] = [self._connect(number) for _ in range(self._traffic.flows[number].connections)]
            for sender in self._senders[number]:
                sender.setsockopt(socket.SOL_SOCKET, _SO_MAX_PACING_RATE, struct.pack("I", limit))
                # The buffer is full, or the connection has yet to open or has timed out: all show in the goodput.
                with contextlib.suppress(OSError):
                    while sender.send(self._buffer) == len(self._buffer):
                        pass
        self._receive()

    def close(self) -> None:
        close_all(*(sender for senders in self._senders.values() for sender in senders), *self._receivers,
                  *self._listeners.values())
        self._flows, self._senders, self._receivers, self._listeners = [], {}, [], {}

    def _bytes_per_second(self, number: int, seconds: float, scale: float) -> Optional[int]:
        """The ceiling on each of a flow's connections, or None while the flow is off."""
        phase = self._traffic.phase_at(seconds)
        rate = phase.bits_per_second.get(number)
        if not rate:
            return None if rate is None else _UNLIMITED
        share = rate * phase.factor_at(seconds) * scale * _PAYLOAD_SHARE / self._traffic.flows[number].connections
        return min(int(share / 8), _UNLIMITED) if share >= 8 else None

    @staticmethod
    def _open(host: NetworkNamespace) -> socket.socket:
        # Each run starts afresh, and with Linux's usual algorithm whatever this machine prefers.
        host.sysctl("ipv4/tcp_no_metrics_save", 1)
        tcp = host.socket(kind=socket.SOCK_STREAM)
        tcp.setsockopt(socket.IPPROTO_TCP, _TCP_CONGESTION, b"cubic")
        tcp.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        tcp.setblocking(False)
        return tcp

    def _listen(self, host: NetworkNamespace) -> socket.socket:
        listener = self._open(host)
        listener.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 1 << 22)
        listener.listen(4096)
        return listener

    def _connect(self, number: int) -> socket.socket:
        flow = self._traffic.flows[number]
        assert flow.destination is not None
        sender = self._open(self._hosts[flow.source])
        sender.connect_ex((flow.address, self._listeners[flow.destination].getsockname()[1]))
        return sender

    def _receive(self) -> None:
        for listener in self._listeners.values():
            with contextlib.suppress(BlockingIOError):
                while True:
                    self._receivers.append(listener.accept()[0])
        for receiver in list(self._receivers):
            try:
                while count := receiver.recv_into(self._buffer, 0, socket.MSG_DONTWAIT):
                    self.received_bytes += count
            except BlockingIOError:
                continue
            except ConnectionResetError:
                pass
            self._receivers.remove(receiver)
            receiver.close()
