### The Bomb

bomb-wire-cut = That wire is already cut.
bomb-no-such-wire = The bomb has no such wire.
bomb-clock-range = A bomb's clock holds 15 to 3599 seconds, not { $seconds }.
bomb-clues-contradict = The clues contradict each other: no order fits them all.
bomb-clues-too-few = More than one order fits the clues. Add a clue.
bomb-clues-too-many = A bomb has at most { $most } clues.
bomb-clue-wire-count = Clue { $number } names { $found } wires, but needs { $wanted }.
bomb-clue-unknown-wire = Clue { $number } names a wire that the bomb does not have.
bomb-clue-same-wire = Clue { $number } names the same wire twice.
bomb-wire-count = A bomb has 4 to 8 wires, and this one has { $count }.
bomb-wire-route = Wire { $number } needs a route of 2 to 6 columns, as long as every other wire's.
bomb-wire-outside = Wire { $number } leaves the columns 1 to { $count }.
bomb-wire-same-look = Wire { $number } has the colour or the pattern of an earlier wire.
bomb-wire-same-stop = Wire { $number } shares a stop of its route with an earlier wire.
bomb-sleeves-too-long = The sleeves hide the whole of every wire. Sleeve fewer spans.
bomb-line-repeated = An earlier line has already set it.
bomb-line-unknown = A bomb has only variety, seconds, sleeved, wire and clue lines. One for two also has serial, cells, maker, lamp and note lines.
bomb-not-a-wire = "{ $word }" is not a colour, a pattern or a terminal.
bomb-condition-form = A condition comes last, and reads like "if red before blue".
bomb-lie-impossible = No order makes exactly one clue false.
bomb-lie-unclear = More than one order makes exactly one clue false. Add a clue.
