import { cause, get } from "./api.js";
import { Controls } from "./controls.js";
import { say } from "./dom.js";
import { count } from "./format.js";
import { Inspector } from "./inspector.js";
import { Network } from "./network.js";
import { ParameterDialog } from "./parameters.js";
import { Plots } from "./plots.js";

const POLL_MS = 400;
const RETRY_MS = 1000;

const controls = new Controls();
const inspector = new Inspector();
const plots = new Plots();
new ParameterDialog();

/** @type {Network | undefined} */
let network;
let topologyTag = "";
let connected = false;

async function follow() {
  if (!connected) {
    await controls.listModes();
  }
  /** @type {State} */
  const state = await get("state", { topology: topologyTag, since: String(plots.lastMs()) });
  setConnection("");
  controls.show(state);
  plots.add(state.history);
  showStatus(state.status);
  if (state.topology) {
    const next = await Network.of(state.topology, network);
    if (next === undefined) {
      return;
    }
    network = next;
    topologyTag = state.topologyTag;
  }
  if (network) {
    network.measure(state.links);
    await inspector.show(network);
  }
}

/** @param {Status} status */
function showStatus({ switches, links, hosts, rules, groups, ready, warnings }) {
  const counts = [
    count(switches, "switch", "switches"),
    count(links, "directed link"),
    count(hosts, "host"),
    count(rules, "rule"),
    count(groups, "group"),
  ];
  say("counts", counts.join(" · ") + (ready ? "" : " · installing routes"));
  say("warnings", warnings.join("\n"));
}

/** @param {string} trouble empty if there is none */
function setConnection(trouble) {
  connected = trouble === "";
  say("connection", trouble && `No live data: ${trouble}. The page keeps trying.`);
  document.body.classList.toggle("gone", !connected);
}

// One request at a time, so that a slow controller is asked less, and none from a hidden tab.
for (;;) {
  const started = performance.now();
  if (!document.hidden) {
    await follow().catch((failure) => setConnection(cause(failure)));
  }
  const waitMs = connected ? Math.max(POLL_MS / 4, started + POLL_MS - performance.now()) : RETRY_MS;
  await new Promise((resume) => setTimeout(resume, waitMs));
}
