### The Street and its trend sources

## Settings that cannot be used

trends-not-an-address = "{ $typed }" is not an http or https address.
trends-no-such-source = The sources are { $names }.
trends-bad-language = The language must be a Wikipedia code such as en, de or ja.
trends-bad-country = The country must be a code such as US, GB or JP.
trends-bad-contact = The contact must be an e-mail address or a URL, in plain ASCII on one line.
trends-feed-needs-url = A feed needs its URL.

## Requests that failed

trends-unreachable = The server could not be reached ({ $reason }).
trends-timed-out = The request timed out.
trends-throttled = The server asked us to slow down (HTTP { $status }).
trends-login = The server wants a login (HTTP { $status }).
trends-status = The server answered with an error (HTTP { $status }).
trends-web-page = The answer was a web page, not data. The network may want a login, or the address is wrong.
trends-no-feed = That web page names no feed. Give the feed's own address, or see if the network wants a login.
trends-too-large = The answer is larger than the limit of { $megabytes } MB.
trends-empty = The list of topics is empty.

## In a browser: the reasons that go in the brackets of trends-unreachable, and what to do

trends-unreachable-offline = this device is offline
trends-unreachable-refused = it is down, or may not allow browsers
trends-unreachable-insecure = a browser lets an https page ask only https addresses
trends-browser-refused = This source does not allow browsers. { $ways }
trends-browser-other-ways = While it is on, an archive that records it can fill the timeline. To see it live, use the Caper app.

## A refused certificate, and the reasons that end its sentence

trends-certificate = The server's certificate was refused: { $reason }.
trends-certificate-unsigned = nobody that this device trusts has signed it
trends-certificate-other-address = it is for another address
trends-certificate-out-of-date = it is out of date, or this device's clock is wrong
trends-certificate-untrusted = this device does not trust it

## An answer that cannot be read, and the reasons that go in its brackets

trends-unreadable = The answer could not be read ({ $reason }).
trends-unreadable-crash = it crashed the reader
trends-unreadable-encoding = it is not { $encoding } text
trends-unreadable-nodes = it has more than { $most } nodes
trends-unreadable-depth = its elements are nested more than { $most } deep
trends-unreadable-not-a-feed = it is not RSS or Atom
trends-unreadable-no-channel = no RSS channel
trends-unreadable-feed-is-a-page = the page names { $address } as its feed, which is a web page too
trends-unreadable-newer-archive = update Caper to open this
trends-unreadable-not-an-archive = it is not a Caper archive
trends-unreadable-damaged-hour = { $file } is damaged

## Topics and the archive

trends-topic-gone = That topic is not here any more.
trends-no-link = This topic has no http or https link.
trends-browser-failed = The browser did not open: { $error }.
trends-archive-too-new = This archive is from a later version. Update Caper to open this.
