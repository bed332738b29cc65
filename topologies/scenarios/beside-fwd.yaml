# For an ONOS whose fwd is active: in mode off, fwd routes. It installs its rules packet by packet, so the load rises
# slowly; 1,260 pairs that start at once would swamp the controller.
format: 1
topology: grid6x6
demands: uniform
load:
  - {at: 0 s, load: 0.03}
  - {at: 26 s, load: 0.75, ramp: true}
duration: 40 s
warmup: 28 s
modes: [shortest-path, td, min-delay, "off"]
