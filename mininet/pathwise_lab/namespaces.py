"""Private namespaces: the reason why the lab touches nothing machine-wide and leaves nothing behind."""
import contextlib
import os
import resource
import signal
import socket
import sys
from pathlib import Path
from typing import Iterator

from .system import LabError, checked, libc, run

# The lab's files live in a file system that vanishes with it. This mount point exists on every Linux.
SCRATCH = Path("/dev/shm")

_CLONE_NEWNS = 0x20000
_CLONE_NEWPID = 0x20000000
_CLONE_NEWNET = 0x40000000
_PR_SET_PDEATHSIG = 1


class NetworkNamespace:
    """A handle on the network namespace of a process, or of the calling thread."""

    def __init__(self, pid: int = 0) -> None:
        self._file = open(f"/proc/{pid or 'thread-self'}/ns/net", "rb", buffering=0)

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        """Moves the calling thread inside for a while. Sockets and processes made there stay there."""
        with contextlib.closing(NetworkNamespace()) as origin:
            checked(libc.setns(self._file.fileno(), _CLONE_NEWNET))
            try:
                yield
            finally:
                checked(libc.setns(origin._file.fileno(), _CLONE_NEWNET))

    def socket(self, family: int = socket.AF_INET, kind: int = socket.SOCK_DGRAM) -> socket.socket:
        with self.entered():
            return socket.socket(family, kind)

    def sysctl(self, name: str, value: int) -> None:
        """Sets a value under /proc/sys/net, which each namespace has to itself."""
        with self.entered():
            Path("/proc/sys/net", name).write_text(str(value))

    def close(self) -> None:
        self._file.close()


def isolate() -> NetworkNamespace:
    """Continues in a child that is process 1 of new namespaces, and returns the network that it came from.

    The caller's process only waits, and exits with the child's status. When it or its parent dies, however abruptly,
    the kernel ends everything inside. Call this before starting any thread.
    """
    outside = NetworkNamespace()
    _die_with_parent()
    try:
        checked(libc.unshare(_CLONE_NEWPID))
    except PermissionError:
        raise LabError("the lab needs root, and in a container --privileged: run it with sudo") from None
    sys.stdout.flush()
    child = os.fork()
    if child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os._exit(status if status >= 0 else 128 - status)
    _die_with_parent()
    checked(libc.unshare(_CLONE_NEWNS | _CLONE_NEWNET))
    run("mount", "--no-mtab", "--make-rprivate", "/")
    run("mount", "--no-mtab", "-t", "proc", "proc", "/proc")
    run("mount", "--no-mtab", "-t", "tmpfs", "-o", "mode=700", "pathwise", str(SCRATCH))
    run("ip", "link", "set", "lo", "up")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    return outside


def _die_with_parent() -> None:
    checked(libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL))
