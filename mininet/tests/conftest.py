"""Fixtures for end-to-end tests, which run as root on real switches and a real controller.

`lab` is a running Lab on the grid, or on the network of the test's mark:

    @pytest.mark.network("0-1 1-2 2-0")     # or a name or file that the command line reads, or a Topology

Booting is the slow part, so tests on the same network run together and share one lab. Each gets it whole, with
default settings and nothing learned. A test that leaves more behind than lab.reset() undoes is marked `spoils_lab`.
Tests marked `long` run only with --long. With --controller URL, all run against that ONOS.
"""
import os
import re
import tempfile
from pathlib import Path

import pytest

from pathwise_lab.controller import EmbeddedController
from pathwise_lab.external import ExternalController
from pathwise_lab.lab import Lab
from pathwise_lab.namespaces import isolate
from pathwise_lab.topology import Topology

GRID = "grid6x6"


def pytest_addoption(parser):
    parser.addoption("--controller", metavar="URL", help="your own ONOS; log in by ONOS_WEB_USER and ONOS_WEB_PASS")
    parser.addoption("--openflow", metavar="HOST:PORT", action="append", default=[], help="where it takes switches")
    parser.addoption("--long", action="store_true", help="also run the tests that take minutes")
    parser.addoption("--soak-minutes", type=float, default=0, help="run the soak test, for this long")
    parser.addoption("--logs", metavar="DIR", type=Path, help="keep the embedded controller's logs there")


def pytest_configure(config):
    for mark in ("network(topology): the network of the lab fixture", "long: runs only with --long",
                 "spoils_lab: the next test needs a new lab", "embedded: needs the embedded controller"):
        config.addinivalue_line("markers", mark)


def network_of(item):
    mark = item.get_closest_marker("network")
    return mark.args[0] if mark else GRID


def pytest_collection_modifyitems(config, items):
    networks = []
    for item in items:
        if network_of(item) not in networks:
            networks.append(network_of(item))
        if item.get_closest_marker("long") and not config.getoption("long"):
            item.add_marker(pytest.mark.skip(reason="needs --long"))
        if item.get_closest_marker("embedded") and config.getoption("controller"):
            item.add_marker(pytest.mark.skip(reason="needs the embedded controller"))
    items.sort(key=lambda item: ("lab" in item.fixturenames, networks.index(network_of(item)),
                                 bool(item.get_closest_marker("spoils_lab"))))


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    if (yield).get_result().failed and (labs := getattr(item, "funcargs", {}).get("labs")):
        item.add_report_section("call", "controller logs", str(labs.save_logs()))


class Labs:
    """Keeps one lab running."""

    def __init__(self, config, outside):
        self._config = config
        self._outside = outside
        self._network = None
        self._lab = None

    def on(self, network):
        if network != self._network:
            self.close()
            topology = network if isinstance(network, Topology) else (
                Topology.wired(network) if re.fullmatch(r"[\d\s-]+", network) else Topology.load(network))
            self._lab = Lab(topology, self._controller())
            self._lab.start()
            self._network = network
        return self._lab

    def save_logs(self):
        folder = self._config.getoption("logs") or Path(tempfile.mkdtemp(prefix="pathwise-logs-"))
        if self._lab:
            self._lab.controller.save_logs(folder)
        return folder

    def close(self):
        if self._config.getoption("logs"):
            self.save_logs()
        if self._lab:
            self._lab.close()
        self._network = self._lab = None

    def _controller(self):
        if not (url := self._config.getoption("controller")):
            return EmbeddedController()
        addresses = [text.rsplit(":", 1) for text in self._config.getoption("openflow")]
        credentials = f"{os.environ['ONOS_WEB_USER']}:{os.environ['ONOS_WEB_PASS']}"
        return ExternalController(self._outside, url, credentials, [(host, int(port)) for host, port in addresses])


@pytest.fixture(scope="session")
def outside():
    """Moves the tests into private namespaces, and gives the network that they came from."""
    return isolate()


@pytest.fixture(scope="session")
def labs(pytestconfig, outside):
    labs = Labs(pytestconfig, outside)
    yield labs
    labs.close()


@pytest.fixture
def lab(request, labs):
    lab = labs.on(network_of(request.node))
    lab.reset({})
    yield lab
    if request.node.get_closest_marker("spoils_lab"):
        labs.close()
