"""The REST API and ONOS's component configuration, against a real controller."""
import base64
import contextlib
import http.client
import json
from urllib.parse import urlsplit

import pytest
from measured import SQUARE, next_switches, readings, wait_for_addresses

from pathwise_lab.controller import APP_API, PAGE, Refused
from pathwise_lab.system import wait_until
from pathwise_lab.topology import device_id

pytestmark = pytest.mark.network(SQUARE)
COMPONENT = "/onos/v1/configuration/org.pathwise.onos.Pathwise"


def fetch(lab, method, path, body=None, login=None, **headers):
    """The status and text of an answer, with no header but those given."""
    if login:
        headers["Authorization"] = "Basic " + base64.b64encode(login.encode()).decode()
    with contextlib.closing(http.client.HTTPConnection(urlsplit(lab.controller.url).netloc, timeout=60)) as connection:
        with lab.controller.reached_from.entered():
            connection.connect()
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.read().decode()


def operations(lab):
    paths = lab.controller.app("GET", "openapi.json")["paths"]
    return [(verb.upper(), APP_API + path[1:].replace("{link}", "0").replace("{address}", "239.1.1.1"))
            for path, verbs in paths.items() for verb in verbs]


def test_nothing_is_readable_or_changeable_without_a_login(lab):
    for method, path in [("GET", PAGE), *operations(lab)]:
        assert fetch(lab, method, path)[0] == 401, path
    assert fetch(lab, "GET", APP_API + "status", login=lab.controller.credentials + "x")[0] == 401


@pytest.mark.parametrize("headers", [{"Origin": "http://other.example"}, {"Sec_Fetch_Site": "cross-site"}])
def test_another_sites_page_changes_nothing(lab, headers):
    before = lab.controller.app("GET", "settings")
    changes = [(method, path) for method, path in operations(lab) if method != "GET"]
    assert len(changes) >= 6
    for method, path in changes:
        assert fetch(lab, method, path, '{"mode": "off"}', lab.controller.credentials, **headers)[0] == 403, path
    assert lab.controller.app("GET", "settings") == before


def test_an_invalid_value_is_refused_by_name_and_nothing_changes(lab):
    before = lab.controller.app("GET", "settings")
    for name, value in [("stepMs", "soon"), ("stepMs", 0), ("mode", "fastest"), ("colour", "red")]:
        with pytest.raises(Refused, match=name) as refusal:
            lab.controller.app("PUT", "settings", {"mode": "td", name: value})
        assert refusal.value.status == 400
    assert lab.controller.app("GET", "settings") == before


def test_every_parameter_is_live_through_component_configuration(lab):
    def stored():
        return lab.controller.request("GET", COMPONENT)["org.pathwise.onos.Pathwise"]

    assert stored() == lab.controller.app("GET", "settings")
    lab.controller.request("POST", COMPONENT + "?preset=false", {"mode": "td", "stepMs": "150"})
    wait_until(lambda: lab.controller.app("GET", "settings")["stepMs"] == "150", 30, lambda: "stepMs is unchanged")
    lab.wait_until_ready("td")

    lab.controller.request("POST", COMPONENT + "?preset=false", {"stepMs": "-5"})
    wait_until(lambda: any("stepMs" in warning for warning in lab.status()["warnings"]), 30, lambda: "no warning")
    assert stored()["stepMs"] == lab.controller.app("GET", "settings")["stepMs"] == "150"


def test_routes_and_paths_follow_a_cut_and_its_repair(lab):
    def hops():
        return [len(path["links"]) for path in lab.controller.app("GET", "path?from=10.0.0.1&to=10.0.0.3")["paths"]]

    wait_for_addresses(lab)
    lab.configure({"mode": "ecmp"})
    assert hops() == [1]
    link = lab.network.topology.link_between(0, 2)
    number = readings(lab)[link]["link"]
    lab.controller.app("POST", f"links/{number}/cut")
    try:
        wait_until(lambda: hops() == [2, 2], 30, lambda: f"the paths have {hops()} links")
        assert next_switches(lab.controller, 0, 2) == {device_id(1), device_id(3)}
        assert readings(lab)[link]["cut"]
    finally:
        lab.controller.app("POST", f"links/{number}/restore")
    wait_until(lambda: hops() == [1], 30, lambda: "the link has not returned")


def test_bad_requests_get_their_cause_as_json(lab):
    for resource, status, cause in [("routes?destination=mars", 404, "mars"), ("path?from=10.0.0.1", 400, "to"),
                                    ("history?since=noon", 400, "since"), ("nothing", 404, "Not Found")]:
        answer = fetch(lab, "GET", APP_API + resource, login=lab.controller.credentials)
        assert answer[0] == status and cause in json.loads(answer[1])["error"], resource


def test_prometheus_gets_a_series_for_each_link(lab):
    status, text = fetch(lab, "GET", APP_API + "metrics", login=lab.controller.credentials,
                         Accept="application/openmetrics-text;version=1.0.0,text/plain;version=0.0.4;q=0.5")
    assert status == 200
    assert text.count("\npathwise_link_up{") == len(lab.network.topology.links)
    assert "\npathwise_deciding 1.0\n" in text
