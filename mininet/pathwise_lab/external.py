"""The user's own ONOS. The lab is a guest there: it displaces no switch, and takes away what it brought."""
import contextlib
import http.client
from pathlib import Path
from typing import Optional, Sequence
from urllib.parse import quote, urlsplit

from .controller import APP_API, CONFIGURATION, OPENFLOW_PORT, PAGE, Controller, Refused
from .forwarder import Forwarder
from .namespaces import NetworkNamespace
from .system import FAILURES, LabError, close_all, wait_until
from .topology import Json, Topology, device_id

ACTIVE = "/onos/v1/applications/org.pathwise.app/active"


class ExternalController(Controller):
    """Reached from the network that the lab was started in."""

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
        self._undo = contextlib.ExitStack()

    def invitation(self, outside: NetworkNamespace) -> str:
        return f"The live page is at {self.url}{PAGE}"

    def wait_until_up(self) -> None:
        try:
            self.request("GET", "/onos/v1/applications")
        except (OSError, ValueError, http.client.HTTPException) as failure:
            raise LabError(f"no ONOS answers at {self.url}: {failure}") from None
        except Refused as refusal:
            if refusal.status in (401, 403):
                raise LabError(f"the ONOS at {self.url} refused the user name or password") from None
            raise

    def introduce(self, topology: Topology) -> None:
        ours = {device_id(switch) for switch in range(topology.switches)}
        known = self.request("GET", "/onos/v1/devices")["devices"]
        if live := [device["id"] for device in known if device["available"]]:
            raise LabError(f"the ONOS at {self.url} is running other switches, such as {live[0]}, and an experiment "
                           "would change their routes: use an ONOS that has none")
        # What an earlier network left under the same datapath ids would be mistaken for this one.
        self._remove_devices(ours & {device["id"] for device in known})
        self._restart_app()
        earlier = self._take_configuration(ours)
        self._undo.callback(self.request, "POST", CONFIGURATION, earlier)
        self._undo.callback(self._take_configuration, ours)
        self._undo.callback(self._remove_devices, ours)
        super().introduce(topology)

    def install(self, oar: Path) -> None:
        super().install(oar)
        self._undo.callback(self.app, "PUT", "settings", self.app("GET", "settings"))

    def close(self) -> None:
        close_all(*self._forwarders, self._inside)
        # An ONOS that has gone away has nothing to tidy.
        with contextlib.suppress(*FAILURES):
            self._undo.close()
        super().close()

    def _restart_app(self) -> None:
        """The app keeps every switch and link that it has met, and would show an earlier network's as dead."""
        if self.answers(APP_API + "status") and self.app("GET", "topology")["switches"]:
            self.request("DELETE", ACTIVE)
            wait_until(lambda: not self.answers(APP_API + "status"), 60, lambda: "the app does not stop")
            self.request("POST", ACTIVE)
            wait_until(lambda: self.answers(APP_API + "status"), 60, lambda: "the app does not answer")

    def _remove_devices(self, devices: set[str]) -> None:
        for host in self.request("GET", "/onos/v1/hosts")["hosts"]:
            if all(location["elementId"] in devices for location in host["locations"]):
                self._delete(f"/onos/v1/hosts/{host['id']}")
        for device in devices:
            self._delete(f"/onos/v1/devices/{device}")

    def _take_configuration(self, devices: set[str]) -> Json:
        """Removes and returns what is configured for some switches and their links."""
        everything = self.request("GET", CONFIGURATION)
        taken = {kind: {subject: value for subject, value in everything.get(kind, {}).items()
                        if subject.split("/")[0] in devices} for kind in ("devices", "links")}
        for kind, subjects in taken.items():
            for subject in subjects:
                self._delete(f"{CONFIGURATION}/{kind}/{quote(subject, safe='')}")
        return taken

    def _delete(self, path: str) -> None:
        try:
            self.request("DELETE", path)
        except Refused as refusal:
            if refusal.status != 404:
                raise
