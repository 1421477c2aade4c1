## What the chips stand for. A `stake-` message is used where that is money, sweets or presents.

amount-sweets = { $count ->
    [one] { $count } sweet
   *[other] { $count } sweets
}
amount-presents = { $count ->
    [one] { $count } present
   *[other] { $count } presents
}
stake-does-took = steals { $amount } from { $from }
stake-does-took-pot = { $chips ->
    [0] finds the pot empty
   *[other] takes the whole pot of { $amount }
}
stake-event-last-holder = Only { $seat } has anything left, and must roll no L, C or R to win.
stake-event-won = { $pot ->
    [0] { $seat } wins!
   *[other] { $seat } wins { $amount }!
}
stake-event-nobody-won = Nobody has anything left, so nobody wins. The pot of { $amount } stays for the next round.
stake-shout-last-chip = Cleaned out!
stake-line-last-chip = Down, but not out, { $names }!
stake-tag-last-chip = last one!
stake-idle-lcr = You're still in: a neighbour may pass you something.
stake-tap-a-player = { $count ->
    [one] Wild! Tap a player to steal from.
   *[other] Two Wilds! Tap the first player to steal from.
}
option-play-for = Play for
play-for-chips = Chips
play-for-money = Money
play-for-sweets = Sweets
play-for-presents = Presents
option-paid-first = Paid in first
option-paid-first-help = Everybody puts their money on the table, so nobody owes anything afterwards.

## Picks and seats

pick-win = Pick the winner
pick-lose = Pick the loser
your-pick = Your pick
pick-help = You can change your mind. Whoever has been right the longest gets an award.
picked-by = Picked by { $names }
phone-gone = no phone
seat-order = Who sits where?
seat-order-help = Tap everybody in the order in which they sit, clockwise. Tap a name again to take it back.

## Awards

called-it = Called it
award-called-it-text = was the first to pick { $name }
comeback = Nine lives
award-comeback-text = came back from nothing { $figure } times
award-luckiest-text = had the dice on their side
award-so-close-text = had it almost in the bag

## By ear

you-hold = You have { $holding }.
name-holds = { $name } has { $holding }.
heard-best = What scores: { $dice }, for { $points }.
heard-picked = Picked: { $dice }, for { $points }. That makes { $turn } this turn.
heard-kept = Picked: { $dice }.
heard-turn-points = So far this turn: { $points }.
heard-dice = On the table: { $dice }.
heard-pot = The pot holds { $holding }.
kid-heard-pot = In the middle: { $holding }.
tell-position = Tell the position (key: ?)
