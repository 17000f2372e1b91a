### Sharing and opening files and codes

# $title names a level, design, run or alias.
files_share = Share { $title }
files_code = Share code
files_codeLine = Paste this into any chat. It holds everything.
files_codeTooLong = This one is too long for a chat. Send it as a file.
files_copy = Copy code
files_copied = Code copied.
files_saveAs = Or save it as a file

files_formats_json = Caper file
files_formats_txt = Text
files_formats_vox = MagicaVoxel
files_formats_svg = SVG
files_formats_png = PNG

files_saved = Saved.
files_open = Open
files_openLine = A level, design, run, alias, challenge or backup.
files_pick = Choose a file
files_pasteHere = Or paste a share code
files_openCode = Open code
files_opened = Opened { $title }.
files_refused = That will not open
files_nothingChanged = Nothing was changed.
files_warnings = Opened, with a catch
files_tooBig = Too big for the workshop
files_shrink = Shrink it to fit
