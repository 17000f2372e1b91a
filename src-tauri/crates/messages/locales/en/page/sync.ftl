### Sync between a player’s devices

sync_title = Sync
sync_now = Sync now

# Each is a rubber stamp.
sync_stamps_done = In step
sync_stamps_running = On the wire
sync_stamps_waiting = Pending
sync_stamps_offline = Line down
sync_stamps_refused = Held up

sync_last = Last synced { DATETIME($at, dateStyle: "medium", timeStyle: "short") }.
sync_never = Not synced yet.
sync_unsent =
    { $count ->
        [one] { $count } change waits to be sent.
       *[other] { $count } changes wait to be sent.
    }
sync_unmerged =
    { $count ->
        [one] { $count } change from another device waits for work to be closed here, or for more to arrive.
       *[other] { $count } changes from another device wait for work to be closed here, or for more to arrive.
    }
sync_damaged =
    { $count ->
        [one] { $count } change on the server cannot be read, and was passed over.
       *[other] { $count } changes on the server cannot be read, and were passed over.
    }
sync_offline = The server is out of reach.
sync_isSafe = Your work is safe on this device.
