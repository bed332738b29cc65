"""A network, a controller and the app, brought up together."""
from pathlib import Path
from typing import Any, Callable, Mapping, Optional

from .controller import Controller, EmbeddedController
from .network import Network
from .system import ROOT, wait_until
from .topology import Topology

OAR = ROOT / "app/onos/target/pathwise.oar"


class Lab:
    """Create it only after namespaces.isolate()."""

    def __init__(self, topology: Topology, controller: Optional[Controller] = None) -> None:
        """Builds the network while the controller boots; by default the embedded one."""
        self.controller = controller or EmbeddedController()
        self.network = Network(topology)

    def start(self, oar: Optional[Path] = OAR, report: Callable[[str], None] = lambda step: None) -> None:
        """Installs the app, connects the switches and waits until every host is routed. Without an app, connects."""
        report("Waiting for the controller")
        self.controller.wait_until_up()
        self.controller.introduce(self.network.topology)
        self.network.connect(self.controller.openflow_ports)
        if oar:
            report("Installing the app")
            self.controller.install(oar)
            report("Discovering the network")
            self.wait_until_ready()
            # A host that was found by its IPv6 chatter has not shown its IPv4 address yet.
            self.network.announce_hosts()

    def status(self) -> Any:
        return self.controller.app("GET", "status")

    def configure(self, settings: Mapping[str, str]) -> None:
        """Changes the mode or parameters, by name, and waits for the routes."""
        self.controller.app("PUT", "settings", settings)
        self.wait_until_ready(settings.get("mode"))

    def reset(self, settings: Mapping[str, str]) -> None:
        """Gives the next run a whole, empty network and an app with default settings, bar these, and no memory."""
        self.network.restore()
        parameters = self.controller.app("GET", "parameters")["parameters"]
        self.configure({**{parameter["name"]: parameter["default"] for parameter in parameters}, **settings})
        self.controller.app("POST", "reset")
        self.wait_until_ready()

    def wait_until_ready(self, mode: Optional[str] = None, seconds: float = 60) -> None:
        """Waits until the app knows the whole network and has confirmed its rules."""
        topology = self.network.topology
        wanted = {"switches": topology.switches, "links": len(topology.links), "hosts": len(topology.hosts)}
        status: dict[str, Any] = {}

        def is_ready() -> bool:
            self.check()
            status.update(self.status())
            if status["links"] >= wanted["links"] and status["hosts"] < wanted["hosts"]:
                self.network.announce_hosts()
            known = all(status[name] >= count for name, count in wanted.items())
            return known and status["ready"] and mode in (None, status["mode"])

        wait_until(is_ready, seconds + topology.switches, lambda: "the app is not ready: it knows " + ", ".join(
            f"{status[name]} of {count} {name}" for name, count in wanted.items()))

    def check(self) -> None:
        self.controller.check()
        self.network.check()

    def close(self) -> None:
        self.network.close()
        self.controller.close()
