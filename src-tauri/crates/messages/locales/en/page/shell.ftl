### Common buttons, the hideout and the settings

shell_title = Caper
shell_back = Back
shell_close = Close
shell_cancel = Cancel
shell_undo = Undo
shell_redo = Redo
shell_rename = Rename
shell_name = Name
shell_save = Save
shell_help = How it works
shell_gotIt = Got it
# A comic’s caption, shown while a screen loads.
shell_loading = Meanwhile…
# The title of any error.
shell_failed = Curses!
shell_tryAgain = Try again
# For a device that its server has signed out.
shell_toSignIn = Go to the Speakeasy
shell_showMore = Show more
shell_on = On
shell_off = Off
shell_stars = { $won } of { $of } stars

shell_hideout_carryOn = Carry on: { $title }
shell_hideout_open = Open a file or code
shell_hideout_you = { $name }: change alias

# For a newcomer who came by a link, and has played as a stranger.
shell_invitation_title = Make your alias
shell_invitation_line = Your wins stay yours.

shell_rooms_jobs_name = Jobs
shell_rooms_jobs_line = Steal it back from the thieves.
shell_rooms_museum_name = Museum
shell_rooms_museum_line = See what you brought home.
shell_rooms_forgery_name = Forgery
shell_rooms_forgery_line = Build what casts the shadows.
shell_rooms_heist_name = The Heist
shell_rooms_heist_line = Draw a way past the guards.
shell_rooms_safe_name = The Safe
shell_rooms_safe_line = Listen to the lock.
shell_rooms_pickpocket_name = Pickpocket
shell_rooms_pickpocket_line = A slow hand lifts most.
shell_rooms_bomb_name = The Bomb
shell_rooms_bomb_line = Which wire first?
shell_rooms_online_name = The Speakeasy
shell_rooms_online_line = Meet other thieves, online.
shell_rooms_gallery_name = The Gallery
shell_rooms_gallery_line = Play what the others have made.
shell_rooms_crews_name = Crews
shell_rooms_crews_line = Your own table, with your own people.
shell_rooms_street_name = The Street
shell_rooms_street_line = Hear what the town is saying.
shell_rooms_rapsheet_name = Rap sheet
shell_rooms_rapsheet_line = What they have on you.

shell_settings_title = Settings
shell_settings_sound = Sound and feel
# The heading of the settings for what is seen.
shell_settings_sight = Sight
shell_settings_effects = Sound effects
shell_settings_music = Music
shell_settings_haptics = Vibration
shell_settings_calmMotion = Less motion
shell_settings_fullScreen = Full screen
shell_settings_textScale = Text size
shell_settings_percent = { $value }%
shell_settings_site_title = Links
shell_settings_site_line = A link opens what you share on a site where Caper plays in a browser.
shell_settings_site_address = The site’s address
shell_settings_site_inUse = Your links lead to { $site }
shell_settings_site_none = With no address, you share codes and files.
