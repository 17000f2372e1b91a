### The Safe

safe-turn-too-far = One move turns the dial { $most } steps at most, not { $steps }.
safe-wheel-count = A lock has 2 to 4 wheels, and this one has { $count }.
safe-tolerance-range = A lock's tolerance is 10 to 80 tenths of a number, not { $found }.
safe-false-gates = Wheel { $place } has more than { $most } false gates.
safe-gate-range = Wheel { $place } has a gate at { $gate }, but the dial ends at 99.
safe-line-repeated = It is given twice.
safe-line-unknown = A lock has only aid, loot, tolerance, wheel, clue, holes, turns, spell, hearing and par lines.
safe-wheel-needs-gate = A wheel needs the number of its gate.
safe-two-varieties = A lock has either clues or a watchman, but not both.
safe-needs-stethoscope = A lock with clues or a watchman has the stethoscope as its aid.

## Clues
safe-clue-form = A clue is like one of these: "calendar 1 24", "note 2 _7", "ledger 1 2 90", "telegram 2 1 7", "mirror 1 2", "scales 2 1" and "prints 24 67".
safe-clue-count = A room has 1 to { $most } clues.
safe-clue-range = A clue may name only different wheels of its lock, a day from 1 to { $days }, or up to { $prints } numbers of the dial.
safe-clue-false = A clue is not true of the combination.
safe-hole-count = A lock has fewer holes than wheels.
safe-clues-unsettled =
    { $holes ->
        [0] With no hole to drill, the clues do not lead to a single combination.
        [one] Wherever its one hole is drilled, the clues do not lead to a single combination.
       *[other] Wherever its { $holes } holes are drilled, the clues do not lead to a single combination.
    }
safe-too-few-turns = The time lock shuts too soon. Listening and dialling take { $least } turns.
safe-cannot-drill = That wheel cannot be drilled.
safe-cannot-pencil = That number cannot be pencilled in there.

## Patrol
safe-spell-form = A spell is away, near, clock or train, and then its seconds.
safe-spell-count = A timetable has { $most } spells at most.
safe-spell-range = A spell lasts 1 to { $most } seconds.
safe-no-cover = A timetable needs a clock or a train, to hide the wheels being picked up.
safe-hearing-range = A watchman's hearing is { $least } to { $most } percent.
