### The Heist's rules. `$at`, `$from` and `$to` are cells, as in 3,4.

## Moves that are refused

heist-step-refused = The thief cannot step from { $from } to { $to }.
heist-throw-no-coin = You have no coin to throw.
heist-throw-needs-floor = A coin must land on open floor.
heist-throw-too-far = That is too far to throw.
heist-throw-at-self = Throw the coin away from yourself.
heist-throw-blocked = Something is in the way of that throw.
heist-swap-alone = There is nobody to pass the turn to.
heist-swap-throwing = Let the coin land first.
heist-swap-needs-post = The turn can pass only on a marked post.

## The first step of a hint, in a level that states no idea of its own

heist-idea-lure-to-plate = A guard can press a plate for you, and a coin decides where he stands.
heist-idea-dog-on-plate = The dog goes where you lead it, and it is heavy enough to press a plate.
heist-idea-hold-plate = One of you can hold a plate down while the other gets past.
heist-idea-prepare = Make the way out ready first: a lever comes before the prize.
heist-idea-shut-dog = Lead the dog until a shutter comes down between you.
heist-idea-cover = Let the dog chase you, then throw it off where it cannot follow.
heist-idea-lead-dog = You are quicker than the dog. Lead it out of your way, and keep moving.
heist-idea-lever = A lever clears the way. See what it works before you pass it.
heist-idea-plate = A plate clears the way, but not for long. Know where you go next.
heist-idea-lure = A coin takes a guard out of your way, and puts him behind on his round.
heist-idea-guard-on-plate = A guard treads on a plate by himself. Be in place when he does.
heist-idea-swap = Take turns. One of you waits on a safe post while the other moves.
heist-idea-alarm = The prize sets off the alarm. Choose your way out before you take it.
heist-idea-key = The way leads through a door, so think where each key is best spent.
heist-idea-hide = Wait in a hiding place until the danger has passed.
heist-idea-wait = It is all in the timing. Wait out of sight until a gap opens.
heist-idea-walk = There is a way on which you need never stop. Look ahead to find it.

## The second step of a hint. The board has a flag on the place, and a gold mark where a throw should land.

heist-waypoint-lure-to-plate = Throw from the flag to the gold mark, to bring a guard onto a plate.
heist-waypoint-lure = Throw from the flag to the gold mark, to draw a guard off.
heist-waypoint-hold-plate = Hold down the plate at the flag, and pass the turn.
heist-waypoint-swap = Pass the turn at the flag. It is a safe place to wait.
heist-waypoint-leave = Get this thief out at the flag. The other will follow.
heist-waypoint-exit = All that is left is to get out, at the flag.
heist-waypoint-alarm = Take the prize at the flag, and be ready for the alarm.
heist-waypoint-prize = Take the prize at the flag next.
heist-waypoint-gem = Take the gem at the flag next, for the second star.
heist-waypoint-key = Fetch the key at the flag next.
heist-waypoint-cover = Make for the flag, where the dog will lose your scent.
heist-waypoint-door = Spend a key on the door at the flag.
heist-waypoint-lever = Step on the lever at the flag, to flip its circuit.
heist-waypoint-plate = Tread on the plate at the flag, to work its circuit.
heist-waypoint-wake-dog = Go to the flag, and let the dog catch your scent there.

## A level's map

heist-level-no-map = The level has no map.
heist-level-too-large = The map is { $width } by { $height } cells, and the limit is { $most } by { $most }.
heist-level-too-large-to-route = A map may be at most { $most } cells a side.
heist-level-no-start = The map has no start (S).
heist-level-two-starts = The map has two starts, at { $first } and { $second }.
heist-level-two-partners = The map has two partners, at { $first } and { $second }.
heist-level-no-exit = The map has no exit (E).
heist-level-many-things = The limit of { $most } prizes, gems, keys and doors is passed at { $at }.
# This or heist-text-row is the `$row` of the next two.
heist-level-row = Row { $row } of the map, counted from 0,
heist-level-ragged = { $row } has { $count } cells, but the other rows have { $width }.
heist-level-bad-symbol = { $row } has { $symbol } at { $at }. A map is drawn with # . = S E * $ K D H @ and +.

## A level's watchers. `$name` is heist-level-watcher, and `$place` is one of the places below.

heist-level-watcher = { $kind ->
        [guard] Guard { $number }
        [camera] Camera { $number }
        [laser] Laser { $number }
        [dog] Dog { $number }
        [alarm] The alarm
        [shutter] Shutter { $number }
        [lever] Lever { $number }
        [plate] Plate { $number }
        [blackout] Blackout { $number }
       *[other] { $kind } { $number }
    }
heist-level-too-many = There are too many { $what ->
        [guard] guards
        [camera] cameras
        [laser] lasers
        [dog] dogs
        [alarm] alarms
        [shutter] shutters
        [lever] levers
        [plate] plates
        [blackout] blackouts
        [stops] stops
        [looks] looks
        [stops-or-looks] stops or looks
        [turns] turns in that patrol
       *[other] of these
    }: the limit is { $most }.
heist-level-outside = outside the map at { $at }
heist-level-in-case = inside a glass case at { $at }
heist-level-in-door = in a doorway at { $at }
heist-level-in-hide = in a hiding place at { $at }
heist-level-in-wall = inside a wall at { $at }
heist-level-on-thing = on loot, a key or an exit at { $at }
heist-level-start-watched = { $name } catches the thief on the start at { $at }.
heist-level-bad-looks = { $name } at { $at } needs from 1 to { $most } ways to look.
heist-level-no-pause = { $name } at { $at } needs a pause of at least one tick.
heist-level-bad-sight = { $name } at { $at } needs a sight of { $least } to { $most }, not { $sight }.
heist-level-round-blocked = { $name } cannot walk from { $from } to { $to }.
heist-level-round-too-long = { $name }'s round passes the limit of { $most } ticks at { $at }.
heist-level-round-stays = { $name }'s patrol never leaves { $at }.
heist-level-guard-nowhere = { $name } has no place on the map.
heist-level-guard-many-stops = { $name } at { $at } is past the limit of { $most } stops.
heist-level-guard-stands = { $name } stands { $place }.
heist-level-guard-stops = { $name } has a stop { $place }.
heist-level-guard-patrols-and-looks = { $name } at { $at } patrols, so he cannot also have looks.
heist-level-camera-hangs = { $name } hangs { $place }.
heist-level-laser-slants = { $name } from { $from } to { $to } must keep to one row or column.
heist-level-laser-never-on = { $name } at { $at } must be on for at least one tick.
heist-level-laser-shines = { $name } shines { $place }.
heist-level-is = { $name } is { $place }.
heist-level-cell-shared = { $name } shares { $at } with another lever, plate or shutter.
heist-level-switch-on-alarm = { $name } at { $at } must work circuit A, B, C or D.
heist-level-dead-circuit = { $name } at { $at } { $circuit ->
        [alarm] answers to the alarm, but the level has none.
       *[other] is wired to circuit { $circuit }, which has no lever or plate.
    }
heist-level-never-works = { $name } at { $at } needs one circuit to be both live and dead.
heist-level-two-alarms = The level has a second alarm, at { $at }.
heist-level-alarm-needs-prize = The alarm at { $at } has no prize (*) to set it off.
heist-level-bad-dog = { $name } at { $at } needs a { $setting ->
        [smell] smell
       *[stride] stride
    } of { $least } to { $most }, not { $value }.

## A level's text. `$wanted` is one of the heist-text-a- messages.

heist-text-row = Line { $line } (row { $row } of the map)
heist-text-prose = This is neither a row of the map nor a `key: value` line.
heist-text-many-rows = The map passes the limit of { $most } by { $most } cells.
heist-text-unknown-key = "{ $key }" is not one of { $keys } and { $last }.
heist-text-spare-word = "{ $word }" does not belong here.
heist-text-ends = It ends where { $wanted } should be.
heist-text-wrong-word = "{ $word }" is not { $wanted }.
heist-text-a-column = a cell's column
heist-text-a-row = a cell's row
heist-text-a-coin-count = a number of coins from 0 to 255
heist-text-a-tick-count = a number of ticks
heist-text-a-choice = one of { $names }
heist-text-a-setting = a number from 0 to 255

## Edits that are refused

heist-edit-gone = That is not on the map any more.
heist-edit-outside = That is outside the map.
heist-edit-guard-needs-floor = A guard needs open floor to stand on.
heist-edit-laser-needs-floor = A laser needs some floor to cross.
heist-edit-dog-needs-floor = A dog needs open floor to lie on.
heist-edit-needs-bare-floor = That needs bare floor.
heist-edit-too-small = A map needs at least { $least } cells a side.
heist-edit-no-room = It takes { $least } cells that way to hold all that you placed. Erase something first.
