### What is shown when the saved data is damaged

recovery_title = The stash was hit!
recovery_line = Your saved data is damaged. Caper has set it aside as it was.
recovery_latest = This is the latest automatic backup.
recovery_noBackup = There is no automatic backup. If you made one yourself, open it.
recovery_afresh = Start afresh
recovery_afreshLine = You begin with no alias and no stars. The damaged data and any backups stay on this device.
