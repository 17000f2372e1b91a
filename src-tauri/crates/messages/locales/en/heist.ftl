### The Heist
