### The backend's rooms, play and the player
