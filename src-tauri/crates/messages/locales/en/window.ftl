### The window's own dialogs

window-not-answering = Caper is not answering, so your last move may not be saved.
window-not-saved =
    { $failure }

    Settings can back up everything, this work included, to another disk.
window-unsaved-title = Some work is not saved
window-quit = Quit and lose it
window-stay = Stay
window-name-taken = { $taken } already exists
window-bug = Caper hit a bug: { $error }
