### The credits

credits_title = Credits
credits_ideas = Where the ideas came from
credits_ideasLine = We took the ideas. The names, characters, art, levels and code are our own.

credits_works_0_name = Be the Thief
credits_works_0_by = The IE10 web experience.
credits_works_0_gave = The alias, the heist, the safe, the pocket and the bomb.
credits_works_1_name = SHadOW!
credits_works_1_by = Narek Galstyan and Lucas F. Salvador.
credits_works_1_gave = Blocks that cast the right shadows.
credits_works_2_name = AdBubbles
credits_works_2_by = Roundarch and OneRiot.
credits_works_2_gave = Trending topics in a physics tank.

credits_art = Faces, letters and icons

credits_artLines_0 = Open Peeps by Pablo Stanley (CC0 1.0), as DiceBear prepared it.
credits_artLines_1 = Bangers by Vernon Adams, and Atkinson Hyperlegible by the Braille Institute (both OFL 1.1).
credits_artLines_2 = DejaVu fonts (Bitstream Vera licence), for text in imported drawings.
credits_artLines_3 = Lucide icons (ISC).

credits_code = Built with
# A licence.
credits_publicDomain = Public domain
