### What the site says before its scripts run. The build writes these into the HTML and the manifest.

name = Caper
# For search results, chat previews and the offer to install.
description = A noir comic-book caper. Forge statues, slip past guards, crack safes and pick pockets, right in your browser.
loading = Meanwhile, across town…
slow = This is taking a while.
failed = Caper did not finish downloading. Check your connection and try again.
too-old = This browser is too old for Caper. Update it, or try a recent Chrome, Firefox or Safari.
insecure = Playing in a browser needs HTTPS, and this server has plain HTTP.
use-the-app = The Caper app can use it as it is: go to Online, and enter this page’s address.
tls-guide = For the host: set up TLS
no-script = Caper needs JavaScript. Turn it on for this site, then reload.
try-again = Try again
