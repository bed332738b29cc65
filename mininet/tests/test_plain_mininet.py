"""An ordinary `mn` and Open vSwitch against `tools/pathwise controller`, all in private namespaces."""
import contextlib
import os
import subprocess

import pytest

from pathwise_lab.system import ROOT, run, wait_until

pytestmark = [pytest.mark.long, pytest.mark.embedded]

# Mininet would write machine-wide settings at its start, and delete files in /tmp after a failure.
CONSIDERATE = """
import time
from mininet.net import Mininet
Mininet.inited = True


def cleanup():
    pass


def reach(net):
    ends = [net.hosts[0], net.hosts[len(net.hosts) // 2], net.hosts[-1]]
    deadline = time.monotonic() + 20
    while net.ping(ends, timeout="0.5"):
        if time.monotonic() > deadline:
            return
        time.sleep(0.5)
    print("lost", net.ping(timeout="1"))
    print(net.switches[0].cmd("tc qdisc"))


TESTS = {"reach": reach}
"""


@pytest.fixture(scope="module")
def mn(labs, tmp_path_factory):
    labs.close()
    folder = tmp_path_factory.mktemp("mn")
    (folder / "considerate.py").write_text(CONSIDERATE)
    environment = {**os.environ, "OVS_RUNDIR": str(folder), "OVS_LOGDIR": str(folder), "HOME": str(folder)}
    with contextlib.ExitStack() as stack:
        def start(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, env=environment, text=True, **options))
            stack.callback(process.terminate)
            return process

        controller = start(ROOT / "tools/pathwise", "controller", "--state", folder / "state", stdout=subprocess.PIPE)
        run("ovsdb-tool", "create", str(folder / "conf.db"))
        start("ovsdb-server", folder / "conf.db", f"--remote=punix:{folder}/db.sock", "-vconsole:off")
        wait_until((folder / "db.sock").exists, 30, lambda: "there is no database")
        run("ovs-vsctl", f"--db=unix:{folder}/db.sock", "--no-wait", "init")
        start("ovs-vswitchd", "--disable-system", "-vconsole:off")
        assert controller.stdout.readline()

        def call(*arguments):
            return subprocess.run(
                ["/usr/bin/python3", "/usr/bin/mn", "--custom", folder / "considerate.py", *arguments, "--controller",
                 "remote", "--twait", "10", "--test", "reach"], env=environment, cwd=ROOT, stdin=subprocess.DEVNULL,
                text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=180).stdout

        yield call


@pytest.mark.parametrize("topology", ["torus,3,3", "tree,2,3", "linear,3,2", "single,3"])
def test_built_in_topologies_need_no_configuration(mn, topology):
    assert "lost 0" in mn("--topo", topology, "--switch", "ovs,datapath=user")


@pytest.mark.parametrize("topology, queue", [("file,topologies/diamond.yaml", 30), ("grid6x6", 50)])
def test_the_custom_file_builds_shaped_networks(mn, topology, queue):
    output = mn("--custom", "mininet/custom.py", "--topo", topology)
    assert "lost 0" in output
    assert f"limit {queue}" in output


def test_a_missing_file_is_named(mn):
    output = mn("--custom", "mininet/custom.py", "--topo", "file,absent.gml")
    assert "absent.gml" in output and "Caught exception" not in output
