### The tank
