### Forgery

shadow-grid-too-big = The grid is { $x } by { $y } by { $z }, but the limit is 1 to { $most } cells a side.
shadow-block-outside = The block at ({ $x }, { $y }, { $z }) does not fit in a grid of { $size }.
shadow-size = { $x } by { $y } by { $z }
shadow-right-wall = right wall
shadow-left-wall = left wall
shadow-floor = floor
shadow-build-needs-room = The build needs a grid of at least { $needed }, or blocks would be lost.
shadow-no-such-material = "{ $text }" is not a material. Use { $names } or #rrggbb.
shadow-grid-too-small = The grid needs at least { $least } cells a side.
shadow-too-many-edits = This build has passed the limit of 200 million edited cells.
shadow-level-keeps-size = A level's grid keeps its size.
shadow-no-change = That would change nothing.
shadow-wall-rows = The { $wall } has { $found } rows, but the grid needs { $wanted }.

## Reading levels and designs

# The two subjects that $place can be.
shadow-place-line = Line { $line }
shadow-place-row = Row { $row } of the { $wall }
shadow-row-odd-mark = { $place } holds { $mark }, but a wall is drawn with only X and full stops.
shadow-row-length = { $place } has { $found } cells, but the grid is { $columns } wide.
shadow-not-a-block = Line { $line } is not a block, which is written "X Y Z type" or "X Y Z 2 r g b".
shadow-blocks-outside =
    { $count ->
        [one] { $count } block lay outside the grid, which has grown to { $size }.
       *[other] { $count } blocks lay outside the grid, which has grown to { $size }.
    }
shadow-level-rows = The level has { $rows } rows, but a grid { $side } wide and { $height } high needs { $two } for two shadows or { $three } for three.
shadow-no-size = The file must start with the grid's width and height, such as "8 5".
shadow-blocks-too-far = Some blocks lie too far outside the grid to keep. { $fault }
shadow-blocks-moved = Every block has moved by ({ $x }, { $y }, { $z }) to make room.
shadow-blocks-repeated = Some cells were listed more than once. Each keeps its last block.
shadow-block-not-a-number = Line { $line } holds "{ $word }", not a number such as -571.5.
shadow-block-not-finite = Line { $line } has a position that is not a finite number.
shadow-block-colour = Line { $line } has type 2, which needs red, green and blue from 0 to 1.
shadow-block-type = Line { $line } has type { $found }, but the types are 0, 1 and 2.

## Showpieces and sketches

shadow-showpiece-keeps-shadows = A showpiece keeps its shadows. Add, erase or paint its blocks.
shadow-showpiece-needs-block = A shadow needs that block. Add another in line with it first.
shadow-showpiece-would-stray = A block there would cast a stray shadow.
shadow-showpiece-not-plain = Only a plain level has many answers, and so a showpiece.
shadow-sketch-size = A drawn level has { $least } to { $most } cells a side.
shadow-sketch-needs-room = Part of a shadow would be lost. Rub it out first.
shadow-sketch-off-wall = That spot is not on a wall of this level.
shadow-sketch-not-plain = Only a plain level can be drawn.
shadow-sketch-blank = There is no shadow to match yet. Draw one on each wall.
shadow-sketch-impossible = No build can cast these shadows. Mend the ringed cells first.
shadow-design-variety = A design makes a plain level or a counted one.
shadow-blind-title =
    { $blocks ->
        [one] A mystery in one block
       *[other] A mystery in { $blocks } blocks
    }
