# The TD-Routing paper's Figures 6 and 7: the load jumps from low to high, and falls back.
format: 1
topology: paper-grid
load:
  - {at: 0 s, load: 1 pps}
  - {at: 4000 s, load: 12 pps}
  - {at: 6000 s, load: 1 pps}
duration: 12000 s
warmup: 10000 s
interval: 100 s
payload: 7958  # 64 kbit with its headers
modes: [shortest-path, bellman-ford, q-routing, td, aco, aco-nn]
parameters:
  antLocalSearch: true  # Real packets are too few for the ants alone.
  alpha: 0.9  # The paper gives none. Q-Routing, which depends on it most, does best from here up.
  stepMs: 1000  # Bellman-Ford exchanges its vectors as fast as a link can carry them.
seeds: 1-10
simulator: {learning: packet, queueing: node}
