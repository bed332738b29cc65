# The moving bridge of paper-rewire-low, at the lab's speed and through the controller.
format: 1
topology:
  base: grid6x6
  links: [[14, 15, 1 Mbit/s, 0 ms, 50]]
load: 0.06
events:
  - {at: 0 s, link: [14, 15], state: down}
  - {at: 10 s, link: [20, 21], state: down}
  - {at: 10 s, link: [14, 15], state: up}
  - {at: 20 s, link: [14, 15], state: down}
  - {at: 20 s, link: [20, 21], state: up}
duration: 30 s
modes: [shortest-path, bellman-ford, q-routing, td]
