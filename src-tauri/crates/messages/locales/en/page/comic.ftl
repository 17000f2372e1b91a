### The pictures of a job's stages. Each has a short sound word, and a description for those who cannot see it.

comic_pickpocket_doing_sound = Shhh…
comic_pickpocket_doing_picture = You creep up behind the mark, with your fingers at a coat pocket.
comic_pickpocket_won_sound = Yoink!
comic_pickpocket_won_picture = You hold up what you lifted, while the mark looks about.
comic_heist_doing_sound = Tip, toe
comic_heist_doing_picture = You tiptoe to the plinth, behind a guard who shines his torch the other way.
comic_heist_won_sound = Zoom!
comic_heist_won_picture = You run off with the goods, and the guard’s torch finds the plinth too late.
comic_safe_doing_sound = Klik!
comic_safe_doing_picture = You kneel at the safe with a stethoscope, and turn the dial.
comic_safe_won_sound = Klunk!
comic_safe_won_picture = The safe stands open, and you jump for joy.
comic_bomb_doing_sound = Tik, tik
comic_bomb_doing_picture = You kneel at the bomb, with your snips round a wire.
comic_bomb_won_sound = Phew!
comic_bomb_won_picture = The wires are cut, and you sit on the floor beside the stopped clock.
comic_shadow_doing_sound = Tok!
comic_shadow_doing_picture = You stack blocks between a lamp and a screen.
comic_shadow_won_sound = Ta-da!
comic_shadow_won_picture = Your decoy stands in the lamplight, and casts the prize’s shadow.
