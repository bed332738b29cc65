"""Watches a run's packets arrive on an interface, to learn the way that each really took."""
import ctypes
import errno
import socket
import struct
from typing import Any, Iterator

from .datagrams import TRAILER
from .namespaces import NetworkNamespace
from .switch import SO_RCVBUFFORCE

_ETH_P_ALL = 3
_SO_ATTACH_FILTER = 26
_SOL_PACKET = 263
_PACKET_IGNORE_OUTGOING = 23


def _ends_with(mark: int) -> bytes:
    """A classic BPF program that accepts the frames whose last four bytes are the mark."""
    instructions = [
        (0x80, 0, 0, 0),  # A = length
        (0x14, 0, 0, 4),  # A -= 4
        (0x07, 0, 0, 0),  # X = A
        (0x40, 0, 0, 0),  # A = frame[X:X + 4]
        (0x15, 0, 1, mark),  # if A == mark
        (0x06, 0, 0, 0xFFFF),  # accept
        (0x06, 0, 0, 0),  # else ignore
    ]
    return b"".join(struct.pack("HBBI", *instruction) for instruction in instructions)


class Tap:
    """Frames wait in the kernel until they are read, so watching wakes no process."""

    def __init__(self, namespace: NetworkNamespace, interface: str, mark: int) -> None:
        self._socket = namespace.socket(socket.AF_PACKET, socket.SOCK_RAW)
        program = _ends_with(mark)
        memory = ctypes.create_string_buffer(program)
        self._socket.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER,
                                struct.pack("HP", len(program) // 8, ctypes.addressof(memory)))
        self._socket.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 1 << 25)
        self._socket.setsockopt(_SOL_PACKET, _PACKET_IGNORE_OUTGOING, 1)
        self._socket.bind((interface, _ETH_P_ALL))
        self._socket.setblocking(False)
        self._frame = bytearray(2048)

    def arrivals(self) -> Iterator[tuple[Any, ...]]:
        """The time of sending, flow and number of each packet since the last call."""
        while True:
            try:
                length = self._socket.recv_into(self._frame)
            except BlockingIOError:
                return
            except OSError as failure:
                # Reported once each time the interface goes down; the socket carries on when it is back.
                if failure.errno != errno.ENETDOWN:
                    raise
            else:
                yield TRAILER.unpack_from(self._frame, length - TRAILER.size)[:3]

    def close(self) -> None:
        self._socket.close()
