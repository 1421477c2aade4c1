## Every page

language-name = English
language = Language
tagline = Four party dice games for one screen, for everybody's phones, or for your own dice.
kid-tagline = Picture dice, and nothing to read.
switch-theme = Light or dark
needs-script = Playing needs JavaScript. Please switch it on for this site.
sorry = Sorry
go-home = Home
close = Close
done = Done
copy = Copy
copied = Copied.
forget = Forget
reconnecting = Reconnecting…
offline = The table cannot be reached just now. Try again in a moment.
table-gone = This table has been deleted.
colophon = No accounts, and no money: chips are only counters.
kid-colophon = Have fun!

## Home

home-title = Pull up a chair
kid-home-title = Let's play!
continue = Continue
open-tables = Tables on this network
recent-tables = Your tables and their records
have-a-code = Have a code?
table-code = Table code
join = Join
all-games = All the games
children-edition = Children's edition
children-pitch = Picture dice, big buttons, nothing to read.
odds-page = The odds
odds-pitch = Which seat is best? What does a house rule change?
upload = Open a file
upload-pitch = A score sheet from a spreadsheet, a copy, or a game file.
upload-example = A game file is plain text, like this:

## Setting up

way-screen = One screen
way-phones = Phones and a TV
way-real = Real dice
way-screen-help = Pass this device round. Bots can join in.
way-phones-help = You get a QR code, and friends join from their own phones.
several-phones = Play on several phones
way-real-help = Throw your own dice. This is the referee and the score sheet.
who-plays = Who is playing?
your-name-if-playing = Your name, if you are playing too
player-number = Player { $number }
how-many = How many of you?
bots = Bots
bot-names = Pip, Dotty, Ace, Trey, Boxcar, Tumble, Rattle, Lucky
bot-number = Bot { $number }
bot-level = How the bot plays
bot-casual = Casual
bot-best = Atlas, the expert
bot-random = Reckless
lets-play = Let's play
usual-rules = Usual rules
save-rules = Save
rules-name = Name them, to keep
rules-saved = Saved on this device, for another night.
saved-rules = Saved house rules
first-usual = As usual
first-roll = The highest die
table-settings = Table settings
usual-currency = $
option-odds = Live odds
option-odds-help = Each seat's chance, on the screens that ask for it, and the awards.
option-hints = Coach
option-hints-help = Shows the best move. Everybody sees that it is on.
option-timer = Turn timer
timer-seconds = { $seconds ->
    [0] Off
   *[other] { $seconds } seconds
}
option-chip-value = A chip is worth
option-currency = Currency sign
option-rolls = Dice, from the next round
rolls-virtual = Rolled on screen
rolls-real = Real dice
option-locked = Lock the table
option-locked-help = Newcomers can only watch.
animal-cat = Cat
animal-frog = Frog
animal-bear = Bear
animal-owl = Owl
animal-rabbit = Rabbit
animal-pig = Pig
animal-fox = Fox
animal-mouse = Mouse
animal-panda = Panda
animal-chick = Chick
animal-dog = Dog
animal-octopus = Octopus

## The table

the-table = The table
your-controls = Your move
round-number = Round { $number }
hints-on = hints on
menu = Menu
scores = Scores
players = Players
host = host
sits-out = sits out
winner = Winner
kid-pot = Middle
scan-to-join = QR code to join this table
scan-or-visit = Scan, or go to
welcome = Welcome!
welcome-help = Type your name below to take a seat.
needs-lan = For phones to join, start the server with --lan.
needs-network = For phones to join, connect this computer to their Wi-Fi, and load this page again.
let-phones-join = Let phones join
let-phones-join-help = Anybody on this network can then see the tables and sit down, until dicecup stops. If the firewall asks, allow it.
just-watch = Or just watch, in the TV view
your-name = Your name
sit-down = Sit down
i-am = I am { $name }
i-am-confirm = Are you { $name }? This device then plays for that seat.
need-players = Waiting for players: this game needs { $least }.
too-many-players = This game seats { $most }: some must sit out.
ready-to-start = { $game } for { $count }: all set.
waiting-for-host = Waiting for the host to start { $game }.
start = Start
next-round = Next round
kid-next-round = Again!
change-game = Game and rules
review = Review
your-turn = Your turn
kid-your-turn = Your turn
turn-of = { $name }'s turn
roll-dice = { $count ->
    [one] Roll the die
   *[other] Roll { $count } dice
}
kid-roll-dice = Roll!
roll-for-me = Always roll for me
roll-for-name = Always roll for { $name }
move-for = Move for { $name }
take-back = A bot is playing for { $name }: take the seat back
you-play-next = You have a seat, and play from the next round.
you-sit-out = You are sitting out. To play, open Players in the menu.
away-host-throws = { $name } is away. The host throws for them, or ends the round.
away-for-first = { $name } is away. The host throws for them to see who starts; then they are skipped.
away-everybody = Everybody is away. The host can deal somebody back in, or end the round.
undo = Undo
by-host = { $told } (Moved by the host.)
by-timer = { $told } (Time ran out.)
claim-notice = { $name } is taking over as host in
own-claim-notice = Unless the host objects, you take over in
cancel = Cancel
no-longer-host = This device is no longer the host of this table.
bid-over = You are not taking over. The host stays the same.
seat-gone = A seat has left this device: the host has removed it, or moved it to another phone.
next-lineup = Next: { $names }.
next-sitting-out = Sitting out: { $names }.
you-wait = This game has no room for you yet. You are dealt in as soon as it has.
waits = waits for room
lost-host = Is the host's device lost? Go on at a copy of this table
close-seat = Cancel the move
open-seat-alone = Move it, but stay the host
option-revalue = For earlier rounds too
option-revalue-help = Gives this value and sign to every round that is not settled yet.
option-chip-value-format = An amount, such as 2 or 0.50
settled = Settled
paid = { $from } paid { $to }
too-old = This browser is too old for dicecup, and the page may not work. It needs iOS 15.4, Chrome 88 or Firefox 115, or later.
keep-hosting = I am still here
result-won = { $name } wins!
result-lost = { $name } buys the round
kid-result-lost = { $name } has them all!
result-nobody = Nobody wins
result-abandoned = Round abandoned
coach-best = Best: { $choice } ({ $chance })
coach-best-alone = Best: { $choice }
cost-in-turns = { $turns } turns
cost-in-points = { $points } points
coach-top = { $method ->
    [exact] the best move
   *[other] likely the best
}
coach-equal = { $method ->
    [exact] just as good
   *[other] about as good
}
coach-cost = costs { $cost }
coach-thinking = The coach is working these rules out…
bot-thinking = { $name } is working these rules out…
odds-legend = { $goal ->
    [lose] Chance to lose
   *[win] Chance to win
}{ $method ->
    [exact] , exact
   *[other] , estimated
}

## Real dice

erase = Erase
turn-total = The turn's points
tap-faces = { $count ->
    [one] Tap the face
   *[other] Tap the { $count } faces
}
enter-dice = Dice
enter-total = Total
score-it = Score

## The boards

tap-a-player = { $count ->
    [one] Wild! Tap a player to take a chip.
   *[other] Two Wilds! Tap a player to take the first chip.
}
kid-tap-a-player = A star! Tap a friend to take a token.
roll-off = Roll-off
blitz-shout = { $bust }!
banked = banked
this-turn = this turn
hot-dice = Hot dice!
race-to = Race to { $target }
total = Total
tap-scoring = Tap dice that score, to set them aside.
tap-all-scoring = Tap the dice that score.
take-points = set aside for { $points }
keep-and-roll = { $count ->
    [0] Roll them all again
   *[other] Roll { $count } more
}
bank-points = Bank { $points }
bank-to-win = Bank { $points } and win
bank-needs = You need { $least } to get on the board
bank-hot = Hot dice must be rolled
rampeau = rampeau
beat-this = To beat
tap-to-keep = Tap the dice that you want to keep.
all-kept = That keeps all three.
rethrow = { $count ->
    [3] Roll all three
   *[other] Roll { $count } again
}
stop-on = Stop on { $figure }
must-throw = You must throw { $count } times, like the leader
within-reach = The best figures within reach, and their tokens
aim-for = Within reach
figures = Figures, best first
other-figures = Then the rest, worth 1, from the highest number to the lowest.

## The menu

invite = Invite friends
link = Link
tv-view = TV view
leave-tv-view = Leave the TV view
download = Download the game file
take-over = Take over as host
abandon = Abandon this round
abandon-confirm = Abandon this round? It will have no result.
loopback-only = Phones cannot join yet: this server answers only its own computer. Stop it, and start it again with --lan. This table will still be here.
cannot-connect = Phones can't connect?
cannot-connect-help =
    Put every phone on the same Wi-Fi as the computer, with mobile data off if need be.
    Guest Wi-Fi keeps devices apart. Use the main network, or one phone's hotspot.
    Switch off any VPN, on the computer and on the phones.
    If the computer's firewall asks, allow dicecup on private networks.
other-addresses = This computer is on several networks. If phones cannot connect, pick another of its addresses:
fair-dice = Are the dice fair?
fair-promise = Before each round the table shows the hash of a secret seed, and each player's device adds randomness of its own. Every roll follows from these. Afterwards the seed is revealed, and the round's review checks every die.
commit-now = This round's hash:
commit-next = The next round's hash:

## Scores

no-results = No round has been finished yet.
who-owes = Who owes whom
owes = { $from } owes { $to }
settle = Mark as settled
settle-confirm = Has everybody paid? The debts go back to zero.
look-back = Look back

## Seats

add-player = Another player on this device
add = Add
add-bot = Add a bot
new-name = New name
rename = Rename
sit-out = Sit out
bring-in = Deal in
play-again = Play again
more-in-play = { $count ->
    [one] One more game in play
   *[other] { $count } more games in play
}
about-minutes = about { $minutes } min
home-more = More
give-to-bot = Let a bot play
stop-bot = Stop the bot
open-seat = Move to another phone
seat-open = waiting for its phone to join
leaving = has left
bot-plays = bot
make-host = Make host
remove = Remove
remove-confirm = Remove { $name } from the table?
remove-confirm-skipped = Remove { $name } from the table? Their turns in this round will be skipped.
remove-confirm-host-throws = Remove { $name } from the table? In this round the host then throws for them, or ends it.
delete-table = Delete this table
delete-confirm = Delete this table, with all its rounds and scores? For { $days } days, “Deleted tables” on the home page can bring it back.
deleted-tables = Deleted tables
deleted-help = Only you can still see it. It is erased for good { $days } days after it was deleted.
restore-table = Bring it back
erase-table = Erase it now
erase-confirm = Erase this table for good? Nothing can bring it back.
take-ownership = Become its owner again

## The review

review-title = Round { $number } in review
back-to-table = Back to the table
chances-over-time = { $goal ->
    [lose] The chance of losing, move by move
   *[win] The chance of winning, move by move
}
move = Move
review-estimated = The figures of this review are estimates.
review-error = A chance may be off by { $points } percentage { $points ->
    [one] point
   *[other] points
}.
review-too-rough = That is too much to draw how the chances moved.
turning-point = The turning point
turning-point-text = Their chance of { $goal ->
    [lose] losing
   *[win] winning
} went from { $before } to { $after }.
see-move = See move { $number }
luckiest = Luckiest
unluckiest = Unluckiest
account = { $goal ->
    [lose] What became of their chance of not losing:
   *[win] What became of their chance of winning:
}
account-start = At the start
account-luck = All the throws
account-skill = Their own choices
account-gifts = The others' choices
account-end = At the end
costliest = Each player's mistakes
mistake-text = Chose to { $played }; it was better to { $best }. That cost { $cost }.
no-mistake = No mistake to be found.
no-decision = Had no choice to make.
replay = Replay
move-of = Move { $number } of { $count }
move-before = The move before
move-after = The next move
before-first-move = Before the first move.
share = Link to this review
dice-checked = { $count ->
    [one] The one roll follows
   *[other] All { $count } rolls follow
} from the seed whose hash was shown before the round.
dice-imported = { $count } imported { $count ->
    [one] roll is
   *[other] rolls are
} unchecked.
dice-unchecked = These dice were real or imported, so there is nothing to check.
dice-wrong = These dice do not follow from the seed.
device-agrees = This device saw that hash before the round, and has recomputed every die itself.
device-contributed = Its own randomness is in the mix.
device-late = This device has recomputed every die, but did not see the hash before the round.
device-disagrees = Warning: this is not what this device saw or gave before the round.
faces-caption = How often each face came. A fair face comes { $least } to { $most } times, in 19 rounds of 20.
face-outside = outside the range
fair-limit = This does not prove that whoever runs the server did not look ahead. To check without this page, give the game file to dicecup verify.
commit = Hash
seed = Seed

## The odds page

odds-intro = Each seat's chance and the length of the game, worked out from the rules.
game = Game
player-count = Players
rules-a = Rules A
rules-b = Rules B
compare = Compare with other rules
stop-comparing = Stop comparing
work-out = Work out the odds
seat-number = Seat { $number }
player-total = { $count } { $count ->
    [one] player
   *[other] players
}
chance-by-seat = { $goal ->
    [lose] The chance of losing, by seat
   *[win] The chance of winning, by seat
}
fair-share = Fair share: { $share }
no-best-seat = No seat can be called better than another.
best-seats = { $count ->
    [one] Seat { $seats } is best.
   *[other] Seats { $seats } are best, and too close to call.
}
game-length = The length of the game
turns = Turns
method-exact = Exact.
method-estimated = Estimated by simulation, to within { $error } (95% of the time).
best-play = Everybody plays as well as dicecup can.
no-winner-chance = Nobody wins { $chance } of the time.
length-text = { $mean } turns on average; half the games take { $median } or fewer. The chart is from { $games } simulated games.
download-csv = Download CSV
download-chart = Download the chart
share-odds = Link to these odds
