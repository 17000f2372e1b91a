### Joining a server, and the account on it

online_door_way = The way in
online_door_ways_new_name = New here
# What the doorman says.
online_door_ways_new_ask = Who sent you?
online_door_ways_new_line = A server adds a gallery, leaderboards, crews and sync. It takes no e-mail and no password.
online_door_ways_new_field = Invitation
online_door_ways_code_name = Code
online_door_ways_code_ask = Back again?
online_door_ways_code_line = On a device that has joined, open “Your account” and tap “Add a device”.
online_door_ways_code_field = One-time code
online_door_ways_phrase_name = Phrase
online_door_ways_phrase_ask = Say the words.
online_door_ways_phrase_line = The ten words that you wrote down bring your account back.
online_door_ways_phrase_field = Recovery phrase
online_door_refused = No dice.
online_door_knock = Knock knock!
online_door_address = The server’s address or link
online_door_example = caper.example.org
online_door_join = Join as { $name }
online_door_signIn = Sign in
online_door_isMine = Merge with my account
online_door_privacy = Nothing is sent until you join. Others then see your name, face and wins, and the server keeps a copy of your aliases, progress and designs.
online_door_ownOnly = Sign in only to your own account, on your own device. Every alias here goes to the account with its progress and designs, and the account’s come here. Leaving does not undo that.

online_hub_member = A regular at { $server }
online_hub_account = Your account
online_hub_invite = Bring a friend
online_hub_inviteLine = The link offers this server. If it is by invitation, your friend also needs one from its host.

online_trouble_signIn = Sign in again
online_trouble_playOn = Play on: your work goes when the server is back.
online_trouble_banned = The host has banned this account. You can still export it or delete it.
online_trouble_noPhrase = You have no recovery phrase. If you lose your devices, you lose the account.

# $playing is the alias in use, and $shown is the one that the account appears as.
online_alias_other = You are playing as { $playing }, but here you are { $shown }. Only { $shown }’s wins go to the boards.
online_alias_switch = Play as { $shown }
online_alias_appear = Appear as { $playing }
online_alias_onItsWay = { $shown } is on the way. Sync brings your aliases to this device.

online_phrase_title = Recovery phrase
online_phrase_about = Ten words that bring your account back if you lose every device.
online_phrase_line = Write these words down, in order. They bring your account back if you lose every device.
online_phrase_once = They are shown only now. Whoever has them has your account.
online_phrase_copy = Copy
online_phrase_kept = I have them
online_phrase_missed = Missed the words? Make a new phrase under “Your account”.
online_phrase_make = Make a new phrase
online_phrase_replaces = The phrase that you have now will stop working.

online_devices_title = Devices
online_devices_app = The app on { $system }
online_devices_browser = A browser on { $system }
online_devices_unnamed = A device
online_devices_here = This one
online_devices_added = Added { DATETIME($at, dateStyle: "medium", timeStyle: "short") }
online_devices_seen = Last seen { DATETIME($at, dateStyle: "medium") }
online_devices_add = Add a device
online_devices_revoke = Revoke
online_devices_revokeLine = “{ $name }” will be signed out. It keeps the work that it already has.

online_code_line = Scan the square with the other device. Or open the Speakeasy there, choose “Code”, and give it { $server } and this code.
online_code_warning = It works once, for { $minutes } minutes. Give it to nobody else.

online_data_title = Your file
online_data_line = The server holds { NUMBER($used) } MB of yours, and has room for { NUMBER($most) } MB.
online_data_export = Export it all
online_data_delete = Delete my account
online_data_deleteLine = The server will forget your name, runs, published items and synced work, for good. What is on your devices stays.

online_leave_title = Leave this server
online_leave_line = This device signs out, and keeps all your work. To come back, you need your recovery phrase or a code from another device. What still waits to go to the gallery is dropped if you join another account.
online_leave_unheard = You have left, but the server could not be told. Revoke this device from another one.
