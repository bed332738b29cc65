"""The yardstick's fixed routes, which the lab installs by itself while the app is off."""
import collections
import contextlib
from typing import Iterator, Sequence

from .lab import Lab
from .topology import Json, host_ip

_COOKIE = 0x0AC1E
_PRIORITY = 50000
_FLOW_MANAGER = "org.onosproject.net.flow.impl.FlowRuleManager"
_FLOW_SETTINGS = f"/onos/v1/configuration/{_FLOW_MANAGER}"
_TOLERANCE = "allowExtraneousRules"


@contextlib.contextmanager
def fixed_routes(lab: Lab, routes: Sequence[Json]) -> Iterator[None]:
    """Each route has a source host, a destination host and the links between them."""
    topology = lab.network.topology
    ports = [topology.port(link) for link in range(len(topology.links))]
    rules: dict[int, list[str]] = collections.defaultdict(list)
    for route in routes:
        destination = route["destination"]
        match = f"cookie={_COOKIE},priority={_PRIORITY},ip,nw_src={host_ip(route['source'])}" \
                f",nw_dst={host_ip(destination)}"
        for link in route["links"]:
            rules[topology.links[link].source].append(f"{match},actions={ports[link]}\n")
        rules[topology.hosts[destination]].append(f"{match},actions={topology.host_port(destination)}\n")
    # ONOS would otherwise delete the rules that it did not install.
    earlier = lab.controller.request("GET", _FLOW_SETTINGS)[_FLOW_MANAGER][_TOLERANCE]
    lab.controller.request("POST", _FLOW_SETTINGS, {_TOLERANCE: "true"})
    try:
        lab.network.each_switch(lambda switch: switch.dpctl("add-flows", "-", stdin="".join(rules[switch.number])))
        yield
    finally:
        lab.network.each_switch(lambda switch: switch.dpctl("del-flows", f"cookie={_COOKIE}/-1"))
        lab.controller.request("POST", _FLOW_SETTINGS, {_TOLERANCE: earlier})
