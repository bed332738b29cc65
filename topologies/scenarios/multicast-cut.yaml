# The middle bridge fails under a stream to eight receivers, so the tree has to cross by the top bridge.
format: 1
topology: grid6x6
demands: none
groups:
  - {address: 239.1.1.1, source: h7, rate: 600 kbit/s, receivers: [h2, h3, h4, h11, h15, h17, h24, h28]}
events:
  - {at: 4 s, link: [20, 21], state: down}
duration: 7 s
warmup: 2 s
modes: [aco-nn]
