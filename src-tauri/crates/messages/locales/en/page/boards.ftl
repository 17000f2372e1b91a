### A level’s leaderboard, and other players’ sculptures

boards_title = Leaderboard
boards_ofStage = Leaderboard: { $task }
boards_show = Show
boards_ranks = Ranks
boards_sculptures = Sculptures

boards_place = No. { NUMBER($place) } of { NUMBER($players) }
boards_placeEstimate = About no. { NUMBER($place) } of { NUMBER($players) }
boards_beaten = You beat { $percent }% of the others.
boards_last = You made the board. Now climb it.
boards_alone = Nobody else has pulled this one off yet.
boards_notWon =
    { $players ->
        [one] One thief has pulled this off.
       *[other] { NUMBER($players) } thieves have pulled this off.
    } Win it to take your place, and to watch their runs.
boards_otherAlias = This board knows you as { $name }. Only that alias’s wins count, and only it can watch.
# $why is a whole sentence.
boards_refused = Your win is not on the board. { $why }

boards_you = You
# Read aloud for a histogram. $figure is its title, such as Blocks.
boards_histogram = { $figure } of all players, from { $from } to { $to }.
boards_yourFigure = Yours is { $figure }.
boards_best = The best
boards_race = Race the ghost of { $name }
boards_firstWin = Here a win gives the answer away, so each player’s first win stands.
boards_proof = Replay proves that a run is legal, not that a person played it, and assistance is self-reported.

boards_empty_title = A clean sheet
boards_empty_line = Nobody has pulled this one off yet. Be the first.
boards_unknown_title = Off the books
boards_unknown_line = This server has no board for this level. A level gets one when it is published in the gallery.

boards_others_title = By other thieves
boards_others_locked = Under wraps
boards_others_empty = Nobody else has built one yet.
boards_others_open = Open the sculpture by { $name }
boards_others_copy = Copy
boards_others_copyWhose = Copy the sculpture by { $name } to the workshop
boards_others_more = More
