### Caper files, share codes, import and export

files-empty = This is empty.
files-later-kind = This version knows no file of kind "{ $kind }"
files-unknown = Caper does not know this kind of file. It opens { $known }.
files-other-json = This is JSON, but not a Caper file: its "format" is not "caper".
files-no-version = This Caper file lacks its "version" or its "kind".
files-later-version = This file is in version { $version } of the format
files-too-new = { $what }: update Caper to open this.
files-no-such-format = The output's name must end in { $formats }.
files-wrong-format = A file of kind { $kind } cannot be written as .{ $format }. Use { $formats }.
files-either = { $one } or { $other }
files-too-large = This is larger than the limit of 32 MB.
files-not-written = Nothing was written, because Caper could not open it again. { $refusal }
files-too-many-parts = This file is past the limit of 2.5 million names and values.
files-heist-impossible = This level cannot be won.
files-heist-no-par = A quick search found no way to win this level, so it has no par.
files-shadow-impossible = This level is impossible: no block can cover part of its outlines.
files-shadow-guess = This level has one answer, but reasoning alone does not reach it. Give a cell away, or show more counts.
files-shadow-blank = This level has no shadows to match.
files-later-edition = This job is of a later edition
files-no-solution = A file of kind { $solution } is no solution to a { $level }.
files-other-game = This is a { $kind }, not a { $game } level.
files-run-over-budget = Checking this run takes more than the limit of { $most } steps.
files-run-loses = { $author }'s run does not win its level.
files-later-rules = This run was played under later rules
files-run-title = { $level } by { $author }

## Share codes and links

files-code-broken = This code or link is cut short or changed. Copy all of it again. A code runs from CAPER( to ).
files-code-cut = This code or link is cut short: its end is missing. Copy all of it, or ask for it as a file.
files-code-changed = This code or link has been changed: some of its characters are wrong. Ask for it again.
files-code-later = This code or link was made by a later Caper
files-code-unknown-level = This code or link names a level or a job that is not the same here, so a later or different Caper made it. Update Caper, or ask for it as a file.
files-link-no-code = This address has no Caper code in it. A Caper link goes on after a # sign, so copy all of it.
files-site-not-web = A site's address starts with https:// or http:// and has no spaces, as in https://example.org/caper/.
files-site-credentials = A site's address cannot hold a user name or a password, because every link would give them away.
files-site-too-long = A site's address can have at most { $most } characters.

## Files that are often picked by mistake

files-known-formats = Caper files and share codes, levels and designs as text, MagicaVoxel models and SVG drawings
files-mistaken = This is { $name }. Caper opens { $known }.
files-is-png = a PNG picture
files-is-jpeg = a JPEG picture
files-is-gif = a GIF picture
files-is-pdf = a PDF document
files-is-zip = a ZIP archive
files-is-sqlite = an SQLite database
files-gzip-damaged = This gzip archive is damaged: { $cause }.
files-is-packed-file = a Caper { $kind } in a gzip archive
files-is-gzip = a gzip archive
files-unpack-it = This is { $name }. Unpack it, then open the file that is inside.
files-web-page = This is a web page, not a drawing. Open the drawing itself in the browser, or use the site's download button, and save that.

## MagicaVoxel models
vox-damaged = This MagicaVoxel file is damaged: { $why }.
vox-needs-fit = This model is { $x } by { $y } by { $z }, past the limit of { $most } cells a side. It can be shrunk to fit.
vox-shrunk = The model was shrunk from { $x } by { $y } by { $z } to { $size }.
vox-too-many-voxels = This scene is past the limit of 16 million voxels.
vox-too-many-parts = This scene is past the limit of a million parts.
vox-animated = This is an animation. Only its first frame was read.
vox-hidden = The scene's hidden parts were left out.

## What $why can be in vox-damaged
vox-why-loop = its scene contains itself, or is more than 256 nodes deep
vox-why-no-node = its scene names a node that is not there
vox-why-transform = it has a rotation or a position that makes no sense
vox-why-no-model = a model is missing
vox-why-cut-short = it is cut short
vox-why-nested = its chunks are nested
vox-why-palette = its palette is not whole
vox-why-chunks = its chunks cannot be read
vox-why-size = a model does not match its stated size
vox-why-scene = part of its scene cannot be read

## Aliases
alias-no-name = An alias needs a name.
alias-long-name = A name can have at most { $most } characters.
alias-too-many-layers = This alias has more layers than the limit of { $most }.
alias-too-much-ink = This alias has more ink than the limit of 5,000 strokes or 500,000 points.
alias-too-much-art = The layers of this alias are together larger than the limit of 16 MB.
alias-layer-misplaced = Layer { $layer } has no size, or lies too far outside the portrait.
alias-layer-unreadable = Layer { $layer } cannot be read. { $cause }
alias-stroke-outline = Stroke { $stroke } needs an outline of at least three whole points.
alias-later-parts = This face was made by a later version of Caper. Update Caper to open it.
alias-not-a-colour = "{ $colour }" is not a colour of the form #rrggbb.
