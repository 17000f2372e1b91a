### The Safe

safe_goals_0 = Open the safe
safe_goals_1 = On the first pull, within the turns on the plate
safe_goals_2 = Beat the time on the plate

safe_hint = Hint
safe_dial = Dial
# On the handle.
safe_pull = Pull
safe_handle = Pull the handle, { $pulls } left

safe_plate_maker = Ironclad Safe Co.
safe_plate_turns = Turns
# Turns of the dial so far, and the most that earns a star.
safe_plate_spent = { NUMBER($turns, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) }/{ $par }
safe_plate_time = Time
# The time so far, and the most that earns a star.
safe_plate_elapsed = { $time }/{ $par }

safe_cutaway = The wheels behind glass, { $set } of { $wheels } set
safe_gauge = The stethoscope reads { $loudness } of { $loudest }
safe_graph = The contact points, with a row for each wheel

safe_captions_offer = Stuck? The bulb above talks you through this lock, and costs nothing.
safe_captions_first = Turn the dial slowly, until a notch in wheel 1 comes under the bar.
safe_captions_watch = Slowly now. Watch wheel { $wheel } for its notch.
safe_captions_listen = You are listening to wheel { $wheel }. Stop on the KLIK.
safe_captions_near = Here it comes. Stop on the KLIK!
safe_captions_set = Stop! Wheel { $wheel } is set. Now turn the other way.
safe_captions_otherWay =
    { $clockwise ->
        [true] Other way: turn clockwise.
       *[false] Other way: turn anticlockwise.
    }
safe_captions_catch = Keep going, until the pin comes round and catches wheel { $wheel }.
safe_captions_catchMore = Keep going. Each turn catches one more wheel, and you need wheel { $wheel }.
safe_captions_lamp = Keep turning until lamp { $wheel } lights.
safe_captions_goRound = Too far! A wheel cannot be nudged back. Carry on round.
safe_captions_comeBack = Too far! Turn back, and catch wheel { $wheel } from its other side.
# A gate is the notch in a wheel.
safe_captions_falseGate = Only a false gate. Keep going.
safe_captions_ready = Every wheel is set. Pull the handle!
safe_captions_rattled =
    { $pulls ->
        [one] Still locked! One more pull is all that the handle will take.
       *[other] Still locked! { $pulls } more pulls are all that the handle will take.
    }
safe_captions_draw = Keep turning. Each full turn draws a row.
safe_captions_drawSoon = Keep turning. The pen starts once a wheel is caught.
safe_captions_drawBack = Now turn the other way, to draw the other rows.
safe_captions_newPinch = Stop wheel { $wheel } on the deep pinch that row { $below } lacks, then turn the other way.
safe_captions_lastPinch = Stop wheel { $wheel } on its deepest pinch. Then pull the handle.
safe_captions_pastPinch = Past the pinch! Turn back, and catch wheel { $wheel } from its other side.
safe_captions_marker = Keep turning, until the marker in row { $wheel } moves.
safe_captions_opened =
    { $loot ->
       *[cash] A sack of cash, and all yours.
        [pearls] A rope of pearls, and all yours.
        [bullion] Solid gold, and all yours.
        [diamond] One enormous diamond, and all yours.
        [crown] The crown itself, and all yours.
    }
safe_captions_openedInJob =
    { $goods ->
        [key] The key, just where they said it would be.
        [note] The note, just where they said it would be.
        [ticket] The ticket, just where they said it would be.
        [strongbox] A box inside a box. They are careful people.
       *[prize] There it is. Time to take it home.
    }
safe_captions_worn = Wheel 1 is worn smooth, and gives nothing away. Dial the number on your note.
safe_note_label = Your note says that the first number is { $number }
# Above the number, in very little room.
safe_note_first = First:
safe_captions_jammed = That was the last spoke.

# Comic sound words. The captions and the help quote KLIK and TOK.
safe_words_pickedUp = Clunk
safe_words_click = Klik!
safe_words_tick = tik
safe_words_tock = Tok
safe_words_overshot = Too far!
safe_words_rattle = Krak!
safe_words_opened = Ka-chunk!
safe_words_admired = Ooh!
safe_words_drilled = Bzzzt!
# A notch is heard at this number.
safe_words_notch = tik { $number }

safe_jammed_title = Jammed!
safe_jammed_text = The handle has only three pulls in it. Set every wheel first.
safe_lost_wrong_title = Wrong number!
safe_lost_wrong_text = This handle has one pull in it. Check each number against the room, and each wheel against its number.
safe_lost_timeLock_title = Locked out!
safe_lost_timeLock_text = The time lock ran down. Thinking costs no turns, so work out the numbers before you dial them.
safe_lost_heard_title = Who’s there?
safe_lost_heard_text = He heard you. A fast dial is loud, and so is every clunk, unless a clock or a train covers it.
safe_lost_late_title = Time’s up!
safe_lost_late_text = His round ends in this room. Take up the slack while you wait, and the next cover will go further.

safe_help_turn_title = Turn the dial
safe_help_turn_text = Circle it with a finger or the mouse, twist it with two fingers, or roll the wheel. Fling it to spin, and touch it to stop. ← and → creep, or crawl with Shift. ↑ and ↓ spin, and Enter pulls.
safe_help_wheels_title = One wheel at a time
safe_help_wheels_text = Stop wheel 1 on its gate, then turn the other way. Each full turn catches one more wheel, the last one first. Stop wheel 2 on its gate, turn back again, and so on.
safe_help_listen_title = Listen
safe_help_listen_text = The lights on the dial close in as a gate comes near. KLIK is the gate, and TOK a false one. A wheel carried too far cannot be nudged back: catch it again.
safe_help_graph_title = Read the graph
safe_help_graph_text = Expert locks are silent. Turn until every row is drawn. A wheel’s gate is the deep pinch that its row has and the row below lacks. Park each marker there, from the top down.
safe_help_pull_title = Three pulls
safe_help_pull_text = When every wheel is set, pull the handle. Each pull in vain snaps off one of its three spokes. Slide off it to let go without pulling.
safe_help_coach_title = Hint
safe_help_coach_text = The first two locks of each kind talk you through every step. On any other, the bulb turns that on and off, and costs nothing.

## The variety with clues. What its board says is in safeClues.ftl.
safe_clues_goals_0 = Open the safe
safe_clues_goals_1 = Without a hint
safe_clues_goals_2 = Before the time lock’s hand passes the star
safe_clues_turns = { NUMBER($turns, minimumFractionDigits: 2, maximumFractionDigits: 2) }
safe_clues_help_room_title = Read the room
safe_clues_help_room_text = Tap a thing to look at it closely. Each tells the truth about a wheel’s number, or ties two wheels together.
safe_clues_help_drill_title = Drill, then listen
safe_clues_help_drill_text = Tap a wheel to drill it, then turn it once round to hear its notches. They all sound alike, and only one is the gate. Holes are few: deduce first, then drill the wheel with the most numbers left.
safe_clues_help_pencil_title = Pencil it in
safe_clues_help_pencil_text = Tap a wheel to note its number. Its lamp gets a tick when it stands on that number, whether you are right or not.
safe_clues_help_timeLock_title = One pull, and few turns
safe_clues_help_timeLock_text = The time lock runs down as the dial turns, and stands still while you think. The handle has one pull left in it.
safe_clues_help_hint_title = Hint
safe_clues_help_hint_text = The bulb gives the next reason, and then the number. That costs the second star. Once every number is deduced and pencilled in, it talks you through the dialling for nothing.

## The variety with a watchman. What its board says is in safePatrol.ftl.
safe_patrol_goals_0 = Open the safe
safe_patrol_goals_1 = On the first pull, with his suspicion short of the mark
safe_patrol_goals_2 = Beat the time on the meter
safe_patrol_help_noise_title = He hears you
safe_patrol_help_noise_text = Keep the meter’s needle out of the red. While he is at the door, only a crawl is silent, and any noise counts double. A wheel that is caught goes CLUNK at any speed. He forgets nothing.
safe_patrol_help_cover_title = Cover
safe_patrol_help_cover_text = A clock or a train hides every noise, but deafens your stethoscope. Listen in the quiet, creep up to the next clunk, and spin through it under cover.
safe_patrol_help_timetable_title = The timetable
safe_patrol_help_timetable_text = It shows each spell and its seconds, and starts with your first move. When it ends, he walks in.
