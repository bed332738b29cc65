"""What `mn --custom` adds to an ordinary Mininet. Names, addresses, datapath ids and ports are those of the lab."""
import functools
import subprocess
import sys
from pathlib import Path
from typing import Any, Optional

from mininet.link import TCIntf, TCLink
from mininet.log import warn
from mininet.node import Host, OVSSwitch
from mininet.topo import Topo

from .system import LabError
from .topology import Link, Topology, host_ip, host_mac


class PathwiseTopo(Topo):
    """Any network that the command line reads."""

    def build(self, *name_parts: object) -> None:
        """mn splits its argument at commas."""
        try:
            topology = Topology.load(",".join(map(str, name_parts)))
        except LabError as failure:
            # An exception would make mn delete every bridge on the machine.
            sys.exit(str(failure).split(" failed: ", 1)[-1])
        for switch in range(topology.switches):
            self.addSwitch(f"s{switch}", dpid=f"{switch + 1:016x}")
        for host, switch in enumerate(topology.hosts):
            self.addHost(f"h{host}", ip=f"{host_ip(host)}/8", mac=host_mac(host))
            self.addLink(f"h{host}", f"s{switch}", 0, topology.host_port(host))
        for there in range(0, len(topology.links), 2):
            link, back = topology.links[there:there + 2]
            self.addLink(f"s{link.source}", f"s{link.target}", topology.port(there), topology.port(there + 1),
                         cls=TCLink, cls1=QueuedInterface, cls2=QueuedInterface, params1=_shaping(link),
                         params2=_shaping(back))


def _shaping(link: Link) -> dict[str, object]:
    return {"bw": link.bits_per_second / 1e6, "max_queue_size": link.queue_packets,
            "delay": f"{link.delay_seconds * 1e6:.0f}us" if link.delay_seconds else None,
            "loss": 100 * link.loss_ratio or None}


class QueuedInterface(TCIntf):
    """Mininet bounds a queue with netem, which some kernels lack. A plain queue needs none."""

    @staticmethod
    def delayCmds(parent: str, delay: Optional[str] = None, jitter: Optional[str] = None, loss: Optional[float] = None,
                  max_queue_size: Optional[int] = None) -> Any:
        if (delay or loss) and _has_netem():
            return TCIntf.delayCmds(parent, delay, jitter, loss, max_queue_size)
        return [f"%s qdisc add dev %s {parent} handle 10: pfifo limit {max_queue_size}"], " parent 10:1 "


class PortableSwitch(OVSSwitch):
    """Speaks OpenFlow 1.3, and forwards in userspace where the kernel has no Open vSwitch module."""

    def __init__(self, name: str, **params: Any) -> None:
        datapath = "kernel" if Path("/sys/module/openvswitch").exists() else "user"
        super().__init__(name, **{"protocols": "OpenFlow13", "datapath": datapath, **params})


class ChecksummingHost(Host):
    """The userspace datapath does not fill in checksums, so the host must."""

    def config(self, **params: Any) -> Any:
        for interface in self.intfNames():
            self.cmd(f"ethtool -K {interface} tx off")
        return super().config(**params)


@functools.cache
def _has_netem() -> bool:
    trial = subprocess.run("unshare --net tc qdisc add dev lo root netem".split(), capture_output=True)
    if trial.returncode:
        warn("\n*** This kernel lacks netem, so links get no delay or loss; tools/pathwise shell needs none\n")
    return not trial.returncode


topos = {"grid6x6": functools.partial(PathwiseTopo, "grid6x6"), "file": PathwiseTopo}
switches = {"default": PortableSwitch}
hosts = {"proc": ChecksummingHost}
