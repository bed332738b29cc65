"""Three embedded controllers as one cluster. Run with --long -s for the figures of docs/cluster.md."""
import contextlib
import os
import secrets
import statistics
import subprocess
import time

import pytest
from measured import SQUARE, next_switches, readings
from sending import member, send

from pathwise_lab.controller import HTTP_PORT, OPENFLOW_PORT, EmbeddedController, Refused
from pathwise_lab.lab import Lab
from pathwise_lab.reachability import unreachable
from pathwise_lab.system import FAILURES, ROOT, wait_until
from pathwise_lab.topology import Topology, device_id
from pathwise_lab.traffic import Flow, Phase, Traffic

pytestmark = [pytest.mark.long, pytest.mark.embedded]
NODES = 3
DELAY_MS = 5
GROUP = "239.2.0.1"


class Node(EmbeddedController):
    """Each has a steady clock of its own, hours from the others'."""

    openflow_ports = range(OPENFLOW_PORT, OPENFLOW_PORT + NODES)

    def __init__(self, number, credentials):
        self.number, self.credentials = number, credentials
        self.url = f"http://127.0.0.1:{HTTP_PORT + number}"
        super().__init__()

    def start(self):
        (self.state / "credentials").write_text(self.credentials + "\n")
        with (self.state / "console.log").open("ab") as log:
            self.process = subprocess.Popen(
                ["unshare", "--time", f"--monotonic={10_000 * self.number}", "--fork",
                 ROOT / "tools/controller/target/controller/bin/controller", self.state],
                env={**os.environ, "PATHWISE_NODES": str(NODES), "PATHWISE_NODE": str(self.number)},
                stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)

    def status(self):
        """Empty while there is no answer."""
        with contextlib.suppress(*FAILURES):
            return self.app("GET", "status")
        return {}


@pytest.fixture(scope="module")
def cluster(labs, pytestconfig):
    """A lab whose switches are spread over the nodes, and the nodes."""
    labs.close()
    credentials = "onos:" + secrets.token_hex(16)
    nodes = [Node(number, credentials) for number in range(NODES)]
    lab = Lab(Topology.wired(SQUARE, delay_seconds=DELAY_MS / 1e3), nodes[0])
    try:
        for node in nodes:
            node.wait_until_up()
        lab.start()
        wait_until(lambda: all(node.status() for node in nodes), 60, lambda: "the app is not on every node")
        nodes[0].request("GET", "/onos/v1/mastership")
        wait_until(lambda: len(masters(nodes[0])) == NODES, 60, lambda: "the switches are not spread")
        lab.wait_until_ready()
        yield lab, nodes
    finally:
        lab.network.close()
        for node in nodes:
            if folder := pytestconfig.getoption("logs"):
                node.save_logs(folder / f"node{node.number}")
            node.close()


def masters(node):
    return {node.request("GET", f"/onos/v1/mastership/{device_id(switch)}/master")["nodeId"] for switch in range(4)}


def test_one_node_decides_and_each_gives_its_answers(cluster):
    lab, nodes = cluster
    assert sorted(node.status()["deciding"] for node in nodes) == [False, False, True]
    assert all(node.app("GET", "topology") == nodes[0].app("GET", "topology") for node in nodes)
    assert unreachable(lab.network, "udp") == set()


def test_settings_are_cluster_wide(cluster):
    _, nodes = cluster
    for node, mode in zip(nodes, ["ecmp", "td", "min-delay"]):
        node.app("PUT", "settings", {"mode": mode})
        assert [other.status()["mode"] for other in nodes] == [mode] * NODES
        with pytest.raises(Refused, match="^stepMs must be"):
            node.app("PUT", "settings", {"stepMs": "soon"})


def test_delay_is_right_between_switches_of_different_masters(cluster):
    lab, _ = cluster
    seen = []
    for _ in range(30):
        time.sleep(0.2)
        seen.append([link["propagationMs"] + link["queueMs"] for link in readings(lab)])
    medians = [statistics.median(link) for link in zip(*seen)]
    print(f"{DELAY_MS} ms links measure {min(medians):.1f} to {max(medians):.1f} ms")
    assert medians == pytest.approx([DELAY_MS] * len(medians), abs=2)


def test_killing_the_deciding_node_loses_nothing_and_another_adapts(cluster):
    """As the node dies, a second flow overloads the way from 1 to 3. The watched flows all go the other way,
    a multicast stream among them.
    """
    lab, nodes = cluster
    network = lab.network
    watched = [Flow.between(*ends) for ends in [(3, 1), (3, 0), (3, 2), (0, 1), (2, 1)]] + [Flow(3, GROUP)]
    lab.reset({"stepMs": "110"})
    used = 0 if next_switches(nodes[0], 1, 3) == {device_id(0)} else 2
    [victim] = [node for node in nodes if node.status()["deciding"]]
    survivors = [node for node in nodes if node is not victim]
    rates = dict(enumerate([1e5] * len(watched) + [7e5]))
    traffic = Traffic([*watched, Flow.between(1, 3), Flow.between(used, 3)],
                      [Phase(0, 2, rates), Phase(2, 22, {**rates, len(rates): 7e5})])
    congested, deciders = [], []

    def look(measurement):
        if any(queue.backlog_packets > 20 for queue in network.queues()):
            congested.append(measurement.seconds)

    def ask(_):
        deciders.append(sum(node.status().get("deciding", False) for node in survivors))

    with member(network, 1, GROUP):
        wait_until(lambda: nodes[0].app("GET", f"groups/{GROUP}")["members"], 30, lambda: "the join was not heard")
        outcome = send(network, traffic, [(2, lambda _: victim.kill()), (21.5, ask),
                                          *[(tick / 5, look) for tick in range(10, 105)]])

    lost = [(seconds, flow) for seconds, flow in outcome.lost if flow < len(watched)]
    print(f"lost {len(lost)} of {sum(flow < len(watched) for _, flow in outcome.sent)} packets on installed routes;"
          f" the overload was gone {max(congested, default=2) - 2:.1f} s after the kill")
    assert lost == []
    assert congested and max(congested) < 20
    assert deciders == [1]
    assert [node.app("GET", "settings")["stepMs"] for node in survivors] == ["110", "110"]


def test_a_restarted_node_rejoins_and_deactivation_leaves_no_rule(cluster):
    lab, nodes = cluster
    for node in nodes:
        if node.process.poll() is not None:
            node.start()
    wait_until(lambda: all(node.status() for node in nodes), 120, lambda: "a node has not rejoined")
    assert sum(node.status()["deciding"] for node in nodes) == 1
    assert unreachable(lab.network, "udp") == set()

    def rules():
        return [rule for switch in lab.network.switches for rule in switch.dpctl("dump-flows").splitlines()
                if "goto_table" in rule or "0x88b5" in rule]

    assert rules()
    nodes[0].request("DELETE", "/onos/v1/applications/org.pathwise.app/active")
    wait_until(lambda: not rules(), 30, lambda: f"{len(rules())} rules are left")
