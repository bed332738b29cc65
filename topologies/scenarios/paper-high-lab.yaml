# The high load of paper-high, as the same share of the ceiling, at the lab's speed and through the controller.
format: 1
topology: grid6x6
load: 0.77
duration: 20 s
modes: [shortest-path, bellman-ford, q-routing, td]
