### What the editors of a safe, a pocket and a bomb share

editors_doors_safe = Build a safe
editors_doors_pickpocket = Sew a pocket
editors_doors_bomb = Wire a bomb
editors_copyOf = Edit a copy of { $title }
editors_spoil = Open the editor
editors_spoilLine = You have not won this level yet, and the editor shows its answer.
editors_start = Start from

editors_tuning = Fine tuning
editors_seconds = { $seconds } s
editors_percent = { $percent }%

editors_tryIt = Try it
editors_showHow = Show how
editors_publish = Add to your levels
editors_published = { $name } is among your levels.
editors_alreadyListed = This is already among your levels, as { $title }.

editors_verdicts_searching = The solver is at work…
editors_verdicts_winnable = It can be won.
editors_verdicts_gave-up = The solver gave up.

editors_help_verdict_title = Ask the solver
editors_help_verdict_text = After each change, the solver says whether it can be won, or why not. Every change is saved, and can be undone.
editors_help_share_title = Try it and pass it on
editors_help_share_text = Add it to your levels to keep it for a job, or share it. A draft that breaks a rule has to be put right first.
