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
