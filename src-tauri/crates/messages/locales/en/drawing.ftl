### Drawings: SVG import and PNG export

svg-too-large = This SVG is larger than the limit of { $most } MB.
svg-too-many-nodes = This SVG has more nodes than the limit of { $most },000.
svg-too-deep = This SVG nests its nodes deeper than the limit of { $most } levels.
svg-expands = This SVG repeats its parts so often that it grows past the limit of { $most } MB.
svg-too-many-pixels = The pictures inside this SVG are larger than the limit of 64 megapixels.
svg-too-many-links = This SVG repeats its gradients, patterns, masks and other shared parts past the limit of { $most },000 uses.
svg-too-many-segments = This SVG's shapes and text, with their repeats, have more segments than the limit of { $most } million.
svg-too-much-style = The styles of this SVG take more steps to work out than the limit of { $most } million.
svg-too-much-work = Painting this drawing takes more work than the limit of { $most } coats of its whole picture. Use fewer filters, masks and translucent groups, or simpler shapes.
svg-too-much-memory = Painting this drawing takes more memory than the limit of { $most } MB. Nest fewer translucent groups and masks, or use smaller filters, patterns and pictures.
svg-damaged = This SVG is damaged: { $cause }.
svg-blank = This SVG draws nothing that Caper can show.

## What a rebuilt drawing lacks
svg-lost-scripts = Scripts and event handlers were removed.
svg-lost-links = Pictures and shapes that the drawing links to were left out. Embed them to keep them.
svg-lost-picture = An embedded picture could not be read and was left out.
svg-lost-animation = Animation was removed.
svg-lost-foreign = Flowed text and embedded HTML were left out. Convert them to paths to keep them.
svg-lost-style = Some colours or styles were not understood and were left out. Use plain colours to keep them.
svg-lost-text = Text became outlines. Where its font is not on this device, another stands in.

## What $cause can be in svg-damaged, beside a library's error
svg-cause-on-line = { $cause }, on line { $line }
svg-cause-entity = one of its entities holds markup
svg-cause-undrawable = it cannot be drawn
svg-cause-not-svg = its outermost element is not <svg>
drawing-failed = Caper could not draw this picture.
