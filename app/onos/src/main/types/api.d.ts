// What the page reads of the answers that openapi.json describes.

type Measured = number | null;

interface Topology {
  switches: { id: string; name: string; x: Measured; y: Measured; available: boolean }[];
  links: { from: number; to: number; fromPort: number; toPort: number; reverse: number }[];
  hosts: { mac: string; name: string; switch: number }[];
}

interface Layout {
  x: number[];
  y: number[];
  spacing: number;
}

interface Readings {
  up: boolean[];
  silent: boolean[];
  cut: boolean[];
  capacityBps: Measured[];
  smoothUtilization: Measured[];
  propagationMs: Measured[];
  queueMs: Measured[];
  lossRatio: Measured[];
}

type Series = "delayMs" | "lossRatio" | "throughputBps" | "routeChangesPerSecond";
type Mark = { timeMs: number; kind: string; text: string };
type Samples = Record<Series, Measured[]> & { timeMs: number[]; marks: Mark[] };

interface Status {
  mode: string;
  ready: boolean;
  switches: number;
  links: number;
  hosts: number;
  rules: number;
  groups: number;
  warnings: string[];
}

interface State {
  topologyTag: string;
  topology?: Topology;
  status: Status;
  links: Readings;
  history: Samples;
  load: { current: number; requested: Measured } | null;
}

interface Candidate {
  link: number;
  neighbor: number;
  up: boolean;
  costMs: Measured;
  value: Measured;
  share: number;
  sources: number;
}

interface Values {
  valueName: string;
  converged: boolean;
  switches: { switch: number; candidates: Candidate[] }[];
}

interface Paths {
  reachable: boolean;
  links: { link: number; share: number }[];
  paths: { share: number; switches: number[]; delayMs: Measured }[];
}

interface Group {
  group: string;
  delayBoundMs: Measured;
  members: { host: string; switch: number }[];
  trees: {
    source: string;
    switch: number;
    cost: Measured;
    maxDelayMs: Measured;
    links: number[];
    late: number[];
    unreachable: number[];
  }[];
}

interface Parameter {
  name: string;
  description: string;
  accepted: string;
  default: string;
  value: string;
  choices: string[];
}

interface Catalog {
  modes: { name: string; description: string; parameters: string[] }[];
  parameters: Parameter[];
}
