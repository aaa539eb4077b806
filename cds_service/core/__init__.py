"""Units, time, value sets, and the values and calculators that a graph is made of. Pure: no I/O, no clock."""
