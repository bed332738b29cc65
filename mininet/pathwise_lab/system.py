"""Running programs, waiting for them, and the Linux calls that Python lacks."""
import contextlib
import ctypes
import http.client
import mmap
import os
import signal
import subprocess
import sys
import time
import traceback
from pathlib import Path
from typing import Callable, Optional, Protocol

ROOT = Path(__file__).resolve().parents[2]

# A packet this far behind its time was held up by the machine.
LATE_SECONDS = 0.005

libc = ctypes.CDLL(None, use_errno=True)


class LabError(Exception):
    """A failure whose message is meant for the user."""


# What can go wrong without a fault in the lab itself.
FAILURES = (LabError, OSError, http.client.HTTPException)


class Closeable(Protocol):
    def close(self) -> None: ...


def close_all(*owned: Closeable) -> None:
    for one in owned:
        one.close()


def checked(result: int) -> int:
    """Raises the error that a C library call reported."""
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code))
    return result


def run(*command: str, stdin: str = "") -> str:
    """Runs a program to its end and returns its output. Ctrl-C does not reach it."""
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, start_new_session=True)
    if done.returncode != 0:
        raise LabError(f"{' '.join(command[:6])} failed: {done.stderr.strip()}")
    return done.stdout


def wait_until(condition: Callable[[], object], seconds: float, failure: Callable[[], str]) -> None:
    """Polls quickly at first, then ten times a second."""
    start = time.monotonic()
    while not condition():
        waited = time.monotonic() - start
        if waited > seconds:
            raise LabError(f"{failure()} after {seconds:g} s")
        time.sleep(min(0.1, 0.002 + waited / 4))


def prioritise(pid: int) -> None:
    """Lets a thread of the data plane run ahead of the controller, as it would on hardware of its own."""
    # Containers often refuse this. The lab still works there, and reports the waiting that results.
    with contextlib.suppress(PermissionError):
        os.sched_setscheduler(pid, os.SCHED_FIFO | os.SCHED_RESET_ON_FORK, os.sched_param(1))


def shared_floats(count: int) -> "ctypes.Array[ctypes.c_double]":
    """Zeros that workers started later see change, and can change."""
    return (ctypes.c_double * count).from_buffer(mmap.mmap(-1, 8 * count + 1))


class Worker:
    """A function in a forked process, for work whose timing must not wait for the interpreter's lock."""

    def __init__(self, work: Callable[[], None]) -> None:
        self.status: Optional[int] = None
        self.pid = os.fork()
        if self.pid == 0:
            try:
                signal.signal(signal.SIGINT, signal.SIG_IGN)
                prioritise(0)
                work()
                os._exit(0)
            except BaseException:
                traceback.print_exc(file=sys.stderr)
                os._exit(1)

    def check(self) -> None:
        """Raises if the function failed."""
        if self.status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self.status = status if pid else None
        if self.status:
            raise LabError("one of the lab's own processes failed")

    def stop(self) -> None:
        if self.status is None:
            os.kill(self.pid, signal.SIGKILL)
            os.waitpid(self.pid, 0)
            self.status = 0
