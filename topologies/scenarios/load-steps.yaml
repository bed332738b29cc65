# How fast routes follow a rise in load, and whether they return to shortest paths after it.
format: 1
topology: grid6x6
demands: uniform
load:
  - {at: 0 s, load: 0.3}
  - {at: 8 s, load: 0.85}
  - {at: 18 s, load: 0.3}
duration: 26 s
warmup: 3 s
interval: 0.25 s
modes: [shortest-path, min-delay]
