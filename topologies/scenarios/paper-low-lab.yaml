# The low load of paper-low, as the same share of the ceiling, at the lab's speed and through the controller.
format: 1
topology: grid6x6
load: 0.06
duration: 15 s
modes: [shortest-path, bellman-ford, q-routing, td]
