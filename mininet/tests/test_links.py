"""The lab's own links, under fixed rules and with no controller."""
import dataclasses

import pytest
from sending import send

from pathwise_lab.network import Network
from pathwise_lab.topology import Link, Topology, host_ip
from pathwise_lab.traffic import Flow, Phase, Traffic

QUEUE_PACKETS = 20
DELAY_SECONDS = 0.03


@pytest.fixture(scope="module")
def line(labs):
    labs.close()
    topology = Topology.of([Link(0, 1, 1e6, 0, QUEUE_PACKETS), Link(1, 2, 1e6, DELAY_SECONDS, QUEUE_PACKETS)])
    network = Network(dataclasses.replace(topology, adjustable=frozenset({1})))
    for switch in network.switches:
        for host in range(3):
            toward = switch.number + (1 if host > switch.number else -1)
            port = 1 if host == switch.number else topology.port(topology.link_between(switch.number, toward))
            switch.dpctl("add-flow", f"ip,nw_dst={host_ip(host)},actions={port}")
    network.fill_arp_caches()
    yield network
    network.close()


@pytest.fixture
def network(line):
    line.restore()
    return line


def test_packets_are_counted_on_each_link_and_take_at_least_its_delay(network):
    outcome = send(network, Traffic.constant({Flow.between(0, 2): 2e5}, 0.5, paced=True))
    assert len(outcome.delivered) == len(outcome.sent) > 0
    assert all(delay >= DELAY_SECONDS and hops == 2 for _, _, delay, hops in outcome.delivered)
    assert outcome.link_packets == [len(outcome.sent), 0, len(outcome.sent), 0]


def test_a_queue_is_bounded_and_survives_a_change_of_rate(network):
    backlogs = []
    # At two packets a second, a burst fills the queue and then waits there.
    network.change_link(0, 2e4)
    events = [(0.3, lambda _: backlogs.append(network.queues()[0].backlog_packets)),
              (0.4, lambda _: network.change_link(0, 1e6))]
    burst = Traffic.constant({Flow.between(0, 1): 1e7}, 0.1, paced=True)
    outcome = send(network, dataclasses.replace(burst, phases=[*burst.phases, Phase(0.1, 0.5, {})]), events)
    assert 0 < backlogs[0] <= QUEUE_PACKETS <= len(outcome.delivered) < len(outcome.sent)
    assert network.queues()[0].dropped_packets > 0


def test_loss_applies_to_one_direction(network):
    network.change_link(2, loss_ratio=1)
    outcome = send(network, Traffic.constant({Flow.between(1, 2): 2e5, Flow.between(2, 1): 2e5}, 0.5, paced=True))
    assert outcome.lost == [sent for sent in outcome.sent if sent[1] == 0] != []


@pytest.mark.parametrize("fail", [lambda network: network.set_cable_up(1, False),
                                  lambda network: network.set_switch_up(1, False)])
def test_a_failure_stops_traffic(network, fail):
    fail(network)
    outcome = send(network, Traffic.constant({Flow.between(0, 2): 2e5}, 0.3, paced=True))
    assert outcome.lost == outcome.sent != []


def test_tcp_moves_data(network):
    assert send(network, Traffic.constant({Flow.between(0, 1, connections=3): 0}, 1)).tcp_bytes > 0
