# One stream to eight receivers on an otherwise idle grid. Two of them join late, and one leaves.
format: 1
topology: grid6x6
demands: none
groups:
  - address: 239.1.1.1
    source: h7
    rate: 600 kbit/s
    receivers: [h2, h4, h11, h17, h24, h28]
    changes:
      - {at: 3 s, join: [h35]}
      - {at: 4 s, join: [h31]}
      - {at: 8 s, leave: [h4]}
duration: 10 s
warmup: 2 s
modes: [shortest-path, aco-nn]
