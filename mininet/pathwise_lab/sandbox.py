"""`lab up`: a small network for trying a change by hand or from a script."""
import argparse
import os
import runpy
import subprocess
import sys
from pathlib import Path

from .lab import OAR, Lab
from .namespaces import isolate
from .topology import Topology


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cables", help='pairs of switch numbers, such as "0-1 1-2 2-0"')
    parser.add_argument("--mbps", type=float, default=1, help="each link's rate (default: 1)")
    parser.add_argument("--delay-ms", type=float, default=0, help="each link's propagation delay (default: 0)")
    parser.add_argument("--no-app", action="store_true", help="connect the switches, and install nothing")
    parser.add_argument("--no-wait", action="store_true", help="install the app, and do not wait until it is ready")
    parser.add_argument("--logs", type=Path, metavar="DIR", help="keep the controller's logs there")
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--python", metavar="FILE", help="run a script, in which `lab` is the running Lab")
    work.add_argument("--sh", metavar="COMMAND", help="run bash with $ONOS and $ONOS_AUTH set, and `on h0 COMMAND`")


def main(options: argparse.Namespace) -> int:
    topology = Topology.wired(options.cables, options.mbps * 1e6, options.delay_ms / 1e3)
    isolate()
    lab = Lab(topology)
    try:
        lab.start(None if options.no_app or options.no_wait else OAR, lambda step: print(step, file=sys.stderr))
        if options.no_wait:
            lab.controller.install(OAR)
        if options.python:
            runpy.run_path(options.python, {"lab": lab}, "__main__")
            return 0
        pids = {f"PID_{name}": str(node.pid) for name, node in lab.network.mininet.items()}
        script = 'on() { local pid=PID_$1; shift; mnexec -a "${!pid}" "$@"; }\n' + options.sh
        return subprocess.call(["bash", "-c", script], env={
            **os.environ, **pids, "ONOS": lab.controller.url, "ONOS_AUTH": lab.controller.credentials})
    finally:
        if options.logs:
            lab.controller.save_logs(options.logs)
