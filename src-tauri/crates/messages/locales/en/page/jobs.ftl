### Jobs: the campaign, the daily job and challenges

# The name of the campaign.
jobs_campaign = The Magpie Club
jobs_others = On the side
jobs_othersEmpty = Turn a topic that you follow on the Street into a job, or open a friend’s challenge code.
jobs_sealed = Sealed
jobs_sealedCard = Job { $number }, sealed until the one before it is done
jobs_daily = Today’s job
jobs_twist = Twist: { $name }
jobs_leftOver = The job of { DATETIME($day, month: "short", day: "numeric") }
jobs_dailyDone = Done. There’s another tomorrow.
# On a calendar's leaf.
jobs_month = { DATETIME($date, month: "short") }
jobs_streak =
    { $days ->
        [0] Start a streak
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
jobs_progress = Stage { $stage } of { $of }
jobs_against = Against { $name }
jobs_firstJob = Pull your first job
jobs_nextJob = Next job
jobs_nextJobIs = Next job: { $title }
jobs_again = Pull it again
jobs_underWay = Your attempt at stage { $stage }
jobs_best = Your best result
jobs_challenge = Challenge a friend
jobs_make = Make a job
jobs_editCopy = Edit a copy

jobs_stages_pickpocket_task =
    { $goods ->
        [key] Lift the key
        [note] Lift the note
        [ticket] Lift the ticket
        [strongbox] Lift the strongbox
       *[prize] Lift the prize
    }
jobs_stages_pickpocket_brief = Somebody is walking about with the key in their coat.
jobs_stages_heist_task = Slip past the guards
jobs_stages_heist_brief = The way in is watched. So is the way out.
jobs_stages_safe_task = Crack the safe
jobs_stages_safe_brief = They keep it behind a good lock.
jobs_stages_shadow_task = Forge the decoy
jobs_stages_shadow_brief = Leave something that casts the same shadows.
jobs_stages_bomb_task = Cut the alarm
jobs_stages_bomb_brief = Something under the stand is ticking.

# What one stage gives to a later one. $stage is the number of the other stage.
jobs_things_key_gives = The key goes to stage { $stage }
jobs_things_key_uses = The key from stage { $stage } opens the gold lock
jobs_things_note_gives = The note goes to stage { $stage }
jobs_things_note_uses = The note from stage { $stage } has the first number
jobs_things_decoy_gives = Your decoy goes to stage { $stage }
jobs_things_decoy_uses = Your decoy from stage { $stage } takes the prize’s place
jobs_things_time_gives = The seconds left go to stage { $stage }
jobs_things_time_uses = The seconds left in stage { $stage } are your getaway
jobs_getaway =
    { $seconds ->
        [0] The bomb left you only just time to get away
       *[other] The bomb left you a good { $seconds } seconds to get away, at one a step
    }

jobs_planning_title = The planning board
jobs_planning_open = Make a plan
jobs_planning_change = Change the plan
jobs_planning_packTools = Pack tools
jobs_planning_go = That’s the plan
# Stamped on the approach that is chosen.
jobs_planning_stamp = This one
jobs_planning_tools = In the bag: { $count } of { $most }
jobs_planning_takings = Takings: { NUMBER($sum) }
# After two devices have spent the same takings.
jobs_planning_owed = You owe the fence { NUMBER($sum) }
jobs_planning_buy = Buy for { NUMBER($price) }
jobs_planning_pack = Pack it
jobs_planning_packed = Packed
jobs_planning_useless = No use here

# The stamp on a finished stage.
jobs_grades_ahead = Clean
jobs_grades_even = Done
jobs_grades_behind = Sloppy

# What the stage before has handed on to this one.
jobs_edges_ahead_pickpocket = Clean work: the mark suspects nothing.
jobs_edges_ahead_heist = Clean work: you have an extra coin to throw.
jobs_edges_ahead_safe = Clean work: you had time to oil the lock, so its gates are wider.
jobs_edges_ahead_shadow = Clean work: Odile has made a start on the decoy.
jobs_edges_ahead_bomb = Clean work: there is more time on the clock.
jobs_edges_behind_pickpocket = Word got out: the mark is jumpy.
jobs_edges_behind_heist = Word got out: the guards are on edge.
jobs_edges_behind_safe = Word got out: they have tightened the lock.
jobs_edges_behind_shadow = You left in a hurry: clear the rubble first.
jobs_edges_behind_bomb = They heard you: there is less time on the clock.

jobs_tipOff_daily = A fresh tip, the same for every thief in town. Start before midnight, and take your time.
jobs_tipOff_topic = The whole Street is talking about this. Nobody is watching the back door.
jobs_tipOff_trial = A dry run, then. Nobody is keeping score.
jobs_tipOff_shared = This came under the door, with no stamp on it. Shall we?

jobs_toMuseum = See it in the museum
jobs_wall = The museum’s wall, with { $filled } of its { $hooks } hooks filled
jobs_stockEnding = It will be back with its owner by morning, and nobody saw a thing.
# Said by a rival. $time is like 1:07.4.
jobs_taunt = I pulled this one in { $time }. Do it cleaner, or as clean and quicker.
jobs_ownTaunt = I’m you, and I took { $time }. Beat me for practice: it earns no notoriety.
# $task is a stage's, such as “Crack the safe”.
jobs_watchRival = Watch { $name }: { $task }

jobs_verdict_done = Job done!
jobs_verdict_beatRival = You beat { $name }!
jobs_verdict_lostToRival = { $name } keeps the edge.
jobs_verdict_beatSelf = You beat yourself!
jobs_verdict_lostToSelf = Your old run stands.
jobs_verdict_unaided = They took a move from a hint and you did not, which counts first.
jobs_verdict_assisted = You took a move from a hint and they did not, which counts first.
jobs_verdict_cleaner = Your work was cleaner, and that counts before time.
jobs_verdict_lessClean = Your work was less clean, and that counts before time.
jobs_verdict_quicker = Your work was as clean, and { NUMBER($seconds) } s quicker.
jobs_verdict_slower = Your work was as clean, but { NUMBER($seconds) } s slower.
jobs_verdict_tie = As clean and as quick, but a tie is no win.
jobs_verdict_ownChallenge = You made this challenge, so it earns no notoriety.

jobs_you = You
jobs_decoy = Your decoy
jobs_flashback = How it happened

jobs_goals_0 = Finish the job
jobs_goals_1 = No sloppy stage
jobs_goals_2 = Every stage clean

jobs_cast_odile = Odile Marsh
jobs_cast_corvin = Baron Corvin
jobs_cast_plum = Inspector Plum
jobs_cast_duchess = The Duchess
jobs_cast_captain = The Captain
jobs_cast_maestro = The Maestro

jobs_prizes_tin-crown = A tin crown
jobs_prizes_ring = A diamond ring
jobs_prizes_teapot = A silver teapot
jobs_prizes_bell = A ferry’s bell
jobs_prizes_elephant = A jade elephant
jobs_prizes_cat = A bronze cat
jobs_prizes_owl = A clockwork owl
jobs_prizes_knight = An ivory knight
jobs_prizes_violin = A violin
jobs_prizes_painting = A painted windmill
jobs_prizes_mask = A gold mask
jobs_prizes_crown = The town’s crown
jobs_prizes_music-box = A music box
jobs_prizes_bottle = A ship in a bottle
jobs_prizes_weathercock = A weathercock
jobs_prizes_train = A toy train
jobs_prizes_lantern = A magic lantern
jobs_prizes_town-key = The town’s key

jobs_help_stages_title = Stages
jobs_help_stages_text = A job is three to five short games. Failing costs only that stage.
jobs_help_edge_title = It carries over
jobs_help_edge_text = Three stars are clean work and make the next stage easier. One star is sloppy and makes it harder, but banking a haul early never is.
jobs_help_plan_title = The plan
jobs_help_plan_text = What you take in one stage is used in a later one. Until a stage is won, you can change your approach and your tools.
jobs_help_tools_title = Takings
jobs_help_tools_text = The campaign’s jobs and the dailies pay, and each new star pays more. A tool is bought once and kept. None goes on a daily.
jobs_help_daily_title = Every day
jobs_help_daily_text = The daily job is the same for everybody. Finish it to keep your streak. Once begun, it waits for you past midnight. The calendar has the days that you missed.
jobs_help_challenge_title = Challenges
jobs_help_challenge_text = A finished job gives you a code. Whoever opens it plays the same job against your run.
