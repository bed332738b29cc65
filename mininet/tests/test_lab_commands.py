"""run and shell as a user calls them, and what they leave behind."""
import base64
import contextlib
import json
import os
import re
import signal
import subprocess
import urllib.request
from pathlib import Path

import pytest

from pathwise_lab.system import ROOT, wait_until

SCENARIO = """
topology: ring:4
demands: [{from: h0, to: h2, rate: 200 kbit/s}, {from: h1, to: h0, tcp: 1, rate: 200 kbit/s}]
duration: 3 s
events: [{at: 0.2 s, link: [2, 3], delay: 5 ms}]
modes: [shortest-path, oracle, off, td]
seeds: 1-20
"""


@pytest.fixture
def start(labs, tmp_path):
    """Starts the launcher in a process group of its own, as a terminal would."""
    labs.close()
    with contextlib.ExitStack() as stack:
        def launch(*arguments):
            process = stack.enter_context(subprocess.Popen(
                [ROOT / "tools/pathwise", *arguments], cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT, text=True, start_new_session=True))
            stack.callback(process.kill)
            return process

        yield launch


def read_until(process, pattern):
    lines = []
    for line in process.stdout:
        lines.append(line)
        if found := re.search(pattern, line):
            return found
    pytest.fail(f"no {pattern} in:\n{''.join(lines)}")


def traces():
    """The network namespaces that some process is in, and this one's interfaces and mounts."""
    namespaces = set()
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            namespaces.add(os.readlink(process / "ns/net"))
    return namespaces, re.findall(r"(\S+):", Path("/proc/net/dev").read_text()), Path("/proc/mounts").read_text()


def test_two_labs_run_side_by_side_ctrl_c_keeps_results_and_kill_leaves_nothing(start, tmp_path):
    (tmp_path / "mine.yaml").write_text(SCENARIO)
    (tmp_path / "out").mkdir()
    (tmp_path / "out/summary.json").write_text("earlier")
    before = traces()
    interrupted, killed = start("run", "mine.yaml", "--out", "out"), start("run", "mine.yaml")

    read_until(killed, r"\[1/80].* lost")
    read_until(interrupted, r"\[1/80].* lost")
    killed.kill()
    read_until(interrupted, r"\[4/80].* running")
    os.killpg(interrupted.pid, signal.SIGINT)

    assert "Results are in out" in interrupted.stdout.read()
    assert interrupted.wait() == 130
    wait_until(lambda: traces() == before, 30, lambda: f"{traces()} is not {before}")
    assert (tmp_path / "out/previous/summary.json").read_text() == "earlier"
    assert (tmp_path / "out/report.html").exists() and (tmp_path / "out/series.csv").exists()
    shortest, oracle, off = json.loads((tmp_path / "out/summary.json").read_text())["runs"][:3]
    for run in (shortest, oracle):
        assert (run["lossRatio"], run["meanHops"]) == (0, 2)
        assert run["meanDelayMs"] > 0 and run["tcpGoodputBps"] > 0
    assert shortest["sent"] > 0
    assert (off["mode"], off["lossRatio"]) == ("off", 1)


def test_the_shell_pings_cuts_sets_the_mode_and_follows_the_pages_slider(start):
    shell = start("shell", "ring:4", "--mode", "ecmp")
    page, user, password = read_until(shell, r"(http://\S+) \(user (\S+), password (\S+)\)").groups()

    def ask(command, answer):
        print(command, file=shell.stdin, flush=True)
        return read_until(shell, answer).group(1)

    assert ask("pingall", r"Results: (\d+)%") == "0"
    assert ask("mode", r"mode is (\S+)\.") == "ecmp"
    assert "nonsense" in ask("mode nonsense", r"(.*nonsense.*)")
    assert ask("mode td", r"mode is (\S+)\.") == "td"
    assert ask("load 20%", r"load is (\S+)") == "0.2"
    assert int(ask("status", r"(\d+) arrived")) > 0

    login = {"Authorization": "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()}
    slide = urllib.request.Request(page + "api/load", b'{"load": 0}', {**login, "Content-Type": "application/json"},
                                   method="PUT")
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(slide).close()
    wait_until(lambda: ask("load", r"load is (\S+)") == "0", 30, lambda: "the slider has no effect")

    wait_until(lambda: ask("link s0 s1 down\nstatus", r"(\d+) directed links") == "6", 30, lambda: "the cut is unseen")
    assert float(ask("iperf h0 h1", r"([\d.]+) [KM]bits/sec")) > 0
    os.killpg(shell.pid, signal.SIGINT)
    read_until(shell, "Interrupt")
    assert ask("mode", r"mode is (\S+)\.") == "td"
    shell.stdin.close()
    assert shell.wait() == 0
