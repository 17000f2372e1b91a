### What is shown when a screen hits a bug

crash_title = Tripped a wire!
crash_line = This screen hit a bug, and your progress is safe. ({ $why })
crash_wayBack = Back to the hideout
