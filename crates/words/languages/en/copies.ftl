## Copies

keep-copy-pitch-server = A copy of the tables that you have played at here, and of your house rules and training.
copy-making = Making the copy…
copy-made = The copy is made
copy-made-in-part = The copy does not have everything
copy-not-saved = The copy was not saved
file-ready = The file is ready.
save-file = Save it
copy-tables = Tables in it:
copy-left-out = It is not in the copy.
copy-partial = The table was damaged, so the copy has only what could still be read.

## What came of a copy

copy-reading = Taking the copy in…
copy-taken-in = What the copy brought
copy-taken-in-part = Not all of the copy was taken in
copy-refused = The copy was not taken in
copy-again = Keep the file. If you take it in again, only what is missing is added.
copy-new-table = A new table.
copy-nothing-new = Nothing new.
copy-results-added = Results added:
copy-results-changed = Results changed:
copy-results-taken-out = Results that came in, but are taken out:
copy-doubles-found = Results that the book had already, and that count once:
copy-people-added = People added:
copy-people-changed = People renamed, joined or parted:
copy-settlements-added = Settlements added:
copy-rounds-set-aside = Rounds kept as unfinished:
copy-round-taken = The copy's round in play goes on here.
copy-settings-changed = The settings, the next game or the seats have changed.
copy-cancelled = Left as it was, since no round was chosen.
copy-not-listed = This browser could not add it to your recent tables, so keep its link.
copy-rules-added = Sets added:
copy-rules-changed = Sets changed or forgotten:
copy-grades-added = Grades added:
copy-puzzles-added = Days of the puzzle added:
copy-mistakes-added = Mistakes to practise:
copy-mistakes-changed = Mistakes put right:
copy-unreadable = Damaged, and left out:
not-stored = That was not kept: this browser has no room left, or does not let dicecup store anything.

## Two rounds in play

which-round = Which round goes on?
round-at-table = The round at the table
round-in-copy = The round in the copy
moves-so-far = Moves so far:

## Copies on the Records page

copy-file = The copy's file
join-books = Join two books
join-books-help = The other book's people, results and debts come into this one. People of the same name count as one, and a game that is in both counts once.
other-book = The other book
other-book-file = Or one from a copy
pick-book = Pick a table
join-books-button = Join the books
join-books-confirm = Join the book of { $table } with this one? That cannot be taken back.
books-joined = The books are joined
books-not-joined = The books were not joined
delete-other = Delete the other table
delete-other-confirm = Delete { $table }? Its results stay in this book.
other-deleted = The other table is deleted.
other-changed = The other table has changed since, so it was not deleted. Join the books again first.

## Setting up a game for people who have a book

book-offer = You have a record book already
book-offer-help = Play at this table, and the game counts with your earlier ones. Whoever you have not named sits out.
book-in-play = A round is still in play at this table. Finish or abandon it there, and the next one counts in the same book.
play-there = Play at that table
go-there = Go to that table
play-apart = Open a new table
