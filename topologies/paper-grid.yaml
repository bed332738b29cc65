# The grid as the TD-Routing paper equips it. Its unit of time is a second here, and its packets have 64 kbit.
format: 1
name: paper-grid
base: grid6x6
all: {rate: 256 kbit/s, delay: 1 s, processing: 0.1 s, queue: unlimited}
