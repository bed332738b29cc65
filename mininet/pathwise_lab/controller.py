"""ONOS as the lab sees it: a REST interface and OpenFlow ports on the lab's loopback address."""
import base64
import contextlib
import http.client
import json
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Sequence
from urllib.parse import urlsplit

from .forwarder import Forwarder
from .namespaces import SCRATCH, NetworkNamespace
from .system import FAILURES, ROOT, LabError, wait_until
from .topology import Topology

OPENFLOW_PORT = 6653
HTTP_PORT = 8181
PAGE = "/onos/pathwise/"
APP_API = PAGE + "api/"
CONFIGURATION = "/onos/v1/network/configuration"
_BOOT_SECONDS = 180


class Refused(LabError):
    """The controller answered with an error status."""

    def __init__(self, request: str, status: int, body: str) -> None:
        explanation = f"the controller answered {request} with {status}: {body[:300]}"
        # The app words its refusals for the user.
        with contextlib.suppress(ValueError, KeyError, TypeError):
            explanation = json.loads(body)["error"] if status == 400 else explanation
        super().__init__(explanation)
        self.status = status


class Controller:
    """A REST client. Subclasses say where the controller runs."""

    url = f"http://127.0.0.1:{HTTP_PORT}"
    openflow_ports: Sequence[int] = (OPENFLOW_PORT,)
    credentials: str
    """user:password"""

    def __init__(self, reached_from: NetworkNamespace) -> None:
        self.reached_from = reached_from

    def request(self, method: str, path: str, body: object = None) -> Any:
        """Sends bytes as they are and anything else as JSON. Returns the JSON answer, or None if it is empty."""
        headers = {"Authorization": "Basic " + base64.b64encode(self.credentials.encode()).decode(),
                   "Accept": "application/json"}
        if body is not None:
            headers["Content-Type"] = "application/octet-stream" if isinstance(body, bytes) else "application/json"
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        address = urlsplit(self.url)
        kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
        with contextlib.closing(kind(address.netloc, timeout=60)) as connection:
            with self.reached_from.entered():
                connection.connect()
            connection.request(method, address.path + path, content, headers)
            response = connection.getresponse()
            text = response.read().decode()
        if response.status >= 300:
            raise Refused(f"{method} {path}", response.status, text)
        return json.loads(text) if text else None

    def app(self, method: str, resource: str, body: object = None) -> Any:
        """Calls the app's own API, as in app("GET", "links")."""
        return self.request(method, APP_API + resource, body)

    def answers(self, path: str) -> bool:
        self.check()
        try:
            self.request("GET", path)
        except FAILURES:
            return False
        return True

    def wait_until_up(self) -> None:
        """Returns when ONOS takes requests."""
        raise NotImplementedError

    def invitation(self, outside: NetworkNamespace) -> str:
        """Lets a browser outside the lab reach the live page, and says how."""
        raise NotImplementedError

    def introduce(self, topology: Topology) -> None:
        """Tells ONOS the names, places and capacities of the network that is about to connect."""
        self.request("POST", CONFIGURATION, topology.onos_config())

    def install(self, oar: Path) -> None:
        """Installs and activates the app, unless it answers already."""
        if self.answers(APP_API + "status"):
            return
        self.request("POST", "/onos/v1/applications?activate=true", oar.read_bytes())
        # ONOS calls an app active even when its bundle failed to load.
        wait_until(lambda: self.answers(APP_API + "status"), 60, lambda: "the app does not answer")

    def check(self) -> None:
        """Raises if the controller is known to have died."""

    def save_logs(self, folder: Path) -> None:
        """Copies whatever logs the lab can reach."""

    def close(self) -> None:
        self.reached_from.close()


class EmbeddedController(Controller):
    """Starts at once, and boots in the background."""

    def __init__(self) -> None:
        super().__init__(NetworkNamespace())
        self.state = Path(tempfile.mkdtemp(prefix="controller-", dir=SCRATCH))
        self.start()

    def start(self) -> None:
        program = ROOT / "tools/controller/target/controller/bin/controller"
        if not program.exists():
            raise LabError(f"{program} is not built; tools/pathwise builds it")
        with (self.state / "console.log").open("ab") as log:
            self.process = subprocess.Popen([program, self.state], stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                                            start_new_session=True)

    def kill(self) -> None:
        """Ends the controller abruptly. Its state stays, for start()."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def wait_until_up(self) -> None:
        wait_until(self._is_up, _BOOT_SECONDS, lambda: "the controller has not started")

    def invitation(self, outside: NetworkNamespace) -> str:
        inside = ("127.0.0.1", HTTP_PORT)
        try:
            door = Forwarder(outside, HTTP_PORT, self.reached_from, inside)
        except OSError:
            door = Forwarder(outside, 0, self.reached_from, inside)
        user, password = self.credentials.split(":", 1)
        return f"The live page is at http://127.0.0.1:{door.port}{PAGE} (user {user}, password {password})"

    def check(self) -> None:
        if self.process.poll() is not None:
            last_words = (self.state / "console.log").read_text()[-500:].strip()
            raise LabError(f"the controller stopped with status {self.process.returncode}: {last_words}")

    def save_logs(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for log in self.state.rglob("*.log"):
            if log.parent == self.state or log.parent.name == "log":
                shutil.copyfile(log, folder / f"controller-{log.name}")

    def close(self) -> None:
        self.kill()
        super().close()

    def _is_up(self) -> bool:
        self.check()
        secret = self.state / "credentials"
        self.credentials = secret.read_text().strip() if secret.exists() else ""
        return self.answers("/onos/v1/applications") and self.answers(CONFIGURATION)
