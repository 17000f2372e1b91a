### Forgery's counted and glass levels

## Why a step follows

deduce-why-zero = No block stays in a line of 0.
deduce-why-full = This line needs { $count }, and has only { $count } left. Nothing more can go.
deduce-why-reached = This line needs { $count }, and has { $count } marked. The rest can go.
deduce-why-overlap = This line has one piece of { $count }. Slide it as far as it goes each way: what it always covers must stay.
deduce-why-reach = This line has one piece of { $count }. What that piece cannot reach can go.
deduce-why-apart = This line's { $count } blocks are not in one piece. See where there is room for a gap between them.
deduce-why-last-cell = A diamond needs at least one block, and this line has only one left.
deduce-why-totals = By one wall this layer holds { $total }. The other wall's counts leave { $rest } for its diamonds.
deduce-why-absent = A ray whose light has no { $colour ->
        [red] red passes no red
        [green] green passes no green
       *[blue] blue passes no blue
    } glass.
deduce-why-stock-used = All the { $colour ->
        [red] red
        [green] green
       *[blue] blue
    } glass is placed.
deduce-why-stock-fits = You have { $count } of { $colour ->
        [red] red
        [green] green
       *[blue] blue
    } left, and just as many places where the walls allow it.
deduce-why-only-place = This ray needs { $colour ->
        [red] red
        [green] green
       *[blue] blue
    }, and the walls allow it in only one of its cells.
deduce-why-no-gaps = You have { $count } left in all, and just as many cells can take glass, so none stays empty. Some can take only { $colour ->
        [red] red
        [green] green
       *[blue] blue
    }.
deduce-why-rays-counted = You have { $count } of { $colour ->
        [red] red
        [green] green
       *[blue] blue
    } left, and just as many rays of this wall still need it. None is spare for the others.
deduce-why-crowded = This ray needs two more colours and has two cells for them. That leaves no room in those for { $colour ->
        [red] red
        [green] green
       *[blue] blue
    }.
deduce-why-layers-counted = Count the { $colour ->
        [red] red
        [green] green
       *[blue] blue
    } that each layer still needs, by its needier wall. That takes all your { $count }, so this layer has none to spare.
deduce-why-mistake = Something here is not as it should be.
deduce-why-trial = No clue settles anything here. Only trying would tell.

## Refused moves

deduce-no-such-tool = That tool has no use in this kind of level.
deduce-line-undecided = That line's count does not decide it yet.
deduce-not-glass = Glass is red, green or blue, and { $material } is none of them.
deduce-design-given = The design differs from the level at ({ $x }, { $y }, { $z }), a cell that is given.
deduce-too-many-moves = This run has reached the limit of { $most } moves.

## Levels that cannot be played

deduce-clue-at = row { $row }, column { $column } of the { $wall ->
        [right] right wall
        [left] left wall
       *[floor] floor
    }
deduce-too-large = The grid is { $x } by { $y } by { $z }, but a counted or glass level has at most { $most } cells a side.
deduce-no-blocks = The design has no blocks to make a level from.
deduce-nothing-to-do = The level is won before the first move.
deduce-only-glass = Only a glass level has a stock or rubble.
deduce-clue-too-long = The clue in { $clue } cannot be met by a line of { $length }.
deduce-clue-contradicted = The level has no answer: the other clues leave no way to meet the one in { $clue }.
deduce-stock-contradicted = The level has no answer: the clues leave no way to use exactly { $count } of { $colour ->
        [red] red
        [green] green
       *[blue] blue
    }.
deduce-no-answer = The level has no answer: whatever the cell at ({ $x }, { $y }, { $z }) holds, some clue is broken.
deduce-two-answers = The level has more than one answer. Two of them differ in { $count } cells, such as ({ $x }, { $y }, { $z }). Give one of those cells away, or show more counts.
deduce-too-hard = Reasoning does not solve the level, and a search gave up before it knew whether there is one answer. Give some cells away, or show more counts.
deduce-given-unsuited = The cell at ({ $x }, { $y }, { $z }) is given as "{ $content }", which this variety does not have.
deduce-given-twice = The cell at ({ $x }, { $y }, { $z }) is given twice.
deduce-figure-words = A figure's name is one line of at most { $name } characters, and its story one of at most { $story }.
deduce-figure-size = The figure's grid is not the size of the level's.
deduce-figure-clue = The figure does not match the clue in { $clue }.
deduce-figure-given = The figure does not match the cell that is given at ({ $x }, { $y }, { $z }).
deduce-figure-stock = The stock does not match the figure, which has { $red } red, { $green } green and { $blue } blue.

## The text form

deduce-line = Line { $line } cannot be read. { $why }
deduce-row = Row { $row } of the { $wall ->
        [right] right wall
        [left] left wall
       *[floor] floor
    } cannot be read. { $why }
deduce-wall-rows = The rows of the { $wall ->
        [right] right wall
        [left] left wall
       *[floor] floor
    } number { $found }, but the grid needs { $wanted }.
deduce-layer-rows = This layer's rows number { $found }, but the first layer has { $wanted }.
deduce-row-width = Its cells number { $found }, but the grid needs { $wanted }.
deduce-odd-clue = "{ $mark }" is not a clue. { $variety ->
        [glass] Write R, G, B, Y, M, C or W for the light, or a full stop for none.
       *[counted] Write 3 for one piece, 3* for more, X for a shadow without a count, or a full stop for none.
    }
deduce-odd-colour = "{ $mark }" has no colour. Give it one with a line such as "colour { $mark }: #c8352b".
deduce-colour-unnamed = A colour needs its letter, as in "colour r: #c8352b".
deduce-odd-key = "{ $key }" is not a key. The keys are { $keys }.
deduce-key-twice = There is already a "{ $key }:" line.
deduce-key-missing = A level without layers needs a "{ $key }:" line.
deduce-stray-row = Rows belong under "layer:", "right:", "left:" or "floor:".
deduce-three-numbers = It needs three whole numbers.
deduce-given-what = It must end with what the cell holds: empty, block, red, green or blue.
deduce-figure-undrawn = A figure with a name or a story must be drawn in layers.

## The figures of endless levels

deduce-thing-apple-tree = Apple tree
deduce-thing-bottle = Bottle
deduce-thing-cactus = Cactus
deduce-thing-camel = Camel
deduce-thing-candlestick = Candlestick
deduce-thing-cat = Cat
deduce-thing-chair = Chair
deduce-thing-cottage = Cottage
deduce-thing-dog = Dog
deduce-thing-duck = Duck
deduce-thing-fir = Fir tree
deduce-thing-flamingo = Flamingo
deduce-thing-giraffe = Giraffe
deduce-thing-goblet = Goblet
deduce-thing-lighthouse = Lighthouse
deduce-thing-robot = Robot
deduce-thing-sailing-boat = Sailing boat
deduce-thing-steamer = Steamer
deduce-thing-swan = Swan
deduce-thing-toadstool = Toadstool
deduce-thing-tower = Castle tower
deduce-thing-vase = Vase
