## The trainer

trainer = The trainer
trainer-pitch = Drill your mistakes, and print a card to play by.
you = You
option-verdicts = Coach, after the move
option-verdicts-help = Says what your last choice cost, and why.
verdict-right = Right: the best move was to { $played }.
cost-in-chance = { $points } percentage points
last-choice = Your last choice:
verdict-fine = As far as can be told, nothing was better than to { $played }.
verdict-wrong = It was { $margin } better to { $best }.
verdict-risk = { $whose ->
    [played] You risked
    *[best] The better move risks
    } { $points } on { $dice } { $dice ->
    [one] die, which fails
    *[other] dice, which fail
    } { $chance } of the time.
verdict-chances = Your chance of { $goal ->
    [lose] not losing
    *[win] winning
    } was { $own }, and could have been { $best }.
more-mistakes = { $count } more
try-again = Try it again
next-drill = Next
drill-task = You are to choose. What is the best move?
drill-played = In your game, you chose to { $played }. What was better?
mistakes-due = Mistakes of yours still to put right:
progress = Your progress
progress-chance = Points of chance given up for each choice
progress-turns = Alone: turns given up for each choice
progress-points = Alone: points given up for each choice
progress-estimated = Some of these grades are estimates.
progress-help = Each round that you finish as this device's only player is graded here, and its mistakes come back as drills. Lower is better.
play-graded = Play a bot, with the coach
card = A card to print
no-card = There is a card only for Blitz and its family.
card-title = { $game } on a card
print = Print
card-bank = When to bank
card-bank-text = Count the turn's points with the richest dice that you can set aside, and the dice that would be left: all of them, if none are. Bank from this figure on, if you may.
card-opening = Until you are on the board, you also need { $points }.
card-minimum = No bank may be under { $points }.
card-dice-left = Dice left
card-risk = Risk of a { $bust }
card-bank-from = Bank from
card-never = never
card-keep = What to set aside
card-keep-text = When you roll on and every die scores, take them all. Otherwise take the dice that score most for each die, and of equals the fewest: one 1, rather than two 1s or a 1 and a 5.
card-keep-all = Every die that scores: these rules leave you no choice.
card-pick-up = Pick up a bank that leaves { $dice } dice or more, or is worth { $points } or more.
card-end = The endgame
card-end-text = Bank whenever that takes you to { $target }. If a rival has { $threat } or more and would still be ahead, wait for { $times } times the usual figure.
card-last-turn = If yours is the very last turn, roll until you are ahead, and then bank.
card-fares = Between two, this card wins about { $chance } of its games against dicecup's best play. That is an estimate, within { $error } points 95 times in 100.
