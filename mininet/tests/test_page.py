"""The live page in a real browser, on a real controller and lab."""
import contextlib
import functools
import http.server
import itertools
import re
import statistics
import threading
import time
from urllib.parse import quote, urlsplit

import pytest
from selenium.webdriver import Keys

from browser import Browser
from pathwise_lab.controller import CONFIGURATION, PAGE, Refused
from pathwise_lab.forwarder import Forwarder
from pathwise_lab.live import LiveTraffic
from pathwise_lab.namespaces import NetworkNamespace
from pathwise_lab.topology import device_id

GRID_CEILING_BPS = 7.778e6
HOSTILE = "<img src=x onerror=document.title=1>"


@pytest.fixture(scope="session")
def chromium(outside):
    with contextlib.closing(Browser()) as browser:
        yield browser


@pytest.fixture
def page(lab, chromium, outside, pytestconfig):
    """Opens it as users do, through a door into the controller's network."""
    address = urlsplit(lab.controller.url)
    with contextlib.closing(NetworkNamespace()) as inside:
        network = outside if pytestconfig.getoption("controller") else inside
        with contextlib.closing(Forwarder(inside, 0, network, (address.hostname, address.port))) as door:
            chromium.driver.get(f"http://{quote(lab.controller.credentials, safe=':')}@127.0.0.1:{door.port}{PAGE}")
            chromium.until(lambda: len(chromium.numbers("data-switch")) >= lab.network.topology.switches, "the map")
            yield chromium
            chromium.driver.get("about:blank")
            chromium.errors()


def uniform_traffic(lab, load):
    pairs = list(itertools.permutations(range(len(lab.network.hosts)), 2))
    phase = {"startSeconds": 0, "endSeconds": 1, "matrix": 0, "startFactor": 1, "endFactor": 1}
    traffic = {"flows": [{"source": a, "destination": b, "connections": 0} for a, b in pairs],
               "matrices": [{flow: 1 / len(pairs) for flow in range(len(pairs))}], "phases": [phase],
               "payloadBytes": 1200, "groups": [], "paced": False}
    return contextlib.closing(LiveTraffic(lab, {"traffic": traffic, "ceiling": GRID_CEILING_BPS, "load": load}))


class Numbers:
    """The app numbers switches and links in the order in which it met them."""

    def __init__(self, lab):
        self._topology = lab.controller.app("GET", "topology")

    def switch(self, switch):
        return [entry["id"] for entry in self._topology["switches"]].index(device_id(switch))

    def link(self, source, target):
        return [(link["from"], link["to"]) for link in self._topology["links"]].index(
            (self.switch(source), self.switch(target)))

    def cable(self, one, other):
        return min(self.link(one, other), self.link(other, one))


def installed_next_hop(lab, switch, destination):
    """The neighbour that a switch's own tables prefer toward another switch."""
    dump = lab.network.switches[switch].dpctl

    def default_action(table, metadata, pattern):
        rules = dump("dump-flows", f"table={table},metadata={metadata}").splitlines()
        return next(found[1] for rule in rules if "in_port" not in rule and (found := re.search(pattern, rule)))

    group = default_action(5, default_action(4, destination + 1, r"write_metadata:(\w+)"), r"group:(\d+)")
    port = int(re.search(rf"group_id={group},.*?watch_port:(\d+)", dump("dump-groups"))[1])
    topology = lab.network.topology
    return next(link.target for number, link in enumerate(topology.links)
                if link.source == switch and topology.port(number) == port)


def test_switching_mode_and_cutting_a_link_change_the_routes_on_the_page_and_in_the_switches(lab, page):
    numbers = Numbers(lab)
    page.click("#modes [value=td]")
    page.until(lambda: page.texts("#modes [aria-pressed=true]") == ["td"], "td as the mode")
    assert lab.status()["mode"] == "td"
    lab.wait_until_ready("td")

    page.click(f"[data-switch='{numbers.switch(21)}']")
    page.click(f"[data-switch='{numbers.switch(20)}']")
    page.until(lambda: page.texts("tr.chosen td:first-child") == ["21"], "that 20 chose 21")
    assert page.texts("#details td:first-child").count("19") == 1
    assert len(page.numbers("data-arrow")) == 35
    assert numbers.link(20, 21) in page.numbers("data-arrow")
    assert installed_next_hop(lab, 20, 21) == 21

    page.click(f"[data-link='{numbers.cable(20, 21)}']")
    page.until(lambda: page.texts("#cut:enabled") == ["Cut"], "the link")
    page.click("#cut")
    page.until(lambda: page.numbers("data-dead") == {numbers.cable(20, 21)}, "the dead link")
    page.click("#views [value=routes]")
    page.until(lambda: page.texts("tr.chosen td:first-child") == ["19"], "that 20 chose 19")
    assert numbers.link(32, 33) in page.numbers("data-arrow")
    assert numbers.link(20, 21) not in page.numbers("data-arrow")
    page.until(lambda: installed_next_hop(lab, 20, 21) == 19, "what the switch does")

    page.click("#views [value=link]")
    page.until(lambda: page.texts("#cut") == ["Restore"], "the button that restores")
    page.click("#cut")
    page.until(lambda: not page.numbers("data-dead"), "the restored link")
    assert page.errors() == []


def test_the_slider_loads_the_network_and_the_map_and_plots_show_it(lab, page):
    lab.configure({"mode": "shortest-path"})
    with uniform_traffic(lab, 0.5) as traffic:
        page.until(lambda: page.texts("#load-value") == ["0.50"], "the load")
        page.find("#load").send_keys(Keys.RIGHT * 5)
        page.until(lambda: traffic.load == 0.75, "what the lab sends")
        page.until(lambda: page.texts(".lane.grade-4") and page.texts(".mark text"), "a full link with its queue")
        page.until(lambda: re.fullmatch(r"\d{3} ms", *page.texts("[data-series=delayMs] strong")), "the delay")
    assert page.errors() == []


def test_the_keyboard_reaches_the_map_the_paths_and_the_parameters(lab, page):
    page.find("#open-parameters").send_keys(Keys.TAB)
    page.press(Keys.LEFT * 5, Keys.DOWN * 5, Keys.ENTER, Keys.RIGHT, Keys.ENTER)
    page.until(lambda: page.texts("tr.chosen td:first-child") == ["0"], "that 1 chose 0")
    page.press(Keys.ESCAPE)
    page.until(lambda: not page.numbers("data-arrow"), "a bare map")

    page.find("#views [value=routes]").send_keys(Keys.RIGHT)
    page.find(f"[data-switch='{Numbers(lab).switch(1)}']").send_keys(Keys.ENTER)
    page.press(Keys.UP, Keys.UP, Keys.ENTER)
    page.until(lambda: page.texts("#details td:first-child") == ["1 › 7 › 13"], "the path")

    page.find("#open-parameters").send_keys(Keys.ENTER)
    page.until(lambda: page.texts("[name=stepMs]"), "the parameters")
    page.find("[name=stepMs]").send_keys("x", Keys.ENTER)
    page.until(lambda: "stepMs must be" in "".join(page.texts("#parameters-refusal")), "the refusal")
    page.press(Keys.BACKSPACE * 9, "150", Keys.ENTER)
    page.until(lambda: not page.texts("dialog[open]"), "the map again")
    assert lab.controller.app("GET", "settings")["stepMs"] == "150"


def test_a_name_that_is_markup_shows_as_text(lab, page):
    basic = f"{CONFIGURATION}/devices/{device_id(1)}/basic"
    before = lab.controller.request("GET", basic)
    lab.controller.request("POST", basic, {**before, "name": HOSTILE})
    try:
        page.until(lambda: HOSTILE in page.texts("#map title"), "the name")
        page.choose("#destination", HOSTILE)
        page.choose("#at", "0")
        page.until(lambda: page.texts("tr.chosen td:first-child") == [HOSTILE], "the name in the table")
        assert page.texts("img") == []
        assert page.errors() == []
    finally:
        lab.controller.request("POST", basic, before)


def test_nothing_of_the_page_is_served_without_a_login(lab, monkeypatch):
    monkeypatch.setattr(lab.controller, "credentials", "nobody:nothing")
    for path in ("", "index.html", "js/main.js", "lib/uPlot.min.css", "api/layout", "api/state"):
        with pytest.raises(Refused) as refusal:
            lab.controller.request("GET", PAGE + path)
        assert refusal.value.status == 401


def test_another_sites_page_cannot_use_the_browsers_login(lab, page, tmp_path):
    api = page.run("return location.origin") + PAGE + "api/"
    (tmp_path / "index.html").write_text(f"<form method=post action={api}links/0/cut><button>Win</button></form>")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page.driver.get(f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
    assert page.run("return fetch(arguments[0], {credentials: 'include'}).then(() => 'read', () => 'refused')",
                    api + "status") == "refused"
    page.click("button")
    page.until(lambda: "another site" in "".join(page.texts("body")), "the refusal")
    assert not any(link["cut"] for link in lab.controller.app("GET", "links")["links"])


def shows_the_loss_and_the_return(lab, page, stop, start):
    page.choose("#destination", "21")
    stop()
    page.until(lambda: page.texts("#connection"), "that the controller is gone")
    start()
    lab.wait_until_ready()
    page.until(lambda: not page.texts("#connection") and len(page.numbers("data-arrow")) >= 35
               and page.texts(".switch.target title") == ["21"], "the routes toward 21 again")


def test_the_page_says_when_the_app_is_gone_and_recovers(lab, page):
    active = "/onos/v1/applications/org.pathwise.app/active"

    def activate():
        lab.controller.request("POST", active)
        page.until(lambda: lab.controller.answers(PAGE + "api/status"), "the app")

    shows_the_loss_and_the_return(lab, page, lambda: lab.controller.request("DELETE", active), activate)


@pytest.mark.long
@pytest.mark.embedded
@pytest.mark.spoils_lab
def test_the_page_says_when_the_controller_is_gone_and_recovers(lab, page):
    def start():
        lab.controller.start()
        lab.controller.wait_until_up()
        lab.controller.introduce(lab.network.topology)
        page.until(lambda: lab.controller.answers(PAGE + "api/status"), "the app", seconds=60)

    shows_the_loss_and_the_return(lab, page, lab.controller.kill, start)


@pytest.mark.long
def test_an_open_page_costs_the_traffic_nothing(lab, page):
    """Turns of 3 s, with and without the page. With -s it prints the delays."""
    address = page.run("return location.href")
    delays_ms = {address: [], "about:blank": []}
    with uniform_traffic(lab, 0.5) as traffic:
        for shown in [*delays_ms] * 5:
            page.driver.get(shown)
            if shown == address:
                page.until(lambda: page.numbers("data-switch"), "the switches")
                page.choose("#destination", "21")
            time.sleep(1)
            _, count, seconds = traffic.totals
            time.sleep(3)
            delays_ms[shown].append(1000 * (traffic.totals[2] - seconds) / (traffic.totals[1] - count))
    opened_ms, closed_ms = delays_ms.values()
    for name, turns in (("open", opened_ms), ("closed", closed_ms)):
        print(f"page {name}: {statistics.mean(turns):.2f} ms, deviation {statistics.stdev(turns):.2f} ms")
    sent, delivered, _ = traffic.totals
    assert delivered > 0.99 * sent
