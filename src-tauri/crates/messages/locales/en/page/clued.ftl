### Forgery's counted and glass boards

clued_goals_0 = Find the figure
clued_goals_1 = Take no hint
clued_goals_2 = Make no wrong move
# The taps and drags that a win took.
clued_strokes = Strokes
# In place of the name of a figure that has none.
clued_unnamed = A perfect copy

clued_solid = The block and its clues in 3D. Press an arrow key to work on one layer.
clued_flat = One layer. Arrow keys move, W and S change layer, V slices another way, Enter uses the tool, and F finishes a ready line.

clued_tints_red = red
clued_tints_green = green
clued_tints_blue = blue

clued_tools_chisel = Chisel
clued_tools_mark = Mark
clued_tools_zeros = Zeros
clued_tools_pencil = Pencil
clued_tools_stock = Glass in { $colour }, { $left } left
# The hint button names what its next press gives.
clued_tools_hint_look = Hint
clued_tools_hint_accept = Go on
clued_tools_hint_reason = Why?
clued_tools_hint_move = Do it

# The side from which the layers are seen.
clued_slicer_sides_0 = Side
clued_slicer_sides_1 = Top
clued_slicer_sides_2 = Front
clued_slicer_turn = { $side }. Slice another way
clued_slicer_layer = Layer
clued_slicer_which =
    { $layer } of { $of }{ $state ->
        [done] , finished
        [ready] , with a ready line
        [broken] , with a broken line
       *[open] , unfinished
    }
clued_slicer_solid = 3D
clued_slicer_flat = Flat

clued_key_whole = one piece
clued_key_split = in pieces
clued_key_shadow = one or more
clued_key_mix =
    Together, { $colours } make { $mix ->
        [3] yellow
        [5] magenta
        [6] cyan
       *[7] white
    }

## Read aloud for the cursor's cell

clued_cursor_place = Column { $column }, row { $row }, layer { $layer }: { $content }.
clued_cursor_block = a block
clued_cursor_marked = a marked block
clued_cursor_empty = empty
clued_cursor_given = Given.
clued_cursor_crossed = Crossed out: { $colours }.
clued_cursor_line =
    { $way ->
        [row] Row
        [column] Column
       *[through] Through
    }: { $clue }{ $state ->
        [ready] , ready.
        [done] , finished.
        [broken] , broken.
       *[open] .
    }
clued_clue_count =
    { $blocks ->
        [0] no blocks
        [one] one block
       *[other]
            { $split ->
                [true] { $blocks } in pieces
               *[false] { $blocks } in one piece
            }
    }
clued_clue_shadow = one or more
clued_clue_dark = no glass

## Captions

clued_guide_counted = Each number counts the blocks that stay in its line. Chisel away the rest.
clued_guide_solid = Drag to turn. Tap a block, or hold it and then drag along a line.
clued_guide_glass = Place all the glass, so that every ray passes just the colours of its light.
clued_guide_brokenLine = A struck-out clue can no longer be met. Undo, or put a block back.
clued_guide_brokenLight = A light with a warning sign is wrong. Tap glass again to take it back.
clued_guide_overdrawn = That is more glass than you have. Take some back.
clued_guide_price = A hint costs a star. If it makes the move too, the run counts as assisted.
clued_guide_mistake = Before you go on, look again inside the frame.
clued_guide_look_line = Look at the framed line and its clue.
clued_guide_look_layer = Look at this whole layer, and the clues along its edges.
clued_guide_look_wall = Look at all the clues that face you from this side.
clued_guide_look_walls = Look over the clues on every side.
clued_guide_look_stock = Look at how much glass you have left.
clued_guide_lesson_zeros = A number counts the blocks that stay in its line. Tap Zeros to clear every 0.
clued_guide_lesson_ready = A number with a spark needs all the blocks it has left. Tap it to mark them.
clued_guide_lesson_keep = These blocks must stay. Follow the finger to mark them.
clued_guide_lesson_place = This cell’s row, column and own light all hold one colour. Tap to place it.
clued_guide_lesson_follow = The clues rule these out. Follow the finger.

## Help

clued_help_counts_title = An X-ray of the statue
clued_help_counts_text = A number counts the blocks that stay in its line. A bare number is one piece, a number in a broken ring is two or more, and a diamond says only that there is something.
clued_help_chisel_title = Chisel and mark
clued_help_chisel_text = Tap a block, or drag along a line. Nothing happens until you lift, so slide away to change your mind. A marked block cannot be chiselled. A second tap takes a move back.
clued_help_ready_title = Let the lines help
clued_help_ready_text = Zeros clears every empty line. Tap a number with a spark to finish its line. A finished clue fades, and one that cannot be met is struck out.
clued_help_lights_title = Mix the light
clued_help_lights_text = A light shows every colour of glass on its ray. Red is a ring, green a cross and blue four dots, and a mix shows its patterns together. A dash means no glass.
clued_help_glass_title = Use all the glass
clued_help_glass_text = Choose a colour, then tap a cell or drag along a line. A second tap takes the glass back. With Pencil on, you cross that colour out, which is never a wrong move.
clued_help_layers_title = Slice it
clued_help_layers_text = The numbered strip opens a layer, and the button beside it slices another way. Clues for rows and columns stand at their heads. The clue on a cell is for the line that runs through it, away from you.
clued_help_solid_title = Work in 3D
clued_help_solid_text = A drag always turns the room, and a pinch zooms. Hold a block and then drag to cover a line. Where blocks are small, the first tap aims and the second acts.
clued_help_stars_title = Never guess
clued_help_stars_text = There is one answer. A wrong move costs a star, even if you undo it. A hint costs another: it shows where to look, then why, and then makes the move, which marks the run as assisted.
clued_help_keys_title = Keys
clued_help_keys_text = Arrows move, Shift stretches a line and Enter acts. W and S change layer, and V slices another way. E chisels or places, M marks or pencils, and 1, 2 and 3 choose a colour. F finishes a line, 0 clears zeros, H hints, Z undoes and Y redoes.
