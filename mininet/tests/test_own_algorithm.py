"""The example algorithm, built as users build theirs, is a mode in the simulator and in ONOS."""
import json
import subprocess

import pytest
from sending import send

from pathwise_lab.reachability import unreachable
from pathwise_lab.system import ROOT, wait_until
from pathwise_lab.traffic import Flow, Traffic

EXAMPLE = ROOT / "examples/full-echo"


@pytest.fixture(scope="module")
def jar(tmp_path_factory):
    jar = tmp_path_factory.mktemp("own algorithm") / "full-echo.jar"
    subprocess.run([ROOT / "examples/build", EXAMPLE, jar], check=True)
    return jar


@pytest.fixture
def plugin(jar, monkeypatch):
    monkeypatch.setenv("PATHWISE_PLUGINS", str(jar))


@pytest.fixture
def no_running_lab(labs):
    """A controller reads PATHWISE_PLUGINS when it starts."""
    labs.close()


def simulate(folder, *arguments):
    command = [ROOT / "tools/pathwise", "simulate", *arguments, "--mode", "shortest-path,full-echo", "--seed", "1"]
    return json.loads(subprocess.check_output([*command, "--json", "--out", folder]))["runs"]


def test_the_example_is_under_sixty_lines():
    assert len((EXAMPLE / "FullEcho.java").read_text().splitlines()) < 60


def test_it_learns_through_the_simulated_controller(plugin, tmp_path):
    shortest, own = simulate(tmp_path, "--load", "0.75", "--set", "echoRate=0.7")
    assert own["parameters"] == {"echoRate": "0.7"}
    assert own["lossRatio"] < shortest["lossRatio"] / 4


def test_it_learns_from_each_packet(plugin, tmp_path):
    shortest, own = simulate(tmp_path, "paper-high")
    assert own["meanDelayMs"] < shortest["meanDelayMs"] / 4


@pytest.mark.network("0-1 1-2 2-0")
@pytest.mark.spoils_lab
@pytest.mark.embedded
def test_it_routes_around_a_full_link_in_onos(plugin, no_running_lab, lab):
    lab.configure({"mode": "full-echo", "echoRate": "0.7"})
    assert unreachable(lab.network, "udp") == set()

    topology = lab.network.topology
    direct, detour = topology.link_between(0, 1), topology.link_between(2, 1)
    flood = Traffic.constant({Flow.between(0, 1): 1.3 * topology.links[direct].bits_per_second}, 2)
    wait_until(lambda: send(lab.network, flood).link_packets[detour] > 20, 30, lambda: "no packet takes the detour")
