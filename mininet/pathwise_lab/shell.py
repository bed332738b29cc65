"""`lab shell`: Mininet's prompt on a ready network, with commands for the app and the traffic."""
import argparse
import contextlib
import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Optional, Sequence

from mininet.cli import CLI
from mininet.log import setLogLevel

from .lab import Lab
from .live import MOST_LOAD, LiveTraffic
from .namespaces import isolate
from .plans import started_lab
from .system import FAILURES, LabError

_SAMPLE_SECONDS = 2
_IPERF_SECONDS = 5
_HINT = "Try: pingall, iperf h0 h1, mode td, load 0.75, status, link s0 s1 down, help. Ctrl-D ends the lab."


def main(options: argparse.Namespace) -> int:
    # The launcher has the command line ignore Ctrl-C, which belongs to the prompt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    plan = json.loads(options.plan.read_text())
    options.plan.unlink()
    outside = isolate()
    with started_lab(plan, outside, lambda step: print(step, file=sys.stderr)) as lab, contextlib.ExitStack() as stack:
        lab.network.fill_arp_caches()
        if plan["settings"]:
            lab.configure(plan["settings"])
        traffic = stack.enter_context(contextlib.closing(LiveTraffic(lab, plan["live"]))) if "live" in plan else None
        invitation = lab.controller.invitation(outside)
        print(f"{invitation}\n{_HINT}", flush=True)
        setLogLevel("output")
        Shell(lab, traffic, invitation)
    return 0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("plan", type=Path, help="a file, which is deleted once read")


class Shell(CLI):
    """Runs until the user leaves."""

    # Otherwise Mininet keeps a history file, which under sudo would belong to root.
    readlineInited = True

    def __init__(self, lab: Lab, traffic: Optional[LiveTraffic], invitation: str) -> None:
        self._lab = lab
        self._traffic = traffic
        self._invitation = invitation
        super().__init__(lab.network.mininet)

    def onecmd(self, line: str) -> Any:
        try:
            return super().onecmd(line)
        except FAILURES as failure:
            print(failure, file=sys.stderr)
            return None
        finally:
            sys.stdout.flush()

    def do_mode(self, line: str) -> None:
        """Show or change the routing mode.
           Usage: mode [NAME]"""
        if line:
            self._lab.controller.app("PUT", "settings", {"mode": line})
        print(f"The mode is {self._lab.status()['mode']}. There are: {', '.join(self._modes())}")

    def complete_mode(self, text: str, line: str, *_: int) -> list[str]:
        # Readline starts a new word at each hyphen.
        typed = line.partition(" ")[2].lstrip()
        return [mode[len(typed) - len(text):] for mode in self._modes() if mode.startswith(typed)]

    def do_set(self, line: str) -> None:
        """List the app's parameters, or change one.
           Usage: set [NAME VALUE]"""
        match line.replace("=", " ").split():
            case []:
                for name, value in self._lab.controller.app("GET", "settings").items():
                    print(name, value)
            case [name, value]:
                print(name, self._lab.controller.app("PUT", "settings", {name: value}).get(name, value))
            case _:
                raise LabError("usage: set [NAME VALUE]")

    def do_load(self, line: str) -> None:
        """Show or change the background traffic, as a share of the most that any routing could carry.
           Usage: load [0.75]"""
        if not self._traffic:
            raise LabError("no traffic crosses a link of this network, so there is no load to set")
        if line:
            self._traffic.load = _share(line)
        print(f"The load is {self._traffic.load:g}")

    def do_status(self, _line: str) -> None:
        """Show what the app knows, and two seconds of the background traffic's loss and delay.
           Usage: status"""
        status = self._lab.status()
        print("{mode}: {switches} switches, {links} directed links, {hosts} hosts, {rules} rules".format(**status))
        for warning in status["warnings"]:
            print("Warning:", warning)
        if self._traffic and self._traffic.load:
            before = self._traffic.totals
            time.sleep(_SAMPLE_SECONDS)
            sent, delivered, delay_seconds = (now - then for now, then in zip(self._traffic.totals, before))
            delay = f", after {1000 * delay_seconds / delivered:.1f} ms on average" if delivered else ""
            print(f"Load {self._traffic.load:g}: {sent} packets left and {delivered} arrived{delay}")

    def do_page(self, _line: str) -> None:
        """Show the live page's address.
           Usage: page"""
        print(self._invitation)

    def do_switch(self, line: str) -> None:
        """Fail or repair a switch.
           Usage: switch NAME stop|start"""
        match line.split():
            case [name, "stop" | "start" as change] if name in self.mn and self.mn[name] in self.mn.switches:
                self._lab.network.set_switch_up(self.mn[name].number, change == "start")
            case _:
                raise LabError("usage: switch NAME stop|start")

    def do_iperf(self, line: str) -> None:
        """Measure TCP goodput, by default from the first host to the last.
           Usage: iperf [FROM TO]"""
        self._iperf(line.split(), [], [])

    def do_iperfudp(self, line: str) -> None:
        """Send UDP at a rate, and show what arrived.
           Usage: iperfudp [RATE [FROM TO]]"""
        rate, *names = line.split() or ["500K"]
        self._iperf(names, ["-u"], ["-u", "-b", rate])

    def _iperf(self, names: Sequence[str], server_options: Sequence[str], client_options: Sequence[str]) -> None:
        """Mininet's own version ends every iperf by name, and ends the prompt if the hosts are cut off."""
        hosts = {host.name: host for host in self.mn.hosts}
        if not hosts or len(names) not in (0, 2) or not set(names) <= set(hosts):
            raise LabError("name two hosts, such as h0 h1, or none")
        client, server = [hosts[name] for name in names] or [self.mn.hosts[0], self.mn.hosts[-1]]
        print(f"Sending from {client} to {server} for {_IPERF_SECONDS} s", flush=True)
        with contextlib.ExitStack() as stack:
            def start(host: Any, *arguments: str) -> "subprocess.Popen[str]":
                process: subprocess.Popen[str] = stack.enter_context(host.popen(
                    ["iperf", "-p", "5099", *arguments], stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT, text=True))
                stack.callback(process.kill)
                return process

            receiver = start(server, "-s", "-P", "1", *server_options)
            assert receiver.stdout
            # It prints its banner once it listens.
            receiver.stdout.readline()
            sender = start(client, "-c", server.IP(), "-t", str(_IPERF_SECONDS), *client_options)
            try:
                complaint = sender.communicate(timeout=6 * _IPERF_SECONDS)[0]
                if sender.returncode:
                    raise LabError(complaint.strip())
                receiver.wait(_IPERF_SECONDS)
            except subprocess.TimeoutExpired:
                raise LabError(f"{client} does not reach {server}") from None
            print(*(row for row in receiver.stdout if "Interval" in row or "/sec" in row), sep="", end="")

    def _modes(self) -> list[str]:
        return [mode["name"] for mode in self._lab.controller.app("GET", "parameters")["modes"]]


def _share(text: str) -> float:
    with contextlib.suppress(ValueError):
        share = float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
        if 0 <= share <= MOST_LOAD:
            return share
    raise LabError(f"the load must be a number from 0 to {MOST_LOAD}, such as 0.75, not '{text}'")
