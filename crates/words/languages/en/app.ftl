## The app, which has no server

keep-copy = Download everything
keep-copy-pitch = Your games are only on this device. A copy keeps them safe, or takes them to another.
licences = Licences
app-tagline = Four party dice games for one screen or for your own dice, with no network needed.
app-loading = Loading…
app-too-old = This browser is too old for the dicecup app. It needs an iPhone or iPad with iOS 16.4 or later, Chrome 97 or later, or Firefox 115 or later. Update it, or try another device.
app-failed = The app could not start. Check the network, and load the page again. Your games are still on this device.
app-no-table = That table is not on this device. It may have been deleted, or be in another browser.
app-unreadable = That cannot be read.
app-damaged = What is stored of this table is damaged. It is kept as it is, and "Download everything" includes all of it that can still be read.
app-store-full = This device has no room left, so that could not be saved, and nothing was changed. Free some space, or delete old tables.
app-store-lost = The browser's storage does not answer just now. Your games are still in it. If this goes on, close dicecup and open it again.
app-store-forbidden = This browser does not let dicecup save anything, so no game can be kept or played. Allow site data for this page, or leave private browsing, and load it again.
app-update-waits = A new version of dicecup is ready. Your games stay as they are.
app-update = Update
app-install-first = Before your first game, tap Share and then "Add to Home Screen". The app there does not get the games that are played here, and Safari may clear them after a week.
app-move-to-installed = Safari may clear these games after a week. "Add to Home Screen", under Share, prevents that, but the app there starts empty: make a copy here, and open it there.
app-starts-empty = Have you played in the browser? Those games are still there. Make a copy there, and open it here.
app-at-risk = This browser has not promised to keep your games, and may clear them when it is short of room.
app-last-copy = Last copy: { $date }
app-no-copy = You have no copy yet.
app-make-copy = Make a copy
app-miscalculates = This browser calculates wrongly. So there are no odds, coach, trainer or reviews, and an expert bot plays as a casual one. Update the browser or the system to get them back.
