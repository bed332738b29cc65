# The rising load of paper-ramp, at the lab's speed and through the controller.
format: 1
topology: grid6x6
load:
  - {at: 0 s, load: 0.4}
  - {at: 35 s, load: 1.1, ramp: true}
duration: 35 s
modes: [shortest-path, bellman-ford, q-routing, td]
