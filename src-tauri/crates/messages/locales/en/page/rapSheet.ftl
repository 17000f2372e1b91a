### The rap sheet: rank, statistics and achievements

rapSheet_rank = Rank { $number } of { $of }
rapSheet_stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
rapSheet_toNextRank = { $points } more notoriety makes you a { common_rank }, with new gear.
rapSheet_topRank = There is nobody above you.
rapSheet_notoriety = Notoriety
rapSheet_savePoster = Save the poster
rapSheet_jobs = Magpie jobs
rapSheet_dailyJobs = Daily jobs
rapSheet_bestStreak = Best streak
rapSheet_outOf = { $count } / { $of }
rapSheet_statistics = Known methods
rapSheet_wins =
    { $wins ->
        [0] Nothing proved yet
        [one] { $wins } win
       *[other] { $wins } wins
    }
rapSheet_fastest = Fastest: { $time }, { $title }
rapSheet_watch = Watch your fastest win in { $room }
# Achievements are shown as criminal charges.
rapSheet_achievementsTitle = Charges
# The stamp on an achievement that is earned.
rapSheet_earned = Guilty
# As a newspaper seller cries it.
rapSheet_extra = Extra!
rapSheet_promoted = You are now a { common_rank }. There is new gear for your alias.
# $names is a list of achievements.
rapSheet_achieved = On your rap sheet: { $names }.

rapSheet_achievements_firstOffence_name = First offence
rapSheet_achievements_firstOffence_task = Finish a job.
rapSheet_achievements_repeatOffender_name = Repeat offender
rapSheet_achievements_repeatOffender_task = Finish six Magpie jobs.
rapSheet_achievements_caseClosed_name = Case closed
rapSheet_achievements_caseClosed_task = Finish twelve Magpie jobs.
rapSheet_achievements_freeOfTheTown_name = Free of the town
rapSheet_achievements_freeOfTheTown_task = Finish all eighteen Magpie jobs.
rapSheet_achievements_noFingerprints_name = No fingerprints
rapSheet_achievements_noFingerprints_task = Win three stars on a Magpie job.
rapSheet_achievements_neverThere_name = Never there
rapSheet_achievements_neverThere_task = Win three stars on twelve of them.
rapSheet_achievements_dayJob_name = Day job
rapSheet_achievements_dayJob_task = Finish a daily job.
rapSheet_achievements_creatureOfHabit_name = Creature of habit
rapSheet_achievements_creatureOfHabit_task = Keep a streak for three days.
rapSheet_achievements_crimeWave_name = Crime wave
rapSheet_achievements_crimeWave_task = Keep a streak for a week.
rapSheet_achievements_lifer_name = Lifer
rapSheet_achievements_lifer_task = Keep a streak for thirty days.
rapSheet_achievements_wordOnTheStreet_name = Word on the street
rapSheet_achievements_wordOnTheStreet_task = Finish a job made from a topic.
rapSheet_achievements_honourAmongThieves_name = Honour among thieves
rapSheet_achievements_honourAmongThieves_task = Win someone else’s challenge.
rapSheet_achievements_jackOfAllTrades_name = Jack of all trades
rapSheet_achievements_jackOfAllTrades_task = Win a level in each of the five games.
rapSheet_achievements_copyist_name = Copyist
rapSheet_achievements_copyist_task = Solve 12 forgeries.
rapSheet_achievements_oldMaster_name = Old master
rapSheet_achievements_oldMaster_task = Collect three stars on 30 forgeries.
rapSheet_achievements_softShoes_name = Soft shoes
rapSheet_achievements_softShoes_task = Get away from 10 heists.
rapSheet_achievements_phantom_name = Thin air
rapSheet_achievements_phantom_task = Collect three stars on 25 heists.
rapSheet_achievements_goodListener_name = Good listener
rapSheet_achievements_goodListener_task = Open 5 safes.
rapSheet_achievements_boxman_name = Boxman
rapSheet_achievements_boxman_task = Collect three stars on 10 safes.
rapSheet_achievements_lightFingers_name = Light fingers
rapSheet_achievements_lightFingers_task = Pick 5 marks’ pockets.
rapSheet_achievements_sevenBells_name = Seven bells
rapSheet_achievements_sevenBells_task = Collect three stars on 10 marks.
rapSheet_achievements_steadyHand_name = Steady hand
rapSheet_achievements_steadyHand_task = Defuse 5 bombs.
rapSheet_achievements_iceCold_name = Ice cold
rapSheet_achievements_iceCold_task = Collect three stars on 10 bombs.
rapSheet_achievements_sculptor_name = Sculptor
rapSheet_achievements_sculptor_task = Start a design in the workshop.
rapSheet_achievements_offTheMap_name = Off the map
rapSheet_achievements_offTheMap_task = Win 20 endless, daily or shared levels.
rapSheet_achievements_risingStar_name = Rising star
rapSheet_achievements_risingStar_task = Collect 50 stars.
rapSheet_achievements_constellation_name = Constellation
rapSheet_achievements_constellation_task = Collect 250 stars.

rapSheet_help_notoriety_title = Notoriety
rapSheet_help_notoriety_text = A star on a room’s level, a topic’s job or beating a friend’s challenge is one point. A Magpie job’s star or a daily job is two.
rapSheet_help_rank_title = Rank
rapSheet_help_rank_text = Each rank raises your bounty and opens more gear for your alias.
rapSheet_help_achievements_title = Charges
rapSheet_help_achievements_text = These are your achievements. Each different level counts, in a job or out of one. Once proved, they stay on the sheet.
