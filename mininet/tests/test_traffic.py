"""When packets leave, and what a run says of itself. These tests need no lab."""
import collections
import itertools
import statistics

import pytest

from pathwise_lab.experiment import warnings
from pathwise_lab.machine import Strain
from pathwise_lab.traffic import Flow, Phase, Traffic

PACKET_BITS = 8 * 1242
SLOW, FAST = Flow.between(0, 1), Flow.between(1, 0)


def departures(traffic, seed=1, scale=1):
    return [departure for departure in traffic.departures(seed, lambda: scale) if departure.flow is not None]


def test_a_seed_fixes_every_departure():
    traffic = Traffic.constant({SLOW: 1e5, FAST: 1e6}, 5)
    assert departures(traffic, 7) == departures(traffic, 7) != departures(traffic, 8)


@pytest.mark.parametrize("rate", [4, 400])
def test_flows_are_poisson_at_their_rates(rate):
    sent = departures(Traffic.constant({SLOW: rate * PACKET_BITS, FAST: 3 * rate * PACKET_BITS}, 10000 / rate))
    counts = collections.Counter(flow for _, flow in sent)
    assert [counts[0], counts[1]] == pytest.approx([10000, 30000], rel=0.03)
    waits = [later - earlier for earlier, later in itertools.pairwise(seconds for seconds, flow in sent if flow == 0)]
    assert statistics.stdev(waits) == pytest.approx(statistics.mean(waits), rel=0.05)


def test_rates_follow_ramps_and_the_scale():
    ramp = Traffic([SLOW], [Phase(0, 20, {0: 500 * PACKET_BITS}, 0, 1)])
    halves = collections.Counter(seconds >= 10 for seconds, _ in departures(ramp, scale=2))
    assert [halves[False], halves[True]] == pytest.approx([2500, 7500], rel=0.06)


def test_paced_flows_are_evenly_spaced_and_tcp_is_left_to_the_kernel():
    sent = departures(Traffic.constant({SLOW: 4 * PACKET_BITS, Flow.between(0, 1, 2): 1e6}, 1, paced=True))
    assert sent == [(0, 0), (0.25, 0), (0.5, 0), (0.75, 0)]


@pytest.mark.parametrize("sign", [{"late_packets": 500}, {"overrun_packets": 50}, {"switch_wait_ms": 3},
                                  {"cpu_share": 0.99}, {"behind_seconds": 1}])
def test_each_sign_of_a_slow_machine_is_reported(sign):
    sound = Strain(sent_packets=10000, late_packets=5, overrun_packets=0, switch_wait_ms=0.02, cpu_share=0.5)
    assert sound.evidence() == []
    assert len(sound._replace(**sign).evidence()) == 1


def test_a_run_says_when_someone_changed_its_mode():
    assert warnings([{"mode": "td"}, {}, {"mode": "td", "warnings": ["fwd is on"]}], "td") == ["fwd is on"]
    assert "changed to ecmp" in warnings([{"mode": "td"}, {"mode": "ecmp"}, {"mode": "td"}], "td")[0]
