### Pickpocket

pickpocket_goals_0 = Bank a haul
pickpocket_goals_1 = Empty every pocket
pickpocket_goals_2 = Do it all with suspicion under the star

pickpocket_takings = Takings

# A mark is the person whose pocket is picked.
pickpocket_marks_banker = The banker
pickpocket_marks_duchess = The Duchess
pickpocket_marks_captain = The Captain
pickpocket_marks_inspector = Inspector Plum
pickpocket_marks_pawnbroker = The pawnbroker
pickpocket_marks_waiter = The head waiter
pickpocket_marks_notary = The notary
pickpocket_marks_maestro = The Maestro
pickpocket_marks_mate = The ship’s mate
pickpocket_marks_baron = Baron Corvin

pickpocket_item =
    { $item ->
       *[wallet] wallet
        [key] key
        [watch] watch
        [pearls] pearls
        [ring] ring
    }
pickpocket_suspicion = Suspicion
pickpocket_tram = Time until the tram
pickpocket_haul = Haul
pickpocket_slot =
    { $isTaken ->
        [true] { pickpocket_item }, taken
       *[false] { pickpocket_item }, not taken yet
    }
pickpocket_board = The pocket with the { pickpocket_item }. Drag anywhere, or use the arrow keys.
# A button: walk away with this much.
pickpocket_bank = Bank { NUMBER($haul, useGrouping: 0) }
pickpocket_deeper = Go deeper

pickpocket_captions_first = Drag anywhere, slowly. The wallet copies your finger.
pickpocket_captions_draw = Draw the { pickpocket_item } up and out. Mind the cloth.
pickpocket_captions_choose = Walk away, or stake it all on the { pickpocket_item }, for { NUMBER($value, useGrouping: 0) } more?
pickpocket_captions_brushed = That was the cloth. Stay in the middle.
pickpocket_captions_rang = A bell! Pass on the far side.
pickpocket_captions_hurried = Too fast. Easy does it.
pickpocket_captions_seen = You were seen moving. Freeze sooner.
pickpocket_captions_rest = Keep still, and suspicion falls.
pickpocket_captions_freeze = A glance! Do not move.

pickpocket_signs_turning = Stop…
pickpocket_signs_looking = Freeze!

# Comic sound words.
pickpocket_words_brushed = Rrrip!
pickpocket_words_rang = Ding!
pickpocket_words_hurried = Too fast!
pickpocket_words_seen = Seen!
pickpocket_words_lifted = Yoink! +{ NUMBER($value, useGrouping: 0) }

# In the mark’s speech bubble.
pickpocket_says_turning = Hm?
pickpocket_says_looking = ?!
pickpocket_says_caught = Thief!

pickpocket_caught_title = Caught red-handed!
pickpocket_caught_text = Keep still for a moment, and suspicion falls.

pickpocket_missed_title = All aboard!
pickpocket_missed_text = Your mark caught the tram. Bank the haul when time is short.

pickpocket_help_draw_title = Draw it out
pickpocket_help_draw_text = Drag anywhere, and the item copies your finger. Lead it up the pocket and out at the top. The arrow keys work too, and Shift creeps.
pickpocket_help_gently_title = Gently
pickpocket_help_gently_text = Touching the cloth, ringing a bell and hurrying all raise suspicion. Keeping still lowers it. When the meter is full, you are caught.
pickpocket_help_freeze_title = Freeze
pickpocket_help_freeze_text = A striped frame and a “Hm?” warn that the mark is about to look round. Stop until they look away.
pickpocket_help_bank_title = Bank it, or go deeper
pickpocket_help_bank_text = After each item, walk away with your haul or stake it on a richer pocket. Be out before the tram comes. Seconds to spare pay a bonus if you take everything.
