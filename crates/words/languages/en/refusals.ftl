## Why a table says no

refusal-stranger = This device has no seat at this table: its token is missing, or no longer works.
refusal-host-only = Only the host can do that.
refusal-owner-only = Only the table's owner can do that. Whoever takes over as host runs the game, and cannot change the record book.
refusal-deleted = { table-gone }
refusal-not-yours = That is for { $name } or the host to do.
refusal-locked = The host has locked this table. You can still watch.
refusal-stale = The round has moved on meanwhile. Look again, and make your move.
refusal-outdated = That has changed since you looked, so nothing was done. Look again.
refusal-bid-pending = { $name } is already taking over as host.
refusal-name-has-history = Somebody named { $name } has played here, and the name comes with their scores and debts. Is this the same person? If not, choose another name.
refusal-old-commit = That commit is not the next round's.
refusal-name-taken = The name { $name } is taken at this table. If that seat is yours, ask the host to give it back.
refusal-name-added-twice = Two players cannot both be named { $name }. Give one of them another name.
refusal-full = The table is full: it seats { $most } for this game.
refusal-no-such-seat = There is no seat with that number.
refusal-in-play = That must wait until the round is over.
refusal-no-round = No round is in play.
refusal-real-dice = This round is played with real dice: enter the faces.
refusal-virtual-dice = The table rolls the dice in this round, so nobody can name their faces.
refusal-nothing-to-undo = There is nothing to take back. A virtual roll, and a bot's move, always stand.
refusal-too-many-moves = A round has at most { $most } moves here. The host can abandon it.
refusal-round-changed-too-often = Seats and settings can change { $most } times a round. Start a new round first.
refusal-too-many-corrections = A round takes at most { $most } corrections and undos. Once it is over, its result can still be corrected under Records.
refusal-under-opening = { $reason }. Enter it as a turn without points.
refusal-no-device = Only a person with a device can be the host.
refusal-file-too-long = The round in play is too long for this table, which takes at most { $most } moves in a round.
refusal-out-of-range = { $key } must be from { $least } to { $most }.
not-a-game-file = Line { $line } has "{ $text }", which no game file has. Save it as plain text, and check that line.
refusal-bad-entropy = entropy must be 2 to 64 hex digits.
refusal-no-game = A new table needs a game, such as lcr.
refusal-too-many-names = A table keeps the results of at most { $most } people. Open a new one.
refusal-players-have-seats = players can be given only for a new table; afterwards, people take seats.
refusal-not-correctable = Entry { $number } cannot be corrected: only what was entered by hand can.
refusal-clash = That would spoil { $turn ->
        [0] entry { $number }, of { $name }
       *[other] { $name }'s turn { $turn }
    }: { $reason }. Correct that one first.
refusal-ends-earlier = With that, the round would have been over sooner. The host can end it there, which takes out the entries after its end.
refusal-not-on-paper = A latecomer can be dealt in only where the score of real dice is kept.
refusal-keeps-referee = Only a round for points that has a referee, real dice and no bots can switch to just keeping the score.
refusal-no-stand-in = With real dice, a bot cannot play for a person. The host can enter their turns, or they can sit out.
refusal-mid-turn = Let this turn end first.
refusal-rename-first = Change the name first, and then deal the player in.
refusal-no-such-picture = There is no such picture; expected { $pictures }.
refusal-wrong-key = That host link is wrong, or has been replaced.
refusal-two-people = { $one } and { $other } cannot be one person: they have played in one round, or both have a seat.
refusal-not-in-book = Nobody in the record book is named { $name }.
refusal-book-full = The record book is full: it holds up to { $most } rounds and { $megabytes } MB. Nothing in it is lost. Open a new table to go on.
refusal-no-result = None of those rounds has a result.
refusal-no-such-round = This table's record book has no such round.
refusal-no-such-join = Those two do not count as one person.
refusal-alone = A result needs at least two players.
refusal-no-total = Something is missing for { $name }. Give everybody a total, or everybody a place.
refusal-no-scores = That game has no totals. Give each player a place.
refusal-other-seats = That round had { $count } players, so its result must have as many. You can change who they were.
refusal-not-a-copy = That file is not a copy that dicecup made.
refusal-cut-copy = That copy breaks off before its end, so nothing of it was taken in. Download or send it again.
refusal-newer-copy = That copy is from a newer dicecup. Update this one, and try again.
refusal-not-one-table = That copy has { $count } tables. Send them one at a time.
refusal-bad-copy = That copy is damaged or has been edited, so nothing of this table was taken in. The fault is under “{ $part }”.
refusal-other-book = That is a copy of another record book. It can open a table of its own, or be joined with this book.
refusal-two-rounds = The table and the copy each have a round in play. Say which goes on; the other is kept as unfinished.
refusal-no-such-table = There is no table with the code { $code }.

## Why the rules say no. The English of each reason stands in the rules crate, in reason.rs; other languages have reasons.ftl.

at-line = line { $line }: { $reason }
field = “{ $label }”

## Why the server says no

problem-no-table = There is no table with that code. Check it: a code has six letters and digits.
problem-no-page = There is nothing at this address.
problem-wrong-method = This address does not take that method.
problem-foreign-origin = This request comes from another site's page.
problem-malformed = The request cannot be read: { $detail }
problem-invalid = The request does not fit: { $detail }
problem-too-large = That is too large: the limit is { $detail } bytes.
problem-too-slow = The request took too long to arrive.
problem-switched-off = The host has switched that off.
problem-too-many-tables = Too many tables have been opened from this address. Try again later.
problem-too-many-guesses = Too many wrong codes have come from this address. Try again in a minute.
problem-too-many-changes = Too many changes have come from this address. Try again in a minute.
problem-too-many-sockets = Too many screens are connected. Close one, and try again.
problem-table-too-long = This table has reached its limit of moves. Download its game file, and open a new one.
problem-busy = The server is busy with other work of this kind. Try again in a moment.
problem-cannot-open = This computer does not let dicecup listen to its network. Check its firewall, or close other servers, and try again.
problem-storage = The server cannot use its database just now, so nothing was changed. Try again in a moment.
problem-damaged = This table's stored record is damaged. It has been kept for whoever runs the server to look at.
