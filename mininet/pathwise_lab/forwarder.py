"""Carries TCP connections between network namespaces, with no interface, route or firewall rule on the machine."""
import contextlib
import socket
import threading

from .namespaces import NetworkNamespace


class Forwarder:
    """Listens on loopback in one namespace, and connects each caller to an address in another."""

    def __init__(self, near: NetworkNamespace, port: int, far: NetworkNamespace, target: tuple[str, int]) -> None:
        """Port 0 takes any free port."""
        self._far = far
        self._target = target
        with near.entered():
            self._listener = socket.create_server(("127.0.0.1", port), backlog=512)
        self.port: int = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, name=f"forward-{self.port}", daemon=True).start()

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, caller: socket.socket) -> None:
        # If the target refuses, closing the connection is how the caller learns of it.
        with caller, contextlib.suppress(OSError):
            with self._far.entered():
                callee = socket.create_connection(self._target, timeout=10)
            with callee:
                callee.settimeout(None)
                answers = threading.Thread(target=_copy, args=(callee, caller), daemon=True)
                answers.start()
                _copy(caller, callee)
                answers.join()


def _copy(source: socket.socket, sink: socket.socket) -> None:
    with contextlib.suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            sink.sendall(data)
    with contextlib.suppress(OSError):
        sink.shutdown(socket.SHUT_WR)
