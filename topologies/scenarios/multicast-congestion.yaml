# Other traffic fills the middle bridge. It stays on shortest paths in every run, so that only the trees differ.
format: 1
topology: grid6x6
demands:
  - {from: h20, to: h21, rate: 950 kbit/s}
groups:
  - {address: 239.1.1.1, source: h7, rate: 300 kbit/s, receivers: [h2, h3, h4, h11, h15, h17, h24, h28]}
load:
  - {at: 0 s, load: 100 kbit/s}
  - {at: 3 s, load: 950 kbit/s}
duration: 15 s
warmup: 2 s
modes:
  - {label: shortest-path tree, mode: shortest-path, parameters: {treeMode: shortest-path}}
  - {label: aco-nn tree, mode: shortest-path, parameters: {treeMode: aco-nn}}
