"""The embedded controller's defaults, and the commands that run it and install into it."""
import base64
import http.client
import json
import os
import re
import stat
import subprocess

import pytest

from pathwise_lab.system import ROOT, run

pytestmark = [pytest.mark.network("0-1 1-2 2-3 3-0 0-2"), pytest.mark.embedded]


def status_for(credentials, path):
    connection = http.client.HTTPConnection("127.0.0.1", 8181, timeout=30)
    login = {"Authorization": "Basic " + base64.b64encode(credentials.encode()).decode()} if credentials else {}
    connection.request("GET", path, headers=login)
    return connection.getresponse().status


def test_nothing_listens_beyond_loopback(lab):
    addresses = {line.split()[4] for line in run("ss", "-H", "--listening", "--numeric", "--tcp", "--udp").splitlines()}
    assert {"127.0.0.1:6653", "127.0.0.1:8181", "127.0.0.1:9876"} <= addresses
    assert {address.rsplit(":", 1)[0] for address in addresses} <= {"127.0.0.1", "[::1]"}


@pytest.mark.parametrize("path", ["/onos/v1/applications", "/onos/pathwise/api/status", "/onos/pathwise/"])
def test_only_the_generated_login_opens_anything(lab, path):
    assert [status_for(usual, path) for usual in ("", "onos:rocks", "karaf:karaf")] == [401] * 3
    assert status_for(lab.controller.credentials, path) != 401


def test_the_one_password_and_the_cluster_secret_are_generated_and_private(lab):
    state = lab.controller.state
    password = lab.controller.credentials.split(":")[1]
    assert re.fullmatch("[0-9a-f]{32}", password)
    assert re.fullmatch("[0-9a-f]{64}", json.loads((state / "config/cluster.json").read_text())["clusterSecret"])
    assert [line.split()[0] for line in (state / "karaf/etc/users.properties").read_text().splitlines()] == ["onos"]
    for secret in ("credentials", "config/cluster.json", "karaf/etc/users.properties"):
        assert stat.S_IMODE((state / secret).stat().st_mode) == 0o600
    assert password not in (state / "controller.log").read_text()
    assert password not in run("cat", f"/proc/{lab.controller.process.pid}/cmdline")
    shipped = ROOT / "tools/controller/target/controller/etc"
    assert not list(shipped.glob("users.*")) + list(shipped.glob("keys.*"))


def test_install_finds_the_running_app_and_leaves_it_alone(lab):
    user, password = lab.controller.credentials.split(":")
    done = subprocess.run([ROOT / "tools/pathwise", "install", lab.controller.url], capture_output=True, text=True,
                          env={**os.environ, "ONOS_WEB_USER": user, "ONOS_WEB_PASS": password})
    assert done.returncode == 0, done.stderr
    assert "installed already" in done.stderr
    assert "on 4 switches" in done.stdout
    assert lab.status()["ready"]
