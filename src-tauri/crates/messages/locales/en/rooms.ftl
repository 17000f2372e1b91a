### The backend's rooms, play and the player

## Things that are gone
gone-alias = That alias is not here any more.
gone-design = That design is not here any more.
gone-draft = That draft is not here any more.
gone-file = That file is not here any more.
gone-game = That game is not here any more.
gone-job = That job is not here any more.
gone-level = That level is not here any more.
gone-model = That model is not here any more.
gone-piece = That piece is not in your storeroom.
gone-run = That run is not here any more.
gone-thing = That is not here any more.

## The lock for a child
lock-is-on = The child lock is on, so Caper stays offline.
lock-already-on = The child lock is on already.
lock-needs-digits = A PIN is { $digits } digits.
lock-wrong-pin = That is not the PIN.
lock-wrong-product = That is not the answer. Here is another sum.
lock-paused = Too many wrong tries. Wait a minute.

## Refusals
app-no-such-command = Caper has no command "{ $command }".
files-picture-broken = The picture did not arrive whole.
play-level-impossible = This level cannot be won.
play-solver-gave-up = The solver gave up on this level.
play-other-game = That is another kind of game.
alias-not-art = Only an SVG drawing or an alias can be added to a portrait.
alias-last-one = This is your only alias. Make another before you delete it.
alias-no-face = This alias has no face yet. Give it one first.
forgery-not-a-design = This is no design: its kind is { $kind }.
forgery-empty-design = An empty design casts no shadow. Place some blocks first.
tools-coins-need-heist = Only a heist has coins.
tools-without-needs-heist = Only a heist can be solved without a mechanic.
tools-not-a-level = This is no level: its kind is { $kind }.
tools-not-a-model = This is no design or .vox model: its kind is { $kind }.
tools-in-file = { $path }: { $failure }

## The Little Museum

museum-no-such-plinth = The museum has only { $count } plinths.
museum-too-many-turns = A piece can be turned by at most { $most } quarter turns.
