### The Little Museum

museum_title = The Little Museum
# Carved over the door, before the first job and after it.
museum_needs = The Little Museum needs { $name }
museum_thanks = The Little Museum thanks { $name }
# A sticker on what has changed since the last visit.
museum_isNew = New!
museum_tour = What else is new?
museum_save = Save a picture
museum_emptyHook = Empty hook: { $prize }
museum_credit = Brought back by { $name }, in “{ $title }”.

museum_halls_entrance = The entrance
museum_halls_gallery = The old gallery
museum_halls_longGallery = The long gallery
museum_halls_teaRoom = The tea room
museum_halls_court = The sculpture court
museum_halls_garden = The garden
museum_halls_wing = The new wing
museum_halls_playroom = The playroom

## What Odile says

museum_bare = Twelve hooks, one bucket and me. Bring back just one thing, and I’ll put the lights on.
museum_missing = { $prize } belongs there. Finish “{ $title }”, and I’ll hang it.
museum_holding = Careful with { $name }! Tap another plinth to put it there.

## Sculptures

museum_plinth_empty = Plinth { $number }: empty
museum_plinth_taken =
    { $degrees ->
        [0] Plinth { $number }: { $name }
       *[other] Plinth { $number }: { $name }, turned { $degrees }°
    }
museum_tools_turn = Turn
museum_tools_replace = Replace
museum_tools_takeAway = Take away
museum_storeroom_title = The storeroom
museum_storeroom_kinds_figure = Figures you revealed
museum_storeroom_kinds_design = From your workshop
museum_storeroom_kinds_build = Winning builds
museum_storeroom_onShow = On show
museum_storeroom_more = Show more
museum_storeroom_empty = Nothing but straw in here. Win a forgery or build something in the workshop, and it can have this plinth.
museum_storeroom_toForgery = Go to Forgery

## Each treasure's label, and what Odile says once it is back

museum_treasures_tin-crown_history = Cut from a biscuit tin for the school play of 1902, and worn by every king since. From behind, you can still read “Best before”.
museum_treasures_tin-crown_news = One treasure, so I’ve put the lights on. And look: a visitor!
museum_treasures_ring_history = A baker hid it in a bun, and his girl very nearly swallowed it. She wore it for sixty years. There is flour in the setting to this day.
museum_treasures_ring_news = I’ve mended the roof, pulled off the dust sheet and lit the sculpture court. The plinths are yours.
museum_treasures_teapot_history = It poured the first cup on the day that the museum opened, and has dribbled ever since. Three silversmiths have failed to find out why.
museum_treasures_teapot_news = The tea room is open again! The Inspector was first in. Act natural.
museum_treasures_bell_history = It rang the harbour ferry through forty years of fog, and never lost a passenger. The dent is from the one clear day.
museum_treasures_bell_news = The bell is hung and the doors are open. I ring it at nine, and the street comes in.
museum_treasures_elephant_history = A circus left it in place of the rent. Children rub its trunk before exams, which is why the trunk is paler than the rest.
museum_treasures_elephant_news = An elephant deserves a red carpet. The palms were my own idea.
museum_treasures_cat_history = Cast in memory of Admiral, who kept the mice out of the town’s granary for nineteen years, mostly by lying in the doorway.
museum_treasures_cat_news = A real cat came to see the bronze one, and has taken the bench. There’s a painter in the court, too.
museum_treasures_owl_history = A clockmaker who could not sleep built it for company. It hoots at midnight, and sometimes at a quarter past two.
museum_treasures_owl_news = The long gallery is lit, the clock goes, and I have straightened every picture in the building.
museum_treasures_knight_history = The last piece of the set with which the town won its market in a game of chess. The other side still says that it was nudged.
museum_treasures_knight_news = There’s a queue. A queue! I had to go out and buy a rope.
museum_treasures_violin_history = A widow left it to the town, so that any child could borrow it. Two hundred and six have. Ask at the desk.
museum_treasures_violin_news = Hush. She’s nine, she comes every Saturday, and she has nearly got the hard bit.
museum_treasures_painting_history = Painter unknown, windmill demolished. The small cloud in the corner is Odile’s first repair. You can hardly see the join.
museum_treasures_painting_news = My windmill is home, so I’ve hung the chandelier. And guess who brings the tea room its honey.
museum_treasures_mask_history = Worn at every carnival by whoever drew the short straw, and had to be mayor for the night. Some of them did rather well.
museum_treasures_mask_news = We’re having a ball of our own, with flags and lanterns. Everyone wears something that they paid for.
museum_treasures_crown_history = The town never had a king, but bought a crown in case. It belongs to everybody, and anybody may look at it.
museum_treasures_crown_news = Twelve hooks, twelve treasures. Go and see the thirteenth frame, by the door.
museum_treasures_music-box_history = It plays a waltz with one note missing. Everybody who grew up here hums the gap.
museum_treasures_music-box_news = The new wing has its first treasure, and I can’t stop people dancing in it.
museum_treasures_bottle_history = A lighthouse keeper built it over eleven winters, with a hatpin. He never told anyone how he got the captain in.
museum_treasures_bottle_news = The ship is in port. So is a sailor, who says that the rigging is all wrong.
museum_treasures_weathercock_history = It stood on the town hall for two centuries and was struck by lightning twice. It has pointed at the bakery ever since.
museum_treasures_weathercock_news = The real one stays indoors now. We’ve put a copy on the roof. I wonder who could have forged it.
museum_treasures_train_history = It ran round the toyshop’s window every winter for fifty years, and is the only train in town that was never late.
museum_treasures_train_news = The playroom is open. Mind your feet: the ten past four is due.
museum_treasures_lantern_history = It showed the town its first moving picture: a moon that winks. Two people fainted, and one asked for it again.
museum_treasures_lantern_news = Lantern show on the hour, in the playroom. The moon still winks.
museum_treasures_town-key_history = The gate that it opened was pulled down long ago. It is given to those who may come and go as they please.
museum_treasures_town-key_news = Every hook is full, and there are fireworks on the roof. You never needed a key, but it’s yours.

## Visitors

museum_visitors_king_name = Mr Pim
museum_visitors_king_line = I was the king in that play. I had one line, and I’ve just remembered it.
museum_visitors_baker_name = Mrs Crumb
museum_visitors_baker_line = That was my mother’s ring. I still look inside every bun.
museum_visitors_plum_name = Inspector Plum
museum_visitors_plum_line = I am here for the scones. I notice nothing while I’m eating.
museum_visitors_waitress_name = Dot, the waitress
museum_visitors_waitress_line = Tea? Good. The last person who asked for coffee is still waiting.
museum_visitors_neighbour_name = Mrs Amin, from next door
museum_visitors_neighbour_line = I heard the bell and ran for the ferry. It hasn’t sailed in years!
museum_visitors_boy_name = Small Otto
museum_visitors_boy_line = I thought that it would be bigger. Can I ride it anyway?
museum_visitors_painter_name = An art student
museum_visitors_painter_line = Whoever fills these plinths really understands the cube.
museum_visitors_professor_name = Professor Singh
museum_visitors_professor_line = Four hundred springs, and all to say “hoo”. Magnificent.
museum_visitors_first_name = First in the queue
museum_visitors_first_line = I’ve been here since six. I brought sandwiches!
museum_visitors_second_name = Second in the queue
museum_visitors_second_line = The paper says that the thief is seven feet tall. Excuse me, you’re in my light.
museum_visitors_third_name = Last in the queue
museum_visitors_third_line = I don’t know what it’s for. It just looked like such a good queue.
museum_visitors_girl_name = Mina, aged nine
museum_visitors_girl_line = I can have it until five. Do you want to hear the hard bit again?
museum_visitors_captain_name = The Captain
museum_visitors_captain_line = Bees, my friend. Forty thousand crew, and not one mutiny.
museum_visitors_duchess_name = Certainly not the Duchess
museum_visitors_duchess_line = One pays a coin, and simply looks at it? And then leaves it here? How novel.
museum_visitors_critic_name = A famous critic
museum_visitors_critic_line = I came to sneer. I have been standing here for three hours.
museum_visitors_dancer_name = Lulu
museum_visitors_dancer_line = When the lid is up, I go round. Those are the rules.
museum_visitors_sailor_name = Bosun Gale
museum_visitors_sailor_line = I sailed on the real one. It had about as much room.
museum_visitors_steeplejack_name = Kit, the steeplejack
museum_visitors_steeplejack_line = Nice roof you’ve got. Somebody has left a lot of footprints on it.
museum_visitors_guard_name = The stationmaster, aged six
museum_visitors_guard_line = Tickets, please. That is not a ticket. That is a lock pick.
museum_visitors_dreamer_name = Little Bo
museum_visitors_dreamer_line = The moon winked at me. Only at me.
museum_visitors_mayor_name = The Mayor
museum_visitors_mayor_line = The town does not approve of burglary. The town would like to shake your hand.

## Help

museum_help_hooks_title = Hooks
museum_help_hooks_text = Each Magpie job brings a treasure home, and the museum comes to life. Tap a treasure for its history, or a visitor for a word.
museum_help_plinths_title = Plinths
museum_help_plinths_text = Tap an empty plinth to put one of your forgeries on it. Tap a sculpture to pick it up, and another plinth to move or swap it.
museum_help_keys_title = Keys
museum_help_keys_text = Tab goes from thing to thing, and Enter taps. R turns the sculpture in hand, Delete takes it away, and Z undoes.
