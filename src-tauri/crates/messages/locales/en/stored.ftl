### Default names, which go into the database and into files in English.
### The page knows them again by that English, so it never changes.

stored-numbered = No. { $seed }
stored-other-version = { $name } (other version)
stored-solver = The solver
# The first migration writes it.
stored-stranger = The Stranger
stored-untitled = Untitled
