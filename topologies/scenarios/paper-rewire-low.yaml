# The TD-Routing paper's Figure 10: a link moves, and moves back, under a low load.
# The paper's text does not name the link. Moving the middle bridge one row down is our choice.
format: 1
topology:
  base: paper-grid
  links: [[14, 15, 256 kbit/s, 1 s, unlimited]]
load: 1 pps
events:
  - {at: 0 s, link: [14, 15], state: down}
  - {at: 1500 s, link: [20, 21], state: down}
  - {at: 1500 s, link: [14, 15], state: up}
  - {at: 3000 s, link: [14, 15], state: down}
  - {at: 3000 s, link: [20, 21], state: up}
duration: 4500 s
warmup: 1500 s
interval: 50 s
payload: 7958  # 64 kbit with its headers
modes: [shortest-path, bellman-ford, q-routing, td, aco, aco-nn]
parameters:
  antLocalSearch: true  # Real packets are too few for the ants alone.
  alpha: 0.9  # The paper gives none. Q-Routing, which depends on it most, does best from here up.
  stepMs: 1000  # Bellman-Ford exchanges its vectors as fast as a link can carry them.
seeds: 1-10
simulator: {learning: packet, queueing: node}
