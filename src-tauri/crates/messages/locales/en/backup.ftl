### Storage, backup and recovery

storage-in-use = Another program is using Caper's data. Try again.
storage-too-new = Your saved data is from a later version. Update Caper to open this.

## Saving, restoring and merging

backup-title = Backup
backup-automatic-damaged = This backup is damaged. Try an earlier one.
backup-data-is-sound = The saved data is sound, so it stays.
backup-not-convertible = A backup cannot be converted. Open it in Caper to restore or merge it.
backup-not-found = That backup is not here any more.
backup-other-kind = This is no backup.
backup-outdated-wins = Wins that cannot be replayed keep their stars, and are marked as from earlier rules: { $count }.
backup-row-too-large-to-save = A row of the table { $table } is past the limit of 64 MB, so this backup would not open again.
backup-working-copy-gone = Caper's working copy of this backup is gone, so nothing was changed. Open the backup again.

## A file that is refused

backup-cut-short = This backup is damaged: it is cut short.
backup-out-of-order = This backup is damaged: its "schema" must come before its one set of "tables".
backup-row-too-large = A row of this backup is past the limit of 64 MB.
backup-too-new = This backup is from a later version: update Caper to open this.
backup-wrong-checksum = This backup is damaged: its checksum does not match its tables.
# $error is a library's.
backup-damaged-detail = This backup is damaged: { $error }.
# $why ends with a full stop, as the next two do.
backup-damaged = This backup is damaged: { $why }
backup-dangling-row = a row refers to one that is not there.
backup-no-player = It holds no player.
# $what is one of the next two.
backup-damaged-at = This backup is damaged: { $what } at line { $line } column { $column }.
backup-unknown-column = an unknown column
backup-unknown-table = an unknown table
