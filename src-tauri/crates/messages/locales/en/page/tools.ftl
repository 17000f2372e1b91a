### The tools that a job's takings buy. Each has a name, and what it does in a few words.

tools_coins_name = Small change
tools_coins_effect = Two more coins to throw
tools_oil_name = Oil can
tools_oil_effect = A safe’s gates are wider
tools_gloves_name = Silk gloves
tools_gloves_effect = Your mark is half as alert
tools_ice_name = Dry ice
tools_ice_effect = A minute more on a bomb
