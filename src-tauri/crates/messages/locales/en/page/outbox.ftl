### Publishing, and what waits to go to the server

outbox_publish_open = Publish
outbox_publish_title = Publish “{ $title }”
outbox_publish_listed = Hang it in the gallery
outbox_publish_listedLine = Everyone on the server can find it, under the name { $name }.
outbox_publish_unlistedLine = It gets a short link, and can go on a crew’s shelf. It is in no list.
outbox_publish_winFirst = Win it yourself first, and it can hang in the gallery. Until then it can only get a link.
outbox_publish_otherAlias = Online you are { $name }. Switch to that alias to publish.
outbox_publish_credits = It credits “{ $title }” by { $author }.
outbox_publish_getLink = Get a link
outbox_publish_sending = On its way…
outbox_publish_waits = The server is out of reach. It will go by itself later.
outbox_publish_done = “{ $title }” is published.
outbox_publish_see = See it

outbox_title = Waiting to go
outbox_count = Waiting to go: { $count }
outbox_line = These go by themselves when the server can be reached.
outbox_sendNow = Send now
outbox_stillWaits = No luck yet. Caper will keep trying.
outbox_cancel = Do not send
outbox_tasks_publish = Publishing “{ $title }”
outbox_tasks_like = Your like for “{ $title }”
outbox_tasks_report = Your report on “{ $title }”
outbox_refused = { $task } was refused. { $why }
