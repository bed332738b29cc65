# Two paths of two links each, as in the QR-SDN experiments: the faster one has less capacity.
format: 1
name: diamond
defaults: {queue: 30, hosts: 0}
nodes:
  - {id: left, x: 0, y: 1, hosts: 3}  # h0, h1, h2
  - {id: top, x: 1, y: 2}
  - {id: bottom, x: 1, y: 0}
  - {id: right, x: 2, y: 1, hosts: 3}  # h3, h4, h5
links:
  - [left, top, 3 Mbit/s, 10 ms]
  - [top, right, 3 Mbit/s, 10 ms]
  - [left, bottom, 4 Mbit/s, 14 ms]
  - [bottom, right, 4 Mbit/s, 14 ms]
