### The Pickpocket's editor

pickpocketEditor_list_drafts = Tailor’s table
pickpocketEditor_list_create = New coat
pickpocketEditor_list_untitled = Coat { NUMBER($number, useGrouping: 0) }
pickpocketEditor_list_empty_title = A bolt of cloth
pickpocketEditor_list_empty_text = Pin a winding pocket, sew in bells and choose who wears it. The solver tells you whether it can be picked.

pickpocketEditor_mark = Who wears it
pickpocketEditor_changeMark = { $name }. Change the mark
pickpocketEditor_pocket = Pocket { $number }
pickpocketEditor_addPocket = Add a pocket
pickpocketEditor_removePocket = Remove the pocket
pickpocketEditor_goods = Goods
pickpocketEditor_items_wallet = Wallet
pickpocketEditor_items_key = Key
pickpocketEditor_items_watch = Watch
pickpocketEditor_items_pearls = Pearls
pickpocketEditor_items_ring = Ring
pickpocketEditor_width = Width
pickpocketEditor_street = Street { $number }
pickpocketEditor_give = How much weight goes unfelt
pickpocketEditor_decoys_spoon = Spoon
pickpocketEditor_decoys_soap = Soap
pickpocketEditor_decoys_shot = Lead shot
pickpocketEditor_offered = Decoys on offer

pickpocketEditor_parts_corner = Path
pickpocketEditor_parts_bell = Bells
pickpocketEditor_parts_way = Ways
pickpocketEditor_parts_bay = Bays
pickpocketEditor_add_corner = Add a bend
pickpocketEditor_add_bell = Add a bell
pickpocketEditor_add_way = Add a short cut
pickpocketEditor_add_bay = Add a bay
pickpocketEditor_remove = Remove

pickpocketEditor_handles_corner = Pin { $number }
pickpocketEditor_handles_bell = Bell { $number }
pickpocketEditor_handles_bay = Bay { $number }
pickpocketEditor_wayPin = Short cut { $way }, pin { $number }
pickpocketEditor_fold = Short cut { $way }, fold { $number }

pickpocketEditor_walk = Time until the tram
pickpocketEditor_sway = The coat’s swing
pickpocketEditor_glance = Time between glances
pickpocketEditor_never = No glances
pickpocketEditor_alertness = The price of a slip

pickpocketEditor_help_pins_title = Pin the pocket
pickpocketEditor_help_pins_text = Drag the pins, the goods and the tape measure. The arrow keys move the one in hand. Choose bells, ways or bays below to drag those, and tap a fold to open or shut it.
pickpocketEditor_help_mark_title = Choose the mark
pickpocketEditor_help_mark_text = Tap the face for another mark. Tap a pocket’s button to see it, and again to change its goods.
