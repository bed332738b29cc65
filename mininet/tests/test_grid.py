"""The whole stack on the grid: real hosts, Open vSwitch, ONOS and the app."""
import pytest
from sending import send

from pathwise_lab.reachability import unreachable
from pathwise_lab.system import wait_until
from pathwise_lab.traffic import Flow, Traffic

MODES = ["shortest-path", "ecmp", "bellman-ford", "q-routing", "td", "aco", "aco-nn", "min-delay"]


def test_these_tests_name_every_mode(lab):
    assert {mode["name"] for mode in lab.controller.app("GET", "parameters")["modes"]} >= {*MODES, "off"}


@pytest.fixture
def static_arp(lab):
    """By default Linux holds 1,024 learned neighbours for all namespaces together, and the grid has 1,260."""
    lab.network.fill_arp_caches()
    yield
    lab.network.clear_arp_caches()


def test_every_host_resolves_every_other(lab):
    for first in range(0, 36, 9):
        pairs = [(source, destination) for source in range(first, first + 9) for destination in range(source + 1, 36)]
        assert unreachable(lab.network, "icmp", pairs, seconds=30) == set()
        lab.network.clear_arp_caches()


@pytest.mark.usefixtures("static_arp")
@pytest.mark.parametrize("mode", MODES)
def test_all_pairs_reach_each_other(lab, mode):
    lab.configure({"mode": mode})
    assert len(lab.network.hosts) == 36
    for protocol in ("icmp", "udp", "tcp"):
        assert unreachable(lab.network, protocol, seconds=30) == set(), protocol


def test_off_forwards_nothing_and_the_next_mode_resumes(lab):
    if any("fwd" in warning for warning in lab.status()["warnings"]):
        pytest.skip("another app forwards")
    lab.configure({"mode": "off"})
    assert unreachable(lab.network, "udp", [(0, 35)], seconds=0.5) == {(0, 35)}
    lab.configure({"mode": "td"})
    assert unreachable(lab.network, "udp", [(0, 35)]) == set()


@pytest.mark.usefixtures("static_arp")
@pytest.mark.parametrize("mode", ["td", "min-delay"])
def test_traffic_takes_the_top_bridge_while_the_middle_one_is_cut(lab, mode):
    network, topology = lab.network, lab.network.topology
    middle, top = topology.link_between(20, 21), topology.link_between(32, 33)
    traffic = Traffic.constant({Flow.between(19, 22): 2e5}, 0.5, paced=True)
    lab.configure({"mode": mode})

    network.set_cable_up(middle // 2, False)
    wait_until(lambda: (status := lab.status())["links"] == 98 and status["ready"], 30, lambda: "the cut is unseen")
    assert unreachable(network, "udp", seconds=30) == set()
    cut = send(network, traffic)
    assert cut.lost == []
    assert cut.link_packets[top] == len(cut.sent) > 0

    network.set_cable_up(middle // 2, True)
    lab.wait_until_ready()
    wait_until(lambda: send(network, traffic).link_packets[top] == 0, 30, lambda: "traffic keeps to the detour")


@pytest.mark.usefixtures("static_arp")
def test_switching_modes_under_traffic_loses_nothing(lab):
    flows = {Flow.between(host, 35 - host): 3e4 for host in range(36)}
    switches = [(0.2 + 0.3 * place, lambda _, mode=mode: lab.configure({"mode": mode}))
                for place, mode in enumerate(MODES)]
    outcome = send(lab.network, Traffic.constant(flows, 3, payload_bytes=300), switches)
    assert len(outcome.sent) > 500
    assert outcome.lost == []
    assert len(outcome.delivered) == len(outcome.sent)
