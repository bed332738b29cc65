# One parameter at a time, around the TD-Routing paper's values, while learning from nothing under the high load.
format: 1
topology: paper-grid
load: 12 pps
duration: 2000 s
warmup: 1500 s
interval: 10 s
payload: 7958  # 64 kbit with its headers
modes:
  - {mode: td, sweep: {lambda: [0, 0.2, 0.4, 0.6, 0.8]}}
  - {mode: td, sweep: {gamma: [0.8, 0.9, 0.95, 1]}}
  - {mode: td, sweep: {exploration: [0.0001, 0.001, 0.01, 0.1]}}
  - {mode: td, sweep: {alpha: [0.5, 0.7, 0.9, 1]}}
  - {mode: q-routing, sweep: {alpha: [0.5, 0.7, 0.9, 1]}}
parameters: {alpha: 0.9}
seeds: 1-10
simulator: {learning: packet, queueing: node}
