### The Bomb

bomb_goals_0 = Defuse the bomb
bomb_goals_1 = Make no wrong cut
bomb_goals_2 = Leave half the time on the clock
# The second goal where a line is false.
bomb_noHint = Take no hint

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
bomb_liarSignature = One of these is a fib. — The Clockmaker
# What hints call a line of the note. Places and terminals have the numbers.
bomb_letter =
    { $line ->
       *[1] A
        [2] B
        [3] C
        [4] D
        [5] E
        [6] F
        [7] G
        [8] H
        [9] I
        [10] J
        [11] K
        [12] L
    }
# A place in the order of cuts.
bomb_nth =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
# Read aloud after a line that can be pencilled.
bomb_verdict =
    { $verdict ->
       *[none] Not marked
        [trusted] Marked true
        [suspect] Marked suspect
        [lie] Marked as the lie
    }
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
bomb_tagInHint = Tag on { bomb_wire }, from the hint: { $places }

bomb_captions_closedLiar = One line of this note is a lie, and one wrong cut sets it off.
bomb_captions_liar = Exactly one line is false. Tap a line to mark it true, suspect or the lie.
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

bomb_liarLessons_clash = A and B can’t both be true. Only one line lies, so C is true. Tap it.
bomb_liarLessons_lie = By C, blue can’t be first. So B is the lie. Tap it until it is crossed.
bomb_liarLessons_cut = Trust every other line, and start with red. One wrong cut sets it off.

bomb_hints_ask = Hint
bomb_hints_why = Show why
bomb_hints_accept = Go on
bomb_hints_next = Next step
bomb_hints_back = Step back
bomb_hints_done = Done
bomb_hints_close = Close the reasoning
bomb_hints_count = { $step } of { $steps }
bomb_hints_price = A hint reasons out the next cut, and the clock waits. The run will count as assisted.
bomb_hints_priceWithStar = A hint reasons out the next cut, and the clock waits. It costs a star, and the run will count as assisted.
bomb_hints_priceAfterLoss = Being shown why marks your next win as assisted.
bomb_hints_priceAfterLossWithStar = Being shown why costs your next win a star, and marks it as assisted.

# The steps of a hint. $line is a letter, and $lines are $count letters. $wire, $x and $y are wires, $wires is one or more,
# $place is like "3rd", and $places is like "3rd or 5th". A step must keep its exact meaning.
bomb_reasons_clash =
    { $count ->
        [1] Line { $lines } can’t come true after the cuts so far.
        [2] Lines { $lines } can’t both be true. The lie is one of them, so every other line is true.
       *[other] Lines { $lines } can’t all be true. The lie is one of them, so every other line is true.
    }
bomb_reasons_alibi =
    { $count ->
        [0] After the cuts so far, line { $line } is sure to come true. It is not the lie.
        [1] Line { $line } can’t be false unless line { $lines } is false too. Only one line lies, so { $line } is true.
       *[other] Line { $line } can’t be false while lines { $lines } are true. Only one line lies, so { $line } is true.
    }
bomb_reasons_lie = Only line { $line } is still a suspect. It is the lie, so its opposite is true.
bomb_reasons_lieByTrial = There is no short way to the lie. If you try each line as the false one, only { $line } leaves an order.
bomb_reasons_supposeTrue =
    { $count ->
        [2] Suppose that lines { $lines } were both true.
       *[other] Suppose that lines { $lines } were all true.
    }
bomb_reasons_supposeLie =
    { $count ->
        [1] Suppose that line { $line } were the lie. Then line { $lines } would be true.
       *[other] Suppose that line { $line } were the lie. Then lines { $lines } would be true.
    }
bomb_reasons_sparked = The sparks have shown that { $wires } can’t be { $places }.
bomb_reasons_given = { $wires } is { $places }.
bomb_reasons_givenNot = { $wires } isn’t { $places }.
bomb_reasons_byLine = By line { $line }, { $wires } must be { $places }.
bomb_reasons_byLineNot = By line { $line }, { $wires } can’t be { $places }.
bomb_reasons_readings_opposite = Line { $line } must come out false.
bomb_reasons_readings_falseIf = Line { $line } is false: its “if” happens, and the rest doesn’t.
bomb_reasons_readings_met = { $x } is before { $y }, so line { $line } applies.
bomb_reasons_readings_unmet = The end of line { $line } can’t happen, so { $y } is before { $x }.
bomb_reasons_so = So { $wires } must be { $places }.
bomb_reasons_soNot = So { $wires } can’t be { $places }.
bomb_reasons_broken = But then line { $line } can’t be true.
bomb_reasons_cannotLie = But then line { $line } can’t be false.
bomb_reasons_noPlace = But that leaves no place for { $wire }.
bomb_reasons_noWire = But that leaves no wire to be { $place }.
bomb_reasons_wire_suppose-next = Suppose that { $wire } were { $place }.
bomb_reasons_wire_only-wire = The tags show that only { $wire } can still be { $place }.
bomb_reasons_wire_only-place = Its other places are taken, so { $wire } must be { $place }.
bomb_reasons_wire_not-next = So { $wire } can’t be { $place } after all.
bomb_reasons_wire_not-next-by-trial = There is no short reason, but every order with { $wire } { $place } breaks the note.
bomb_reasons_wire_cut = So cut { $wire } { $place }.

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
bomb_words_fizzled = Pffft…
# Stamped on the false line.
bomb_words_lie = Lie!
bomb_words_exploded = Ka-boom!

bomb_outOfTime_title = Out of time!
bomb_outOfTime_text = The order stays the same, and so do your tags.

bomb_struckOut_title = Wrong wire!
bomb_struckOut_notNext = It was not the turn of { bomb_wire }.
bomb_struckOut_forbidden = Line { $line } ruled out { bomb_wire }.

bomb_help_read_title = Read the note
bomb_help_read_text = Its clues allow just one order, and you need them all. “Before” means at any time before, unless it says “right before”. “Back to back” and “between” work either way round.
bomb_help_trace_title = Trace and pencil
bomb_help_trace_text = Follow a wire from its numbered terminal to learn which it is. Tap its tag to pencil in its place in the order, and again for a later place.
bomb_help_cut_title = Swipe to cut
bomb_help_cut_text = Make a short swipe across one wire. A swipe across two cuts neither. On a keyboard, the arrows move the cutters, Enter cuts, and a digit pencils.
bomb_help_clock_title = Mind the clock
bomb_help_clock_text = A wrong cut costs 15 seconds, and the third sets it off. To think in peace, play with no clock: only the third star needs it.
bomb_help_conditions_title = Mind the ifs
bomb_help_conditions_text = “If red is before blue, green is last” says nothing when blue comes before red. It also works backwards: if green can’t be last, blue comes before red.
bomb_help_hints_title = Stuck?
bomb_help_hints_text = The bulb, or H, reasons out the next cut step by step while the clock waits. After a loss, Show why goes through the whole note. Either marks your next win as assisted.
bomb_help_clash_title = One line lies
bomb_help_clash_text = Exactly one line is false, and there is still just one order. If a few lines can’t all be true, the lie is among them, so trust all the others.
bomb_help_alibi_title = Check the alibis
bomb_help_alibi_text = A line that follows from others is true, or there would be two lies. If every line fits one order, that order is a trap: find the line with no alibi, and use its opposite.
bomb_help_falseIf_title = A false if
bomb_help_falseIf_text = “If red is before blue, green is last” is false in just one way: red is before blue, and green is not last. When blue comes before red, it counts as true.
bomb_help_verdicts_title = Pencil it in
bomb_help_verdicts_text = Tap a line to mark it true, again for suspect, and again for the lie. Tap a wire’s tag to pencil in its place. On a keyboard, Tab reaches the lines and Enter marks.
bomb_help_trigger_title = A hair trigger
bomb_help_trigger_text = The first wrong cut sets it off, so you can’t test a line with the cutters. To think in peace, play with no clock: only the third star needs it.
