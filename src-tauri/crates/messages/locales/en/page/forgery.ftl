### Forgery and its workshop

forgery_goals_0 = Match the shadows
forgery_goals_1 = Match with the fewest blocks
forgery_goals_2 = Match with the most blocks

forgery_blocks = Blocks
forgery_count =
    { $blocks ->
        [one] { $blocks } block
       *[other] { $blocks } blocks
    }

forgery_walls_left = Left wall
forgery_walls_right = Right wall
forgery_walls_floor = Floor

forgery_stage = The build and its shadows. Press an arrow key to build in the layer editor.

forgery_tools_label = Tools
forgery_tools_add = Add
forgery_tools_erase = Erase
forgery_tools_paint = Paint
# A tool that takes up a block’s material.
forgery_tools_pick = Sample
forgery_tools_mirror = Mirror
forgery_tools_material = Material
forgery_tools_layers = Layers
forgery_tools_zoom = Zoom
forgery_tools_hint = Hint
forgery_tools_takeHint = Do it
# Which star the hints lead to.
forgery_tools_aims_match = Match
forgery_tools_aims_fewest = Fewest
forgery_tools_aims_most = Most

forgery_materials_wood = Wood
forgery_materials_marble = Marble
forgery_materials_gold = Gold
forgery_materials_glass = Glass
forgery_materials_jade = Jade
forgery_materials_brick = Brick
forgery_materials_steel = Steel
# Coloured by the way each face points.
forgery_materials_normal = Normal-shaded

forgery_colour_title = Any colour
forgery_colour_use = Use this mix
forgery_colour_names_red = Red
forgery_colour_names_orange = Orange
forgery_colour_names_yellow = Yellow
forgery_colour_names_green = Green
forgery_colour_names_teal = Teal
forgery_colour_names_blue = Blue
forgery_colour_names_purple = Purple
forgery_colour_names_pink = Pink
forgery_colour_names_white = White
forgery_colour_names_black = Black

# Cells of a wall that still need a shadow.
forgery_tally_missing = { NUMBER($cells, useGrouping: 0) } missing
# Cells of a wall that have a shadow and should not.
forgery_tally_stray = { NUMBER($cells, useGrouping: 0) } stray
forgery_tally_fewest =
    { $isProven ->
        [true] Fewest { NUMBER($blocks, useGrouping: 0) }
       *[false] Best known { NUMBER($blocks, useGrouping: 0) }
    }
forgery_tally_most = Most { NUMBER($blocks, useGrouping: 0) }

forgery_layers_label = Layer editor. Arrow keys move, W and S change layer, and Enter uses the tool.
forgery_layers_up = Layer up
forgery_layers_down = Layer down
forgery_layers_zoomIn = Larger cells
forgery_layers_zoomOut = Whole layer
# Starts the key to a layer's marks. The walls' names follow.
forgery_layers_neededBy = Needed by
forgery_layers_which = Layer { $layer } of { $of }
# Read aloud for the cursor's cell, before a forgery_layers_behind for each wall.
forgery_layers_cursor =
    Column { $column }, row { $row }, layer { $layer }: { $isFilled ->
        [true] a block.
       *[false] empty.
    }
forgery_layers_behind =
    { $wall }: { $shade ->
        [blank] keep it lit.
        [missing] missing.
        [covered] covered.
        [stray] stray.
       *[impossible] cannot be covered.
    }

forgery_guide_match = Shade every dotted cell, and no other.
forgery_guide_fewest = For a star, match the shadows with only { forgery_count }.
forgery_guide_most = For a star, pack in all { forgery_count } that the shadows allow.
forgery_guide_matched = A perfect match. Nobody will know.
forgery_guide_flat = No 3D on this device, so build it layer by layer.
forgery_guide_skip = Tap to skip
forgery_guide_lesson_floor = Forge the statue’s two shadows. Tap the floor.
forgery_guide_lesson_again = One block, two shadows. Dotted cells still need one.
forgery_guide_lesson_stack = Tap the top of a block to stack another.
forgery_guide_lesson_erase = A cross is a stray shadow. Choose Erase, and tap its block.
forgery_guide_lesson_chooseAdd = A block is missing. Choose Add to place it.
forgery_guide_lesson_layers = This is one layer, from above. Tap a cell with two arrows.
forgery_guide_lesson_takeBack = A cross is a stray shadow. Tap its block to take it back.
forgery_guide_hints_stray = The marked block casts a stray shadow. It must go.
forgery_guide_hints_spare = The marked block stands between you and the fewest.
forgery_guide_hints_add = A block in the marked cell would help.
forgery_guide_hints_done = Nothing to add: this build earns that star.
forgery_guide_hints_impossible = This one cannot be done. No block can cover the ringed cells.

# Comic sound words.
forgery_words_fill = Ka-chunk!
forgery_words_unveiled = Ta-da!
forgery_words_facing_left = A match!
forgery_words_facing_right = Dead ringer!
forgery_words_facing_floor = Spot on!

forgery_gallery_title = Gallery
forgery_gallery_line = Tap a forgery to put it back on the bench.
forgery_gallery_empty = Nothing on show yet. Every build that wins this level is kept here.
forgery_gallery_figures = Tap a figure to watch it being made.
forgery_gallery_veiled = The figure goes on show once you have won this level.
forgery_gallery_reopen = Reopen the build by { $name }, { forgery_count }

forgery_pinned_title = Your forgeries
forgery_pinned_open = Open your forgery { $name }

forgery_files_share = Share build
forgery_files_open = Open a file
forgery_files_photograph = Save a picture

forgery_workshop_title = Workshop
forgery_workshop_line = Make your own
forgery_workshop_menu = Design
forgery_workshop_create = New design
forgery_workshop_emptyTitle = A bare bench
forgery_workshop_empty = Build whatever you like, or open a MagicaVoxel model. Any design can become a level.
forgery_workshop_newName = Design { NUMBER($number, useGrouping: 0) }
forgery_workshop_open = Open { $name }, { forgery_count }
forgery_workshop_renameOne = Rename { $name }
forgery_workshop_delete = Delete { $name }
forgery_workshop_deleted = Deleted { $name }.
forgery_workshop_flip = Flip
forgery_workshop_clear = Clear
forgery_workshop_resize = Grid size
forgery_workshop_sides_0 = Width
forgery_workshop_sides_1 = Height
forgery_workshop_sides_2 = Depth
forgery_workshop_resizeLine = No block is lost: the build slides inwards if it must.
# $size is like 5 × 5 × 5.
forgery_workshop_resizeTo = Make it { $size }
forgery_workshop_makeLevel = Make a level
forgery_workshop_kinds_showpiece = Showpiece
forgery_workshop_kinds_sketch = Drawn shadows
forgery_workshop_counted = Counted
forgery_workshop_makeLevelLine = The level holds only the shadows, so your build stays a secret.
forgery_workshop_shadows = Kind of level
forgery_workshop_twoShadows = Two shadows
forgery_workshop_threeShadows = Three shadows
forgery_workshop_play = Play it
forgery_workshop_captions_empty = Tap the floor to add a block, or drag to lay many.
forgery_workshop_captions_saved = All saved. The menu makes this a level.
forgery_workshop_captions_unsaved = Not saved yet. Caper holds your build, and keeps trying.
forgery_workshop_captions_pick = Tap a block to take up its material.
forgery_workshop_captions_mirror_x = Mirroring along the right wall. Tap Mirror to turn it.
forgery_workshop_captions_mirror_z = Mirroring along the left wall. Tap Mirror to turn it.
forgery_workshop_captions_mirror_y = Mirroring top and bottom. Tap Mirror to stop.

forgery_showpiece_invite = Make it a showpiece
forgery_showpiece_line = Paint it, grow it, carve it. Its shadows cannot change.
forgery_showpiece_menu = Showpiece
forgery_showpiece_fill = Fill it out
forgery_showpiece_pare = Pare it down
forgery_showpiece_coat = Paint it all
forgery_showpiece_unveil = Unveil
forgery_showpiece_unveiled = Your showpiece
forgery_showpiece_name = Name it
forgery_showpiece_share = Share
forgery_showpiece_keep = Keep it
forgery_showpiece_kept = { $name } stands on the hideout’s shelf.

forgery_sketch_create = Draw shadows
forgery_sketch_newName = Sketch { NUMBER($number, useGrouping: 0) }
forgery_sketch_menu = Sketch
forgery_sketch_pad = { $wall }. Arrow keys move, and Enter draws or rubs out.
# Read aloud for the cursor's cell, before a forgery_layers_behind.
forgery_sketch_cursor = Column { $column }, row { $row }.
# Rubs out the ringed cells.
forgery_sketch_trim = Trim
forgery_sketch_withFloor = Floor shadow
forgery_sketch_resizeLine = No shadow is lost: rub out what would not fit.
forgery_sketch_hull = The most blocks that these shadows allow
forgery_sketch_blank = Draw a shadow with your finger. Draw over it to rub it out.
forgery_sketch_other = Now draw the other wall, with something in each tinted row.
# $walls is a list of forgery_sketch_on.
forgery_sketch_impossible =
    Cannot be won: no block can cover { $cells ->
        [one] the ringed cell
       *[other] { $cells } ringed cells
    } { $walls }.
forgery_sketch_on_left = on the left wall
forgery_sketch_on_right = on the right wall
forgery_sketch_on_floor = on the floor
forgery_sketch_winnable = It can be won!

forgery_proof_working = Looking for the one answer…
forgery_proof_cancel = Cancel
forgery_proof_cancelled = Stopped. No level was made.
forgery_proof_grade = Grade { $grade } of 5
forgery_proof_given =
    { $cells ->
        [0] No cell given away
        [one] One cell given away
       *[other] { $cells } cells given away
    }
forgery_proof_open =
    { $steps ->
        [one] Proof in one step
       *[other] Proof in { $steps } steps
    }
forgery_proof_levelTitle = Level’s title
forgery_proof_secret = The name “{ $name }” stays hidden until the win.
forgery_proof_title = The proof
forgery_proof_step = Step
forgery_proof_which = { $step } of { $of }
forgery_proof_previous = Previous step
forgery_proof_next = Next step
forgery_proof_start =
    { $cells ->
        [0] The player starts with a solid block, and only the counts to go by.
       *[other] The player starts here. The counts do not settle the ringed cells, so those are given.
    }
forgery_proof_end = Every cell is settled, with no guess. This is the only answer.
forgery_proof_chisel = Chisel { forgery_count }.
forgery_proof_keep = Keep { forgery_count }.
# Beside a line's count.
forgery_proof_pieces =
    { $isSplit ->
        [true] with a gap
       *[false] in one piece
    }

forgery_help_goal_title = Forge the shadows
forgery_help_goal_text = The guards only ever see the statue’s shadows. Build anything that casts the same ones. Blocks may float.
forgery_help_walls_title = Read the walls
forgery_help_walls_text = A dotted cell still needs a shadow, a solid one has it, and a crossed one should be lit. Later levels add a third shadow, on the floor.
forgery_help_build_title = Tap to build
forgery_help_build_text = Tap the floor or the face of a block to add one. Erase and Paint work the same way. Undo goes back as far as you like.
forgery_help_fill_title = Drag to fill
forgery_help_fill_text = Drag from a block to fill a line. Turn a corner for a slab, and another for a box.
forgery_help_look_title = Look around
forgery_help_look_text = Drag the background to turn the room. Pinch, roll the wheel or tap Zoom to come closer. Double-tap the background to go back.
forgery_help_layers_title = Work in layers
forgery_help_layers_text = Layers shows one slice from above, with its targets along the edges. A pale cell is lit and must stay empty. An arrow or a dot shows which shadow needs a block there. A second tap takes a block away, and the ladder shows which layers still need work.
forgery_help_stars_title = Three stars, free hints
forgery_help_stars_text = Match the shadows, then match them with the fewest blocks, and with the most. The star button chooses where hints lead.
forgery_help_mirror_title = Mirror and sample
forgery_help_mirror_text = Mirror repeats each edit across the middle of the grid. Sample takes up the material of a block.
forgery_help_makeLevel_title = Make a level
forgery_help_makeLevel_text = The menu turns your design into a level, to play or to send to a friend. A counted one has one answer, and comes with its proof.
forgery_help_showpiece_title = The shadows are safe
forgery_help_showpiece_text = A block goes only where it casts no stray shadow, and the last block of a shadow stays. Your stars and records stay as they are. Unveil it to name it and share it.
forgery_help_sketch_title = Draw the shadows
forgery_help_sketch_text = Tap a wall’s small picture to draw on it. A stroke that starts on shadow rubs out. Floor adds the third shadow.
forgery_help_verdict_title = Mind the rings
forgery_help_verdict_text = No block can cover a ringed cell, because another wall is lit all along its ray. Draw more there, or let Trim rub the rings out.
forgery_help_keys_title = Keys
forgery_help_keys_text = Arrows move, W and S change layer, Enter builds and Shift stretches a box. A adds, E erases, B paints, Z undoes and Y redoes. H hints. Comma and full stop turn the room.
