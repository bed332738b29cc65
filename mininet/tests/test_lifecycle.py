"""The app leaves nothing behind, and does not grow. With -s, the figures are printed."""
import contextlib
import itertools
import random
import re
import statistics
from pathlib import Path
from typing import NamedTuple

import pytest
from watching import APP, MESH, app_rules, groups

from pathwise_lab.controller import APP_API
from pathwise_lab.measurement import TICK_SECONDS, Measurement
from pathwise_lab.reachability import unreachable
from pathwise_lab.system import run, wait_until
from pathwise_lab.traffic import Flow, Phase, Traffic

FLOW_RULE_SETTINGS = "/onos/v1/configuration/org.onosproject.net.flow.impl.FlowRuleManager"
CYCLES = 50
SOAK_SAMPLES = 12
BRIDGES_BITS_PER_SECOND = 2e6


class Footprint(NamedTuple):
    heap_mb: float
    threads: int
    rules: int
    groups: int


def footprint(lab):
    """Counting the live objects collects the garbage first."""
    pid = lab.controller.process.pid
    live_bytes = int(run("jcmd", str(pid), "GC.class_histogram").split()[-1])
    threads = int(re.search(r"Threads:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
    return Footprint(round(live_bytes / 1e6, 1), threads, len(app_rules(lab)), len(groups(lab)))


def assert_flat(early, late):
    """ONOS's pools of threads fill up slowly, and its caches and logs take a while to reach their size."""
    assert late.heap_mb <= 1.15 * early.heap_mb
    assert late.threads <= 1.1 * early.threads
    assert late.rules <= 1.2 * early.rules
    assert late.groups <= 1.2 * early.groups


def deactivate(lab):
    lab.controller.request("DELETE", APP + "/active")
    wait_until(lambda: not (app_rules(lab) or groups(lab) or lab.controller.answers(APP_API + "status")), 30,
               lambda: f"left behind: {app_rules(lab)} {groups(lab)}")


def activate(lab):
    lab.controller.request("POST", APP + "/active")
    wait_until(lambda: lab.controller.answers(APP_API + "status"), 60, lambda: "the app does not answer")
    lab.wait_until_ready()


@pytest.mark.network(MESH)
def test_deactivating_removes_all_that_the_app_installed(lab):
    def keeps_unknown_rules():
        return "true" in str(lab.controller.request("GET", FLOW_RULE_SETTINGS + "/allowExtraneousRules")).lower()

    lab.configure({"mode": "ecmp"})
    assert app_rules(lab) and groups(lab) and keeps_unknown_rules()
    deactivate(lab)
    try:
        wait_until(lambda: not keeps_unknown_rules(), 30, lambda: "ONOS's setting is still changed")
        wait_until(lambda: not lab.controller.request("GET", "/onos/v1/flows/application/org.pathwise.app")["flows"],
                   30, lambda: "ONOS still has rules of the app")
    finally:
        activate(lab)
    assert unreachable(lab.network, "icmp", seconds=30) == set()


@pytest.mark.network(MESH)
def test_a_rule_that_onos_does_not_know_is_still_deleted(lab):
    switch = lab.network.switches[0]
    switch.dpctl("add-flow", "table=0,priority=1,dl_type=0x9999,actions=drop")
    wait_until(lambda: "0x9999" not in switch.dpctl("dump-flows"), 30, lambda: "the rule stays")


@pytest.mark.long
@pytest.mark.embedded
@pytest.mark.network(MESH)
def test_nothing_grows_over_many_activations(lab):
    samples = []
    for cycle in range(1, CYCLES + 1):
        deactivate(lab)
        activate(lab)
        if cycle % 10 == 0:
            samples.append(footprint(lab))
            print(f"\ncycle {cycle}: {samples[-1]}", end="")
    assert unreachable(lab.network, "icmp", seconds=30) == set()
    assert_flat(samples[0], samples[-1])


def changing_demand(seconds, load):
    """Every 20 s other hosts are busy, and other pairs have large flows. The bridges' busier way has the load."""
    chance = random.Random(1)
    pairs = list(itertools.permutations(range(36), 2))
    phases = []
    for start in range(0, round(seconds) + 1, 20):
        busy = [chance.uniform(0.5, 1.5) for _ in range(36)]
        weights = {(a, b): busy[a] * busy[b] for a, b in pairs}
        weights.update({pair: 15 for pair in chance.sample(pairs, 6)})
        crossing = max(sum(weight for (a, b), weight in weights.items() if (a % 6 < 3) == side != (b % 6 < 3))
                       for side in (True, False))
        scale = load * BRIDGES_BITS_PER_SECOND / crossing
        phases.append(Phase(start, start + 20, {flow: scale * weights[pair] for flow, pair in enumerate(pairs)}))
    return Traffic([Flow.between(*pair) for pair in pairs], phases)


@pytest.mark.embedded
@pytest.mark.skipif("not config.getoption('soak_minutes')", reason="needs --soak-minutes")
def test_nothing_grows_under_changing_demand(lab, pytestconfig):
    seconds = 60 * pytestconfig.getoption("soak_minutes")
    lab.network.fill_arp_caches()
    samples, sent, delivered = [], 0, 0
    with contextlib.closing(Measurement(lab.network, changing_demand(seconds, 0.85), 1, counts_hops=False)) as traffic:
        for sample in range(1, SOAK_SAMPLES + 1):
            while traffic.seconds < seconds * sample / SOAK_SAMPLES:
                traffic.sleep_until(traffic.seconds + TICK_SECONDS)
                batch = traffic.collect()
                sent += len(batch.sent)
                delivered += len(batch.delivered)
            samples.append(footprint(lab))
            print(f"\n{traffic.seconds:.0f} s: {samples[-1]}, {1 - delivered / sent:.2%} lost so far", end="")
    third = SOAK_SAMPLES // 3
    assert_flat(*(Footprint(*map(statistics.mean, zip(*part))) for part in (samples[third:-third], samples[-third:])))
    assert delivered > 0.95 * sent
