### Backups, and merging or restoring one

backup_title = The stash
backup_line = One file holds every alias, win and design. Open it on another device to carry on there.
backup_backUp = Back up everything
backup_backedUp = Everything is backed up.
backup_open = Open a backup
# $why is a whole sentence.
backup_unsaved = Some work is not saved yet, but a backup will hold it. { $why }
backup_automatic = Automatic backups
backup_noneYet = Caper takes one as you play, and keeps five days of them.

backup_reasons_routine = While playing
backup_reasons_update = Before an update
backup_reasons_import = Before a merge
backup_reasons_restore = Before a restore

# A button that shows what a backup holds.
backup_look = Look
backup_backup = A backup
backup_holds =
    { backup_report_wins } and { $designs ->
        [one] { $designs } design
       *[other] { $designs } designs
    }
backup_merge = Merge
# Follows backup_merge, in bold, as one sentence.
backup_mergeLine = adds it to what is here.
backup_restore = Restore
# Follows backup_restore, in bold, as one sentence.
backup_restoreLine = puts it in the place of all that is here.
backup_canUndo = Either way, what is here now is kept among the automatic backups.
backup_merged = The backup is merged.
backup_restored = The backup is restored.
backup_working = Moving the goods…

backup_report_title = The goods are in
backup_report_nothing = It held no new wins and no newer work.
backup_report_arrived = What came in
backup_report_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
backup_report_jobs =
    { $jobs ->
        [one] { $jobs } job
       *[other] { $jobs } jobs
    }
backup_report_counts_alias =
    { $count ->
        [one] { $count } alias
       *[other] { $count } aliases
    }
backup_report_counts_face =
    { $count ->
        [one] { $count } earlier face
       *[other] { $count } earlier faces
    }
backup_report_counts_design =
    { $count ->
        [one] { $count } design
       *[other] { $count } designs
    }
backup_report_counts_blueprint =
    { $count ->
        [one] { $count } blueprint
       *[other] { $count } blueprints
    }
backup_report_counts_level =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
backup_report_counts_game =
    { $count ->
        [one] { $count } game in progress
       *[other] { $count } games in progress
    }
backup_report_counts_topic =
    { $count ->
        [one] { $count } marked topic
       *[other] { $count } marked topics
    }
backup_report_counts_plinth =
    { $count ->
        [one] { $count } exhibit in the museum
       *[other] { $count } exhibits in the museum
    }
backup_report_keptTwice = Changed on both sides, so kept twice
backup_report_otherVersion_alias = The progress is joined. The other name and face are in { -trash }.
backup_report_otherVersion_design = The workshop has both, and calls one “other version”.
backup_report_otherVersion_blueprint = Its editor has both, and calls one “other version”.
backup_report_otherVersion_level = Its other title is in { -trash }.
backup_report_otherVersion_game = The longer game goes on. The other is in { -trash }.
backup_report_otherIsDeleted = The other version is in { -trash }.
