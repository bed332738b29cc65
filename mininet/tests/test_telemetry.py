"""What the app measures on real links. test_telemetry_figures.py has the accuracy and the reaction times."""
import socket

import pytest
from measured import SQUARE, readings
from sending import send

from pathwise_lab.controller import CONFIGURATION
from pathwise_lab.system import wait_until
from pathwise_lab.traffic import Flow, Traffic

pytestmark = pytest.mark.network(SQUARE)
PROBE = 0x88b5
ANY_TYPE = 3


def test_an_overloaded_link_shows_its_queue_drops_and_capacity_and_stays_up(lab):
    link = lab.network.topology.link_between(0, 1)
    lab.configure({"mode": "shortest-path"})
    lab.controller.request("DELETE", CONFIGURATION + "/links")
    dropped = lab.network.queues()[link].dropped_packets - readings(lab)[link]["droppedPackets"]
    seen = []
    try:
        send(lab.network, Traffic.constant({Flow.between(0, 1): 3e6}, 4),
             [(tenth / 10, lambda _: seen.append(readings(lab))) for tenth in range(40)])
    finally:
        lab.controller.request("POST", CONFIGURATION, lab.network.topology.onos_config())

    assert all(reading["up"] for links in seen for reading in links)
    last = seen[-1][link]
    assert last["capacitySource"] == "learned"
    assert last["capacityBps"] == pytest.approx(1e6, rel=0.15)
    assert last["lossRatio"] == pytest.approx(2 / 3, abs=0.15)
    assert last["queueMs"] > 10 * last["propagationMs"]
    wait_until(lambda: readings(lab)[link]["droppedPackets"] == lab.network.queues()[link].dropped_packets - dropped,
               30, lambda: "the drops differ from the kernel's")


def test_replayed_and_forged_probes_do_not_revive_a_silent_link(lab):
    network = lab.network
    link = network.topology.link_between(0, 1)
    near, far = network.switches[:2]
    with near.namespace.socket(socket.AF_PACKET, socket.SOCK_RAW) as wire:
        wire.bind((network.interface(link), ANY_TYPE))
        wire.settimeout(30)
        while True:
            probe, (_, kind, direction, *_) = wire.recvfrom(2048)
            if kind == PROBE and direction == socket.PACKET_OUTGOING:
                break

    queue = f"tc qdisc change dev {network.interface(link)} parent 1:1 handle 10: pfifo limit "
    near.cmd(queue + "0")
    try:
        wait_until(lambda: readings(lab)[link]["silent"], 30, lambda: "the link is not seen to be silent")
        newer = probe[:18] + (int.from_bytes(probe[18:26], "big") + 2).to_bytes(8, "big") + probe[26:]
        for frame in (probe, newer):
            far.dpctl("packet-out", f"in_port={network.topology.port(link ^ 1)} packet={frame.hex()} actions=table")
            with network.hosts[1].socket(socket.AF_PACKET, socket.SOCK_RAW) as host:
                host.sendto(frame, ("h1-eth0", 0))
        assert not any(readings(lab)[link]["up"] for _ in range(20))
    finally:
        near.cmd(queue + str(network.topology.links[link].queue_packets))
    wait_until(lambda: readings(lab)[link]["up"], 30, lambda: "the link has not returned")
