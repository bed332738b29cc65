# The controller is not told the links' rates, as with a plain `mn --link tc`, and must learn them from their queues.
format: 1
topology: grid6x6
demands: uniform
load: 0.85
capacities: unknown
duration: 22 s
warmup: 10 s
modes: [shortest-path, min-delay]
