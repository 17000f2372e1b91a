### Recent levels

recent_title = Recent levels
recent_unfinished = Unfinished
# In place of a variety: the level that a number gave before there were varieties.
recent_original = Original
recent_played = Played lately
recent_empty = The levels that you begin are listed here, so you can always go back to one.
recent_byNumber = Play by number
recent_number = The endless level’s number
recent_game = Game
recent_difficulty = Difficulty
recent_play = Play
