"""A Mininet network of shaped links, and the things that can happen to it."""
import os
import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable, Optional, Sequence

from mininet.link import Link as MininetLink
from mininet.net import Mininet

from .namespaces import SCRATCH, NetworkNamespace
from .queues import QueueReader, QueueState
from .relay import Relay, RelayedCable
from .switch import PrivateSwitch
from .system import close_all, run, wait_until
from .topology import Topology, host_ip, host_mac

_MOST_GROUPS = 256


class Network:
    """Build it only after namespaces.isolate()."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self._folder = Path(tempfile.mkdtemp(prefix="ovs-", dir=SCRATCH))
        os.environ["OVS_RUNDIR"] = str(self._folder)
        # Mininet's own initialisation writes machine-wide kernel settings.
        Mininet.inited = True
        self.mininet = Mininet(controller=None, switch=PrivateSwitch, build=False)
        self.switches: list[PrivateSwitch] = [self.mininet.addSwitch(f"s{i}", number=i)
                                              for i in range(topology.switches)]
        self.relay = Relay(len(topology.links))
        self._ports = [topology.port(link) for link in range(len(topology.links))]
        self._rates = [link.bits_per_second for link in topology.links]
        self._cut_cables: set[int] = set()
        self._failed_switches: set[int] = set()
        self.hosts = [self._add_host(host) for host in range(len(topology.hosts))]
        """The network namespace of each host."""
        for cable in range(len(topology.links) // 2):
            self._add_cable(cable)
        self.mininet.built = True
        self.relay.start()
        self._launch_switches()
        self._queue_readers = [QueueReader(switch.namespace) for switch in self.switches]
        self._interface_indexes = [self._interface_index(link) for link in range(len(topology.links))]

    def interface(self, link: int) -> str:
        """The name of the interface by which a link leaves its switch."""
        return str(self.source_switch(link).intfs[self._ports[link]])

    def source_switch(self, link: int) -> PrivateSwitch:
        return self.switches[self.topology.links[link].source]

    def each_switch(self, action: Callable[[PrivateSwitch], object]) -> None:
        """Acts on several switches at a time, since most of the work is waiting for programs."""
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(action, self.switches))

    def connect(self, openflow_ports: Sequence[int]) -> None:
        self.each_switch(lambda switch: switch.connect(openflow_ports))

    def disconnect(self) -> None:
        """Ends every switch at once."""
        for switch in self.switches:
            switch.stop_daemons()

    def set_cable_at(self, switch: int, port: int, up: bool) -> None:
        """Cuts or repairs whichever cable is in a port."""
        for number, link in enumerate(self.topology.links):
            if (link.source, self._ports[number]) == (switch, port):
                self.set_cable_up(number // 2, up)

    def fill_arp_caches(self) -> None:
        """Keeps address resolution out of the measured delay."""
        entries = [f"neighbour replace {host_ip(i)} lladdr {host_mac(i)}" for i in range(len(self.hosts))]
        for host, namespace in enumerate(self.hosts):
            with namespace.entered():
                run("ip", "-batch", "-", stdin="".join(f"{entry} dev h{host}-eth0\n" for entry in entries))

    def clear_arp_caches(self) -> None:
        for host, namespace in enumerate(self.hosts):
            with namespace.entered():
                run("ip", "neighbour", "flush", "dev", f"h{host}-eth0", "nud", "all")

    def announce_hosts(self) -> None:
        """Each host sends a gratuitous ARP request, as it would on starting up."""
        for host, namespace in enumerate(self.hosts):
            mac, ip = bytes.fromhex(host_mac(host).replace(":", "")), socket.inet_aton(host_ip(host))
            request = bytes.fromhex("0806 0001 0800 06 04 0001") + mac + ip + bytes(6) + ip
            with namespace.socket(socket.AF_PACKET, socket.SOCK_RAW) as raw:
                raw.sendto(b"\xff" * 6 + mac + request, (f"h{host}-eth0", 0))

    def set_cable_up(self, cable: int, up: bool) -> None:
        (self._cut_cables.discard if up else self._cut_cables.add)(cable)
        self._apply_cable_state(cable)

    def set_switch_up(self, switch: int, up: bool) -> None:
        """A failed switch loses all its ports. It keeps its tables and its connection to the controller."""
        (self._failed_switches.discard if up else self._failed_switches.add)(switch)
        for number, link in enumerate(self.topology.links):
            if link.source == switch:
                self._apply_cable_state(number // 2)
        for port in range(1, 1 + self.topology.hosts.count(switch)):
            self.switches[switch].set_port_up(port, up)

    def change_link(self, link: int, bits_per_second: Optional[float] = None, delay_seconds: Optional[float] = None,
                    loss_ratio: Optional[float] = None) -> None:
        """Changes one direction and keeps its queue. Delay and loss need a cable that the topology relays."""
        if (delay_seconds or loss_ratio) and not self.topology.needs_relay(link // 2):
            raise ValueError(f"cable {link // 2} is not adjustable")
        if bits_per_second is not None and bits_per_second != self._rates[link]:
            self.source_switch(link).set_rate(self._ports[link], bits_per_second)
            self._rates[link] = bits_per_second
        if delay_seconds is not None:
            self.relay.delay_seconds[link] = delay_seconds
        if loss_ratio is not None:
            self.relay.loss_ratio[link] = loss_ratio

    def restore(self) -> None:
        """Undoes every failure and change, and waits for the queues to drain."""
        for switch in list(self._failed_switches):
            self.set_switch_up(switch, True)
        for cable in list(self._cut_cables):
            self.set_cable_up(cable, True)
        for number, link in enumerate(self.topology.links):
            self.change_link(number, link.bits_per_second, link.delay_seconds, link.loss_ratio)
        wait_until(self.is_drained, 60, lambda: "the queues are still not empty")

    def is_drained(self) -> bool:
        """Whether no queue holds more than a probe or two."""
        return all(queue.backlog_packets <= 1 and queue.backlog_bytes < 200 for queue in self.queues())

    def queues(self) -> list[QueueState]:
        """The queue of each link."""
        by_switch = [reader.read() for reader in self._queue_readers]
        return [by_switch[link.source][index] for link, index in zip(self.topology.links, self._interface_indexes)]

    def check(self) -> None:
        """Raises if a part of the network has died."""
        self.relay.check()
        for switch in self.switches:
            switch.check()

    def close(self) -> None:
        """Only needed to build another network in the same process."""
        self.relay.stop()
        close_all(*self._queue_readers, *self.hosts)
        for switch in self.switches:
            run("ip", "link", "delete", f"{switch}-control")
        for node in self.mininet.values():
            node.terminate()

    def _add_host(self, number: int) -> NetworkNamespace:
        host = self.mininet.addHost(f"h{number}", ip=f"{host_ip(number)}/8", mac=None)
        self.mininet.addLink(host, self.switches[self.topology.hosts[number]], 0, self.topology.host_port(number),
                             addr1=host_mac(number))
        host.configDefault()
        # The userspace datapath does not fill in checksums. Ping works without this; TCP and UDP do not.
        host.cmd(f"ethtool -K h{number}-eth0 tx off; ip route add 224.0.0.0/4 dev h{number}-eth0")
        namespace = NetworkNamespace(host.pid)
        namespace.sysctl("ipv4/igmp_max_memberships", _MOST_GROUPS)
        return namespace

    def _add_cable(self, cable: int) -> None:
        there, back = 2 * cable, 2 * cable + 1
        relayed = self.topology.needs_relay(cable)
        ends = self.mininet.addLink(self.source_switch(there), self.source_switch(back), self._ports[there],
                                    self._ports[back], cls=RelayedCable if relayed else MininetLink)
        if relayed:
            self.relay.add(cable, ends)
            for link in (there, back):
                self.change_link(link, None, self.topology.links[link].delay_seconds,
                                 self.topology.links[link].loss_ratio)

    def _launch_switches(self) -> None:
        empty_database = self._folder / "empty.db"
        run("ovsdb-tool", "create", str(empty_database))
        self.each_switch(lambda switch: switch.launch(empty_database, {
            port: link for port, link in zip(self._ports, self.topology.links) if link.source == switch.number}))

    def _interface_index(self, link: int) -> int:
        with self.source_switch(link).namespace.entered():
            return socket.if_nametoindex(self.interface(link))

    def _apply_cable_state(self, cable: int) -> None:
        link = self.topology.links[2 * cable]
        up = cable not in self._cut_cables and not {link.source, link.target} & self._failed_switches
        for end in (2 * cable, 2 * cable + 1):
            self.source_switch(end).set_port_up(self._ports[end], up)
