### Pickpocket

pickpocket-item-not-out = Draw the item out first.
pickpocket-in-line = Line { $number }: { $fault }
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
