## Why a table says no

refusal-stranger = This device has no seat at this table: its token is missing, or no longer works.
refusal-host-only = Only the host can do that.
refusal-not-yours = That is for { $name } or the host to do.
refusal-locked = The host has locked this table. You can still watch.
refusal-stale = The round has moved on since that version. Look again, and make your move.
refusal-old-commit = That commit is not the next round's.
refusal-name-taken = The name { $name } is taken at this table. If that seat is yours, ask the host to give it back.
refusal-full = The table is full: it seats { $most } for this game.
refusal-no-such-seat = There is no seat with that number.
refusal-in-play = That must wait until the round is over.
refusal-no-round = No round is in play.
refusal-real-dice = This round is played with real dice: enter the faces.
refusal-virtual-dice = The table rolls the dice in this round, so nobody can name their faces.
refusal-nothing-to-undo = There is nothing to take back. A virtual roll, and a bot's move, always stand.
refusal-too-many-moves = A round has at most { $most } moves here. The host can abandon it.
refusal-no-device = Only a person with a device can be the host.
refusal-out-of-range = { $key } must be from { $least } to { $most }.
refusal-bad-entropy = entropy must be 2 to 64 hex digits.
refusal-game-or-file = Give either a game with its rules, or for a new table a game file.
refusal-players-have-seats = players can be given only for a new table; afterwards, people take seats.
refusal-bad-name = { $detail }
refusal-bad-players = { $detail }
refusal-bad-move = { $detail }
refusal-bad-setting = { $detail }
refusal-bad-file = { $detail }
