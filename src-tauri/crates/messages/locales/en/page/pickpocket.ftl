### Pickpocket

pickpocket_goals_0 = Bank a haul
pickpocket_goals_1 = Empty every pocket
pickpocket_goals_2 = Do it all with suspicion under the star
# A fence buys stolen goods.
pickpocket_fencedGoals_0 = Bank a haul
pickpocket_fencedGoals_1 = Meet the fence’s price: all but the last of several pockets
pickpocket_fencedGoals_2 = Bank with suspicion always under the star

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
        [note] note
        [ticket] ticket
        [prize] prize
        [strongbox] strongbox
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

pickpocket_stake_label = What is at stake
pickpocket_stake_now = Bank now
pickpocket_stake_after = With the { pickpocket_item }
pickpocket_stake_about = about { NUMBER($takings, useGrouping: 0) }
pickpocket_stake_stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
pickpocket_stake_time = Needs about { $needed } s of your { $left } s
pickpocket_stake_unease = { $percent }% suspicion stays
pickpocket_stake_narrower = Narrower
pickpocket_stake_bells =
    { $count ->
        [one] 1 bell
       *[other] { $count } bells
    }
pickpocket_stake_folds =
    { $count ->
        [one] 1 fold
       *[other] { $count } folds
    }

# A button: tap the mark on the shoulder, for this much suspicion.
pickpocket_tap = Tap shoulder +{ $price }%
pickpocket_route_corner = The folds swap in { $corner } s. The mark reaches in after { $end } s.
pickpocket_route_straight = No more corners. The mark reaches in after { $end } s.

pickpocket_decoy =
    { $decoy ->
       *[spoon] spoon
        [soap] soap
        [shot] lead shot
    }
pickpocket_weight = ×{ $weight }
pickpocket_chooseDecoy = Use the { pickpocket_decoy }, ×{ $weight } the prize’s weight
pickpocket_takeDecoy = Take the { pickpocket_decoy }
pickpocket_takeItem = Take the { pickpocket_item }
pickpocket_scales_level = The weight is level
pickpocket_scales_light = The pocket is too light
pickpocket_scales_heavy = The pocket is too heavy

pickpocket_captions_first = Drag anywhere, slowly. The { pickpocket_item } copies your finger.
pickpocket_captions_draw = Draw the { pickpocket_item } up and out. Mind the cloth.
pickpocket_captions_choose = Walk away, or stake it all on the { pickpocket_item }, for { NUMBER($value, useGrouping: 0) } more?
pickpocket_captions_brushed = That was the cloth. Stay in the middle.
pickpocket_captions_rang = A bell! Pass on the far side.
pickpocket_captions_hurried = Too fast. Easy does it.
pickpocket_captions_seen = You were seen moving. Freeze sooner.
pickpocket_captions_rest = Keep still, and suspicion falls.
pickpocket_captions_shut = That fold is shut. Wait for a corner, or go round.
pickpocket_captions_pinched = A fold shut on it. Watch the rings.
pickpocket_captions_forks = Plan your way out. The walk starts when you move.
pickpocket_captions_bumped = They can pass only while one rests in a bay.
pickpocket_captions_light = Too light! Lower either one.
pickpocket_captions_heavy = Too heavy! Raise either one.
pickpocket_captions_decoy = Pick a decoy whose dotted line runs through a bay.
pickpocket_captions_swap = Stay between the chalk lines, then take the other.
pickpocket_captions_freeze = A glance! Do not move.

pickpocket_lessons_tear = No time for the long way. Slip through the open fold.
pickpocket_lessons_wait = The next fold is shut. Go up to it, and wait for the corner.
pickpocket_lessons_dash = The folds have swapped. Out, before he reaches in!
pickpocket_lessons_raise = Draw the { pickpocket_item } up, as far as the chalk line.
pickpocket_lessons_takeDecoy = The pocket is going light. Touch the spoon.
pickpocket_lessons_park = Feed the spoon down, and leave it in the round bay.
pickpocket_lessons_takeItem = Now touch the { pickpocket_item }. It can slip past the spoon.
pickpocket_lessons_lower = Feed the spoon on down, to the chalk line.
pickpocket_lessons_finish = Touch the { pickpocket_item }, and draw it on up.

pickpocket_signs_turning = Stop…
pickpocket_signs_looking = Freeze!

# Comic sound words.
pickpocket_words_brushed = Rrrip!
pickpocket_words_rang = Ding!
pickpocket_words_hurried = Too fast!
pickpocket_words_seen = Seen!
pickpocket_words_blocked = Bump!
pickpocket_words_pinched = Snap!
pickpocket_words_tipped = Tilt!
pickpocket_words_cornered = Swish!
pickpocket_words_tapped = Tap tap!
pickpocket_words_strolled = Toodle-oo!
pickpocket_words_lifted = Yoink! +{ NUMBER($value, useGrouping: 0) }

# In the mark’s speech bubble.
pickpocket_says_turning = Hm?
pickpocket_says_looking = ?!
pickpocket_says_caught = Thief!

pickpocket_caught_title = Caught red-handed!
pickpocket_caught_text = Keep still for a moment, and suspicion falls.

pickpocket_missed_title = All aboard!
pickpocket_missed_text = Your mark caught the tram. Bank the haul when time is short.

pickpocket_checked_title = Hand in pocket!
pickpocket_checked_text = The streets ran out, and your mark reached in. Before you move, find the folds that will be open when you get to them.

pickpocket_help_draw_title = Draw it out
pickpocket_help_draw_text = Drag anywhere, and the item copies your finger. Lead it up the pocket and out at the top. The arrow keys work too, and Shift creeps.
pickpocket_help_gently_title = Gently
pickpocket_help_gently_text = Touching the cloth, ringing a bell and hurrying all raise suspicion. Keeping still lowers it. When the meter is full, you are caught.
pickpocket_help_freeze_title = Freeze
pickpocket_help_freeze_text = A striped frame and a “Hm?” warn that the mark is about to look round. Stop until they look away.
pickpocket_help_bank_title = Bank it, or go deeper
pickpocket_help_bank_text = After each item, walk away with your haul or stake it on a richer pocket. Be out before the tram comes. Seconds to spare pay a bonus if you take everything.
pickpocket_help_folds_title = Short cuts and folds
pickpocket_help_folds_text = Tears in the lining are quick, but a fold lies across each. At every corner, open folds shut and shut folds open. The ring on a fold counts down to that.
pickpocket_help_streets_title = Read the street
pickpocket_help_streets_text = The pavement shows each corner to come. At its end the mark reaches into the pocket, so be out by then. Nothing starts until you move, and a glance halts the walk.
pickpocket_help_tap_title = Tap a shoulder
pickpocket_help_tap_text = A second finger, the button or Space swaps the folds at once. The suspicion that it costs never fades, and the price doubles each time.
pickpocket_help_level_title = Keep it level
pickpocket_help_level_text = A thing weighs more the deeper it lies. Feed the decoy down as you draw the prize up, and stay between the chalk lines. Touch a thing to take it, or press Space.
pickpocket_help_bays_title = Pass in a bay
pickpocket_help_bays_text = The two can pass only while one rests in a round bay. A heavier decoy meets the prize higher up, so pick one whose dotted line runs through a bay.
pickpocket_help_fence_title = Know when to stop
pickpocket_help_fence_text = Whenever you bank, each second to spare pays 25, or 10 once suspicion has reached the star. The last pocket earns no star, and may cost more time than it is worth.
