"""The console commands, over SSH."""
import json
import os
import re
import select
import subprocess
from urllib.parse import urlsplit

import pytest
from measured import SQUARE, wait_for_addresses

from pathwise_lab.system import wait_until

pytestmark = pytest.mark.network(SQUARE)


@pytest.fixture
def ssh(lab, tmp_path):
    """Starts a client with the given arguments."""
    wait_for_addresses(lab)
    user, password = lab.controller.credentials.split(":", 1)
    askpass = tmp_path / "askpass"
    askpass.write_text('#!/bin/sh\necho "$PASSWORD"\n')
    askpass.chmod(0o700)
    environment = {**os.environ, "SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force", "PASSWORD": password,
                   "TERM": "xterm"}
    client = ["ssh", "-F/dev/null", "-p8101", "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=/dev/null",
              "-oPreferredAuthentications=password", "-oLogLevel=ERROR",
              "-oHostKeyAlgorithms=+ssh-rsa",  # Stock ONOS's server has no newer one.
              f"{user}@{urlsplit(lab.controller.url).hostname}"]

    def start(*arguments):
        with lab.controller.reached_from.entered():
            return subprocess.Popen([*client, *arguments], env=environment, stdin=subprocess.PIPE,
                                    stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0)

    return start


def plain(screen):
    """Without colours and movements of the cursor."""
    return re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", screen.decode(errors="replace"))


def output(client):
    return " ".join(plain(client.communicate(timeout=60)[0]).split())


def test_commands_show_and_change_the_app(lab, ssh):
    text = output(ssh("pathwise-mode td; pathwise-set stepMs 120; pathwise-reset; pathwise-status; pathwise-links;"
                      "pathwise-routes -s s0 s2; pathwise-values s2; pathwise-path 10.0.0.1 10.0.0.3"))
    for expected in ("mode = td", "stepMs = 120", "switches 4", "| s0 | s1 | up | 1.00 | configured",
                     "s2 | s0 | any | s2 (port 4) 100%", "value: estimated delay", "s0 > s2"):
        assert expected in text
    # The SSH client adds a farewell of its own.
    status, _ = json.JSONDecoder().raw_decode(output(ssh("pathwise-status --json")))
    assert status["mode"] == lab.status()["mode"] == "td"


def test_commands_show_and_change_multicast_groups(lab, ssh):
    with lab.network.hosts[0].socket() as source:
        source.sendto(b"first", ("239.3.0.1", 9))
    output(ssh("pathwise-join 239.3.0.1 10.0.0.3 10.0.0.1; pathwise-groups 239.3.0.1 0.5"))
    wait_until(lambda: "late: s2" in output(ssh("pathwise-groups 239.3.0.1")), 30, lambda: "no tree is shown")
    text = output(ssh("pathwise-groups; pathwise-groups 239.3.0.1 none; pathwise-leave 239.3.0.1 10.0.0.3"))
    for expected in ("239.3.0.1 | 1 | 10.0.0.1 | 0.5 | bound not met", "| request | 10.0.0.1", "s0>s2"):
        assert expected in text
    assert lab.controller.app("GET", "groups/239.3.0.1")["members"] == []


def test_an_invalid_value_fails_by_name(lab, ssh):
    client = ssh("pathwise-set stepMs soon")
    assert 'stepMs must be a whole number from 10 to 60000, not "soon"' in output(client)
    assert client.returncode != 0
    assert lab.controller.app("GET", "settings")["stepMs"] == "100"


def test_tab_completes_modes_parameters_values_switches_and_hosts(ssh):
    screen = bytearray()

    def shows(text):
        while select.select([client.stdout], [], [], 0)[0] and (more := client.stdout.read(65536)):
            screen.extend(more)
        return text in plain(screen)

    with ssh("-tt") as client:
        try:
            wait_until(lambda: shows("@"), 30, lambda: f"no prompt in {screen}")
            for typed, completed in [("pathwise-mode bell", "man-ford"), ("pathwise-set ste", "pMs"),
                                     ("pathwise-set mode q-", "routing"), ("pathwise-routes s", "s3"),
                                     ("pathwise-path 10.0.0.", "10.0.0.4")]:
                screen.clear()
                client.stdin.write(f"\x15{typed}\t".encode())
                wait_until(lambda: shows(completed), 30, lambda: f"{typed} gave {screen}")
        finally:
            client.kill()
