### What every game shares: its levels, menu, endings and records

# Read aloud for a level's tile. $number is 0 if it has none, and $stars is shell_stars.
play_levelCard =
    { $number ->
        [0] { $title }, { $stars }
       *[other] { $number }. { $title }, { $stars }
    }
play_titleWithNote = { $title }, { $note }
play_upNext = Next up
# A level's place on the path.
play_place = { $number } of { $of }
play_findNext = Show it on the path
# After a picture of a star.
play_tally = { $won } / { $of }
play_variety = Variety
play_grade = Grade { $grade } of 5
# The levels that are not on the path.
play_collection = Collection
play_veiledRuns = Watching would spoil the figure. Win the level first.
play_endlessDoor = Always new
play_endless = Endless
play_endlessLine = A new level every time. Pick your trouble.

# From the easiest to the hardest.
play_difficulties_0 = Rookie
play_difficulties_1 = Crook
play_difficulties_2 = Pro
play_difficulties_3 = Ace
play_difficulties_4 = Legend

play_ownLevels = Your levels
play_rename = Rename { $title }
play_duplicate = Duplicate { $name }
play_copyName = { $name } copy
play_remove = Remove { $title }
play_removed = Removed { $title }.
play_pause = Pause
# The title of the pause menu.
play_paused = Lying low
play_resume = Resume
play_restart = Start over
play_restarted = Started over. The old game is in { -trash }.
play_borrowed = { $name } built this. Only a shape that they did not win with counts as yours.
play_displacesDraft = If you change this, your unfinished build moves to { -trash }.
play_retry = Retry
play_levels = Levels
play_leave = Leave
play_next = Next level
play_onward = On with the job
play_playOn = Keep going
play_shareLevel = Share level
play_shareWin = Share this run
play_shareRun = Share the run by { $name }
play_watchRun = Watch the run by { $name }

# For one, two and three stars.
play_won_0 = Got away!
play_won_1 = Smooth work!
play_won_2 = Flawless!
play_wonAssisted = With a little help!
# A stamp on a run that took a move from a hint.
play_assisted = Assisted
play_assistedLine = It ranks below unaided runs. Start over now to try for one.

# After a goal, on the panel of a win.
play_goalMet = (met)
play_goalMetBefore = (met earlier)
play_goalOpen = (still to do)
play_time = Time
play_outOfTime = The night is over
play_outOfTimeLine = A run can last two hours at most, and this one has reached that limit.
play_showEnding = Show how it ended
play_replay = Replay: { $title }
play_replayOver = The end
play_watchAgain = Watch again
play_speed = Speed ×{ $times }
play_records = Best runs
play_rankBy = Rank by
play_earlierRules = From earlier rules
play_noRecords = Nobody has pulled this one off yet.

play_run_title = A run to beat
# The level’s title follows on the next line.
play_run_by = { $name } pulled off
play_run_checked = Checked by replay, move by move.
play_run_yourBest = Your best: { $figure }
play_run_notWon = You have not won this level yet.
play_run_watch = Watch
play_run_beat = Beat it

# $why is a whole sentence.
play_unsaved = Not saved yet. { $why }
