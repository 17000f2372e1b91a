### Crews: their walls, invitations, tables and shelves

crews_title = Crews
crews_refresh = Look again
crews_stale = This is how things last stood.
crews_members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
crews_youLead = You lead
crews_leader = Leader
# In place of the name of a member whom the player has blocked.
crews_blocked = Blocked player
crews_otherAlias = Only the wins of { $name } count here. Switch to that alias to play for the crew.

crews_unjoined_title = No server yet
crews_unjoined_line = Crews meet on a Caper server.
crews_unjoined_join = Join a server

crews_none_title = Working alone?
crews_none_line = A crew is your friends, your family or your class. Race them at the daily job, and keep a shelf of levels.

crews_found_title = Found a crew
crews_found_line = You lead it, and only those you invite can see it.
crews_found_field = The crew’s name
crews_found_submit = Found it

crews_join_title = Enter a code
crews_join_line = The crew’s leader has it. The members will see your name, your face and your results.
crews_join_field = Code or link
crews_join_submit = Join the crew

# For a player who came by an invitation’s link.
crews_invited_title = You are invited
crews_invited_line = A crew has a seat for you. Its members will see your name, your face and your results.
crews_invited_field = Your code
crews_invited_submit = Join the crew

crews_invite_title = Invite
crews_invite_one = Invite one player
crews_invite_classLine = For a class, write one code on the board. Each seat is used once.
crews_invite_class = Make a class code
crews_invite_fewer = Fewer seats
crews_invite_more = More seats
crews_invite_seats =
    { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }
crews_invite_full = This crew is full.
crews_invite_open = Open invitations
crews_invite_seatsLeft =
    { $seats ->
        [one] For one player
       *[other] { $left } of { $seats } seats left
    }
crews_invite_until = Until { DATETIME($at, month: "short", day: "numeric") }
# Replaces an invitation’s code, which cannot be shown twice.
crews_invite_renew = New code
crews_invite_withdraw = Withdraw
crews_invite_ticket = Invitation
crews_invite_admits =
    { $seats ->
        [one] Admit one
       *[other] Admit { $seats }
    }
crews_invite_shownOnce = Shown only now

crews_member_handOver = Make leader
crews_member_handOverLine = { $name } will lead the crew. You stay as a member, and cannot take the lead back yourself.
crews_member_remove = Remove
crews_member_removeLine = { $name } will be out of the crew. Only a new invitation lets them back.

crews_menu_title = Crew business
crews_menu_openShelf = Every member may add to the shelf
crews_menu_leave = Leave the crew
crews_menu_leaveLine = It takes a new invitation to come back.
crews_menu_heir = The longest-standing member will lead.
crews_menu_lastOut = You are its last member, so the crew and its shelf go with you.
crews_menu_disband = Disband
crews_menu_disbandLine = The crew, its tables and its shelf go for every member. Their wins and their levels stay.

crews_table_title = The daily job’s table
crews_table_spans_day = Today
crews_table_spans_week = This week
crews_table_idle = Lying low
crews_table_stages = { $won } of { $of } stages
crews_table_days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
crews_table_stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }

crews_shelf_title = The shelf
crews_shelf_empty = Nothing but dust. Put a level here for the crew to crack.
crews_shelf_emptyClosed = Nothing but dust, until the leader puts a level here.
crews_shelf_add = Add
crews_shelf_won = { $won } of { $of } won
crews_shelf_notYet = Not yet
crews_shelf_remove = Take off the shelf
crews_shelf_removed = “{ $title }” is off the shelf.

crews_stock_title = Put on the shelf
crews_stock_published = What you have published
crews_stock_levels = Your levels
crews_stock_unlisted = These go on the server unlisted: only the crew and those with the link find them.
crews_stock_none = You have nothing of your own to add. Make a level in an editor, or pick one in the gallery.
crews_stock_waits = The server is out of reach. The level will be uploaded later, and you can add it then.
crews_stock_gallery = Browse the gallery

crews_shelve_title = Put on a shelf
crews_shelve_none = You are in no crew whose shelf you may add to.
crews_shelve_done = It is on the shelf of { $crew }.

crews_help_invitation_title = By invitation
crews_help_invitation_text = Nobody else can see a crew. Its leader hands out codes, which work once and last a week.
crews_help_table_title = The table
crews_help_table_text = Most stars on the daily job wins, and then the quickest. A day with a move from a hint ranks below.
crews_help_shelf_title = The shelf
crews_help_shelf_text = Keep your own levels and finds from the gallery there, and see who has cracked them.
crews_help_class_title = For a class
crews_help_class_text = Make one code with a seat for each pupil. Keep the shelf to yourself, and set levels on it.
