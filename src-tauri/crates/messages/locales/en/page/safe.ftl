### The Safe

safe_goals_0 = Open the safe
safe_goals_1 = On the first pull, within the turns on the plate
safe_goals_2 = Beat the time on the plate

safe_dial = Dial
# On the handle.
safe_pull = Pull
safe_handle = Pull the handle, { $pulls } left

safe_plate_maker = Ironclad Safe Co.
safe_plate_turns = Turns
# Turns of the dial so far, and the most that earns a star.
safe_plate_spent = { NUMBER($turns, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) }/{ $par }
safe_plate_time = Time to beat

safe_cutaway = The wheels behind glass, { $set } of { $wheels } set
safe_gauge = The stethoscope reads { $loudness } of { $loudest }
safe_graph = The contact points, with a row for each wheel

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
safe_captions_jammed = That was the last spoke.

# Comic sound words. The captions and the help quote KLIK and TOK.
safe_words_pickedUp = Clunk
safe_words_click = Klik!
safe_words_tick = tik
safe_words_tock = Tok
safe_words_overshot = Too far!
safe_words_rattle = Krak!
safe_words_opened = Ka-chunk!

safe_jammed_title = Jammed!
safe_jammed_text = The handle has only three pulls in it. Set every wheel first.

safe_help_turn_title = Turn the dial
safe_help_turn_text = Circle it with a finger or the mouse, twist it with two fingers, or roll the wheel. Fling it to spin, and touch it to stop. ← and → creep, ↑ and ↓ spin, and Enter pulls.
safe_help_wheels_title = One wheel at a time
safe_help_wheels_text = Stop wheel 1 on its gate, then turn the other way. Each full turn catches one more wheel, the last one first. Stop wheel 2 on its gate, turn back again, and so on.
safe_help_listen_title = Listen
safe_help_listen_text = The lights on the dial close in as a gate comes near. KLIK is the gate, and TOK a false one. A wheel carried too far cannot be nudged back: catch it again.
safe_help_graph_title = Read the graph
safe_help_graph_text = Expert locks are silent. Turn until every row is drawn. A wheel’s gate is the deep pinch that its row has and the row below lacks. Park each marker there, from the top down.
safe_help_pull_title = Three pulls
safe_help_pull_text = When every wheel is set, pull the handle. Each pull in vain snaps off one of its three spokes. Slide off it to let go without pulling.
