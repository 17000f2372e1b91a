### The town’s talk in the Street. A headline is gossip, and must fit a small ball: four or five short words.

talk_caption = Heard the latest? Tap a ball.
talk_help_title = The town’s talk
talk_help_text = The town knows what you are up to: today’s job, your next one, what you left half done. The bigger the ball, the more it matters. Tap one to go there, or hold it to see what it is about.
talk_dailyJob = The daily job
# $number is an endless level’s.
talk_numbered = No. { $number }

# $streak is how many days in a row the daily job was done.
talk_daily =
    { $streak ->
        [0] Today’s job is on!
        [one] { $streak } day down. Again today?
       *[other] { $streak } days running! And today?
    }
talk_dailyDone =
    { $streak ->
        [0] Today’s job is done!
        [one] Today’s job is done!
       *[other] Done! { $streak } days running
    }
talk_nextJob = Next job: { $title }
talk_jobUnderWay = Half done: { $title }
talk_challenge = { $rival } dares you!
talk_starsLeft =
    { $stars ->
        [one] One star got away!
       *[other] { $stars } stars got away!
    }

talk_crews = What’s the crew up to?
talk_crewLeader = { $name } leads the crew!
talk_crewChasing = The crew is on your tail
talk_crewShelf = Crew has a job for you

# $variety is the name of a kind of level, such as “Dog”.
talk_newVariety_0 = New in town: { $variety }
talk_newVariety_1 = Psst! New: { $variety }
talk_newVariety_2 = All the rage: { $variety }
talk_endless_0 = Fresh tip: { $variety }
talk_endless_1 = Just in: { $variety }
talk_endless_2 = Hot lead: { $variety }

# The latest work in an editor, which may well be finished.
talk_draft_shadow = Sculptor seen at work
talk_draft_heist = Secret plan on the table
talk_draft_safe = Locksmith seen tinkering
talk_draft_pickpocket = Tailor works late
talk_draft_bomb = Ticking heard in workshop
talk_draft_job = Master plan hatched

talk_saved_shadow = Decoy left half built
talk_saved_heist = Thief still inside!
talk_saved_safe = Safe half cracked!
talk_saved_pickpocket = Hand still in pocket
talk_saved_bomb = It’s still ticking!

talk_next_shadow_0 = Forger wanted!
talk_next_shadow_1 = Statue needs a twin
talk_next_shadow_2 = Whose shadow?
talk_next_heist_0 = Guard seen yawning
talk_next_heist_1 = Back door left open!
talk_next_heist_2 = Watchman nods off
talk_next_safe_0 = New safe in town
talk_next_safe_1 = This lock talks!
talk_next_safe_2 = Banker boasts
talk_next_pickpocket_0 = Fat wallet spotted
talk_next_pickpocket_1 = Toff flashes cash
talk_next_pickpocket_2 = Pocket bulges!
talk_next_bomb_0 = Hear that ticking?
talk_next_bomb_1 = Odd parcel ticks
talk_next_bomb_2 = Red wire or blue?
