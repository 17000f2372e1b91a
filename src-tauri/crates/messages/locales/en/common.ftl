### What every area may say

# Text from outside the catalogue.
verbatim = { $text }

## Disk and database

data-damaged = Caper's saved data is damaged.
data-unexpected = This data is not what Caper expects: { $error }.
data-unusable = Caper could not use its saved data: { $error }.
disk-busy = The disk refused: { $error }. Try again.
disk-full = The disk is full. Free some space, then try again.
disk-no-such-file = There is no such file or folder.
disk-read-only = Caper may not write there. Check that the disk is not read-only, then try again.
disk-refused = The disk refused: { $error }.

## Games and runs
game-unknown = There is no game called "{ $name }". The games are { $names }.
game-unknown-variety = There is no variety called "{ $variety }". The varieties are { $names }.
game-no-such-difficulty = Difficulty runs from 1 to 5, so { $number } is not one.
run-too-long = This run is longer than the limit of { $most } hours.
run-over = The game is already over.
run-move-refused = Move { $number } of the run cannot be played. { $why }
run-move-out-of-order = It comes before the move above it.

## Levels written as `key: value` lines
field-on-line = Line { $number }: { $why }
field-refused = The line "{ $key }: { $value }" cannot be read. { $why }
field-not-a-number = "{ $word }" is not a whole number that fits.
field-unknown-word = It has an { $error }.
field-no-colon = The line "{ $line }" needs a colon after its key.
field-seed-alone = A generated level has one seed line, one difficulty line and no others.
