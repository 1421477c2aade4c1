## The terminal

round-heading = Round { $number }: { $game }
pot = Pot
tally = Tally
tally-name = Player
tally-played = Played
tally-won = Won
tally-lost = Lost
tally-net = Chips
mean-place = Mean place
longest-streak = Streak
best-turn = Best turn
best-score = Best score
round-total = { $count } { $count ->
    [one] round
   *[other] rounds
}
rounds-without-result = Left out for having no result: { $count }. In Blitz, a last line that says result ends a round on its scores.
remark-owns = owns { $value }
remark-figure = { $value }
remark-off-board = not on the board
remark-blitzes = { $value } { $value ->
    [one] miss
   *[other] misses running
}
remark-needs = needs { $value }
remark-exactly = exactly { $value } to go
remark-turn-points = { $value } this turn
remark-to-beat = to beat: { $value }
remark-throws-left = { $value } { $value ->
    [one] throw
   *[other] throws
} left
next-roll = { $name } is to roll { $count } { $count ->
    [one] die
   *[other] dice
}.
next-choice = { $name } is to choose: { $choices }.
roll-for-first = One die each: the highest starts.
ask-game = Which game? A number or a name
ask-names = Who is playing? Names parted by commas
ask-bots = How many bots join you? Enter for 2
ask-again = Another round? Enter for yes, n for no
ask-roll = { $name }: Enter rolls { $count } { $count ->
    [one] die
   *[other] dice
}
ask-faces = { $name }: type the { $count ->
    [one] die that you throw
   *[other] { $count } dice that you throw
}
ask-faces-or-total = { $name }: type the turn's total, blitz, or the { $count } dice
ask-total = { $name }: type the turn's points
play-offer-no-referee = Playing by other rules? Type no-referee to just keep the score.
play-offer-finish = { $name } has reached { $target }. Type result to finish.
ask-choice = { $name }: Enter for { $default }, or pick a letter
offer-keep = { $points } so far, then roll { $count }
offer-bank = score { $points }
offer-stop = stand on { $figure }
offer-rethrow = roll { $count }
offer-pick-up = { $points } in hand, then roll { $count }
play-intro = Type help at any time.
play-help =
    Enter      does what the prompt says
    a letter   makes that choice; or type a move, such as keep 1 5, bank, stop or take Ann
    hint       shows each choice's chance
    undo       takes back a move, but never a virtual roll
    board      shows where everyone stands
    rules      shows how to play
    abandon    ends the round without a result
    quit       leaves
    With real dice in Blitz: skip, adjust Ann -500, and result to finish now
    With real dice: places 2 1 2 ends any game, and no-referee just keeps the score of Blitz
play-saved = Saved in { $file }. To go on: dicecup play --from { $file } --save { $file }
play-no-hint = There is no choice to make here.
hint-line = { $chance } to { $goal ->
    [win] win
   *[lose] not lose
}
hint-turns = { $turns } more turns on average
hint-score = a final score of { $score } on average
hint-estimated = These chances are estimates.
rules-more = For a game's rules: dicecup rules GAME
bot-name = { $strategy ->
    [best] Best bot
    [casual] Casual bot
    [random] Random bot
   *[other] Bank-at-{ $points } bot
}

## What is typed: each word's spellings, the usual one first

word-keep = keep
word-bank = bank
word-stop = stop
word-take = take
word-score = score
word-abandon = abandon
word-roll = roll
word-none = none
word-undo = undo
word-help = help, ?
word-hint = hint
word-rules = rules
word-board = board
word-quit = quit, exit, q
word-yes = yes, y
word-no = no, n
word-skip = skip
word-adjust = adjust
word-result = result
word-places = places
word-no-referee = no-referee
word-pick-up = pick-up
word-fresh = fresh

## What goes wrong in a terminal

error = error:
error-cannot-read = cannot read { $file }
error-in-file = in { $file }
error-cannot-save = cannot save to { $file }
error-cannot-copy = cannot make a copy of { $file }
error-not-found = there is no such file or folder
error-not-allowed = permission is denied
error-disk-full = the disk is full
error-not-a-file = it is not a plain file
error-save-exists = { $file } exists already; to go on with the game in it, add --from { $file }, or else save to another name
error-save-needs-file = --save needs a file, not -
error-needs-game = name a game, such as lcr, or give --from FILE
error-in-moves = move { $number } of --moves
error-bots-too-late = --bots cannot join, since the file has moves; its own bots play on
error-too-many-players = { $count } is too many players
error-out-of-range = expected a number from { $least } to { $most }
error-long-line = a line of input has at most { $kibibytes } KiB
error-no-randomness = the operating system gives no randomness; use --seed
colon = {": "}

## Started with a double click

desktop-running =
    dicecup is opening in your browser. If it does not, go to { $url } yourself.
    Leave this window open while you play. To stop, close it or press Ctrl-C. Nothing is lost: your tables are kept in { $database }.
    For help and the other commands, run: dicecup --help
desktop-already-running = dicecup is running already, in another window. It is opening in your browser, at { $url }.
desktop-press-enter = Press Enter to close.
tables-none = There are no tables in this database.
tables-damaged = damaged
tables-deleted = deleted
