### The board of a safe with clues

safeClues_things_calendar = Calendar
safeClues_things_note = Torn note
safeClues_things_ledger = Ledger
safeClues_things_telegram = Telegram
safeClues_things_mirror = Mirror
safeClues_things_scales = Scales
safeClues_things_prints = Fingerprints
# A thing that the hint refers to.
safeClues_marked = { $thing }, marked

# What each thing says. A wheel stands for its number, which has two digits.
safeClues_says_calendar = Wheel { $wheel } is the circled day, { $day }.
safeClues_says_firstDigit = Wheel { $wheel } starts with { $digit }.
safeClues_says_lastDigit = Wheel { $wheel } ends in { $digit }.
safeClues_says_ledger = Wheels { $one } and { $other } add up to { $total }.
safeClues_says_telegram = Wheel { $one } is { $gap } more than wheel { $other }.
safeClues_says_mirror = Wheel { $other } is wheel { $one } backwards, as 41 is 14.
safeClues_says_scales = Wheel { $one } has a higher number than wheel { $other }.
safeClues_says_prints = Each wheel has a different one of these: { $numbers }.

safeClues_wheel_name = Wheel { $wheel }
safeClues_wheel_stands = It stands at { $number }.
safeClues_wheel_pencilled = You pencilled in { $number }.
safeClues_wheel_heard = Notches heard: { $numbers }.
safeClues_wheel_unheard =
    { $count ->
        [one] Turn it to hear one more notch.
       *[other] Turn it to hear { $count } more notches.
    }
safeClues_wheel_drill =
    { $holes ->
        [0] No holes left
        [one] Drill: last hole
       *[other] Drill: { $holes } holes left
    }
safeClues_wheel_pencil = Pencil in { $number }
safeClues_wheel_erase = Rub out
safeClues_wheel_prompt = Pencil in two digits

safeClues_timeLock_name = Turns left
safeClues_timeLock_left = { NUMBER($turns, minimumFractionDigits: 1, maximumFractionDigits: 1) }
safeClues_timeLock_label = The time lock has { $left } turns left. The third star allows { $par } turns in all.
safeClues_holes =
    { $holes ->
        [one] One hole left
       *[other] { $holes } holes left
    }

safeClues_captions_offer = Look round the room. Tap a wheel to drill it, or to pencil in its number.
safeClues_captions_look = The room knows the numbers. Tap the marked thing to look closely.
safeClues_captions_thenPencil = Tap the wheel, and pencil it in.
safeClues_captions_thenDrill = Tap it, and drill.
safeClues_captions_stopOn = Stop wheel { $wheel } on { $number }.
safeClues_captions_ready = Every wheel stands on its number. You have one pull!

safeClues_hints_read =
    { $clues ->
        [one] The marked clue gives wheel { $wheel } away.
       *[other] Together, the marked clues leave wheel { $wheel } one number.
    }
safeClues_hints_follow =
    { $clues ->
        [one] With what you have pencilled in, the marked clue settles wheel { $wheel }.
       *[other] With what you have pencilled in, the marked clues settle wheel { $wheel }.
    }
safeClues_hints_sift =
    { $clues ->
        [0] Wheel { $wheel } has only one notch.
        [one] Only one notch of wheel { $wheel } fits the marked clue.
       *[other] Only one notch of wheel { $wheel } fits the marked clues.
    }
safeClues_hints_match =
    { $clues ->
        [one] Wheel { $other }’s notches and the marked clue leave wheel { $wheel } one number.
       *[other] Wheel { $other }’s notches and the marked clues leave wheel { $wheel } one number.
    }
safeClues_hints_number = Wheel { $wheel } must be { $number }.
safeClues_hints_drill = The room cannot settle wheel { $wheel }, so it is worth a hole.
safeClues_hints_listen = Turn wheel { $wheel } right round, until every notch is heard.
safeClues_hints_startOver = Those holes cannot settle the rest. Start over, and drill elsewhere.
