"""`lab serve`: the lab as tools/pathwise drives it, by one JSON document on each line in each direction.

The first line in is the network, and each later one asks for a run. The end of input stops the run in progress, which
still reports what it measured, and then the lab.
"""
import argparse
import contextlib
import json
import select
import signal
import sys
from pathlib import Path
from typing import Callable

from .controller import EmbeddedController, ExternalController
from .experiment import Experiment
from .lab import Lab
from .namespaces import NetworkNamespace, isolate
from .oracle import fixed_routes
from .system import LabError
from .topology import Json, Topology

FORMAT = 1


def build_lab(plan: Json, outside: NetworkNamespace, report: Callable[[str], None]) -> Lab:
    if plan["format"] != FORMAT:
        raise LabError(f"the lab reads plans of format {FORMAT}, not {plan['format']}: rebuild Pathwise")
    topology = Topology.from_json(plan["topology"])
    report(f"Starting {topology.switches} switches")
    if external := plan.get("controller"):
        addresses = [(address["host"], address["port"]) for address in external["openflow"]]
        controller = ExternalController(outside, external["url"], external["credentials"], addresses)
        controller.wait_until_up()
        return Lab(topology, controller)
    return Lab(topology, EmbeddedController())


def main(_options: argparse.Namespace) -> int:
    # The caller gets Ctrl-C too, and answers it by closing the input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        _serve(json.loads(sys.stdin.readline()))
    except (LabError, OSError) as failure:
        _emit({"type": "error", "message": str(failure)})
        return 1
    return 0


def _serve(plan: Json) -> None:
    outside = isolate()
    lab = build_lab(plan, outside, _report)
    try:
        lab.network.fill_arp_caches()
        lab.start(report=_report)
        _emit({"type": "ready"})
        for line in sys.stdin:
            _run(lab, json.loads(line))
    except (LabError, OSError):
        lab.controller.save_logs(Path(plan["logs"]))
        raise


def _run(lab: Lab, plan: Json) -> None:
    lab.reset(plan["settings"])
    with fixed_routes(lab, plan["fixedRoutes"]) if "fixedRoutes" in plan else contextlib.nullcontext():
        Experiment(lab, plan, _emit).run(_input_has_ended)


def _input_has_ended() -> bool:
    return bool(select.select([sys.stdin], [], [], 0)[0])


def _report(step: str) -> None:
    _emit({"type": "progress", "message": step})


def _emit(message: Json) -> None:
    print(json.dumps(message, separators=(",", ":")), flush=True)
