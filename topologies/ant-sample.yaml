# The sample network of the ant colony multicast paper. Its link costs are the delays here, and the rate is so high
# that sending adds nothing to them. The paper misprints its second link, which is r-s.
format: 1
name: ant-sample
defaults: {rate: 100 Tbit/s, queue: 50}
nodes:
  - {id: r, x: 1, y: 2}
  - {id: v, x: 0, y: 1.2}
  - {id: s, x: 2, y: 1.2}
  - {id: u, x: 0.4, y: 0}
  - {id: t, x: 1.6, y: 0}
links:
  - {from: r, to: v, delay: 2 ms}
  - {from: r, to: s, delay: 2 ms}
  - {from: r, to: u, delay: 6 ms}
  - {from: r, to: t, delay: 6 ms}
  - {from: v, to: u, delay: 4 ms}
  - {from: v, to: s, delay: 4 ms}
  - {from: u, to: t, delay: 4 ms}
  - {from: s, to: t, delay: 4 ms}
  - {from: v, to: t, delay: 5 ms}
  - {from: s, to: u, delay: 5 ms}
