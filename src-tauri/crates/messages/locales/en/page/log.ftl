### The log, in the settings

log_title = Found a bug?
log_line = The log says what went wrong. It stays on this device until you send it.
log_save = Save the log
