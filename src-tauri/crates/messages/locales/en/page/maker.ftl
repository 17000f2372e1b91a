### The job maker

maker_title = The job maker

maker_list_drafts = Your jobs
maker_list_create = New job
maker_list_untitled = Job { NUMBER($number, useGrouping: 0) }
maker_list_empty_title = A clean page
maker_list_empty_text = Pin up three to five stages, string them together, and put words in everybody’s mouth.

maker_rename = Rename { $name }
maker_prize = The prize
maker_changePrize = Change the prize: { $prize }
maker_tryIt = Try it
maker_share = Share job
maker_done = Done
maker_earlier = Move earlier
maker_later = Move later
# How much of a text's room is used.
maker_count = { $used } / { $most }

maker_verdict_checking = The solver is casing the job…
maker_verdict_winnable = It can be won, with no tools and after sloppy work.
maker_verdict_show = Open that stage
maker_verdict_flag = Trouble

maker_parts_opening_title = The opening
maker_parts_opening_add = Set the scene
maker_parts_opening_more = And then…
maker_parts_opening_panel = Opening panel { $number }
maker_parts_ending_title = The ending
maker_parts_ending_add = Write the last word
maker_parts_ending_more = And at last…
maker_parts_ending_panel = Ending panel { $number }

# Stands in a balloon that has no words yet.
maker_panel_blank = …
maker_panel_remove = Remove panel
maker_panel_removed = Removed the panel.
maker_panel_tabs_words = Words
maker_panel_tabs_first = Speaker
maker_panel_tabs_second = Listener
maker_panel_tabs_scene = Scene
maker_panel_says = What is said
maker_panel_narrator = The narrator
maker_panel_nobody = Nobody
maker_panel_mood = Mood

maker_plan_title = The plan
maker_plan_add = Pin up a stage
maker_plan_stringTip = Tap a stage to hand something from it to a later one.
maker_plan_fork = Add a second approach
maker_plan_firstName = Plan A
maker_plan_secondName = Plan B
maker_plan_noPitch = Tap to say what the idea is.

maker_approach_title = The approach
maker_approach_pitch = The idea, in a sentence
maker_approach_remove = Remove approach
maker_approach_removed = Removed the approach and its stages.

# $task is such as “Crack the safe”.
maker_stage_title = Stage { $number }: { $task }
maker_stage_change = Change level
maker_stage_gives = Hands over
maker_stage_nothing = Nothing
maker_stage_stranded = This hand-over cannot work as the stages stand. Move them, or choose another.
maker_stage_place = Place
maker_stage_mark = Who is robbed
maker_stage_anyone = Anyone
maker_stage_brief = Caption
maker_stage_remove = Remove stage
maker_stage_removed =
    { $handovers ->
        [0] Removed the stage.
        [one] Removed the stage, and the hand-over that was tied to it.
       *[other] Removed the stage, and the { $handovers } hand-overs that were tied to it.
    }
# What it could hand over, while no later stage has a use for that.
maker_stage_needs_pickpocket = A later heist could use a key from this pocket, or a later safe a note.
maker_stage_needs_heist = A later safe could use a note from here.
maker_stage_needs_safe = A later heist could use a key from this safe.
maker_stage_needs_shadow = A later heist with a prize could use this decoy.
maker_stage_needs_bomb = A later heist with a prize could use the seconds that are left.

maker_level_game = Game
maker_level_source = Where the level comes from
maker_level_sources_shipped = Campaign
maker_level_sources_seed = By number
maker_level_sources_own = Yours
maker_level_noneOwn = Levels that you make or open in this game’s room appear here.
maker_level_number = Number
maker_level_another = Another number
maker_level_take = Use this level

maker_moods_calm = Calm
maker_moods_glad = Glad
maker_moods_sad = Sad
maker_moods_sly = Sly
maker_moods_angry = Angry
maker_moods_shocked = Shocked

maker_places_museum = Museum
maker_places_shop = Shop
maker_places_mansion = Mansion
maker_places_opera = Opera
maker_places_ship = Ship
maker_places_vault = Vault
maker_places_hotel = Hotel
maker_places_ballroom = Ballroom
maker_places_harbour = Harbour
maker_places_station = Station
maker_places_street = Street
maker_places_rooftop = Rooftop
maker_places_studio = Studio

maker_help_stages_title = Stages
maker_help_stages_text = Pin up three to five. Each is a level of the campaign, one made from a number, or one of yours.
maker_help_strings_title = Hand-overs
maker_help_strings_text = A stage can give a key, a note, a decoy or time to a later one. Tap it to see what would work.
maker_help_story_title = The story
maker_help_story_text = Tap a panel to choose its scene, its cast and its words. Whoever plays the job takes your part, with their own alias.
maker_help_trial_title = Try it
maker_help_trial_text = A trial earns no stars, takings or records. Win each approach once, and you can list the job in a gallery.
