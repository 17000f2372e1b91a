### The tank

tank-full = The tank holds at most { $most } balls.
