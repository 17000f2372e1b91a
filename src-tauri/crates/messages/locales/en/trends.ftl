### The Street and its trend sources
