# Three flows that fit in only one way: the large one on the 3 Mbit/s path, the two small ones on the other.
format: 1
topology: diamond
demands:
  - {from: h0, to: h3, rate: 2.75 Mbit/s}
  - {from: h1, to: h4, rate: 1.75 Mbit/s}
  - {from: h2, to: h5, rate: 1.75 Mbit/s}
duration: 15 s
warmup: 3 s
modes: [shortest-path, min-delay, oracle]
