### The gallery: its walls, an item's sheet, reports and blocking

gallery_search = Search by title or author
gallery_searchHint = Title or author
gallery_order = Order
gallery_orders_newest = Newest
gallery_orders_liked = Most liked
gallery_show = Show
gallery_all = All
gallery_jobs = Jobs
gallery_sculptures = Sculptures
gallery_grade = Grade
gallery_own = Your work
gallery_by = By { $name }
gallery_more = Show more
gallery_clear = Show everything
gallery_empty_title = Bare walls
gallery_empty_line = Nothing hangs here yet. Make a level or a sculpture, tap Share, and be the first.
gallery_empty_make = Draw a heist
gallery_none_title = No leads
gallery_none_line = Nothing in the gallery fits that description.

gallery_tile = { $title }, by { $name }, { gallery_likes }
gallery_likes =
    { $likes ->
        [one] 1 like
       *[other] { $likes } likes
    }
gallery_job = A job in { $stages } stages
gallery_sculpture =
    { $blocks ->
        [one] A sculpture of 1 block
       *[other] A sculpture of { $blocks } blocks
    }
gallery_stamps_remix = Remix
gallery_stamps_copy = Copy
gallery_stamps_unlisted = Unlisted
gallery_stamps_awaitsWin = Not won

gallery_item_play = Play
gallery_item_open = Open a copy
gallery_item_like = Like
gallery_item_remix = Remix
gallery_item_share = Share
gallery_item_moreBy = More by { $name }
gallery_item_remixOf = A remix of “{ $title }” by { $author }
gallery_item_copyOf = The same as “{ $title }” by { $author }
gallery_item_lostOriginal = Made from something that is no longer here.
gallery_item_shipped = This level comes with Caper.
gallery_item_unlisted = Only its link or a crew’s shelf leads to this.
gallery_item_awaitsWin = It goes on the wall once its author has won it.
gallery_item_takeDown = Take down
gallery_item_takeDownLine = Its link and its likes go for good. Your own copy stays, and so do those that others have made.
gallery_item_takenDown = “{ $title }” is off the wall.

gallery_report_title = Report
gallery_report_line = The server’s host reads this. The author is not told.
gallery_report_reason = Reason
gallery_report_reasons_offensive = Offensive
gallery_report_reasons_stolen = Stolen
gallery_report_reasons_spam = Spam
gallery_report_reasons_other = Other
gallery_report_note = Anything to add?
gallery_report_send = Send the report
gallery_report_sent = Your report is on its way to the host.

gallery_block_button = Block
gallery_block_done = You will see no more of { $name }.
gallery_block_list = Blocked players
gallery_block_none = You have blocked nobody. To hide all of someone’s work, tap Block on any piece of it.
gallery_block_lift = Unblock
gallery_block_liftOne = Unblock { $name }
