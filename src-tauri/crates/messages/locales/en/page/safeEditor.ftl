### The Safe's editor

safeEditor_list_drafts = Locksmith’s bench
safeEditor_list_create = New safe
safeEditor_list_untitled = Safe { NUMBER($number, useGrouping: 0) }
safeEditor_list_empty_title = An empty bench
safeEditor_list_empty_text = Dial a combination, cut false gates and leave clues about. The solver tells you whether it can be cracked.

safeEditor_wheel = Wheel { $wheel }, gate at { $number }
# $notch is 0 for the gate, and counts the false gates from 1.
safeEditor_notch =
    { $notch ->
        [0] Gate
       *[other] False gate { $notch }
    }
safeEditor_dial = Wheel { $wheel }: { $notch }
# On the small tabs beside the dial.
safeEditor_tabs_gate = Gate
safeEditor_tabs_false = False
safeEditor_loot =
    { $loot ->
       *[cash] The loot is cash. Change it
        [pearls] The loot is pearls. Change it
        [bullion] The loot is bullion. Change it
        [diamond] The loot is a diamond. Change it
        [crown] The loot is a crown. Change it
    }

safeEditor_addWheel = Wheel
safeEditor_addFalseGate = False gate
safeEditor_addClue = Clue
safeEditor_remove = Remove
safeEditor_spoken_addWheel = Add a wheel
safeEditor_spoken_addFalseGate = Add a false gate
safeEditor_spoken_addClue = Add a clue
safeEditor_spoken_removeWheel = Remove the wheel
safeEditor_spoken_removeFalseGate = Remove the false gate

safeEditor_clues = The clues
safeEditor_noClues = The shelf is bare.
safeEditor_offers = A clue to wheel { $wheel }
# Stamped on a clue.
safeEditor_untrue = Untrue
safeEditor_spell = Spell { $number }
safeEditor_kind = What goes on
safeEditor_kinds_away = Away
safeEditor_kinds_near = At the door
safeEditor_kinds_clock = Clock
safeEditor_kinds_train = Train
safeEditor_lasts = It lasts
safeEditor_repeat = Add another

safeEditor_aid = The cracker works with
safeEditor_aids_cutaway = Cutaway
safeEditor_aids_stethoscope = Stethoscope
safeEditor_aids_graph = Graph
safeEditor_tolerance = Play in the gates
safeEditor_numbers = ±{ $numbers }
safeEditor_holes = Holes to drill
safeEditor_turns = Turns before the time lock
safeEditor_hearing = The watchman’s hearing
safeEditor_par = Time for the third star

safeEditor_help_dial_title = Dial the combination
safeEditor_help_dial_text = Tap a wheel, and turn the dial to cut its gate. The arrow keys turn it too. Add false gates to mislead.
safeEditor_help_room_title = Dress the room
safeEditor_help_room_text = Clues change with the combination. Tap one to take it away, or tap a spell of the watchman’s night to change it.
