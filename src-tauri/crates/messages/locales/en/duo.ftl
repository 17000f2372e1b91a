### The Bomb, for two

duo-serial-range = A serial number runs from 1000 to 9999.
duo-cells-range = A battery has 1 to 3 cells.
duo-lamp-order = Each change of the lamp needs a suit of its own and a later cut than the change before. It comes after the first cut at the earliest, and before the last.
duo-lamp-words = A lamp line has a number of cuts and a suit, as in "3 heart".
duo-sign-words = Before the bar comes a sign such as "serial odd", "cells 2", "maker key-left", "end red even" or "lamp heart".
duo-line-missing = A bomb for two needs a "{ $key }" line.
duo-note-too-long = A note has at most { $most } lines.
duo-note-condition = Clue { $number } has an "if". Only a sign can decide whether a line of the note counts.
duo-variety-mismatch = A bomb has a casing and a note if its variety is duo, and only then.
duo-in-note = In the note: { $why }
duo-lamp-too-late = Cut { $number } would be a guess, because the lamp has yet to show what settles it.
duo-lid-enough = The clues in the lid give the first cut without the note. Move one to the note.
duo-note-enough = The note gives the first cut whatever the casing shows. Make that cut depend on the serial number, the battery, the mark or the lid.
duo-note-asks-nothing = The order follows without any line that has a sign, so the reader would have nothing to ask.

duo-not-for-two = This bomb is for one player, and has no note to hand over.
duo-in-job = A job is for one thief, so none of its stages can be a level for two.
# $seal is a number of three digits.
duo-note-title = Note { $seal }
duo-code-slip = That is not the code of a note. Check each letter against the bomb's screen.
duo-code-unknown = This version does not know that note
