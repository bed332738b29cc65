"""What can go wrong in a network. Each fault is a context: it strikes on entry, and is mended on exit."""
import contextlib
import itertools
import random
import socket
import time

from watching import APP

from pathwise_lab.controller import APP_API
from pathwise_lab.lab import OAR
from pathwise_lab.namespaces import NetworkNamespace
from pathwise_lab.system import Worker, run, wait_until
from pathwise_lab.topology import host_ip, host_mac

_FLOOD_FRAMES_PER_SECOND = 3000
_FILLER = bytes.fromhex("02" * 12 + "88b6") + bytes(1486)


@contextlib.contextmanager
def cut(lab, *cables):
    for cable in cables:
        lab.network.set_cable_up(cable, False)
    try:
        yield
    finally:
        for cable in cables:
            lab.network.set_cable_up(cable, True)


@contextlib.contextmanager
def flapping(lab, cable, pauses):
    for pause in pauses:
        with cut(lab, cable):
            time.sleep(pause)
        time.sleep(pause)
    yield


@contextlib.contextmanager
def silent(lab, *links):
    """The links drop everything, and their ports stay up."""
    for link in links:
        lab.network.change_link(link, loss_ratio=1)
    try:
        yield
    finally:
        for link in links:
            lab.network.change_link(link, loss_ratio=0)


@contextlib.contextmanager
def crashed(switch):
    """It comes back with empty tables."""
    switch.stop_forwarding()
    try:
        yield
    finally:
        switch.start_forwarding()


@contextlib.contextmanager
def stalled(*switches):
    """The control channels hold back their messages, and stay connected."""
    def shape(bucket, filling_frames):
        for switch in switches:
            for namespace, interface in ((here, f"{switch}-control"), (switch.namespace, "control")):
                with namespace.entered(), socket.socket(socket.AF_PACKET, socket.SOCK_RAW) as raw:
                    run(*f"tc qdisc replace dev {interface} root tbf {bucket} limit 10000000".split())
                    for _ in range(filling_frames):
                        raw.sendto(_FILLER, (interface, 0))

    with contextlib.closing(NetworkNamespace()) as here:
        # One frame empties the token bucket, and the other blocks the head of the queue.
        shape("rate 8bit burst 1600", 2)
        try:
            yield
        finally:
            # Deleting the queue would drop what it holds, and leave the rest to TCP's slow retries.
            shape("rate 1gbit burst 100000", 1)


@contextlib.contextmanager
def counters_reset(switch):
    counting = [line.replace("send_flow_rem", "send_flow_rem reset_counts") for table in (1, 3)
                for line in switch.dpctl("dump-flows", f"table={table}").splitlines() if "dl_src" in line]
    switch.dpctl("add-flows", "-", stdin="\n".join(counting))
    yield


@contextlib.contextmanager
def refusing(switch):
    """The tables of routes and next hops are full."""
    switch.vsctl("--no-wait", "--", "--id=@full", "create", "Flow_Table", "flow_limit=1", "overflow_policy=refuse",
                 "--", "set", "Bridge", switch.name, "flow_tables:4=@full", "flow_tables:5=@full")
    try:
        yield
    finally:
        switch.vsctl("--no-wait", "clear", "Bridge", switch.name, "flow_tables")


@contextlib.contextmanager
def deleted(switch, what):
    """Someone deletes all "flows" or all "groups" in the switch."""
    switch.dpctl(f"del-{what}")
    yield


@contextlib.contextmanager
def deleted_through_onos(lab):
    lab.controller.request("DELETE", "/onos/v1/flows/application/org.pathwise.app")
    yield


@contextlib.contextmanager
def controller_dead(lab):
    lab.controller.kill()
    try:
        yield
    finally:
        lab.controller.start()
        lab.controller.wait_until_up()
        wait_until(lambda: lab.controller.answers(APP_API + "status"), 60, lambda: "the app has not come back")


@contextlib.contextmanager
def uninstalled(lab):
    lab.controller.request("DELETE", APP)
    wait_until(lambda: not lab.controller.answers(APP_API + "status"), 30, lambda: "the app still answers")
    try:
        yield
    finally:
        lab.controller.install(OAR)


def arp_flood(lab, host):
    sender = bytes.fromhex(host_mac(host).replace(":", "")) + socket.inet_aton(host_ip(host))
    request = bytes.fromhex("0806 0001 0800 06 04 0001") + sender + bytes(6)
    return _flooding(lab, host, (b"\xff" * 6 + sender[:6] + request + (0x0A800000 + n).to_bytes(4, "big")
                                 for n in itertools.count()))


def probe_flood(lab, host, seed):
    """Frames with the addresses, type and length of probes."""
    chance = random.Random(seed)
    header = bytes.fromhex("025057000001 025057000002 88b5")
    return _flooding(lab, host, (header + chance.randbytes(46) for _ in itertools.count()))


@contextlib.contextmanager
def _flooding(lab, host, frames):
    with lab.network.hosts[host].socket(socket.AF_PACKET, socket.SOCK_RAW) as raw:
        def flood():
            while True:
                for frame in itertools.islice(frames, _FLOOD_FRAMES_PER_SECOND // 100):
                    raw.sendto(frame, (f"h{host}-eth0", 0))
                time.sleep(0.01)

        worker = Worker(flood)
        try:
            yield
            worker.check()
        finally:
            worker.stop()
