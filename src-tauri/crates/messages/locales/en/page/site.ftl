### What only the site says: other tabs, how the browser keeps data, installing and updates

site_elsewhere_title = Open elsewhere
site_elsewhere_line = Caper is open in another tab or window, and plays in one at a time. That one will save everything first.
site_elsewhere_go = Play here
site_elsewhere_refused = The other tab has work that it could not save. Go there, back up from Settings and close it, then try again.
# The name of a tab that is not playing.
site_elsewhere_tab = Caper (open elsewhere)
# A link was opened while Caper is open in another tab.
site_link_title = A tip-off for you
site_link_line = Caper is open in another tab too. That one will save everything and step aside.
site_link_go = Open it here

site_notDownloaded = Caper did not finish downloading. Check your connection and try again.
site_notOpened = Caper could not open your saved work. If it is open in another tab that does not answer, close that one. If the device is full, make room.
site_crashed = Caper has tripped over a fault of its own. Your work is saved, up to the last second or so.
site_interrupted = The browser put this tab to sleep
site_partMissing = This part of Caper did not download. Check your connection, then reload.
site_stall_title = The line went dead
site_stall_line = Caper has not finished downloading. Check your connection and keep this tab open: it will carry on from here by itself.
site_folderDropped = That is a folder. Drop the files that are in it.
site_reload = Reload
site_stillOffline = The site cannot be reached yet.

site_title = In this browser
site_keeping_kept = This browser keeps your progress until you clear the site’s data.
site_keeping_evictable = Your progress is saved, but this browser may clear it: when space runs low, when a private window closes, or in Safari after seven days away unless Caper is installed. Keep a backup.
site_keeping_unkept = Nothing is saved here: this is a private window or an address without HTTPS. All is lost when you close or reload this tab, so back up first.
site_ask = Ask it to keep my data
site_declined = The browser said no. Installing Caper usually changes its mind.
site_offline_ready = Caper is all here, and plays offline.
site_offline_caching = Caper is downloading the rest of itself, to play offline.
site_offline_unavailable = Caper is not stored here, so it needs a connection.
site_install = Install Caper
site_installByShare = To install Caper, tap Share and then Add to Home Screen. It starts empty there, so take a backup across.

site_notes_evictable = This browser may clear your progress one day. A backup keeps it safe.
site_notes_unkept = This window saves nothing. Back up before you close it.
site_notes_backUp = Back up
site_update_line = A new edition of Caper is ready.
site_update_apply = Update now
