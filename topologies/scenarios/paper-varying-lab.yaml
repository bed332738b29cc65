# The jumps in load of paper-varying, at the lab's speed and through the controller.
format: 1
topology: grid6x6
load:
  - {at: 0 s, load: 0.06}
  - {at: 5 s, load: 0.77}
  - {at: 15 s, load: 0.06}
duration: 30 s
warmup: 25 s
modes: [shortest-path, bellman-ford, q-routing, td]
