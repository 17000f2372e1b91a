### Pickpocket

pickpocket-item-not-out = Draw the item out first.
pickpocket-no-colon = Write it as "field: value".
pickpocket-difficulty-late = The difficulty sets every field, so only the seed may come before it.
pickpocket-seed-late = The seed must come before the difficulty.
pickpocket-field-repeated = An earlier line has already set the { $field }.
pickpocket-path-odd = The path's last point has an x but no y.
pickpocket-field-unknown = A pickpocket level has no field called "{ $field }".
pickpocket-field-outside-pocket = This field belongs under a "pocket" line.
pickpocket-not-a-number = "{ $text }" is not a whole number that fits here.
# $choices is the word and then a library's list of the right ones.
pickpocket-unknown-word = There is no { $choices }.
pickpocket-in-pocket = Pocket { $number }: { $fault }

## A figure out of its range, and the subjects that $what can be
pickpocket-out-of-range = { $what } must be from { $least } to { $most }, not { $value }.
pickpocket-range-walk = The walk
pickpocket-range-sway = The sway
pickpocket-range-glance = The time between glances
pickpocket-range-alertness = The alertness
pickpocket-range-pockets = The number of pockets
pickpocket-range-width = The width
pickpocket-range-points = The number of points in the path
pickpocket-range-bells = The number of bells
pickpocket-range-bell = A bell's place
pickpocket-range-x = A point's x
pickpocket-range-first-y = The first point's y
pickpocket-range-later-y = A later point's y
pickpocket-range-tap = The price of a tap
pickpocket-range-ways = The number of ways
pickpocket-range-way-points = The number of points in a way
pickpocket-range-folds = The number of folds in a way
pickpocket-range-fold = A fold's place
pickpocket-range-streets = The number of streets
pickpocket-range-street = A street's length
pickpocket-range-decoys = The number of decoys
pickpocket-range-bays = The number of bays
pickpocket-range-give = The give

## Forks and swaps
pickpocket-no-tap = Only a coat with folds has a shoulder to tap.
pickpocket-no-decoy = This pocket has no such decoy.
pickpocket-decoy-late = Choose the decoy before your first move.
pickpocket-mixed-varieties = Either every pocket has ways, or every pocket has decoys, or none has either.
pickpocket-fold-outside-way = A fold belongs under a "way" line.
pickpocket-fold-form = Write a fold as "open" or "shut", and then its place if it is not half way along.
pickpocket-way-adrift = Way { $number } must start and end on the path, at two different places.
pickpocket-bay-adrift = Bay { $number } must lie on the path.
pickpocket-streets-too-short = The streets end before even the quickest hand could be out.
pickpocket-never-level = No decoy can keep the weight level, both in a bay and all the way out.
