# Three link-disjoint paths join these hosts, so the best routing has three times the goodput of one path.
format: 1
topology: grid6x6
demands:
  - {from: h7, to: h19, tcp: 12}
duration: 20 s
warmup: 5 s
modes: [shortest-path, min-delay]
