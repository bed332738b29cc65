"""What the app has measured, in the lab's own numbering."""
from pathwise_lab.system import wait_until
from pathwise_lab.topology import device_id, host_ip

SQUARE = "0-1 1-2 2-3 3-0 0-2"


def readings(lab, controller=None):
    """The app's reading of each of the lab's links."""
    topology = lab.network.topology
    by_source = {row["source"]: row for row in (controller or lab.controller).app("GET", "links")["links"]}
    return [by_source[f"{device_id(link.source)}/{topology.port(i)}"] for i, link in enumerate(topology.links)]


def wait_for_addresses(lab):
    """Returns when the app knows each host by its IPv4 address."""
    def unknown():
        known = {ip for host in lab.controller.app("GET", "topology")["hosts"] for ip in host["ips"]}
        return {host_ip(host) for host in range(len(lab.network.hosts))} - known

    lab.network.announce_hosts()
    wait_until(lambda: not unknown(), 30, lambda: f"the app does not know {unknown()}")


def next_switches(controller, at, destination):
    """The device ids that one switch sends to, toward another."""
    routes = controller.app("GET", f"routes?switch={device_id(at)}&destination={device_id(destination)}")["routes"]
    switches = controller.app("GET", "topology")["switches"]
    return {switches[hop["neighbor"]]["id"] for route in routes for hop in route["nextHops"]}
