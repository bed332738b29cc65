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
from typing import Any, Optional, Sequence
from urllib.parse import urlsplit

from .forwarder import Forwarder
from .namespaces import SCRATCH, NetworkNamespace
from .system import ROOT, LabError, close_all, wait_until

OPENFLOW_PORT = 6653
HTTP_PORT = 8181
APP_API = "/onos/pathwise/api/"
_BOOT_SECONDS = 180


class Refused(LabError):
    """The controller answered with an error status."""

    def __init__(self, request: str, status: int, body: str) -> None:
        super().__init__(f"the controller answered {request} with {status}: {body[:300]}")
        self.status = status


class Controller:
    """A REST client. Subclasses say where the controller runs."""

    url = f"http://127.0.0.1:{HTTP_PORT}"
    openflow_ports: Sequence[int] = (OPENFLOW_PORT,)
    credentials: str
    """user:password"""

    def __init__(self, reached_from: NetworkNamespace) -> None:
        self._reached_from = reached_from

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
            with self._reached_from.entered():
                connection.connect()
            connection.request(method, path, content, headers)
            response = connection.getresponse()
            text = response.read().decode()
        if response.status >= 300:
            raise Refused(f"{method} {path}", response.status, text)
        return json.loads(text) if text else None

    def app(self, method: str, resource: str, body: object = None) -> Any:
        """Calls the app's own API, as in app("GET", "links")."""
        return self.request(method, APP_API + resource, body if body is not None or method == "GET" else {})

    def answers(self, path: str) -> bool:
        self.check()
        try:
            self.request("GET", path)
        except (OSError, http.client.HTTPException, Refused):
            return False
        return True

    def wait_until_up(self) -> None:
        """Returns when ONOS takes requests."""
        raise NotImplementedError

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
        self._reached_from.close()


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
        return self.answers("/onos/v1/applications") and self.answers("/onos/v1/network/configuration")


class ExternalController(Controller):
    """The user's own ONOS, reached from the network that the lab was started in."""

    def __init__(self, outside: NetworkNamespace, url: str, credentials: str,
                 openflow: Optional[Sequence[tuple[str, int]]] = None) -> None:
        """OpenFlow is by default at the URL's host. A cluster has an address for each node."""
        with outside.entered():
            super().__init__(NetworkNamespace())
        self.url = url
        self.credentials = credentials
        self._inside = NetworkNamespace()
        targets = openflow or [(str(urlsplit(url).hostname), OPENFLOW_PORT)]
        self._forwarders = [Forwarder(self._inside, 0, outside, target) for target in targets]
        self.openflow_ports = [forwarder.port for forwarder in self._forwarders]

    def wait_until_up(self) -> None:
        try:
            self.request("GET", "/onos/v1/applications")
        except (OSError, http.client.HTTPException) as failure:
            raise LabError(f"no ONOS answers at {self.url}: {failure}") from None
        except Refused as refusal:
            if refusal.status in (401, 403):
                raise LabError(f"the ONOS at {self.url} refused the user name or password") from None
            raise

    def close(self) -> None:
        close_all(*self._forwarders, self._inside)
        super().close()
