## Small words

list = { $others } and { $last }
either = { $others } or { $last }
decimal-mark = .
digit-group = {","}
percent = { $number }%
under = under { $percent }
over = over { $percent }
money = { $currency }{ $amount }
face-dot = dot
face-wild = Wild
holding-lcr = { $count } { $count ->
    [one] chip
   *[other] chips
}
holding-neighbor = { holding-lcr }
holding-blitz = { $count } points
holding-421 = { $count } { $count ->
    [one] token
   *[other] tokens
}
figure = { $kind ->
    [aces] three aces
    [triple] three { $face }s
    [two-aces] a { $face } with two aces
    [run] the { $digits } run
   *[nenette] the nénette
}
figure-label = { $kind ->
    [aces] three aces
    [triple] triple
    [two-aces] two aces
    [run] run
   *[nenette] nénette
}
phase-loading = Loading
phase-unloading = Unloading

## What a player does. These follow the player's name, and join into one sentence.

does-rolled = rolls { $dice }
kid-does-rolled = rolls
does-passed = passes { $chips } { $side ->
    [left] left
   *[right] right
} to { $to }
does-paid = pays { $chips } to the pot
kid-does-paid = puts { $chips } in the middle
does-took = takes a chip from { $from }
kid-does-took = takes a token from { $from }
does-took-pot = { $chips ->
    [0] finds the pot empty
   *[other] takes the whole pot of { $chips }
}
kid-does-took-pot = takes all { $chips } from the middle
does-unmoved = moves no chip
kid-does-unmoved = moves no token
does-voided = must throw again, since that would empty two players at once
does-kept = sets aside { $dice } for { $points } ({ $turn } this turn)
does-hot-dice = has hot dice
does-banked = banks { $points }, for a score of { $total }
does-held = { $count ->
    [0] picks up all three dice
   *[other] keeps { $dice }
}
does-made = makes { $figure }

## Whole sentences

event-tied = { $seats } tie{ $contest ->
    [first] , and roll again.
    [win] : a roll-off decides.
    [best] {" "}for best: a rampeau, one throw each.
   *[worst] {" "}for worst: a rampeau, one throw each.
}
event-starts = { $seat } starts.
event-last-holder = Only { $seat } has chips, and must roll no L, C or R to win.
event-blitzed = { $points ->
    [0] Blitz! Nothing for { $seat }.
   *[other] Blitz! { $seat } loses { $points }.
}
event-final-round = { $seat } has reached the target: one more turn each.
event-loaded = { $best } is best. { $seat } is worst, and must take { $tokens } { $tokens ->
    [one] token
   *[other] tokens
}.
kid-event-loaded = { $best } has the best dice, so { $seat } takes { $tokens } from the middle.
event-unloading = The pot is empty: unloading begins.
kid-event-unloading = The middle is empty: now give your tokens away!
event-gave = { $seat } is best, and unloads { $tokens } { $tokens ->
    [one] token
   *[other] tokens
} on { $to }, who is worst.
event-safe = { $seat } has no tokens, and is safe.
event-won = { $pot ->
    [0] { $seat } wins!
   *[other] { $seat } wins, and collects the pot of { $pot }!
}
kid-event-won = { $seat } wins!
event-lost = { $seat } holds every token, and buys the next round.
kid-event-lost = { $seat } has all the tokens. Everyone else wins!
event-nobody-won = The last chip is gone, so nobody wins. The pot of { $pot } stays for the next round.
kid-event-nobody-won = All the chips are in the middle. Nobody wins this time.
event-abandoned = The round is abandoned.

## Choices, as advice gives them

choice-keep = { $count ->
    [0] throw all three again
   *[other] keep { $dice } and roll on
}
choice-bank = bank with { $dice }
choice-take = take from { $name }
choice-stop = stop
