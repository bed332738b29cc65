"""tools/pathwise: what it builds and as whom, with a stand-in for Maven; and the real release archive."""
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import pytest

from pathwise_lab.system import ROOT

NOBODY = 65534
ARTIFACTS = {"tools/cli": "pathwise-cli.jar", "app/onos": "pathwise.oar",
             "tools/controller": "controller/bundles/40/pathwise-controller.jar"}
MAVEN = """#!/bin/bash
while [ "$1" != -pl ]; do shift; done
echo "$2" >> builds
for module in ${2//,/ }; do install -D /dev/null "$module/target/$(cat "$module/artifact")"; done
[ ! -e broken ]
"""


class Checkout:
    """An empty project with the real launcher, owned by an ordinary user, in a path with a space."""

    def __init__(self, folder):
        self.root = folder / "my checkout"
        shutil.copytree(ROOT / "tools/launcher", self.root / "tools/launcher")
        shutil.copy(ROOT / "tools/pathwise", self.root / "tools")
        for module in ("app/routing", *ARTIFACTS):
            self.write(f"{module}/src/main/Source.java")
            self.write(f"{module}/pom.xml")
            self.write(f"{module}/artifact", ARTIFACTS.get(module, ""))
        self.write("pom.xml")
        self.write("topologies/one.yaml")
        self.write("jdk/release", 'JAVA_VERSION="17"')
        for program, text in {"mvn": MAVEN, "javac": "", "java": "#!/bin/sh"}.items():
            self.write(f"jdk/bin/{program}", text).chmod(0o755)
        for path in (folder, *folder.rglob("*")):
            os.chown(path, NOBODY, NOBODY)

    def write(self, name, text=""):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, *arguments, user=NOBODY):
        environment = {"PATH": f"{self.root}/jdk/bin:/usr/bin:/bin"}
        return subprocess.run([self.root / "tools/pathwise", *arguments], cwd="/", env=environment, user=user,
                              capture_output=True, text=True)

    def built_for(self, *arguments):
        builds = self.root / "builds"
        builds.unlink(missing_ok=True)
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return builds.read_text().strip() if builds.exists() else ""


@pytest.fixture
def folder():
    """Unlike pytest's own, one that other users can enter."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name)


@pytest.fixture
def checkout(folder):
    return Checkout(folder)


def test_a_command_builds_only_what_it_needs_and_only_once(checkout):
    assert checkout.built_for("simulate") == "tools/cli"
    assert checkout.built_for("demo", "--help") == ""
    assert checkout.built_for("install") == "app/onos"
    assert checkout.built_for("controller") == "tools/controller"
    assert checkout.built_for("build") == ""


def test_a_changed_or_deleted_source_rebuilds_what_contains_it(checkout):
    checkout.built_for("build")
    checkout.write("app/routing/src/main/Source.java", "changed")
    assert checkout.built_for("build") == "tools/cli,app/onos"
    (checkout.root / "topologies/one.yaml").unlink()
    assert checkout.built_for("build") == "tools/cli"


def test_a_failed_build_does_not_count(checkout):
    broken = checkout.write("broken")
    assert checkout.run("simulate").returncode == 1
    broken.unlink()
    assert checkout.built_for("simulate") == "tools/cli"


def test_under_sudo_nothing_is_left_to_root(checkout):
    assert checkout.run("build", user=0).returncode == 0
    assert (checkout.root / "app/onos/target/pathwise.oar").exists()
    assert {path.stat().st_uid for path in checkout.root.rglob("*")} == {NOBODY}


def test_the_lab_asks_for_root_before_it_builds(checkout):
    done = checkout.run("demo")
    assert done.returncode == 1
    assert "sudo" in done.stderr
    assert not (checkout.root / "builds").exists()


def test_a_mistyped_stage_is_bad_input(checkout):
    assert checkout.run("test", "jav").returncode == 2


def test_a_folder_is_not_taken_for_an_installed_module(folder):
    (folder / "only_a_folder").mkdir()
    script = 'source "$0"; for name in only_a_folder mininet; do has_module $name && echo $name; done'
    done = subprocess.run(["bash", "-c", script, ROOT / "tools/launcher/requirements.sh"], cwd=folder,
                          capture_output=True, text=True)
    assert done.stdout.split() == ["mininet"]


def test_the_release_runs_for_anyone_from_any_folder(folder):
    made = subprocess.run([ROOT / "tools/pathwise", "release"], stdout=subprocess.PIPE, text=True, check=True)
    with tarfile.open(made.stdout.strip()) as archive:
        archive.extractall(folder / "un packed")
    [home] = (folder / "un packed").iterdir()
    assert not (home / "pom.xml").exists()
    (folder / "pathwise").symlink_to(home / "tools/pathwise")
    os.chown(folder, NOBODY, NOBODY)
    as_user = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "./pathwise"]

    simulate = "simulate --topology ring:4 --load 0.5 --duration 2 --mode td --out results"
    subprocess.run([*as_user, *simulate.split()], cwd=folder, check=True)
    assert (folder / "results/report.html").exists()

    isolated = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    with subprocess.Popen([*isolated, *as_user, "controller", "--state", "é@lab, 2"], cwd=folder, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as controller:
        said = []
        for line in controller.stdout:
            said.append(line)
            if line.startswith("Ready"):
                controller.terminate()
    assert said[-1].startswith("Ready"), "".join(said)


def test_completion_offers_commands_and_their_options():
    script = """source <("$0" completion)
        offer() { COMP_WORDS=(pathwise "$@"); COMP_CWORD=$#; _complete_pathwise 2> /dev/null; echo "${COMPREPLY[*]}"; }
        offer doc; offer install --cr"""
    done = subprocess.run(["bash", "-c", script, ROOT / "tools/pathwise"], capture_output=True, text=True)
    assert done.stdout.split() == ["doctor", "--credentials"]
