## What a server refuses

online-signed-out = The server does not know this device. It may have been revoked. Join again, with a code or your recovery phrase.
online-banned = The server’s host has banned this account.
online-needs-invitation = This server is by invitation only. Ask its host for one.
online-bad-code = That code is wrong, has been used, or has expired. Ask for a new one.
online-bad-phrase = No account on this server has that recovery phrase.
online-not-yours = Only its owner can do that.
online-no-such = { $what ->
    [item] That is not on this server, or has been taken down.
    [player] There is no such player on this server.
    [device] That device is not on this account.
    [level] This server does not know that level. Publish it first.
    [run] That run is not on this server.
    [crew] You are in no such crew.
   *[other] There is nothing at this address.
}
online-too-many = { $what ->
    [devices] An account can have at most { $most } devices. Revoke one first.
    [items] A player can publish at most { $most } items. Take one down first.
    [crews] A player can be in at most { $most } crews.
    [members] A crew can have at most { $most } members.
    [invitations] A crew can have at most { $most } open invitations. Withdraw one first.
    [shelf] A shelf holds at most { $most } items.
    [blocks] A player can block at most { $most } others.
    [characters] That text is longer than { $most } characters.
   *[other] The server takes at most { $most } of those.
}
online-wrong-kind = { $wanted ->
    [run] This takes a Caper run file, and that is a { $kind }.
   *[item] The gallery takes levels, jobs and sculptures, and that is a { $kind }.
}
online-win-first = Win this level yourself first.
online-not-leader = Only the crew’s leader can do that.
online-crew-no-name = A crew needs a name of 1 to { $most } characters.
online-removed = You were removed from this crew. It takes a new invitation to come back.
online-too-large = The server takes at most { $most } bytes in one request.
online-storage-full = Your account has used its { $megabytes } MB on the server.
online-too-fast = That is too many requests. Try again in { $seconds } s.
online-busy = The server is busy. Try again in a moment.
online-bad-request = The server cannot read the request: { $detail }
online-null-character = Text cannot hold a null character.
online-database-down = The server cannot reach its database. Try again in a moment.
online-server-fault = Something went wrong on the server. Its log has the cause.

## The pages of a server that has no browser build

online-home-title = This is a Caper server
online-home-join = To join it, open the Caper app, go to Online, and enter this page’s address.
online-home-no-site = Its host has not added the browser build, so you cannot play on this page.
online-home-guide = Running it behind TLS

## What goes wrong on a device

online-not-joined = Join a server first.
online-already-joined = This device has joined { $server }. Leave that server first.
online-needs-alias = Make an alias first, so that the others know who you are.
online-other-alias = Online you are { $name }. Switch to that alias first.
online-unreachable = The server cannot be reached ({ $error }).
online-too-slow = The server took too long to answer.
online-insecure = A page on HTTPS cannot use a server on plain HTTP. Use the app, or ask the host to set up TLS.
online-odd-answer = The answer did not come from a Caper server (status { $status }).
online-answer-too-large = The server’s answer is too large.
online-other-server = That is on { $server }, which this device has not joined.
online-sync-too-new = Another device has a later version of Caper. Update this one to get all of its work.
online-sync-too-large = “{ $title }” is too large to sync. It stays on this device.
