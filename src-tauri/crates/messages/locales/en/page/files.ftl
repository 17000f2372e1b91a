### Sharing and opening files, codes and links

# $title names a level, design, run or alias.
files_share = Share { $title }
files_ways_link_name = Link
files_ways_link_line = A friend just taps it, with nothing to install.
files_ways_link_send = Send link
files_ways_link_copy = Copy link
files_ways_link_copied = Link copied.
files_ways_code_name = Share code
files_ways_code_line = A friend pastes this code into Caper. It fits a Discord message.
files_ways_code_send = Send code
files_ways_code_copy = Copy code
files_ways_code_copied = Code copied.
files_ways_phrase_copied = Phrase copied.
files_ways_result_copied = Result copied.
files_notCopied = The clipboard was refused. Copy the text by hand, or save a file.
files_notSent = The share sheet did not open. Copy it instead.
files_qr_title = QR code
files_qr_enlarge = Enlarge
files_qr_scan = Scan it with a phone
files_qr_read = Read a QR code
files_qr_none = No QR code was found in that picture.
files_pastChat = As text this has { NUMBER($characters) } characters, and Discord takes { NUMBER($chatLimit) }. Send it as a file.
files_codeTooLong = This one is too long for a chat. Send it as a file.
files_linkPastChat = The link is a little too long for Discord.
files_otherWays = Other ways
files_longWays = Or as text, for mail
files_noSite = For links and QR codes, set a site’s address in Settings.

files_formats_json = Caper file
files_formats_txt = Text
files_formats_vox = MagicaVoxel
files_formats_svg = SVG
files_formats_png = PNG

files_saved = Saved.
files_open = Open
files_openLine = A level, design, run, alias, challenge or backup.
files_pick = Choose a file
files_pasteHere = Or paste a share code or a link
files_openCode = Open code
files_opened = Opened { $title }.
files_refused = That will not open
files_nothingChanged = Nothing was changed.
files_warnings = Opened, with a catch
files_tooBig = Too big for the workshop
files_shrink = Shrink it to fit

# An alias that was sent to a player who has none.
files_face_line = You were sent this alias. Play as it, or leave it and make your own.
files_face_wear = Play as this
files_face_decline = No thanks
