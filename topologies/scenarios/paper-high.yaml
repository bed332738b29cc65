# The TD-Routing paper's Figure 5: learning from nothing under a load that jams shortest paths.
format: 1
topology: paper-grid
load: 12 pps
duration: 4000 s
warmup: 3000 s
interval: 25 s
payload: 7958  # 64 kbit with its headers
modes: [shortest-path, bellman-ford, q-routing, td, aco, aco-nn]
parameters:
  antLocalSearch: true  # Real packets are too few for the ants alone.
  alpha: 0.9  # The paper gives none. Q-Routing, which depends on it most, does best from here up.
  stepMs: 1000  # Bellman-Ford exchanges its vectors as fast as a link can carry them.
seeds: 1-10
simulator: {learning: packet, queueing: node}
