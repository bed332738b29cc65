# The TD-Routing paper's Figure 8: the load rises until every mode jams. No routing carries more than 15.6.
format: 1
topology: paper-grid
load:
  - {at: 0 s, load: 6 pps}
  - {at: 2000 s, load: 6 pps}
  - {at: 7500 s, load: 17 pps, ramp: true}
duration: 7500 s
warmup: 2000 s
interval: 50 s
payload: 7958  # 64 kbit with its headers
modes: [shortest-path, bellman-ford, q-routing, td, aco, aco-nn]
parameters:
  antLocalSearch: true  # Real packets are too few for the ants alone.
  alpha: 0.9  # The paper gives none. Q-Routing, which depends on it most, does best from here up.
  stepMs: 1000  # Bellman-Ford exchanges its vectors as fast as a link can carry them.
seeds: 1-10
simulator: {learning: packet, queueing: node}
