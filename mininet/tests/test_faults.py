"""Seeded sequences of overlapping faults under traffic. With -s, each prints how long recovery took."""
import contextlib
import itertools
import random
import time

import faults
import pytest
from watching import ALL_PAIRS, MESH, Watch, app_rules, forget_neighbours, groups

from pathwise_lab.system import wait_until

pytestmark = pytest.mark.network(MESH)

MODES = ["min-delay", "td", "ecmp", "shortest-path", "q-routing"]
CABLES = range(len(MESH.links) // 2)
KINDS = ["crash", "silence", "split", "deletion", "refusal", "stall", "flap", "cut", "counters", "arp-flood",
         "probe-flood", "reinstall", "controller"]
SEQUENCES = 20
ALWAYS_RUN = (0, 1, 2)


def draw(kind, lab, chance):
    """A fault, where it strikes, and the cables that it breaks if it is one that may last."""
    cable, host = chance.choice(CABLES), chance.randrange(len(MESH.hosts))
    switch = chance.choice(lab.network.switches)
    side = chance.sample(range(MESH.switches), MESH.switches // 2)
    across = [one for one in CABLES if (MESH.links[2 * one].source in side) != (MESH.links[2 * one].target in side)]
    directions = chance.choice([[2 * cable], [2 * cable + 1], [2 * cable, 2 * cable + 1]])
    what = chance.choice(["flows", "groups"])
    stalling = chance.choice([[switch], lab.network.switches])
    pauses = [chance.uniform(0.02, 0.2) for _ in range(4)]
    return {
        "cut": lambda: (faults.cut(lab, cable), f"cable {cable}", [cable]),
        "flap": lambda: (faults.flapping(lab, cable, pauses), f"cable {cable}", []),
        "silence": lambda: (faults.silent(lab, *directions), f"links {directions}", [cable]),
        "split": lambda: (faults.cut(lab, *across), f"switches {side}", across),
        "crash": lambda: (faults.crashed(switch), switch, []),
        "stall": lambda: (faults.stalled(*stalling), " ".join(map(str, stalling)), []),
        "counters": lambda: (faults.counters_reset(switch), switch, []),
        "refusal": lambda: (faults.refusing(switch), switch, []),
        "deletion": lambda: (faults.deleted(switch, what), f"{what} of {switch}", []),
        "arp-flood": lambda: (faults.arp_flood(lab, host), f"h{host}", []),
        "probe-flood": lambda: (faults.probe_flood(lab, host, chance.random()), f"h{host}", []),
        "reinstall": lambda: (faults.uninstalled(lab), "app", []),
        "controller": lambda: (faults.controller_dead(lab), "killed", []),
    }[kind]()


def kinds_of(seed):
    """Every kind has its turn. A crash comes last, since nothing more can be done to a switch that is down."""
    first = KINDS[seed % len(KINDS)]
    others = random.Random(seed).sample([kind for kind in KINDS[:-2] if kind != first], 2)
    return sorted([first, *others], key=lambda kind: kind == "crash")


def connected_pairs(broken_cables):
    group = list(range(MESH.switches))
    for cable in set(CABLES) - broken_cables:
        one, other = group[MESH.links[2 * cable].source], group[MESH.links[2 * cable].target]
        group = [one if number == other else number for number in group]
    return {(a, b) for a, b in ALL_PAIRS if group[MESH.hosts[a]] == group[MESH.hosts[b]]}


def sequence(seed):
    marks = [] if seed in ALWAYS_RUN else [pytest.mark.long]
    marks += [pytest.mark.embedded] if "controller" in kinds_of(seed) else []
    return pytest.param(seed, marks=marks, id="-".join([str(seed), *kinds_of(seed)]))


@pytest.mark.parametrize("seed", map(sequence, range(SEQUENCES)))
def test_every_connected_pair_recovers_and_nothing_loops(lab, seed):
    chance = random.Random(f"faults {seed}")
    lab.configure({"mode": MODES[seed % len(MODES)]})
    lab.network.fill_arp_caches()
    story, passing, broken = [], [], set()
    with Watch(lab.network, ALL_PAIRS, 20) as watch, contextlib.ExitStack() as all_faults:
        watch.wait_until_lossless(seconds=0.2)
        for kind in kinds_of(seed):
            fault, where, cables = draw(kind, lab, chance)
            struck = all_faults.enter_context(contextlib.ExitStack())
            struck.enter_context(fault)
            lasts = bool(cables) and chance.random() < 0.5
            story.append(f"{kind} ({where}{', lasting' if lasts else ''})")
            broken.update(cables if lasts else [])
            passing += [] if lasts else [struck]
            last_seconds = watch.seconds
            time.sleep(chance.uniform(0.1, 1.2))
        for struck in chance.sample(passing, len(passing)):
            time.sleep(chance.uniform(0, 0.8))
            struck.close()
            last_seconds = watch.seconds

        pairs = connected_pairs(broken)
        wait_until(lambda: lab.status()["ready"], 60, lambda: f"the app is not ready: {lab.status()}")
        watch.wait_until_lossless(pairs, seconds=1)
        recovery = max([seconds - last_seconds for seconds, _ in watch.losses(last_seconds, pairs)], default=0)
        print(f"\nseed {seed}: {', '.join(story)}: last loss {recovery:.2f} s after the last event")
        assert watch.duplicates == 0
        # Pairs that are cut off still send. In a loop, their packets would fill a queue.
        wait_until(lab.network.is_drained, 10, lambda: "packets go round in a loop")


@pytest.mark.parametrize("directions", [[4], [4, 5]], ids=["one way", "both ways"])
def test_a_silent_link_is_avoided(lab, directions):
    lab.configure({"mode": "shortest-path"})
    with Watch(lab.network, [(1, 2), (2, 1)], 100) as watch:
        watch.wait_until_lossless(seconds=0.2)
        with faults.silent(lab, *directions):
            since = watch.seconds
            watch.wait_until_lossless()
            losses = watch.losses(since)
            assert losses, "the traffic was not on the link"
            print(f"\na silent link was avoided after {losses[-1][0] - since:.2f} s")


def test_rules_that_are_deleted_through_onos_come_back(lab):
    with Watch(lab.network, ALL_PAIRS, 20) as watch, faults.deleted_through_onos(lab):
        since = watch.seconds
        watch.wait_until_lossless()
        print(f"\nlast loss after {max([seconds for seconds, _ in watch.losses(since)], default=since) - since:.2f} s")


def test_a_switch_that_refuses_rules_is_reported_and_keeps_forwarding(lab):
    lab.configure({"mode": "shortest-path"})
    with Watch(lab.network, ALL_PAIRS, 20) as watch:
        watch.wait_until_lossless(seconds=0.2)
        since = watch.seconds
        with faults.refusing(lab.network.switches[1]):
            lab.controller.app("PUT", "settings", {"mode": "ecmp"})
            wait_until(lambda: any("of:0000000000000002 refuses" in text for text in lab.status()["warnings"]), 30,
                       lambda: "nothing is reported")
            watch.wait_until_lossless()
        lab.wait_until_ready()
        watch.wait_until_lossless()
        assert watch.losses(since) == []


def test_a_host_that_floods_is_reported_and_the_others_still_resolve(lab):
    with faults.arp_flood(lab, 2):
        wait_until(lambda: any("floods" in text for text in lab.status()["warnings"]), 30, lambda: "no report")
        forget_neighbours(lab)
        with Watch(lab.network, itertools.permutations([0, 1, 3], 2), 20) as watch:
            watch.wait_until_lossless()
    wait_until(lambda: not any("floods" in text for text in lab.status()["warnings"]), 30, lambda: "still muzzled")


@pytest.mark.embedded
def test_no_packet_is_lost_while_the_controller_dies_and_takes_over_again(lab):
    forget_neighbours(lab)
    with forgetful_neighbours(lab), Watch(lab.network, ALL_PAIRS, 20) as watch:
        watch.wait_until_lossless()
        lab.wait_until_ready()
        old_groups = set(groups(lab))
        since = watch.seconds
        with faults.controller_dead(lab):
            time.sleep(1)
        lab.wait_until_ready()
        wait_until(lambda: not old_groups & set(groups(lab)), 30, lambda: "groups of the earlier run are left")
        wait_until(lambda: len(app_rules(lab)) == lab.status()["rules"], 30, lambda: "rules are left over")
        watch.wait_until_lossless()
        print(f"\n{watch.delivered} packets in {watch.seconds:.0f} s")
        assert watch.losses(since) == []


@contextlib.contextmanager
def forgetful_neighbours(lab):
    """Hosts confirm each neighbour by ARP every second or two, instead of every half minute."""
    def set_times(reachable_ms, delay_seconds):
        for number, host in enumerate(lab.network.hosts):
            host.sysctl(f"ipv4/neigh/h{number}-eth0/base_reachable_time_ms", reachable_ms)
            host.sysctl(f"ipv4/neigh/h{number}-eth0/delay_first_probe_time", delay_seconds)

    set_times(500, 1)
    try:
        yield
    finally:
        set_times(30000, 5)
