"""From the command line's description of a network to a running lab."""
import contextlib
from pathlib import Path
from typing import Callable, Iterator, Optional

from .controller import Controller, EmbeddedController
from .external import ExternalController
from .lab import Lab
from .namespaces import NetworkNamespace
from .system import FAILURES, LabError
from .topology import Json, Topology

FORMAT = 1


@contextlib.contextmanager
def started_lab(plan: Json, outside: NetworkNamespace, report: Callable[[str], None],
                logs: Optional[Path] = None) -> Iterator[Lab]:
    """Keeps the controller's logs if anything fails. The switches are left to end with the namespaces."""
    if plan["format"] != FORMAT:
        raise LabError(f"the lab reads plans of format {FORMAT}, not {plan['format']}: rebuild Pathwise")
    topology = Topology.from_json(plan["topology"])
    with contextlib.closing(_controller(plan, outside)) as controller:
        try:
            report(f"Starting {topology.switches} switches")
            lab = Lab(topology, controller)
            try:
                lab.start(report=report)
                yield lab
            finally:
                lab.network.disconnect()
        except FAILURES as failure:
            if logs and isinstance(controller, EmbeddedController):
                controller.save_logs(logs)
                raise LabError(f"{failure}. The controller's logs are in {logs}") from failure
            raise


def _controller(plan: Json, outside: NetworkNamespace) -> Controller:
    if not (external := plan.get("controller")):
        return EmbeddedController()
    addresses = [(address["host"], address["port"]) for address in external["openflow"]]
    controller = ExternalController(outside, external["url"], external["credentials"], addresses)
    controller.wait_until_up()
    return controller
