### The Heist and its editor

heist_goals_0 = Get away with the prize
heist_goals_1 = Take all the loot
heist_goals_2 = Be out within par

heist_board = The map. Draw a route with the arrow keys, and press Enter to walk it.
# On a sign one square wide.
heist_exitSign = Exit
heist_loot_prize = Prizes
heist_loot_gem = Gems
heist_par = Seconds, and par
# Seconds taken, and par.
heist_clock = { NUMBER($time, useGrouping: 0) }/{ NUMBER($par, useGrouping: 0) }
heist_seconds = { NUMBER($time, maximumFractionDigits: 2, useGrouping: 0) } s
heist_lookAhead = Look ahead
heist_ahead = In { heist_seconds }
heist_doomed = Caught in { heist_seconds }
heist_doomedBy = Caught within { heist_seconds }
heist_outOfTime = Out of time
heist_countdown_label = Time left to get out
heist_countdown_getaway = Getaway: { NUMBER($time) } s
heist_countdown_left = { NUMBER($time, minimumFractionDigits: 2, useGrouping: 0) } s
heist_stopped = Time stopped
heist_seek = Place in the replay
heist_rewind = Rewind
heist_hint = Hint
heist_hintStep = Hint { $step }/{ $of }
heist_searching = Looking for a way
# A button that passes the turn to the other thief.
heist_swap = Swap
heist_coin = Coin ×{ $left }
heist_go = Go
# A button that stops time.
heist_freeze = Freeze
heist_zoomIn = Zoom in
heist_zoomOut = Show the whole map
heist_race = Race the ghost of { $name }

heist_captions_draw = Draw a route to the loot, then to the exit. Stay out of the red.
heist_captions_drawBoth = Take the loot and get both thieves out. Swap on a marked post.
heist_captions_drawDog = Get the loot and get out. The dog wakes if you step on a paw print.
heist_captions_drawAlarm = The prize rings the alarm. Draw past it to see what will change.
heist_captions_drawSwitch = Get the loot and get out. A switch works all that wears its badge.
heist_captions_leaveBoth = The exit is open. Both of you must get out, one at a time.
heist_captions_alarm = The alarm is ringing! Look ahead to see what has changed.
heist_captions_hurry = The alarm is counting down. Be out before it runs out!
heist_captions_hurryBoth = The alarm is counting down. Get both of you out in time!
heist_captions_getaway = The bomb’s clock is racing. Each step burns a second!
heist_captions_barred = A shutter bars the way. Wait for it, or draw another route.
heist_captions_leave = The exit is open. Get out!
heist_captions_linger = The exit is open. Slip away, or stay for the rest of the loot?
heist_captions_aim = Tap where the coin should land. A guard will hear it where it rings.
heist_captions_pause_heard = He heard it! Draw your route now, or use Go to watch him first.
heist_captions_pause_swapped = The turn has passed. Draw for the thief under the arrow.
heist_captions_pause_left = One is out! Now bring out the other.
heist_captions_pause_post = You are on a post. Swap to the other thief, or draw on.
heist_captions_pause_dog = The dog has the scent. Time waits while you plan your next move.
heist_captions_pause_countdown = The countdown waits while you plan your next move.
heist_captions_rewound = Draw a route from here, or look ahead first.
heist_captions_replay = Watch and learn.
heist_captions_hint_thinking = Casing the joint… Press Hint again to stop.
heist_captions_hint_go = Try the gold line. Trace it, or press Go.
heist_captions_hint_now = Throw a coin to the gold mark now, or press Go.
heist_captions_hint_throw = Follow the gold line, then throw to the mark. Or just press Go.
heist_captions_hint_swap = Follow the gold line, then swap. Or just press Go.
heist_captions_hint_swapNow = Swap to the other thief now, or press Go.
heist_captions_hint_impossible = There is no way out from here. Rewind, or start over.
heist_captions_hint_hopeless = Nobody could get away with this one.
heist_captions_hint_gave-up = Too tangled to tell from here. You are on your own.

# In a guard’s speech bubble.
heist_says_startled = !
heist_says_going = ?
heist_says_looking = ?
heist_says_returning = …
heist_says_alarmed = !!

# The noise of the getaway from each kind of place.
heist_getaway_museum = Vroom!
heist_getaway_shop = Ring ring!
heist_getaway_mansion = Toot toot!
heist_getaway_opera = Whoosh!
heist_getaway_ship = Sploosh!
heist_getaway_vault = Clackety clack!

# Comic sound words.
heist_words_loot = Yoink!
heist_words_key = Jingle!
heist_words_door = Klik!
heist_words_coin = Tink!
heist_words_escaped = Poof!
heist_words_lever = Ka-chunk!
heist_words_shutterFalls = Klang!
heist_words_shutterRises = Rattle!
heist_words_lightsOut = Fzzt!
heist_words_lightsOn = Plink!
heist_words_alarm = Rrring!
heist_words_dogWakes = Woof!
heist_words_dogGivesUp = Hmph.
# One thief passes the turn to the other.
heist_words_swapped = Psst!
heist_words_caught_dog = Chomp!
heist_words_caught_alarm = Nee-naw!
heist_words_caught_guard = Halt!
heist_words_caught_camera = Gotcha!
heist_words_caught_laser = Bzzzt!

heist_caught_guard = A guard saw you!
heist_caught_bumped = You met a guard!
heist_caught_camera = Caught on camera!
heist_caught_laser = You tripped a laser!
heist_caught_dog = The dog got you!
heist_caught_alarm = Time ran out!
heist_caught_waiting = Caught while waiting!

heist_advice_wait_guard = Wait until his back is turned.
heist_advice_wait_camera = It cannot hear coins. Time its sweep.
heist_advice_wait_laser = Cross as soon as it goes dark.
heist_advice_go-round_guard = He never looks away from there. Go round.
heist_advice_go-round_bumped = He never leaves his post. Go round.
heist_advice_go-round_camera = It never looks away from there. Go round.
heist_advice_go-round_laser = This beam never goes dark. Go round.
heist_advice_lure = Waiting will not shift him. Throw a coin, or go round.
heist_advice_switch_guard = He would see less in the dark. Put out the lights.
heist_advice_switch_camera = A switch can blind it. Look for the matching badge.
heist_advice_switch_laser = A switch cuts this beam. Look for the matching badge.
heist_advice_prepare_guard = The alarm sends him along the red dashes. Plan your way out first.
heist_advice_prepare_camera = The alarm switches it on. Plan your way out first.
heist_advice_prepare_laser = The alarm lights this beam. Plan your way out first.
heist_advice_prepare_alarm = The prize starts the countdown. Get all else ready before you take it.
heist_advice_getaway = Each step after the prize burns a second. Take it last, and leave by the shortest way.
heist_advice_shake-off = Keep moving, and lose it at a hiding place, a door or a shutter.
heist_advice_waiting_seen = The thief who waits can be seen too. Leave him somewhere safer, or be quicker.
heist_advice_waiting_dog = A dog goes for the nearer thief. Leave the other out of its reach.
heist_advice_mind-patrol = Keep off his dotted line.
heist_advice_mind-errand = He was after your coin. Keep clear of his way there and back.

heist_help_draw_title = Draw a route
heist_help_draw_text = Drag from the thief, and lift to set off. Time stops while you draw. Trace back to shorten the route, tap to stop, and draw again to change your mind.
heist_help_loot_title = Take the loot
heist_help_loot_text = The exit opens once you have every prize from its plinth. Loose gems earn the second star, and beating par the third.
heist_help_sight_title = Stay out of the red
heist_help_sight_text = The hatched squares are exactly the ones that catch you. While you draw, they show the moment at your fingertip. The slider looks further ahead.
heist_help_wait_title = Wait for it
heist_help_wait_text = Rest your finger in the middle of a route, and the thief waits there as long. Freeze stops time while you think.
heist_help_coins_title = Throw a coin
heist_help_coins_text = Double-tap the floor, or use the Coin button. The nearest guard who hears it comes to look, and then goes back.
heist_help_things_title = Know the building
heist_help_things_text = Any key unlocks one door. Nobody sees you in a green hiding place. Glass stops feet but not eyes. Cameras are deaf, and a laser glows before it fires.
heist_help_switches_title = Match the badges
heist_help_switches_text = A switch works every shutter, lamp, camera and laser that wears its badge. Step on a lever to flip it. A plate needs weight, and a guard or a dog will do. In the dark you are seen only from the next square.
heist_help_alarm_title = Plan for the alarm
heist_help_alarm_text = The first prize rings the bell. All that wears a red bell then switches, guards run to their red rounds, and any countdown starts. Draw past the prize to see it coming.
heist_help_dog_title = Let sleeping dogs lie
heist_help_dog_text = Step on a paw print and the dog gives chase. It is slower than you, so keep moving. A hiding place, a door or a shutter throws it off, and it lies down where it is.
heist_help_partner_title = Work as a pair
heist_help_partner_text = One thief moves while the other waits, and either can be caught. Pass the turn on a post, a plate or a hiding place. Both must get out.
heist_help_stuck_title = Stuck?
heist_help_stuck_text = Rewind takes back three seconds. Hint gives the idea, then the next place to go, then the route. Once you have won, race the ghost of the best run.
heist_help_keys_title = Keyboard
heist_help_keys_text = Arrows draw, Space waits or stops, Backspace shortens and Enter goes. C aims a coin, X swaps thieves, H hints, R rewinds, F freezes and Z zooms.

heist_editor_open = Build a heist
heist_editor_drafts = Blueprints
heist_editor_create = New blueprint
heist_editor_untitled = Blueprint { NUMBER($number, useGrouping: 0) }
heist_editor_copyOf = Edit a copy of { $title }
heist_editor_copy = Edit a copy

heist_editor_empty_title = A blank sheet
heist_editor_empty_text = Paint the walls, post the guards and hide the loot. The solver tells you whether anyone could get away with it.

heist_editor_board = The blueprint. Arrow keys move the cursor, Shift draws with them, and Enter uses the tool.
heist_editor_palette = Tools
heist_editor_toolbox = All tools
heist_editor_shelves_building = The building
heist_editor_shelves_thieves = The thieves
heist_editor_shelves_loot = The loot
heist_editor_shelves_watch = The watch
heist_editor_shelves_circuits = Circuits
# A tool's name, in bold before its `how`.
heist_editor_toolLead = { $name }:

heist_editor_tools_adjust_name = Adjust
heist_editor_tools_adjust_how = tap a guard or a device. Drag to pan.
heist_editor_tools_erase_name = Erase
heist_editor_tools_erase_how = rub out whatever you touch.
heist_editor_tools_wall_name = Wall
heist_editor_tools_wall_how = drag to paint. One alone is a statue or furniture.
heist_editor_tools_case_name = Glass case
heist_editor_tools_case_how = stops feet, but not eyes or coins.
heist_editor_tools_hide_name = Hiding place
heist_editor_tools_hide_how = the thief is never seen in it.
heist_editor_tools_door_name = Door
heist_editor_tools_door_how = takes a key. Guards never pass it.
heist_editor_tools_key_name = Key
heist_editor_tools_key_how = unlocks any one door.
heist_editor_tools_start_name = Thief
heist_editor_tools_start_how = tap where the heist begins.
heist_editor_tools_partner_name = Partner
heist_editor_tools_partner_how = tap where a second thief begins.
heist_editor_tools_post_name = Post
heist_editor_tools_post_how = where two thieves can pass the turn.
heist_editor_tools_exit_name = Exit
heist_editor_tools_exit_how = opens once every prize is taken.
heist_editor_tools_prize_name = Prize
heist_editor_tools_prize_how = loot that must be taken.
heist_editor_tools_gem_name = Gem
heist_editor_tools_gem_how = extra loot, for the second star.
heist_editor_tools_guard_name = Guard
heist_editor_tools_guard_how = tap to place or turn. Drag a patrol.
heist_editor_tools_camera_name = Camera
heist_editor_tools_camera_how = tap to hang one, and again to turn it.
heist_editor_tools_laser_name = Laser
heist_editor_tools_laser_how = drag from one end to the other.
heist_editor_tools_dog_name = Dog
heist_editor_tools_dog_how = sleeps until it smells a thief.
heist_editor_tools_alarm_name = Alarm
heist_editor_tools_alarm_how = rings when the first prize is taken.
heist_editor_tools_shutter_name = Shutter
heist_editor_tools_shutter_how = stops feet. Tap again to reverse it.
heist_editor_tools_lever_name = Lever
heist_editor_tools_lever_how = flips a circuit. Tap again for the next.
heist_editor_tools_plate_name = Plate
heist_editor_tools_plate_how = works a circuit while it is trodden on.
heist_editor_tools_blackout_name = Blackout
heist_editor_tools_blackout_how = drag from corner to corner.

# A setting that is drawn on the map, which is explained as a tool is.
heist_editor_errands_alarmRound_name = Alarm round
heist_editor_errands_alarmRound_how = tap a place, or drag a patrol.
heist_editor_errands_stop_name = New stop
heist_editor_errands_stop_how = tap where he goes after his last one.
heist_editor_dropErrand = Never mind

heist_editor_published =
    { $isImpossible ->
        [true] { $name } is among your levels, but nobody can win it yet.
       *[false] { $name } is among your levels.
    }
heist_editor_stopSearch = Stop the search
heist_editor_searchAgain = Search again
heist_editor_showHow = Show how

heist_editor_verdicts_searching = Casing the joint…
heist_editor_verdicts_winnable =
    { $needsCoin ->
        [true] It can be won in { heist_seconds }, and only with a coin.
       *[false] It can be won in { heist_seconds }.
    }
heist_editor_verdicts_leavesLoot = That leaves some loot behind.
heist_editor_verdicts_bot =
    { $stars ->
        [0] A simple bot fails.
        [one] A simple bot gets { $stars } star.
       *[other] A simple bot gets { $stars } stars.
    }
heist_editor_verdicts_impossible = Nobody can win this. Open a way, or allow a coin.
heist_editor_verdicts_gave-up = Too tangled for the solver to tell. Try it yourself.
heist_editor_verdicts_cancelled = Search stopped.
heist_editor_verdicts_invalid = This cannot be played yet.

heist_editor_report_title = Solver’s report
heist_editor_report_win = The solver wins in { heist_seconds }, so par is { NUMBER($par, maximumFractionDigits: 2, useGrouping: 0) } s.
# `$what` is one of the mechanics below.
heist_editor_report_needs = It cannot be won without { $what }.
heist_editor_report_spares = It can be won without { $what }.
heist_editor_report_mayNeed = The solver cannot tell whether it can be won without { $what }.
heist_editor_report_mechanics_switch = levers or plates
heist_editor_report_mechanics_alarm = the alarm
heist_editor_report_mechanics_dog = a dog
heist_editor_report_mechanics_partner = the partner
heist_editor_report_mechanics_coin = a coin
heist_editor_report_bot = A simple bot only waits, or takes a shortest way.
heist_editor_report_botEarns =
    { $stars ->
        [0] It fails, so a player needs an idea.
        [one] It gets { $stars } star, so a player needs an idea only for more.
        [2] It gets { $stars } stars, so a player needs an idea only for the last.
       *[other] It gets all { $stars } stars, so good timing is enough.
    }
heist_editor_report_botUnknown = This level is too tangled to tell how it fares.

heist_editor_places_museum = Museum
heist_editor_places_shop = Shop
heist_editor_places_mansion = Mansion
heist_editor_places_opera = Opera
heist_editor_places_ship = Ship
heist_editor_places_vault = Vault

heist_editor_circuits_none = No circuit
heist_editor_circuits_a = Circuit A
heist_editor_circuits_b = Circuit B
heist_editor_circuits_c = Circuit C
heist_editor_circuits_d = Circuit D
heist_editor_circuits_alarm = The alarm

# Each of these six heads a row of circuits.
heist_editor_wiring_when_shut = Shut by
heist_editor_wiring_unless_shut = Opened by
heist_editor_wiring_when_dark = Darkened by
heist_editor_wiring_unless_dark = Lit by
heist_editor_wiring_when_on = Switched on by
heist_editor_wiring_unless_on = Switched off by
# `$is` is one of the states below. `$when` and `$unless` are each one of the `live` clauses.
heist_editor_wiring_always = It is always { $is }.
heist_editor_wiring_onlyWhile = It is { $is } only while { $when }.
heist_editor_wiring_exceptWhile = It is { $is }, except while { $unless }.
heist_editor_wiring_both = It is { $is } only while { $when }, and never while { $unless }.
heist_editor_wiring_states_shut = shut
heist_editor_wiring_states_dark = dark
heist_editor_wiring_states_on = powered
heist_editor_wiring_live_a = A is live
heist_editor_wiring_live_b = B is live
heist_editor_wiring_live_c = C is live
heist_editor_wiring_live_d = D is live
heist_editor_wiring_live_alarm = the alarm rings

heist_editor_settings_title = Level settings
heist_editor_settings_name = Name
heist_editor_settings_coins = Coins
heist_editor_settings_width = Columns
heist_editor_settings_height = Rows
heist_editor_settings_place = Setting
heist_editor_settings_prize = Prize
heist_editor_settings_found = On this square
heist_editor_settings_circuit = Works this circuit
heist_editor_settings_looks = Faces each way in turn
# One of the ways that a guard or camera faces in turn.
heist_editor_settings_look =
    Look { $number }: { $eighth ->
       *[0] right
        [1] down and right
        [2] down
        [3] down and left
        [4] left
        [5] up and left
        [6] up
        [7] up and right
    }
heist_editor_settings_moreLooks = Add a look
heist_editor_settings_fewerLooks = Drop the last look
heist_editor_settings_stops =
    { $count ->
        [one] Keeps to one place
       *[other] Patrols { $count } stops
    }
heist_editor_settings_moreStops = Add a stop
heist_editor_settings_fewerStops = Drop the last stop
heist_editor_settings_alarmRound_title = Once the alarm rings
heist_editor_settings_alarmRound_none = He carries on as before, unless you draw him another round.
heist_editor_settings_alarmRound_draw = Draw the alarm round
heist_editor_settings_alarmRound_remove = Remove the alarm round
heist_editor_settings_noCountdown = No limit
# Each of these ten labels a slider.
heist_editor_settings_hold = Stays down for another
heist_editor_settings_countdown = Time to get out
heist_editor_settings_smell = Smells this far
heist_editor_settings_stride = Steps between rests
heist_editor_settings_sight = Sees this far
heist_editor_settings_pause = Holds each look for
heist_editor_settings_rest = Rests at each turn for
heist_editor_settings_on = On for
heist_editor_settings_off = Off for
heist_editor_settings_delay = Starts late by
heist_editor_settings_remove = Remove
heist_editor_settings_done = Done

heist_editor_help_paint_title = Paint and place
heist_editor_help_paint_text = Pick a tool, then tap or drag on the map. Two fingers pan and zoom. Every change is saved, and can be undone.
heist_editor_help_watch_title = Draw patrols
heist_editor_help_watch_text = With the guard tool, drag out his round. End beside its start for a loop; otherwise he walks there and back. The slider previews it.
heist_editor_help_wire_title = Wire it up
heist_editor_help_wire_text = Levers and plates work the circuits A to D. A shutter, blackout, camera or laser can answer to those, or to the alarm.
heist_editor_help_adjust_title = Adjust
heist_editor_help_adjust_text = With the hand, tap a guard, a dog or a device to set its timing and wiring, or a guard’s round for the alarm.
heist_editor_help_prove_title = Prove it
heist_editor_help_prove_text = After each change, the solver says whether the level can be won. The buttons beside its verdict say what that takes, and play the solution.
heist_editor_help_share_title = Pass it on
heist_editor_help_share_text = Try it at once, add it to your levels, or share it as a file or a code.
heist_editor_help_keys_title = Keyboard
heist_editor_help_keys_text = Arrows move the cursor, and with Shift they draw. Enter uses the tool. Ctrl+Z undoes and Ctrl+Y redoes.
