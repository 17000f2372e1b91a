### The alias creator, the list of aliases and the wanted poster

alias_poster_label = Wanted poster of { $name }
alias_poster_wanted = Wanted
# Above the name.
alias_poster_knownAs = The thief known as
alias_poster_reward = Reward { NUMBER($bounty) }
# Read aloud for a poster that offers a reward.
alias_poster_labelWithReward = { alias_poster_label }. { alias_poster_reward }
# In place of the reward, while there is none.
alias_poster_noReward = Hold on to your hat
alias_poster_issuer = By order of the city police
alias_poster_fileName = Wanted { $name }
alias_poster_save = Save poster

# The list of the player’s aliases, shown as a police line-up.
alias_profiles_title = Line-up
alias_profiles_aliases = Your aliases
alias_profiles_playing = Playing
alias_profiles_add = New alias
alias_profiles_open = Open an alias or an SVG
alias_profiles_playAs = Play as
alias_profiles_switched = You are now { $name }.
alias_profiles_edit = Change look
alias_profiles_duplicate = Duplicate
# The name of a duplicate.
alias_profiles_copyOf = { $name } II
alias_profiles_share = Share
alias_profiles_delete = Delete
alias_profiles_deleteTitle = Burn this alias?
alias_profiles_deleteWarning = { $name } goes, and so do their stars, records and designs. You can bring them back from { -trash }.
alias_profiles_deleted = { $name } has left town.

alias_creator_title = Your alias
alias_creator_name = Name
alias_creator_anotherName = Think of another name
alias_creator_surprise = Surprise me
alias_creator_done = That’s me
alias_creator_revealed = Word gets around
alias_creator_begin = To the hideout
# In its place, for a player who came from a win.
alias_creator_resume = Carry on
alias_creator_saved = New look saved.
alias_creator_discarded = { $name } did not join the line-up, and is in { -trash }.
alias_creator_keep = Keep
alias_creator_unsaved = This could not be saved
alias_creator_leave = Leave anyway
alias_creator_stay = Keep editing
alias_creator_board_arrange = Your portrait. The arrow keys move the chosen piece of gear.
alias_creator_board_ink = Your portrait. The arrow keys move the pen, and Space puts it down or lifts it.
# Comic sound words, one of which is shouted at a surprise.
alias_creator_words_0 = Ta-da!
alias_creator_words_1 = Poof!
alias_creator_words_2 = Presto!
alias_creator_words_3 = Who, me?
alias_creator_words_4 = Voilà!

alias_tabs_label = Trays
# Short, since eight tabs share a phone’s width.
alias_tabs_names_cast = Cast
alias_tabs_names_head = Hair
alias_tabs_names_face = Face
alias_tabs_names_beard = Beard
alias_tabs_names_glasses = Specs
alias_tabs_names_colours = Dye
alias_tabs_names_gear = Gear
alias_tabs_names_ink = Ink
alias_tabs_parts_head = Hair
alias_tabs_parts_face = Face
alias_tabs_parts_beard = Facial hair
alias_tabs_parts_glasses = Glasses
# Read aloud for a choice, as in “Hair 3”.
alias_tabs_part = { $kind } { $number }
alias_tabs_none = None
alias_tabs_signIn = I already play online
alias_tabs_blank = Blank page
alias_tabs_dyes_skinColour = Skin
alias_tabs_dyes_hairColour = Hair
alias_tabs_dyes_clothesColour = Clothes
alias_tabs_captions_cast = Every thief needs a face. Pick one.
alias_tabs_captions_gear = Tap to put it on. Then drag, pinch and twist.

# Ready-made thieves. Invent names, rather than translate them.
alias_cast_marten = The Marten
alias_cast_fingers = Fingers Malone
alias_cast_velvet = Velvet Vega
alias_cast_baron = Baron Backdoor
alias_cast_whisper = Whisper
alias_cast_sparks = Sparks
alias_cast_granny = Granny Latch
alias_cast_ghost = The Draught
alias_cast_professor = The Professor
alias_cast_dynamo = Dot Dynamo
alias_cast_nobody = Mr. Nobody

alias_gear_addDrawing = Add an SVG
alias_gear_drawing = Imported drawing
alias_gear_locked = { $piece }: opens at the rank of { common_rank }
alias_gear_tools = The chosen piece
alias_gear_smaller = Smaller
alias_gear_bigger = Bigger
alias_gear_turnLeft = Turn left
alias_gear_turnRight = Turn right
alias_gear_flip = Flip
alias_gear_backward = Send back
alias_gear_forward = Bring forward
alias_gear_remove = Take off
alias_gear_pieces_domino = Domino mask
alias_gear_pieces_balaclava = Balaclava
alias_gear_pieces_fedora = Fedora
alias_gear_pieces_beanie = Beanie
alias_gear_pieces_flat-cap = Flat cap
alias_gear_pieces_stripes = Striped jumper
alias_gear_pieces_bandana = Bandana
alias_gear_pieces_monocle = Monocle
alias_gear_pieces_scar = Scar
alias_gear_pieces_plaster = Plaster
alias_gear_pieces_matchstick = Matchstick
alias_gear_pieces_disguise = False nose
alias_gear_pieces_swag = Swag bag
alias_gear_pieces_earring = Earring
alias_gear_pieces_trench = Trench coat
alias_gear_pieces_headset = Headset
alias_gear_pieces_cat-ears = Cat ears
alias_gear_pieces_bow-tie = Bow tie
alias_gear_pieces_goggles = Night goggles
alias_gear_pieces_beret = Beret
alias_gear_pieces_top-hat = Top hat
alias_gear_pieces_pearls = Pearls
alias_gear_pieces_masquerade = Ball mask
alias_gear_pieces_rose = Rose
alias_gear_pieces_crown = Crown
alias_gear_pieces_diamond = Diamond

alias_ink_tools_pen = Pen
alias_ink_tools_eraser = Eraser
alias_ink_tools_hand = Move
alias_ink_zoomIn = Zoom in
alias_ink_zoomOut = Zoom out
alias_ink_size = Pen size
alias_ink_sizes_fine = Fine
alias_ink_sizes_medium = Medium
alias_ink_sizes_bold = Bold
alias_ink_sizes_brush = Brush
alias_ink_colour = Ink colour

alias_colours_porcelain = Porcelain
alias_colours_peach = Peach
alias_colours_honey = Honey
alias_colours_bronze = Bronze
alias_colours_chestnut = Chestnut
alias_colours_cocoa = Cocoa
alias_colours_black = Black
alias_colours_brown = Brown
alias_colours_ginger = Ginger
alias_colours_silver = Silver
alias_colours_white = White
alias_colours_red = Red
alias_colours_gold = Gold
alias_colours_green = Green
alias_colours_teal = Teal
alias_colours_blue = Blue
alias_colours_plum = Plum
alias_colours_pink = Pink

# Each pattern makes a thief's name from the five lists of words below. Invent, rather than translate.
alias_names_patterns_0 = The { $trait } { $creature }
alias_names_patterns_1 = { $trait } { $first }
alias_names_patterns_2 = { $first } the { $creature }
alias_names_patterns_3 = { $title } { $last }
alias_names_patterns_4 = { $first } { $last }
# Words with spaces between them.
alias_names_trait = Velvet Midnight Silent Slippery Lucky Crimson Dapper Nimble Phantom Gilded Foggy Sly Tiptoe Jade
alias_names_creature = Fox Moth Ferret Raven Eel Lynx Gecko Otter Cobra Jackdaw Weasel Mantis Panther Stoat
alias_names_first = Ruby Vic Coco Dizzy Lola Rex Mina Ziggy Kit Nico Suki Omar Pearl Ravi Zola Frankie
alias_names_title = Baron Madame Doctor Captain Countess Professor Duke Señora Maestro Auntie
alias_names_last = Latchkey Skylight Sapphire Moonlight Crowbar Alibi Keyhole Drainpipe Vanish Loophole Softshoe Tumbler

alias_help_build_title = Build a face
alias_help_build_text = Pick one of the cast, or let “Surprise me” do it. Then try the trays. Everything is saved as you go, and can be undone.
alias_help_gear_title = Gear up
alias_help_gear_text = Drag a piece to move it. Pinch and twist it, or pull the knob at its corner. The arrow keys move it too. Higher ranks open more gear.
alias_help_ink_title = Draw on it
alias_help_ink_text = Draw with a finger, pen or mouse. Two fingers zoom. The eraser lifts whole strokes. By keyboard, the arrows move the pen and Space puts it down.
alias_help_drawings_title = Bring your own
alias_help_drawings_text = Add an SVG from the gear tray to wear it. Open one from the line-up to make it a whole alias.
alias_help_profiles_title = Lead several lives
alias_help_profiles_text = Each alias in the line-up has its own stars, records and rank. A duplicate has the same face and a clean slate.
alias_help_share_title = Spread the word
alias_help_share_text = Share an alias as a code or a Caper file, which can be edited again, or as an SVG, a PNG or a poster.
