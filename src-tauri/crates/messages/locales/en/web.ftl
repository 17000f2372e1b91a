web-part-missing = This needs a part of Caper that has not been downloaded yet. Connect to the internet and try again.
web-trends-failed = The part of Caper that reads the sources did not load, or stopped ({ $error }).
web-helper-failed = The search stopped before it had an answer ({ $error }). Try again.
