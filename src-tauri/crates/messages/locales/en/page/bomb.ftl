### The Bomb

bomb_goals_0 = Defuse the bomb
bomb_goals_1 = Make no wrong cut
bomb_goals_2 = Leave half the time on the clock

bomb_measure = Time with penalties
bomb_colour =
    { $colour ->
       *[red] red
        [orange] orange
        [yellow] yellow
        [green] green
        [blue] blue
        [purple] purple
        [pink] pink
        [white] white
    }
bomb_pattern =
    { $pattern ->
       *[plain] plain
        [striped] striped
        [dotted] dotted
        [dashed] dashed
        [lined] lined
        [banded] banded
        [zigzag] zigzag
        [chequered] chequered
    }
# In a clue, before the terminal’s number.
bomb_terminal = terminal

# $a, $b and $c each become a wire's colour, pattern or terminal. A clue must keep its exact meaning.
bomb_clues_first = Cut { $a } first
bomb_clues_second = Cut { $a } second
bomb_clues_third = Cut { $a } third
bomb_clues_last = Cut { $a } last
bomb_clues_inside = { $a } is neither first nor last
bomb_clues_before = { $a } sometime before { $b }
bomb_clues_then = { $a } right before { $b }
# In either order.
bomb_clues_together = { $a } and { $b } back to back
bomb_clues_skip = { $a }, one other, then { $b }
bomb_clues_in-order = { $a } before { $b } before { $c }
# $b and $c may come in either order.
bomb_clues_between = { $a } sometime between { $b } and { $c }

# The same clues with a condition: that the wire $x is cut at some time before the wire $y.
bomb_conditionals_first = If { $x } is before { $y }, { $a } is first
bomb_conditionals_second = If { $x } is before { $y }, { $a } is second
bomb_conditionals_third = If { $x } is before { $y }, { $a } is third
bomb_conditionals_last = If { $x } is before { $y }, { $a } is last
bomb_conditionals_inside = If { $x } is before { $y }, { $a } is neither first nor last
bomb_conditionals_before = If { $x } is before { $y }, { $a } is before { $b }
bomb_conditionals_then = If { $x } is before { $y }, { $a } is right before { $b }
bomb_conditionals_together = If { $x } is before { $y }, { $a } and { $b } are back to back
bomb_conditionals_skip = If { $x } is before { $y }, cut { $a }, one other, then { $b }
bomb_conditionals_in-order = If { $x } is before { $y }, cut { $a } before { $b } before { $c }
bomb_conditionals_between = If { $x } is before { $y }, { $a } is between { $b } and { $c }

bomb_note = The maker’s note
bomb_signature = Tick tock. — The Clockmaker
# On the note’s envelope.
bomb_sealed = To whoever finds this
# Stencilled on the lid.
bomb_lid = Do not open
bomb_open = Open it
bomb_untimed = No clock
bomb_stopClock = Stop the clock
bomb_retryUntimed = Retry with no clock
bomb_board = The wires. Swipe across one to cut it, or choose it with the arrow keys and press Enter.
# Read aloud for the timer. $time is like 1:07.
bomb_clock = { $time } left. { $strikes } of { $most } wrong cuts.
bomb_noClock = No clock. { $strikes } of { $most } wrong cuts.
bomb_wire = the { bomb_colour } { bomb_pattern } wire
bomb_cut = Cut { bomb_wire }, on terminal { $terminal }
# $place is the wire's place in the order, as the player has pencilled it in.
bomb_tag =
    Tag on { bomb_wire }: { $place ->
        [0] blank
       *[other] { $place }
    }

bomb_captions_closed = { $wires } wires, one safe order. The clock starts when you open it.
bomb_captions_usual = Work out the order from the note. Tap the tags to pencil it in as you go.
bomb_captions_cut =
    { $left ->
        [0] One wire left. Cut it!
        [1] One wire left. Cut it!
       *[other] That was right. { $left } wires to go.
    }
# $left is how many more wrong cuts set the bomb off.
bomb_captions_sparked =
    { $left ->
        [0] Wrong wire! One more, and it blows.
        [1] Wrong wire! One more, and it blows.
       *[other] Wrong wire! Read the note again.
    }
bomb_captions_snagged = Two wires jam the cutters. Find a spot where one lies alone.
bomb_captions_missed = To cut a wire, make a short swipe straight across it.
bomb_captions_defused = Not a tick. You can breathe again.
bomb_captions_exploded = That will have woken the neighbours.

bomb_lessons_0 = The note gives the order. Swipe across the red wire to cut it.
bomb_lessons_1 = Every wire has a pattern too. Which one comes right after red?
bomb_lessons_2 = Follow the wire from terminal 2 to see which it is. Then cut it.

# Comic sound words.
bomb_words_cut = Snip!
# $seconds is the penalty.
bomb_words_sparked =
    { $seconds ->
        [0] Bzzt!
       *[other] Bzzt! −{ $seconds }s
    }
bomb_words_snagged = Klunk!
bomb_words_defused = Defused!
bomb_words_exploded = Ka-boom!

bomb_outOfTime_title = Out of time!
bomb_outOfTime_text = The order stays the same, and so do your tags.

bomb_struckOut_title = Wrong wire!
bomb_struckOut_text = The note allows just one order. You never need to guess.

bomb_help_read_title = Read the note
bomb_help_read_text = Its clues allow just one order, and you need them all. “Before” means at any time before, unless it says “right before”. “Back to back” and “between” work either way round.
bomb_help_trace_title = Trace and pencil
bomb_help_trace_text = Follow a wire from its numbered terminal to learn which it is. Tap its tag to pencil in its place in the order, and again for a later place.
bomb_help_cut_title = Swipe to cut
bomb_help_cut_text = Make a short swipe across one wire. A swipe across two cuts neither. On a keyboard, the arrows move the cutters, Enter cuts, and a digit pencils.
bomb_help_clock_title = Mind the clock
bomb_help_clock_text = A wrong cut costs 15 seconds, and the third sets it off. To think in peace, play with no clock: only the third star needs it.
