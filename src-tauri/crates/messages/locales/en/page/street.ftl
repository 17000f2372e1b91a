### The Street: the tank of trending topics, its timeline and its sources

street_time = { DATETIME($at, hour: "numeric", minute: "2-digit") }
street_day = { DATETIME($at, day: "numeric", month: "short") }
# Every $ago below is this, or the system's own words for a time such as “3 hours ago”.
# Every $wait is its words for one such as “in 5 minutes”.
street_justNow = just now
street_tank =
    { $balls ->
        [one] A tank of { $balls } ball. The List button shows them as text.
       *[other] A tank of { $balls } balls. The List button shows them as text.
    }

street_tools_search = Search
street_tools_list = List
street_tools_sources = Sources

street_legend_falling = Falling
street_legend_rising = Rising
street_legend_size = Bigger is more popular

# From the fastest fall to the fastest rise.
street_paces_0 = Plunging
street_paces_1 = Falling
street_paces_2 = Slipping
street_paces_3 = Steady
street_paces_4 = Climbing
street_paces_5 = Rising
street_paces_6 = Soaring

street_starsLeft =
    { $stars ->
        [one] { $stars } star to win
       *[other] { $stars } stars to win
    }

street_empty_title = Not a whisper
street_empty_text = Everything is followed or ignored.

street_status_waiting = Tuning in…
street_status_teach = Toss a ball into a bin, or tap it.
# Every $names is a list of sources.
street_status_live = Live from { $names }.
street_status_past = The word at { street_time }, { $ago }.
street_status_gap = Nothing was recorded at { DATETIME($asked, hour: "numeric", minute: "2-digit") }. This is { street_time }.
street_status_archived = From the archive.
street_status_asking = Asking { $names }…
street_status_fault = { $names }: { $cause }
street_status_heard = Last heard { $ago }.
# $sources is a list of street_status_sourceHeard.
street_status_heardFrom = Last heard from { $sources }.
street_status_sourceHeard = { $name } { $ago }
street_status_tried = Tried again just now.
street_status_paused = { $name } may be asked again { $wait }.

street_search_label = Search the tank
street_search_found =
    { $matches ->
        [0] No match
        [one] { $matches } match
       *[other] { $matches } matches
    }
street_search_none = No title has those words.

street_bins_follow_name = Follow
street_bins_follow_list = Followed
street_bins_follow_open = Follow bin: open its list
street_bins_follow_act = Follow { $title }
street_bins_follow_done = Following “{ $title }”
# A comic sound word, as a ball drops in.
street_bins_follow_word = Tailed!
street_bins_follow_empty = Toss a live topic into the Follow bin, and its movement shows in the hideout.
street_bins_ignore_name = Ignore
street_bins_ignore_list = Ignored
street_bins_ignore_open = Ignore bin: open its list
street_bins_ignore_act = Ignore { $title }
street_bins_ignore_done = Ignoring “{ $title }”
street_bins_ignore_word = Klang!
street_bins_ignore_empty = Toss a live topic into the Ignore bin, and it stays out of the tank.

street_lists_title = Your lists
street_lists_remove = Take { $title } off the list
street_lists_removed = “{ $title }” is off the list
street_lists_more = { $left } more
street_lists_pinned = You are tailing
street_lists_all = All { $total }

street_topic_rank = No. { $rank }
street_topic_rose =
    { $places ->
        [one] Up { $places } place in the hour
       *[other] Up { $places } places in the hour
    }
street_topic_fell =
    { $places ->
        [one] Down { $places } place in the hour
       *[other] Down { $places } places in the hour
    }
street_topic_gone = Not in the charts now
street_topic_wasGone = Not in the charts
# $standing is a line such as “No. 3 · 120 points · Rising”, or street_topic_wasGone.
street_topic_earlier = Last heard { $ago }: { $standing }
street_topic_past = At { street_time }: { $standing }
street_topic_archived = At { street_time }, from the archive: { $standing }
street_topic_notYet = No word from this source yet
street_topic_off = This source is off
street_topic_noHistory = Its chart starts with the next snapshot.
# Read aloud for a chart. $first and $last are scores, and $from and $to are times or days.
street_topic_chart = From { $first } at { $from } to { $last } at { $to }
# The heading of a topic’s comments.
street_topic_comments = Overheard
# $cause is a whole sentence.
street_topic_noComments = No comments could be fetched. { $cause }
street_topic_open = Read it
street_topic_job = Make it a job

street_timeline_label = Timeline
street_timeline_play = Play the day
street_timeline_pause = Pause
street_timeline_live = Live
street_timeline_latest = Latest

street_sources_title = Sources
street_sources_privacy = Caper asks nothing of the internet until you turn a source on.
street_sources_settings = { $name }: settings
street_sources_save = Save
street_sources_contact = Your e-mail or URL, sent with requests (optional)
street_sources_every =
    { $unit ->
       *[minute]
            { $count ->
                [1] Asked every minute.
                [60] Asked every hour.
               *[other] Asked every { $count } minutes.
            }
        [hour] Asked every { $count } hours.
        [day] Asked every { $count } days.
    }
street_sources_asking = Asking…
street_sources_heard =
    { $topics ->
        [one] { $topics } topic, heard { $ago }.
       *[other] { $topics } topics, heard { $ago }.
    }
street_sources_next = Next try { $wait }.

street_source_hackernews_name = Hacker News
street_source_hackernews_about = The top stories.
street_source_hackernews_url = Base URL
street_source_hackernews_score =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
street_source_hackernews_credit = Ranked by Hacker News.
street_source_mastodon_name = Mastodon
street_source_mastodon_about = One server’s trending tags and links.
street_source_mastodon_url = Server
street_source_mastodon_score =
    { $score ->
        [one] { $score } person
       *[other] { $score } people
    }
street_source_mastodon_credit = Trending on Mastodon.
street_source_wikipedia_name = Wikipedia
street_source_wikipedia_about = Yesterday’s most read articles.
street_source_wikipedia_url = Base URL
street_source_wikipedia_region = Language code, such as en or ja
street_source_wikipedia_score =
    { $score ->
        [one] { $score } view
       *[other] { $score } views
    }
street_source_wikipedia_credit = Text from Wikipedia, under CC BY-SA 4.0.
street_source_google_name = Google Trends
street_source_google_about = One country’s searches, from an unofficial feed.
street_source_google_url = Base URL
street_source_google_region = Country code, such as US or JP
street_source_google_score = { $score }+ searches
street_source_google_credit = Searches counted by Google Trends.
street_source_feed_name = Your feed
street_source_feed_about = Any RSS or Atom feed, or a site that has one. Newer is bigger.
street_source_feed_url = Feed URL
street_source_feed_score = { $score }% fresh
street_source_feed_credit = From your feed.

street_archive_name = Archive
street_archive_about = An archive fills the timeline with the hours when Caper was closed, for the sources that you have on.
street_archive_url = Archive URL
street_archive_loading = Loading…
street_archive_idle = Not asked while every source is off.
street_archive_unused = They add nothing for your sources and language.
street_archive_loaded =
    { $hours ->
        [one] { $hours } hour of the last day loaded.
       *[other] { $hours } hours of the last day loaded.
    }

street_help_read_title = Read the tank
street_help_read_text = A bigger ball is more popular. Warm colours and arrows up are rising; cool colours and arrows down are falling. Hold a ball to see its whole title, or tap it for the story.
street_help_toss_title = Toss it
street_help_toss_text = Throw a ball into Follow to watch it from the hideout, or into Ignore to be rid of it. Tap a bin to edit its list. The List button does all of this by keyboard.
street_help_rewind_title = Turn back the clock
street_help_rewind_text = Every 30 seconds leaves a mark along the top, for a day. Tap or drag there, or play the day. Gold marks are an archive’s, and stripes are times when nothing was recorded.
street_help_sources_title = Tune in
street_help_sources_text = Every source is off until you turn it on. Live topics then take the place of the town’s talk.
