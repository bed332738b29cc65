"""The figures of docs/telemetry.md. Run with --long -s, on a machine that does nothing else."""
import contextlib
import os
import signal
import statistics
import time
from dataclasses import replace
from pathlib import Path

import pytest
from faults import crashed, stalled
from measured import next_switches, readings
from mininet.link import TCIntf
from sending import send

from pathwise_lab.controller import CONFIGURATION
from pathwise_lab.system import wait_until
from pathwise_lab.topology import Link, Topology, device_id
from pathwise_lab.traffic import Flow, Traffic

RING = replace(Topology.of([Link(0, 1, 1e6, 0), Link(1, 2, 1e6, 0.005), Link(2, 3, 2e6, 0.02), Link(3, 0, 5e5, 0.1)]),
               adjustable=frozenset([1]))
pytestmark = [pytest.mark.network(RING), pytest.mark.long]


def each_link_at(load, seconds):
    return Traffic.constant({Flow.between(link.source, link.target): load * link.bits_per_second
                             for link in RING.links[::2]}, seconds)


def watch(lab, traffic, start=0.0):
    """The app's readings and the kernel's queues, twenty times a second."""
    seen = []
    send(lab.network, traffic, [(tick / 20, lambda _: seen.append((readings(lab), lab.network.queues())))
                                for tick in range(round(start * 20), round(traffic.seconds * 20))])
    return seen


@pytest.mark.parametrize("load", [0.001, 1.2, 3])
def test_delay_is_the_configured_delay_plus_the_real_backlog(lab, load):
    lab.configure({"mode": "shortest-path"})
    seen = watch(lab, each_link_at(load, 10), start=5)
    errors = []
    for number in range(0, len(RING.links), 2):
        link = RING.links[number]
        real = statistics.median(link.delay_seconds + 8 * queues[number].backlog_bytes / link.bits_per_second
                                 for _, queues in seen) * 1e3
        measured = statistics.median(links[number]["propagationMs"] + links[number]["queueMs"] for links, _ in seen)
        print(f"load {load}, {link.delay_seconds * 1e3:g} ms link: real {real:.1f} ms, measured {measured:.1f} ms")
        errors.append(abs(measured - real) / max(2, 0.05 * real))
    assert max(errors) <= 1


def test_probes_take_under_two_percent_of_a_link(lab):
    before = lab.network.queues()
    time.sleep(5)
    most_bps = max(8 * (now.sent_bytes - then.sent_bytes) / 5 for now, then in zip(lab.network.queues(), before))
    print(f"probes and link discovery: {most_bps:.0f} bit/s")
    assert most_bps < 0.02 * min(link.bits_per_second for link in RING.links)


@pytest.mark.parametrize("load", [0.001, 0.5])
def test_a_silent_link_is_avoided(lab, load):
    def silence(_):
        start = time.monotonic()
        lab.network.change_link(RING.link_between(1, 2), loss_ratio=1)
        wait_until(lambda: next_switches(lab.controller, 1, 2) == {device_id(0)} and lab.status()["ready"], 30,
                   lambda: "the link is still in use")
        print(f"load {load}: a silent link was avoided after {time.monotonic() - start:.2f} s")

    outcome = send(lab.network, Traffic.constant({Flow.between(1, 2): load * 8e5}, 4), [(0.5, silence)])
    assert all(seconds < 3.5 for seconds, _ in outcome.lost)


def test_a_link_at_ten_times_its_capacity_is_never_down(lab):
    lab.configure({"mode": "shortest-path"})
    seen = watch(lab, each_link_at(10, 12))
    assert all(reading["up"] for links, _ in seen for reading in links)


@contextlib.contextmanager
def paused(controller):
    os.kill(controller.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(controller.process.pid, signal.SIGCONT)


def readings_after(lab, fault, seconds):
    """The readings of the two seconds after a fault, under light traffic."""
    def strike(_):
        with fault:
            time.sleep(seconds)
        end = time.monotonic() + 2
        while time.monotonic() < end:
            seen.extend(readings(lab))

    seen = []
    lab.configure({"mode": "shortest-path"})
    send(lab.network, each_link_at(0.2, seconds + 4), [(1.5, strike)])
    return seen


@pytest.mark.parametrize("what", ["channel", pytest.param("controller", marks=pytest.mark.embedded)])
def test_a_stall_leaves_no_trace(lab, what):
    seen = readings_after(lab, stalled(lab.network.switches[0]) if what == "channel" else paused(lab.controller), 3)
    assert all(reading["up"] and reading["lossRatio"] == 0 for reading in seen)
    worst_ms = max(reading["queueMs"] for reading in seen)
    print(f"the longest queue reported after the {what} stalled for 3 s: {worst_ms:.1f} ms")
    assert worst_ms < 100


def test_a_switch_that_restarts_makes_no_spike(lab):
    seen = readings_after(lab, crashed(lab.network.switches[0]), 0)
    busiest = max(reading["utilization"] or 0 for reading in seen)
    print(f"the highest load reported after a switch restarted: {busiest:.0%}")
    assert busiest < 1


@pytest.mark.parametrize("shaper", ["ovs", pytest.param("tclink", marks=pytest.mark.spoils_lab)])
def test_capacity_is_learned_without_configuration(lab, shaper):
    if shaper == "tclink":
        for number in range(0, len(RING.links), 2):
            switch = lab.network.source_switch(number)
            switch.vsctl("clear", "Port", lab.network.interface(number), "qos")
            port = switch.intfs[RING.port(number)]
            port.__class__ = TCIntf
            port.config(bw=RING.links[number].bits_per_second / 1e6)
    lab.controller.request("DELETE", CONFIGURATION + "/links")
    try:
        lab.reset({"mode": "shortest-path"})
        seen = watch(lab, each_link_at(1.2, 8))
    finally:
        lab.controller.request("POST", CONFIGURATION, RING.onos_config())
    for number in range(0, len(RING.links), 2):
        real = RING.links[number].bits_per_second
        learned = [links[number]["capacitySource"] == "learned" for links, _ in seen]
        print(f"{shaper}, {real / 1e6:g} Mbit/s: {seen[-1][0][number]['capacityBps'] / real:.3f} of it,"
              f" first learned after {learned.index(True) / 20:.1f} s")
        assert seen[-1][0][number]["capacityBps"] == pytest.approx(real, rel=0.05)


@pytest.mark.network("grid6x6")
@pytest.mark.embedded
@pytest.mark.spoils_lab
def test_the_cost_of_measuring_the_grid(lab):
    def shares_of_a_core():
        def seconds():
            return [sum(int(task.read_text().split()[0]) for pid in pids
                        for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9 for pids in processes]

        time.sleep(3)
        before = seconds()
        time.sleep(8)
        return [(now - then) / 8 for now, then in zip(seconds(), before)]

    processes = [[lab.controller.process.pid], [switch.forwarding_pid for switch in lab.network.switches]]
    lab.configure({"mode": "off"})
    measuring = shares_of_a_core()
    delays = sorted(link["propagationMs"] + link["queueMs"] for _ in range(20) for link in readings(lab))
    print(f"idle links of 0 ms: median {statistics.median(delays):.2f} ms, 99% under {delays[-20]:.2f} ms")
    assert statistics.median(delays) < 2
    lab.controller.request("DELETE", "/onos/v1/applications/org.pathwise.app/active")
    for name, active, inactive in zip(("the controller", "all switches"), measuring, shares_of_a_core()):
        print(f"{name}: {active:.1%} of a core while measuring, {inactive:.1%} without the app")
