### Formats that every screen uses

format_number = { NUMBER($value) }
format_moment = { DATETIME($at, dateStyle: "medium", timeStyle: "short") }

# Two whole sentences in a row.
join_sentences = { $first } { $second }
# Two separate facts on one line.
join_details = { $first } · { $second }
