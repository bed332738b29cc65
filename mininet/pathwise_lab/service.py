"""`lab serve`: the lab as tools/pathwise drives it, by one JSON document on each line in each direction.

The first line in is the network, and each later one asks for a run, the page or live traffic. The end of input stops
the run in progress, which still reports what it measured, and then the lab.
"""
import argparse
import contextlib
import json
import select
import signal
import sys
from pathlib import Path

from .experiment import Experiment
from .lab import Lab
from .live import LiveTraffic
from .namespaces import isolate
from .oracle import fixed_routes
from .plans import started_lab
from .system import FAILURES, LabError
from .topology import Json


def main(_options: argparse.Namespace) -> int:
    # The caller gets Ctrl-C too, and answers it by closing the input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        if plan := sys.stdin.readline():
            _serve(json.loads(plan))
    except FAILURES as failure:
        _emit({"type": "error", "message": str(failure)})
        return 1
    return 0


def _serve(plan: Json) -> None:
    outside = isolate()
    with started_lab(plan, outside, _report, Path(plan["logs"])) as lab:
        lab.network.fill_arp_caches()
        _emit({"type": "ready"})
        for request in map(json.loads, sys.stdin):
            match request["type"]:
                case "run":
                    _run(lab, request)
                case "page":
                    _report(lab.controller.invitation(outside))
                    _emit({"type": "ready"})
                case "live":
                    _keep_sending(lab, request["live"])
                    _emit({"type": "ready"})


def _run(lab: Lab, plan: Json) -> None:
    lab.reset(plan["settings"])
    for group, bound_ms in plan["delayBoundsMs"].items():
        lab.controller.app("PUT", f"groups/{group}", {"delayBoundMs": bound_ms})
    with fixed_routes(lab, plan["fixedRoutes"]) if "fixedRoutes" in plan else contextlib.nullcontext():
        Experiment(lab, plan, _emit).run(_input_has_ended)
    for group in plan["delayBoundsMs"]:
        lab.controller.app("PUT", f"groups/{group}", {"delayBoundMs": None})


def _keep_sending(lab: Lab, plan: Json) -> None:
    with contextlib.closing(LiveTraffic(lab, plan)):
        while not _input_has_ended(wait_seconds=1):
            lab.check()


def _input_has_ended(wait_seconds: float = 0) -> bool:
    return bool(select.select([sys.stdin], [], [], wait_seconds)[0])


def _report(step: str) -> None:
    if _input_has_ended():
        raise LabError("stopped")
    _emit({"type": "progress", "message": step})


def _emit(message: Json) -> None:
    print(json.dumps(message, separators=(",", ":")), flush=True)
