### The lock for a child

lock_title = Child lock
lock_off = Keeps Caper offline on this device, for every alias: no live topics, no servers and no links to the web. All the games still play.
lock_on = Live topics, servers and links to the web are off on this device. Unlocking brings them back as they were.
lock_strength = It stops a young child. It will not stop anyone who can do long multiplication or clear Caper’s data, and it locks no other app.
lock_turnOn = Lock with a PIN
lock_turnOff = Unlock

lock_choose = Choose a PIN of four digits.
lock_repeat = Enter the same PIN again.
lock_mismatch = The two were not the same. Start again.
lock_enter = Enter the PIN.
lock_forgot = Forgot the PIN?
lock_sum = For a grown-up: what is { $one } × { $other }?
lock_erase = Erase a digit
lock_typed = { $typed } of { $digits } digits

# In place of a room that needs a server.
lock_closed_title = Closed for now
lock_closed_text = This place is online, and the child lock keeps Caper offline.
lock_closed_leave = Back to the hideout
