"""What each shaped port has sent, dropped and still holds, read from the kernel without starting a program."""
import socket
import struct
from typing import Iterator, NamedTuple

from .namespaces import NetworkNamespace

_RTM_GETQDISC = 38
_DUMP_REQUEST = 0x301
_NLMSG_DONE = 3
_TC_H_ROOT = 0xFFFFFFFF
_TCA_STATS = 3
_MESSAGE = struct.Struct("IHHII")
_TCMSG = struct.Struct("4xiIII")
_ATTRIBUTE = struct.Struct("HH")
_TC_STATS = struct.Struct("QII12xII")


class QueueState(NamedTuple):
    sent_bytes: int
    sent_packets: int
    dropped_packets: int
    backlog_packets: int
    backlog_bytes: int


class QueueReader:
    """Reads the queues of one network namespace."""

    def __init__(self, namespace: NetworkNamespace) -> None:
        self._socket = namespace.socket(socket.AF_NETLINK, socket.SOCK_RAW)

    def read(self) -> dict[int, QueueState]:
        """The root queue of each interface, by its index."""
        states = {}
        for message in self._dump():
            interface, _handle, parent, _info = _TCMSG.unpack_from(message)
            offset = _TCMSG.size
            while parent == _TC_H_ROOT and offset < len(message):
                length, kind = _ATTRIBUTE.unpack_from(message, offset)
                if kind == _TCA_STATS:
                    states[interface] = QueueState(*_TC_STATS.unpack_from(message, offset + _ATTRIBUTE.size))
                offset += (length + 3) & ~3
        return states

    def close(self) -> None:
        self._socket.close()

    def _dump(self) -> Iterator[bytes]:
        self._socket.send(_MESSAGE.pack(_MESSAGE.size + _TCMSG.size, _RTM_GETQDISC, _DUMP_REQUEST, 0, 0)
                          + bytes(_TCMSG.size))
        while True:
            reply = self._socket.recv(65536)
            offset = 0
            while offset < len(reply):
                length, kind = _MESSAGE.unpack_from(reply, offset)[:2]
                if kind <= _NLMSG_DONE:
                    return
                yield reply[offset + _MESSAGE.size:offset + length]
                offset += (length + 3) & ~3
