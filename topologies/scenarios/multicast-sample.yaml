# The ant colony paper's sample: r, v and s each send to u and t. Priced by delay alone, the best trees cost 10, 8 and 8.
format: 1
topology: {base: ant-sample, all: {rate: 2 Mbit/s}}
demands: none
groups:
  - {address: 239.1.1.1, source: r, rate: 300 kbit/s, receivers: [u, t]}
  - {address: 239.1.1.2, source: v, rate: 300 kbit/s, receivers: [u, t]}
  - {address: 239.1.1.3, source: s, rate: 300 kbit/s, receivers: [u], changes: [{at: 4 s, join: [t]}]}
duration: 8 s
warmup: 2 s
modes: [shortest-path, aco, aco-nn]
parameters: {bandwidthWeight: 0}
