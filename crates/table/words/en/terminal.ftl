## The terminal

round-heading = Round { $number }: { $game }
pot = Pot
tally = Tally
tally-name = Player
tally-played = Played
tally-won = Won
tally-lost = Lost
tally-net = Chips
owns = owns { $numbers }
off-board = not on the board
turn-points = { $points } this turn
to-beat = to beat: { $figure }
throws-left = { $count } { $count ->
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
ask-choice = { $name }: Enter for { $default }, or pick a letter
offer-keep = { $points } so far, then roll { $count }
offer-bank = score { $points }
offer-stop = stand on { $figure }
offer-rethrow = roll { $count }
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
play-undone = Taken back: { $move }.
play-saved = Saved in { $file }. To go on: dicecup play --from { $file } --save { $file }
play-no-hint = There is no choice to make here.
hint-line = { $chance } to { $goal ->
    [win] win
   *[lose] not lose
}
hint-turns = { $turns } more turns on average
hint-estimated = These chances are estimates.
rules-more = For a game's rules: dicecup rules GAME
