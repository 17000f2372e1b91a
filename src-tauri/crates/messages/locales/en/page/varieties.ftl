### Each game's varieties. Every screen loads them, so they are not in the games' own files.

varieties_forgery_plain_name = Plain
varieties_forgery_plain_line = Build anything that casts the shadows. Pick your trouble.
varieties_forgery_counted_name = Counted
varieties_forgery_counted_line = Chisel a figure out of a block, by the numbers. Pick your trouble.
# In a job, after sloppy work on the stage before.
varieties_forgery_counted_setback = You left in a hurry: some of the counts are lost.
varieties_forgery_glass_name = Glass
varieties_forgery_glass_line = Place stained glass, by the colours that it throws. Pick your trouble.

varieties_heist_plain_name = Plain
varieties_heist_plain_line = Slip past guards, cameras and lasers. Pick your trouble.
varieties_heist_switch_name = Switches
varieties_heist_switch_line = Work the levers and plates that open the way. Pick your trouble.
varieties_heist_alarm_name = Alarm
varieties_heist_alarm_line = Prepare the way out before you touch the prize. Pick your trouble.
varieties_heist_dog_name = Dog
varieties_heist_dog_line = Lead a dog where it does you no harm. Pick your trouble.
varieties_heist_partner_name = Partner
varieties_heist_partner_line = Take turns with a second thief, and get both out. Pick your trouble.

varieties_bomb_plain_name = Plain
varieties_bomb_plain_line = Work out the order from an honest note. Pick your trouble.
varieties_bomb_duo_name = For two
varieties_bomb_duo_line = You have the wires, and a friend has the note. Pick your trouble.
varieties_bomb_liar_name = Liar
varieties_bomb_liar_line = One line of the note is false, and one wrong cut is the last. Pick your trouble.

varieties_safe_plain_name = Plain
varieties_safe_plain_line = Find each gate by eye, by ear or on a graph. Pick your trouble.
varieties_safe_clues_name = Clues
varieties_safe_clues_line = Read the numbers in the room, and drill for the rest. Pick your trouble.
varieties_safe_patrol_name = Patrol
varieties_safe_patrol_line = Spin under cover, and creep when the watchman is near. Pick your trouble.

varieties_pickpocket_plain_name = Plain
varieties_pickpocket_plain_line = Draw the prize up a winding pocket. Pick your trouble.
varieties_pickpocket_forks_name = Forks
varieties_pickpocket_forks_line = Find the short cuts that will be open in time. Pick your trouble.
varieties_pickpocket_swap_name = Swap
varieties_pickpocket_swap_line = Leave a decoy, and keep the weight level. Pick your trouble.
