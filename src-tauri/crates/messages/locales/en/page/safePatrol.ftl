### The board of a safe with a watchman

safePatrol_timetable = Timetable
safePatrol_spell =
    { $kind ->
       *[away] He is away for { $seconds } s
        [near] He is at the door for { $seconds } s
        [clock] The clock strikes for { $seconds } s
        [train] A train passes for { $seconds } s
    }
safePatrol_end = He walks in
safePatrol_now =
    { $kind ->
       *[away] He is away.
        [near] He is at the door.
        [clock] The clock is striking.
        [train] A train is passing.
    }
safePatrol_suspicion = Suspicion
# Across the stethoscope's dial, under cover.
safePatrol_deaf = Can’t hear!

safePatrol_meter_silent = The dial is silent.
safePatrol_meter_loud = The dial is too fast.
# How many numbers of the dial are left before the next wheel is caught.
safePatrol_meter_clunk = Clunk in { $numbers }
safePatrol_meter_noClunk = No clunk

safePatrol_captions_slack = Creep on through the slack, but stop short of the clunk.
safePatrol_captions_wait = Wait here! He would hear the clunk. Cover is on its way.
safePatrol_captions_spin = Cover! Spin until lamp { $wheel } lights, and stop there.
safePatrol_captions_deaf = Stop! You cannot hear a gate in this din.
safePatrol_captions_near = He is at the door. Crawl on, and stop on the KLIK.

# Comic sound words.
safePatrol_words_steps = tap… tap…
safePatrol_words_whirr = whirr…
safePatrol_words_whistle = Wooo…
safePatrol_words_clock = Bong!
safePatrol_words_train = Rumble!
safePatrol_words_heard = Hm?!
