### The daily job's calendar, and its result

daily_twist = The twist
daily_longDate = { DATETIME($date, weekday: "long", month: "long", day: "numeric") }

daily_calendar_title = Past days
daily_calendar_month = { DATETIME($date, month: "long", year: "numeric") }
daily_calendar_weekday = { DATETIME($date, weekday: "narrow") }
daily_calendar_earlier = Earlier month
daily_calendar_later = Later month
daily_calendar_best = Best streak: { $days }
daily_calendar_play = Pull this job
daily_calendar_carryOn = Carry on
daily_calendar_result = See the result
daily_calendar_noStreak = A missed day pays as usual, but mends no streak.
# What became of a day's job.
daily_calendar_states_inTime = On the day
daily_calendar_states_late = Done late
daily_calendar_states_assisted = With a hint
daily_calendar_states_underWay = Under way

daily_result_share = Share
daily_result_copy = Copy
daily_result_picture = Picture
daily_result_table = Crew

# The lines of the text to post. With a row of five marks, they must stay under 280 characters together.
daily_post_title = Caper daily, { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
daily_post_clean = { $clean } of { $stages } stages clean
daily_post_late = Played late
daily_post_repeat = Not the first go
# $stages is a list of numbers, such as “1 and 3”.
daily_post_hints =
    { $count ->
        [0] No hints
        [one] A hint in stage { $stages }
       *[other] Hints in stages { $stages }
    }

# The same as a newspaper's front page.
daily_paper_name = The Daily Caper
daily_paper_date = { DATETIME($date, weekday: "long", year: "numeric", month: "long", day: "numeric") }
daily_paper_fileName = Caper daily { $date }
# For a job of one, two and three stars.
daily_paper_headlines_0 = Thief trips, still escapes
daily_paper_headlines_1 = Police baffled again
daily_paper_headlines_2 = The perfect crime!
