"""Multicast on the grid: real hosts speak IGMP, and real switches copy the packets."""
import collections
import contextlib
import subprocess

import pytest
from sending import member, send

from pathwise_lab.controller import Refused
from pathwise_lab.system import wait_until
from pathwise_lab.topology import host_ip
from pathwise_lab.traffic import Flow, Traffic

RECEIVERS = [2, 3, 4, 11, 15, 17, 24, 28]


@pytest.fixture
def join(lab):
    """Joins a host to a group until the test ends, or until the socket that it returns is closed."""
    with contextlib.ExitStack() as sockets:
        yield lambda *args, **source: sockets.enter_context(member(lab.network, *args, **source))


def describe(lab, group):
    return lab.controller.app("GET", f"groups/{group}")


def await_group(lab, group, condition):
    wait_until(lambda: condition(describe(lab, group)), 30, lambda: str(describe(lab, group)))


def await_members(lab, group, count):
    await_group(lab, group, lambda state: len(state["members"]) == count)


def start_stream(lab, source, group):
    """Makes the source known, and waits for its tree."""
    with lab.network.hosts[source].socket() as sender:
        sender.sendto(b"first", (group, 9))
    await_group(lab, group, lambda state: host_ip(source) in [tree["source"] for tree in state["trees"]])


def stream(lab, flows, seconds=0.5, events=()):
    """How often each packet reached each host, by flow. Hosts take in what any of their sockets has joined."""
    outcome = send(lab.network, Traffic.constant(flows, seconds, 300, paced=True), events)
    copies = {flow: collections.defaultdict(collections.Counter) for flow in flows}
    for packet, host, *_ in outcome.delivered:
        copies[list(flows)[outcome.sent[packet][1]]][host][packet] += 1
    return outcome, copies


def assert_each_once(outcome, copies, flow, hosts):
    number = list(copies).index(flow)
    once = {packet: 1 for packet, (_, sent_in) in enumerate(outcome.sent) if sent_in == number}
    assert len(once) > 10
    assert copies[flow] == {host: once for host in hosts}
    # The lab's taps count every copy at a host that it did not join itself, and so all of these.
    assert outcome.strays.count(number) == len(once) * len(hosts)


def test_members_of_either_igmp_version_get_each_packet_once_and_others_none(lab, join):
    first, second, other = Flow(7, "239.2.0.1"), Flow(35, "239.2.0.1"), Flow(7, "239.2.0.2")
    for host in (3, 24):
        lab.network.hosts[host].sysctl(f"ipv4/conf/h{host}-eth0/force_igmp_version", 2)
    members = {host: join(host, first.address) for host in RECEIVERS}
    join(30, first.address, source=host_ip(second.source))
    join(5, other.address)
    await_members(lab, first.address, 9)
    await_members(lab, other.address, 1)
    for flow in (first, second, other):
        start_stream(lab, flow.source, flow.address)

    outcome, copies = stream(lab, {first: 1e5, second: 1e5, other: 1e5})
    assert_each_once(outcome, copies, first, RECEIVERS)
    assert_each_once(outcome, copies, second, [*RECEIVERS, 30])
    assert_each_once(outcome, copies, other, [5])
    wait_until(lambda: any("type=all" in switch.dpctl("dump-groups") for switch in lab.network.switches), 30,
               lambda: "no fork is a group")

    members.pop(3).close()
    members.pop(4).close()
    await_members(lab, first.address, 7)
    assert_each_once(*stream(lab, {first: 1e5}), first, members)


def test_a_tree_moves_without_losing_or_doubling_a_packet_and_heals_after_a_cut(lab, join):
    flow = Flow(7, "239.2.0.3")
    middle = lab.network.topology.link_between(20, 21)
    for host in RECEIVERS:
        join(host, flow.address)
    await_members(lab, flow.address, 8)
    start_stream(lab, flow.source, flow.address)
    trees = set()

    def choose(mode):
        trees.add(tuple(describe(lab, flow.address)["trees"][0]["links"]))
        lab.configure({"treeMode": mode})

    changes = [(0.2 + 0.4 * turn, lambda _, mode=mode: choose(mode))
               for turn, mode in enumerate(["shortest-path", "aco", "shortest-path", "aco-nn"])]
    assert_each_once(*stream(lab, {flow: 3e5}, 2, changes), flow, RECEIVERS)
    assert len(trees) > 1

    links = describe(lab, flow.address)["trees"][0]["links"]
    lab.network.set_cable_up(middle // 2, False)
    await_group(lab, flow.address, lambda state: len(state["trees"][0]["links"]) > len(links))
    assert_each_once(*stream(lab, {flow: 1e5}), flow, RECEIVERS)


@pytest.mark.long
@pytest.mark.embedded
@pytest.mark.spoils_lab
def test_a_stream_outlives_a_restart_of_the_controller(lab, join):
    flow = Flow(7, "239.2.0.6")
    for host in RECEIVERS:
        join(host, flow.address)
    await_members(lab, flow.address, 8)
    start_stream(lab, flow.source, flow.address)
    trees = []
    events = [(2, lambda _: lab.controller.kill()), (3, lambda _: lab.controller.start()),
              (44, lambda _: trees.extend(describe(lab, flow.address)["trees"]))]
    assert_each_once(*stream(lab, {flow: 5e4}, 45, events), flow, RECEIVERS)
    assert len(trees) == 1


def test_an_operator_adds_a_member_and_sets_a_bound(lab):
    flow = Flow(0, "239.2.0.4")
    path = f"groups/{flow.address}"
    answer = lab.controller.app("POST", f"{path}/members", {"host": host_ip(5)})
    assert [member["via"] for member in answer["members"]] == ["request"]
    start_stream(lab, flow.source, flow.address)
    outcome, _ = stream(lab, {flow: 1e5})
    assert len(outcome.strays) == len(outcome.sent) > 10

    lab.controller.app("PUT", path, {"delayBoundMs": 1})
    await_group(lab, flow.address, lambda state: state["trees"][0]["late"])
    lab.controller.app("PUT", path, {"delayBoundMs": None})
    lab.controller.app("DELETE", f"{path}/members/{host_ip(5)}")
    await_group(lab, flow.address, lambda state: state["trees"][0]["links"] == state["trees"][0]["late"] == [])
    assert stream(lab, {flow: 1e5})[0].strays == []

    for method, resource, body, cause in [("GET", "groups/10.0.0.1", None, "a group is from"),
                                          ("PUT", path, {"delayBoundMs": -1}, "delayBoundMs must be"),
                                          ("POST", f"{path}/members", {"host": "nobody"}, "there is no host"),
                                          ("POST", f"{path}/members", {"src": "10.0.0.1"}, "there is no field"),
                                          ("DELETE", f"{path}/members/{host_ip(5)}", None, "was not added")]:
        with pytest.raises(Refused, match=cause):
            lab.controller.app(method, resource, body)


def test_plain_iperf_works(lab):
    group = "239.2.0.5"
    with lab.network.hosts[29].entered():
        server = subprocess.Popen(["iperf", "-s", "-u", "-B", group, "-t", "20"], stdout=subprocess.PIPE, text=True)
    with server, contextlib.ExitStack() as cleanup:
        cleanup.callback(server.kill)
        await_members(lab, group, 1)
        with lab.network.hosts[0].entered():
            subprocess.run(["iperf", "-c", group, "-u", "-b", "200k", "-t", "0.5"], check=True, capture_output=True)
        assert "(0%)" in next(line for line in server.stdout if "%)" in line)
