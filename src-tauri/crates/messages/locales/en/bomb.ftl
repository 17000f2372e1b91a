### The Bomb
