### Jobs

jobs-no-such-edition = This version knows no edition { $number } of the jobs.
jobs-too-many-panels = A job has at most { $most } panels before its stages, and as many after.
jobs-too-many-figures = A panel has room for { $most } figures at most.
jobs-too-many-words = A panel or a stage has room for { $most } characters at most.
jobs-needs-one-line = A job needs exactly one "{ $key }" line.
jobs-panel-between-stages = Panels go before the first stage or after the last.
jobs-line-unknown = A job's keys are title, prize, panel and stage.
jobs-panel-needs-scene = It needs a scene.
jobs-stage-needs-level = It needs a game, then a level's id or a difficulty.
jobs-no-such-level = No { $game } level has the id "{ $id }".
jobs-stage-count = A job has { $least } to { $most } stages, and this has { $found }.
jobs-clock-wrong = The clock is wrong: { $error }.
jobs-locked = Finish the job before this one first.
jobs-day-over = That day's job is off. Today has its own.
jobs-unfinished = Finish the job first.
