## Small words

list = { $others } and { $last }
either = { $others } or { $last }
decimal-mark = .
digit-group = {","}
percent = { $number }%
under = under { $percent }
over = over { $percent }
money = { $currency }{ $amount }
date = { $day } { $month } { $year }
months = Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec
bust = { $name ->
    [blitz] Blitz
    [farkle] Farkle
    [ten-turns] Farkle
    [zilch] Zilch
   *[other] Bust
    }
face-dot = dot
face-wild = Wild
holding-lcr = { $count } { $count ->
    [one] chip
   *[other] chips
}
holding-blitz = { $count } points
holding-421 = { $count } { $count ->
    [one] token
   *[other] tokens
}
some-chips = { $chips ->
    [1] one
    [2] two
    [3] three
   *[other] { $chips }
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
phase-loading = Sharing out the pot
phase-unloading = Unloading

## What a player does. These follow the player's name, and join into one sentence.

does-rolled = rolls { $dice }
kid-does-rolled = rolls
does-passed = { $take ->
    [0] passes { $amount } to { $to }
    [1] slides { $amount } over to { $to }
   *[other] sends { $amount } to { $to }
    }
does-paid = { $take ->
    [0] drops { $amount } in the pot
    [1] feeds the pot { $amount }
   *[other] loses { $amount } to the pot
    }
kid-does-paid = puts { $amount } in the middle
does-paid-neighbor = { $take ->
    [0] gets rid of { $amount }
    [1] sheds { $amount }
   *[other] unloads { $amount }
    }
kid-does-paid-neighbor = puts { $amount } in the middle
does-took = { $take ->
    [0] steals a chip from { $from }
    [1] pinches one from { $from }
   *[other] swipes one of { $from }'s chips
    }
kid-does-took = takes a token from { $from }
does-took-pot = { $chips ->
    [0] finds the pot empty
   *[other] takes the whole pot of { $chips }
}
kid-does-took-pot = { $chips ->
    [0] finds the middle empty
   *[other] takes { $chips } from the middle
}
does-unmoved = { $take ->
    [0] keeps the lot
    [1] gets away with it
   *[other] gives nothing away
    }
kid-does-unmoved = keeps them all
does-unmoved-neighbor = { $take ->
    [0] helps nobody
    [1] misses everybody
   *[other] is no help at all
    }
does-voided = must throw again, since that would empty two players at once
does-kept = { $take ->
        [0] keeps { $dice } for { $turn }
        [1] sets { $dice } aside, with { $turn } to lose
       *[other] pushes on with { $dice } and { $turn } in hand
    }
does-banked = { $take ->
    [0] banks { $points }, and has { $total }
    [1] pockets { $points }, which makes { $total }
   *[other] adds { $points } to reach { $total }
    }
does-held = { $count ->
    [0] picks up all three dice
   *[other] keeps { $dice }
}
does-made = makes { $figure }
does-picked-up = picks up { $points }, with { $count } to roll
does-started-fresh = starts fresh
does-skipped = is skipped

## Whole sentences

event-tied = { $seats } tie{ $contest ->
    [first] , and roll again.
    [win] : a roll-off decides.
    [best] {" "}for best: a rampeau, one throw each.
   *[worst] {" "}for worst: a rampeau, one throw each.
}
event-starts = { $seat } starts.
event-hot-dice = All the dice come back.
event-last-holder = Only { $seat } has chips, and must roll no L, C or R to win.
event-blitzed = { $bust }! { $points ->
    [0] { $take ->
    [0] Nothing for { $seat }.
    [1] { $seat } comes up empty.
   *[other] No luck for { $seat }.
    }
   *[other] { $take ->
    [0] { $seat } loses { $points }.
    [1] There go { $seat }'s { $points }.
   *[other] { $points } slips away from { $seat }.
    }
    }
event-final-round = { $seat } has reached the target: one more turn each.
event-loaded = { $take ->
    [0] { $best } wins the bout, and { $seat } must take { $tokens } { $tokens ->
        [one] token
       *[other] tokens
    }.
    [1] { $best } is best, so { $seat } is stuck with { $tokens } { $tokens ->
        [one] token
       *[other] tokens
    }.
   *[other] Bad luck, { $seat }: { $tokens } { $tokens ->
        [one] token
       *[other] tokens
    }, thanks to { $best }.
    }
kid-event-loaded = { $best } has the best dice, so { $seat } takes { $tokens } from the middle.
event-unloading = The pot is empty: unloading begins.
kid-event-unloading = The middle is empty: now give your tokens away!
event-gave = { $take ->
    [0] { $seat } unloads { $tokens } { $tokens ->
        [one] token
       *[other] tokens
    } on { $to }.
    [1] { $seat } wins the bout, and dumps { $tokens } { $tokens ->
        [one] token
       *[other] tokens
    } on { $to }.
   *[other] { $to } is lowest, and must take { $tokens } { $tokens ->
        [one] token
       *[other] tokens
    } from { $seat }.
    }
event-safe = { $seat } is safe!
event-won = { $pot ->
    [0] { $seat } wins!
   *[other] { $seat } wins, and collects the pot of { $pot }!
}
kid-event-won = { $seat } wins!
event-lost = { $seat } holds every token, and buys the next round.
kid-event-lost = { $seat } has all the tokens. Everyone else wins!
event-nobody-won = The last chip is gone, so nobody wins. The pot of { $pot } stays for the next round.
kid-event-nobody-won = All the tokens are in the middle. Nobody wins this time.
event-abandoned = The round is abandoned.
event-equal-turns = { $seat } has reached the target. Those after them get their turn.
event-penalised = { $points ->
    [0] That is the third { $bust } in a row.
   *[other] The third { $bust } in a row costs { $points }, which leaves { $total }.
}
event-sudden-win = All alike!
event-adjusted = { $sign ->
    [plus] A bonus of { $points } takes { $seat } to { $total }.
   *[minus] A penalty of { $points } takes { $seat } down to { $total }.
    }
event-called = That is the end.
event-placed = The round ends on the places given.
event-shared-first = { $seats } share first place!
event-came-last = { $seat } comes last.
does-scored = { $sign ->
    [plus] scores { $points }, and has { $total }
   *[minus] loses { $points }, and has { $total }
    }
earlier-wins = Of equal scores, the earlier wins.

## Moments: a shout on the felt, and for some a line after the move's own

shout-last-chip = Last chip gone!
kid-shout-last-chip = All gone!
line-last-chip = { $take ->
    [0] None left, but you can still come back, { $names }!
    [1] Stay put, { $names }: a neighbour may pass you one.
   *[other] Down, but not out, { $names }!
    }
shout-comeback = Back in!
line-comeback = { $take ->
    [0] Welcome back, { $names }!
    [1] A second chance for { $names }!
   *[other] Never count { $names } out!
    }
shout-final-two = The final two!
line-final-two = It is down to { $names }.
shout-jackpot = Jackpot!
shout-one-to-go = One to go!
line-one-to-go = { $take ->
    [0] One more will do it for { $names }!
    [1] Just one left for { $names }!
   *[other] Watch out for { $names }!
    }
shout-hot-dice = Hot dice!
shout-big-blitz = Big { $bust }!
line-big-blitz = { $take ->
    [0] Ouch.
    [1] That one hurts.
   *[other] One roll too many.
    }
shout-takes-lead = What a comeback!
line-takes-lead = Out of nowhere, { $names } leads!
shout-last-turns = Last turns!
shout-top-figure = 421!
shout-nenette = Nénette!
shout-first-safe = First to safety!

## Changes to a round

entry-skip = skipped
undone = Taken back for { $name }: { $entry }.
undone-ending = The end is taken back: play goes on.
corrected = Corrected for { $name }: { $to }, not { $from }.
restored = The correction is taken back: { $name } has { $entry } again.
dealt-in = { $name } is dealt in.
dealt-out = The latecomer is out of this round again.

## Choices, as advice gives them

choice-keep = { $count ->
    [0] throw all three again
   *[other] keep { $dice } and roll on
}
choice-bank = bank with { $dice }
choice-take = take from { $name }
choice-stop = stop
choice-pick-up = pick up
choice-fresh = start fresh
