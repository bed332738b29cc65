"""Sends UDP from every host, and times its arrival with the kernel's own timestamps."""
import contextlib
import fcntl
import os
import random
import socket
import struct
import time
from typing import Iterator, NamedTuple, Sequence

from .namespaces import NetworkNamespace
from .switch import SO_RCVBUFFORCE
from .system import LATE_SECONDS, Worker, close_all, shared_floats
from .topology import host_ip
from .traffic import Traffic

# The end of each payload: when it was sent, its flow, its number, and a mark that is new for each run. At the end,
# it is found whatever headers a switch has pushed.
TRAILER = struct.Struct("!dIII")

_PORT = 9000
_SO_TIMESTAMPNS = 35
_TIMESPEC = struct.Struct("ll")
_SENT = struct.Struct("dI")
_MULTICAST_TTL = 64


class Delivery(NamedTuple):
    packet: int
    flow: int
    host: int
    delay_seconds: float


class Datagrams:
    """One run's UDP traffic. Packets are numbered from 0 in the order of sending."""

    def __init__(self, hosts: Sequence[NetworkNamespace], traffic: Traffic) -> None:
        self.mark = random.SystemRandom().randrange(1, 1 << 31)
        self.scale = shared_floats(1)
        """Multiplies the rates of the unicast flows, from now on."""
        self.scale[0] = 1
        self._traffic = traffic
        self._late_packets = shared_floats(1)
        self._sockets = [self._open(host) for host in hosts]
        self._log, self._log_writer = os.pipe2(os.O_CLOEXEC)
        fcntl.fcntl(self._log, fcntl.F_SETPIPE_SZ, 1 << 20)
        os.set_blocking(self._log, False)

    def start(self, seed: int, epoch: float) -> None:
        """Sends with time 0 at this reading of time.time(), which is the clock of the kernel's timestamps."""
        self._epoch = epoch
        self._sender = Worker(lambda: self._send(seed))

    def stop_sending(self) -> None:
        self._sender.check()
        self._sender.stop()

    def set_member(self, host: int, group: str, joins: bool) -> None:
        """The host's kernel speaks IGMP for it."""
        option = socket.IP_ADD_MEMBERSHIP if joins else socket.IP_DROP_MEMBERSHIP
        self._sockets[host].setsockopt(socket.IPPROTO_IP, option,
                                       socket.inet_aton(group) + socket.inet_aton(host_ip(host)))

    def sent(self) -> list[tuple[float, int]]:
        """The time and flow of each packet since the last call. It includes all that deliveries() has returned."""
        self._sender.check()
        try:
            return [(seconds, flow) for seconds, flow in _SENT.iter_unpack(os.read(self._log, _SENT.size << 17))]
        except BlockingIOError:
            return []

    def deliveries(self) -> Iterator[Delivery]:
        for host, receiver in enumerate(self._sockets):
            with contextlib.suppress(BlockingIOError):
                while True:
                    payload, stamps, _, _ = receiver.recvmsg(2048, 64)
                    sent_seconds, flow, packet, mark = TRAILER.unpack(payload[-TRAILER.size:].rjust(TRAILER.size))
                    if mark == self.mark:
                        seconds, nanoseconds = _TIMESPEC.unpack(stamps[0][2])
                        yield Delivery(packet, flow, host, seconds - self._epoch + nanoseconds / 1e9 - sent_seconds)

    @property
    def late_packets(self) -> int:
        return int(self._late_packets[0])

    def close(self) -> None:
        self._sender.stop()
        close_all(*self._sockets)
        os.close(self._log)
        os.close(self._log_writer)

    @staticmethod
    def _open(host: NetworkNamespace) -> socket.socket:
        udp = host.socket()
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        udp.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 1 << 25)
        udp.setsockopt(socket.SOL_SOCKET, _SO_TIMESTAMPNS, 1)
        udp.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, _MULTICAST_TTL)
        udp.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_LOOP, 0)
        udp.bind(("", _PORT))
        udp.setblocking(False)
        return udp

    def _send(self, seed: int) -> None:
        traffic = self._traffic
        routes = [(self._sockets[flow.source].sendto, (flow.address, _PORT)) for flow in traffic.flows]
        payload = bytearray(traffic.payload_bytes)
        packet = 0
        for due, flow in traffic.departures(seed, lambda: float(self.scale[0])):
            time.sleep(max(0.0, self._epoch + due - time.time()))
            if flow is None:
                continue
            now = max(due, time.time() - self._epoch)
            self._late_packets[0] += now - due > LATE_SECONDS
            TRAILER.pack_into(payload, len(payload) - TRAILER.size, now, flow, packet, self.mark)
            os.write(self._log_writer, _SENT.pack(now, flow))
            packet += 1
            send, address = routes[flow]
            # A host whose switch has failed cannot send. Its packets count as lost.
            with contextlib.suppress(OSError):
                send(payload, address)
