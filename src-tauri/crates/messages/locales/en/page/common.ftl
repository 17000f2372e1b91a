### What any of the page’s files may refer to, and formats that every screen uses

# Other messages send the player here by name.
-trash = Recently deleted

common_rank =
    { $rank ->
       *[0] Nobody
        [1] Lookout
        [2] Sneak
        [3] Prowler
        [4] Cat burglar
        [5] Mastermind
        [6] Phantom
        [7] Legend
    }

common_number = { NUMBER($value) }
common_moment = { DATETIME($at, dateStyle: "medium", timeStyle: "short") }

# Two whole sentences in a row.
common_sentences = { $first } { $second }
# Two separate facts on one line.
common_details = { $first } · { $second }
