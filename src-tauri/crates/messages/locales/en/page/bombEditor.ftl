### The Bomb's editor

bombEditor_list_drafts = Clockmaker’s bench
bombEditor_list_create = New bomb
bombEditor_list_untitled = Bomb { NUMBER($number, useGrouping: 0) }
bombEditor_list_empty_title = An empty casing
bombEditor_list_empty_text = Tangle the wires, paint them and write the note. The solver tells you whether just one order fits.

# $place is its place in the cutting order, or 0 if that is not settled.
bombEditor_wire =
    { $place ->
        [0] The { $colour } { $pattern } wire
       *[other] The { $colour } { $pattern } wire, cut { $place }
    }
# On a tag, in place of that number.
bombEditor_unsettled = ?
bombEditor_stop = Bend { $number }
bombEditor_addWire = Wire
bombEditor_spokenAddWire = Add a wire
bombEditor_paint = Paint
bombEditor_colour = Colour
bombEditor_pattern = Pattern
bombEditor_remove = Remove
bombEditor_addClue = Line
bombEditor_spokenAddClue = Add a line
bombEditor_mend = Mend note
bombEditor_removeClue = Remove line { $number }
bombEditor_blank = The note is blank.
bombEditor_forTwo = These lines are in the lid. The reader’s note stays as it is.
bombEditor_lie = The lie

bombEditor_write = Write a line
bombEditor_pick = Tap one, two or three wires, and then the line that you mean.
bombEditor_naming = Name the next wire by its
bombEditor_terminal = Terminal

bombEditor_clock = Time on the clock
bombEditor_sleeves = Lengths hidden in sleeves

bombEditor_help_wires_title = Tangle the wires
bombEditor_help_wires_text = Tap a wire’s tag and drag its bends, or move them with the arrow keys. Tap the tag again to paint it. The note follows the wire.
bombEditor_help_note_title = Write the note
bombEditor_help_note_text = The tags show the order once just one fits. Add and remove lines yourself, or have the note mended.
