# The TD-Routing paper's Figure 4: learning from nothing under a low load.
format: 1
topology: paper-grid
load: 1 pps
duration: 6000 s
warmup: 5000 s
interval: 50 s
payload: 7958  # 64 kbit with its headers
modes: [shortest-path, bellman-ford, q-routing, td, aco, aco-nn]
parameters:
  antLocalSearch: true  # Real packets are too few for the ants alone.
  alpha: 0.9  # The paper gives none. Q-Routing, which depends on it most, does best from here up.
  stepMs: 1000  # Bellman-Ford exchanges its vectors as fast as a link can carry them.
seeds: 1-10
simulator: {learning: packet, queueing: node}
