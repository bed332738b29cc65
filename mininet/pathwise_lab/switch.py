"""An Open vSwitch bridge with daemons and a network namespace of its own.

One ovs-vswitchd polls every port of every bridge for each packet. One for each switch makes a hop several times
quicker, and each needs its own namespace because the userspace datapath's interface has a fixed name.
"""
import contextlib
import fcntl
import os
import shutil
import socket
import struct
import subprocess
from ipaddress import IPv4Address
from pathlib import Path
from typing import Mapping, Sequence

from mininet.node import Switch

from .namespaces import NetworkNamespace
from .system import LabError, checked, close_all, libc, prioritise, run, wait_until
from .topology import Link

_SIOCGIFFLAGS = 0x8913
_SIOCSIFFLAGS = 0x8914
_IFF_UP = 1
_PIDFD_GETFD = 438
_SO_SNDBUFFORCE = 32
SO_RCVBUFFORCE = 33
_SOL_PACKET = 263
_PACKET_STATISTICS = 6

# OVS allocates and frees 32 buffers each time it polls a port. Without this, malloc returns them to the kernel.
_MALLOC_TUNING = "glibc.malloc.trim_threshold=16777216:glibc.malloc.top_pad=1048576"


def dropped_packets(packet_socket: socket.socket) -> int:
    """How many packets found the socket's buffer full since the last call."""
    return int(struct.unpack("II", packet_socket.getsockopt(_SOL_PACKET, _PACKET_STATISTICS, 8))[1])


class PrivateSwitch(Switch):
    """Its sockets are in OVS_RUNDIR, so that `ovs-ofctl -O OpenFlow13 dump-flows s0` works anywhere in the lab."""

    def __init__(self, name: str, number: int, **params: object) -> None:
        params["inNamespace"] = True
        super().__init__(name, dpid=f"{number + 1:016x}", **params)
        self.number = number
        self.namespace = NetworkNamespace(self.pid)
        # Otherwise the kernel itself would speak IPv6 on every port.
        with contextlib.suppress(FileNotFoundError):
            self.namespace.sysctl("ipv6/conf/default/disable_ipv6", 1)
        self._control_socket = self.namespace.socket()
        self._folder = Path(os.environ["OVS_RUNDIR"])
        self._database_socket = self._folder / f"{name}.db.sock"
        self._daemons: list[subprocess.Popen[bytes]] = []
        self._packet_sockets: list[socket.socket] = []

    def vsctl(self, *arguments: str) -> str:
        return run("ovs-vsctl", f"--db=unix:{self._database_socket}", "--timeout=60", *arguments)

    def dpctl(self, *arguments: str, stdin: str = "") -> str:
        return run("ovs-ofctl", "-O", "OpenFlow13", "--no-names", arguments[0], self.name, *arguments[1:], stdin=stdin)

    def launch(self, empty_database: Path, shaped_ports: Mapping[int, Link]) -> None:
        """Starts the daemons and returns when the bridge forwards. Switches can do this in parallel."""
        database = shutil.copy(empty_database, self._folder / f"{self.name}.db")
        self._start_daemon("ovsdb-server", str(database), f"--remote=punix:{self._database_socket}")
        wait_until(self._database_socket.exists, 60, lambda: f"{self.name} has no database")
        self.vsctl("--no-wait", *self._bridge_commands(shaped_ports))
        self._shaped_ports = shaped_ports
        self.start_forwarding()
        self._join_control_network()

    def stop_forwarding(self) -> None:
        """The switch crashes, and forgets its tables. Its ports stay up."""
        daemon = self._daemons.pop()
        daemon.kill()
        daemon.wait()
        close_all(*self._packet_sockets)
        self._packet_sockets.clear()

    def start_forwarding(self) -> None:
        self._start_daemon("ovs-vswitchd", f"unix:{self._database_socket}", "--disable-system")
        # After any change, ovs-vsctl waits until the daemon has applied the whole database.
        self.vsctl("set", "Open_vSwitch", ".", f"external_ids:started={self.forwarding_pid}")
        with self.namespace.entered():
            # OVS leaves its queue a thousand packets deep.
            run("tc", "-batch", "-", stdin="".join(
                f"qdisc replace dev {self.intfs[port]} parent 1:1 handle 10: pfifo limit {link.queue_packets}\n"
                for port, link in self._shaped_ports.items()))
        self._enlarge_socket_buffers()
        prioritise(self.forwarding_pid)

    @property
    def forwarding_pid(self) -> int:
        return self._daemons[1].pid

    def connect(self, openflow_ports: Sequence[int]) -> None:
        """Connects to controllers on the lab's loopback address."""
        commands = ["--no-wait"]
        for port in openflow_ports:
            commands += ["--", f"--id=@c{port}", "create", "Controller", f'target="tcp:127.0.0.1:{port}"',
                         "max_backoff=1000", "inactivity_probe=30000", "connection_mode=out-of-band",
                         "--", "add", "Bridge", self.name, "controller", f"@c{port}"]
        self.vsctl(*commands)

    def set_port_up(self, port: int, up: bool) -> None:
        request = struct.Struct("16sH22x")
        name = self.intfs[port].name.encode()
        flags = request.unpack(fcntl.ioctl(self._control_socket, _SIOCGIFFLAGS, request.pack(name, 0)))[1]
        fcntl.ioctl(self._control_socket, _SIOCSIFFLAGS, request.pack(name, flags & ~_IFF_UP | up))

    def set_rate(self, port: int, bits_per_second: float) -> None:
        """OVS changes the shaper in place, so that queued packets stay."""
        self.vsctl("--no-wait", "set", "QoS", self.intfs[port].name, _rate("max", bits_per_second))

    def overrun_packets(self) -> int:
        """How many packets arrived faster than the switch could read them since the last call."""
        return sum(map(dropped_packets, self._packet_sockets))

    def check(self) -> None:
        if any(daemon.poll() is not None for daemon in self._daemons):
            raise LabError(f"Open vSwitch stopped on {self.name}: {self._log.read_text()[-500:].strip()}")

    def stop_daemons(self) -> None:
        for daemon in self._daemons:
            daemon.kill()

    def terminate(self) -> None:
        self.stop_daemons()
        for daemon in self._daemons:
            daemon.wait()
        close_all(*self._packet_sockets, self._control_socket, self.namespace)
        super().terminate()

    @property
    def _log(self) -> Path:
        return self._folder / f"{self.name}.log"

    def _start_daemon(self, program: str, *arguments: str) -> None:
        command = [program, *arguments, f"--unixctl={self._folder}/{self.name}.{program}.ctl", "-vsyslog:off",
                   "-vconsole:warn", "--no-chdir"]
        with self.namespace.entered(), self._log.open("ab") as log:
            self._daemons.append(subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                                                  env={**os.environ, "GLIBC_TUNABLES": _MALLOC_TUNING},
                                                  start_new_session=True))

    def _bridge_commands(self, shaped_ports: Mapping[int, Link]) -> list[str]:
        commands = (f"init -- set Open_vSwitch . other_config:n-handler-threads=1 other_config:n-revalidator-threads=1"
                    f" other_config:stats-update-interval=3600000"
                    f" -- add-br {self.name} -- set Bridge {self.name} datapath_type=netdev fail_mode=secure"
                    f" protocols=OpenFlow13 other_config:datapath-id={self.dpid} other_config:disable-in-band=true"
                    f" other_config:dp-desc={self.name}")
        for port, interface in self.intfs.items():
            if interface.link:
                commands += f" -- add-port {self.name} {interface} -- set Interface {interface} ofport_request={port}"
        # Only a port with OVS's own linux-htb QoS answers OpenFlow's request for queue statistics. The queue's rates
        # are capped by the port's, so that one number sets all three.
        for port, link in shaped_ports.items():
            commands += (f" -- --id=@queue{port} create Queue {_rate('min', 1e11)}"
                         f" -- --id=@qos{port} create QoS type=linux-htb {_rate('max', link.bits_per_second)}"
                         f" queues:0=@queue{port} -- set Port {self.intfs[port]} qos=@qos{port}")
        return commands.split()

    def _enlarge_socket_buffers(self) -> None:
        """OVS sends through one socket, and packets in full queues count against its buffer, starving idle ports."""
        # The socket is opened on first use. The frame has an experimental EtherType and goes to no one's address.
        first_port = next((port for port, interface in self.intfs.items() if interface.link), None)
        if first_port is not None:
            self.dpctl("packet-out", f"in_port=controller packet={'02' * 12}88b6{'00' * 46} actions={first_port}")
        process = Path(f"/proc/{self.forwarding_pid}")
        table = (process / "net/packet").read_text().splitlines()[1:]
        wanted = {f"socket:[{row.split()[-1]}]" for row in table}
        pidfd = os.pidfd_open(self.forwarding_pid)
        for descriptor in (process / "fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                if os.readlink(descriptor) in wanted:
                    copy = socket.socket(fileno=checked(libc.syscall(_PIDFD_GETFD, pidfd, int(descriptor.name), 0)))
                    copy.setsockopt(socket.SOL_SOCKET, _SO_SNDBUFFORCE, 1 << 28)
                    copy.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 1 << 20)
                    self._packet_sockets.append(copy)
        os.close(pidfd)

    def _join_control_network(self) -> None:
        """A cable of its own takes the switch to 127.0.0.1 of the lab, where the controller listens."""
        address = IPv4Address("169.254.1.0") + self.number
        near = f"{self.name}-control"
        run("ip", "-batch", "-", stdin=f"link add {near} up type veth peer name control netns {self.pid}\n"
                                       f"route add {address} dev {near} src 127.0.0.1\n")
        Path(f"/proc/sys/net/ipv4/conf/{near}/route_localnet").write_text("1")
        self.namespace.sysctl("ipv4/conf/control/route_localnet", 1)
        with self.namespace.entered():
            run("ip", "-batch", "-", stdin=f"address flush dev lo\naddress add {address}/32 dev control\n"
                                           f"link set control up\nroute add 127.0.0.1 dev control\n")


def _rate(bound: str, bits_per_second: float) -> str:
    return f"other_config:{bound}-rate={round(bits_per_second)}"
