### The Safe

safe-turn-too-far = One move turns the dial { $most } steps at most, not { $steps }.
safe-wheel-count = A lock has 2 to 4 wheels, and this one has { $count }.
safe-tolerance-range = A lock's tolerance is 10 to 80 tenths of a number, not { $found }.
safe-false-gates = Wheel { $place } has more than { $most } false gates.
safe-gate-range = Wheel { $place } has a gate at { $gate }, but the dial ends at 99.
safe-line-repeated = It is given twice.
safe-line-unknown = A lock has only aid, loot, tolerance and wheel lines.
safe-wheel-needs-gate = A wheel needs the number of its gate.
