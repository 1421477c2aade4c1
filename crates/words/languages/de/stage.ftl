## What the chips stand for. A `stake-` message is used where that is money, sweets or presents.

amount-sweets = { $count ->
    [one] { $count } Bonbon
   *[other] { $count } Bonbons
}
amount-presents = { $count ->
    [one] { $count } Geschenk
   *[other] { $count } Geschenke
}
stake-does-took = klaut { $from } { $amount }
stake-does-took-pot = { $chips ->
    [0] findet den Topf leer
   *[other] holt { $amount } aus dem Topf
}
stake-event-last-holder = Nur { $seat } hat noch etwas und braucht zum Sieg einen Wurf ohne L, C und R.
stake-event-won = { $pot ->
    [0] { $seat } gewinnt!
   *[other] { $seat } gewinnt { $amount }!
}
stake-event-nobody-won = Niemand hat noch etwas, niemand gewinnt. Der Topf bleibt für die nächste Partie: { $amount }.
stake-shout-last-chip = Alles weg!
stake-line-last-chip = Noch ist nichts verloren, { $names }!
stake-tag-last-chip = fast blank!
stake-idle-lcr = Du bist noch dabei: Von nebenan kann etwas kommen.
stake-tap-a-player = { $count ->
    [one] Joker! Tipp an, bei wem du klaust.
   *[other] Zwei Joker! Tipp an, bei wem du zuerst klaust.
}
option-play-for = Gespielt wird um
play-for-chips = Chips
play-for-money = Geld
play-for-sweets = Bonbons
play-for-presents = Geschenke
option-paid-first = Vorher eingezahlt
option-paid-first-help = Alle legen ihr Geld auf den Tisch, danach schuldet niemand etwas.

## Picks and seats

pick-win = Tipp auf den Sieg
pick-lose = Tipp, wer verliert
your-pick = Dein Tipp
pick-help = Du kannst umtippen. Wer am längsten richtig liegt, wird ausgezeichnet.
picked-by = Getippt von { $names }
phone-gone = offline
seat-order = Wer sitzt wo?
seat-order-help = Tipp alle in der Reihenfolge an, in der sie sitzen, im Uhrzeigersinn. Ein zweiter Tipp nimmt einen Namen zurück.

## Awards

called-it = Richtig getippt
award-called-it-text = hat zuerst auf { $name } getippt
comeback = Stehaufmännchen
award-comeback-text = kam { $figure }-mal aus dem Nichts zurück
award-luckiest-text = hatte die Würfel auf der eigenen Seite
award-so-close-text = hatte es fast in der Tasche

## By ear

you-hold = Du hast { $holding }.
name-holds = { $name } hat { $holding }.
heard-best = Es zählt: { $dice }, für { $points }.
heard-picked = Gewählt: { $dice }, für { $points }. Das macht { $turn } in diesem Zug.
heard-kept = Gewählt: { $dice }.
heard-turn-points = Bisher in diesem Zug: { $points }.
heard-dice = Auf dem Tisch: { $dice }.
heard-pot = Im Topf: { $holding }.
kid-heard-pot = In der Mitte: { $holding }.
tell-position = Spielstand ansagen (Taste: ?)
