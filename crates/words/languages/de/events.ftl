# This translation is model-written.

## Small words

list = { $others } und { $last }
either = { $others } oder { $last }
decimal-mark = ,
digit-group = {"."}
percent = { $number } %
under = unter { $percent }
over = über { $percent }
money = { $amount } { $currency }
date = { $day }. { $month } { $year }
months = Jan., Feb., März, Apr., Mai, Juni, Juli, Aug., Sept., Okt., Nov., Dez.
bust = { $name ->
    [blitz] Blitz
    [farkle] Farkle
    [ten-turns] Farkle
    [zilch] Zilch
   *[other] Fehlwurf
    }
face-dot = Punkt
face-wild = Joker
holding-lcr = { $count } { $count ->
    [one] Chip
   *[other] Chips
}
holding-blitz = { $count } { $count ->
    [one] Punkt
   *[other] Punkte
}
holding-421 = { $count } { $count ->
    [one] Marke
   *[other] Marken
}
some-chips = { $chips ->
    [1] einen Chip
    [2] zwei Chips
    [3] drei Chips
   *[other] { $chips } Chips
    }
figure = { $kind ->
    [aces] drei Einser
    [triple] drei { $face }er
    [two-aces] eine { $face } mit zwei Einsern
    [run] die Straße { $digits }
   *[nenette] die Nénette
}
figure-label = { $kind ->
    [aces] drei Einser
    [triple] Drilling
    [two-aces] zwei Einser
    [run] Straße
   *[nenette] Nénette
}
phase-loading = Aufladen
phase-unloading = Abladen

## What a player does. These follow the player's name, and join into one sentence.

does-rolled = würfelt { $dice }
kid-does-rolled = würfelt
does-passed = { $take ->
    [0] gibt { $amount } an { $to }
    [1] schiebt { $amount } zu { $to }
   *[other] reicht { $amount } an { $to } weiter
    }
does-paid = { $take ->
    [0] wirft { $amount } in den Topf
    [1] spendiert dem Topf { $amount }
   *[other] verliert { $amount } an den Topf
    }
kid-does-paid = legt { $amount } in die Mitte
does-paid-neighbor = { $take ->
    [0] wird { $amount } los
    [1] legt { $amount } ab
   *[other] darf { $amount } abgeben
    }
kid-does-paid-neighbor = legt { $amount } in die Mitte
does-took = { $take ->
    [0] klaut { $from } einen Chip
    [1] stibitzt einen Chip bei { $from }
   *[other] schnappt sich einen Chip von { $from }
    }
kid-does-took = nimmt einen Chip von { $from }
does-took-pot = { $chips ->
    [0] greift in den leeren Topf
    [one] holt sich den einen Chip aus dem Topf
   *[other] räumt den Topf mit { $chips } Chips ab
}
kid-does-took-pot = { $chips ->
    [0] findet nichts in der Mitte
    [one] nimmt den Chip aus der Mitte
   *[other] nimmt alle { $chips } aus der Mitte
}
does-unmoved = { $take ->
    [0] behält alles
    [1] kommt ungeschoren davon
   *[other] rückt nichts raus
    }
kid-does-unmoved = behält alle
does-unmoved-neighbor = { $take ->
    [0] hilft niemandem
    [1] würfelt an allen vorbei
   *[other] ist keine große Hilfe
    }
does-voided = muss neu würfeln, weil sonst zwei zugleich fertig wären
does-kept = { $take ->
    [0] behält { $dice } und steht bei { $turn }
    [1] legt { $dice } heraus und riskiert { $turn }
   *[other] macht mit { $dice } und { $turn } Punkten weiter
    }
does-banked = { $take ->
    [0] sichert { $points } und hat jetzt { $total }
    [1] schreibt { $points } auf und kommt auf { $total }
   *[other] erhöht um { $points } auf { $total }
    }
does-held = { $count ->
    [0] nimmt alle drei Würfel wieder auf
   *[other] behält { $dice }
}
does-made = hat { $figure }
does-picked-up = übernimmt { $points } Punkte und { $count } Würfel
does-started-fresh = fängt neu an
does-skipped = setzt aus

## Whole sentences

event-tied = { $seats } liegen { $contest ->
    [first] gleichauf und würfeln noch einmal.
    [win] gleichauf: Das Stechen entscheidet.
    [best] vorne gleichauf: Stechen mit je einem Wurf.
   *[worst] hinten gleichauf: Stechen mit je einem Wurf.
}
event-starts = { $seat } fängt an.
event-hot-dice = Alle Würfel sind wieder im Spiel.
event-last-holder = Nur { $seat } hat noch Chips und braucht zum Sieg einen Wurf ohne L, C und R.
event-blitzed = { $bust }! { $points ->
    [0] { $take ->
        [0] Keine Punkte für { $seat }.
        [1] { $seat } geht leer aus.
       *[other] Pech für { $seat }.
    }
   *[other] { $take ->
        [0] { $seat } verliert { $points }.
        [1] Die { $points } von { $seat } sind futsch.
       *[other] Das kostet { $seat } { $points } Punkte.
    }
    }
event-final-round = { $seat } hat das Ziel erreicht: Die anderen sind noch einmal dran.
event-loaded = { $take ->
    [0] { $best } gewinnt den Durchgang, und { $seat } nimmt { $tokens }.
    [1] { $seat } liegt hinten und bekommt { $tokens }, dank { $best }.
   *[other] Macht { $tokens } für { $seat }, mit besten Grüßen von { $best }.
    }
kid-event-loaded = { $best } hat am besten gewürfelt, also nimmt { $seat } { $tokens } aus der Mitte.
event-unloading = Der Topf ist leer: Jetzt wird abgeladen.
kid-event-unloading = Die Mitte ist leer: Jetzt gib deine Marken weg!
event-gave = { $take ->
    [0] { $seat } lädt { $tokens } bei { $to } ab.
    [1] { $seat } gewinnt den Durchgang und gibt { $tokens } an { $to }.
   *[other] { $to } liegt hinten und bekommt { $tokens } von { $seat }.
    }
event-safe = { $seat } ist fein raus!
event-won = { $pot ->
    [0] { $seat } gewinnt!
    [one] { $seat } gewinnt und bekommt den Chip im Topf!
   *[other] { $seat } gewinnt und bekommt den Topf mit { $pot } Chips!
}
kid-event-won = { $seat } gewinnt!
event-lost = { $seat } hat alle Marken und gibt die nächste Runde aus.
kid-event-lost = { $seat } hat alle Marken. Alle anderen gewinnen!
event-nobody-won = Der letzte Chip ist weg, niemand gewinnt. Der Topf mit { $pot } { $pot ->
    [one] Chip
   *[other] Chips
} bleibt für die nächste Partie stehen.
kid-event-nobody-won = Alle Chips liegen in der Mitte. Diesmal gewinnt niemand.
event-abandoned = Die Partie ist abgebrochen.
event-equal-turns = { $seat } hat das Ziel erreicht. Die Runde wird noch zu Ende gespielt.
event-penalised = Der dritte { $bust } in Folge kostet { $points }, bleiben { $total }.
event-sudden-win = Alle gleich!
event-adjusted = { $sign ->
    [plus] Ein Bonus von { $points } bringt { $seat } auf { $total }.
   *[minus] Eine Strafe von { $points } wirft { $seat } auf { $total } zurück.
    }
event-called = Damit ist Schluss.
event-placed = Die Partie endet mit den genannten Plätzen.
event-shared-first = { $seats } teilen sich den ersten Platz!
event-came-last = { $seat } landet auf dem letzten Platz.
does-scored = { $sign ->
    [plus] schreibt { $points } und steht bei { $total }
   *[minus] verliert { $points } und steht bei { $total }
    }
earlier-wins = Bei Gleichstand gewinnt, wer zuerst dort war.

## Moments: a shout on the felt, and for some a line after the move's own

shout-last-chip = Letzter Chip weg!
kid-shout-last-chip = Alle weg!
line-last-chip = { $take ->
    [0] Alles weg, aber da geht noch was, { $names }!
    [1] Sitzen bleiben, { $names }: Von nebenan kann noch einer kommen.
   *[other] Blank, aber nicht raus, { $names }!
    }
shout-comeback = Wieder dabei!
line-comeback = { $take ->
    [0] Willkommen zurück, { $names }!
    [1] Zweite Chance für { $names }!
   *[other] Mit { $names } ist wieder zu rechnen!
    }
shout-final-two = Das Duell!
line-final-two = Jetzt sind nur noch { $names } übrig.
shout-jackpot = Jackpot!
shout-one-to-go = Nur noch einer!
line-one-to-go = { $take ->
    [0] Noch einer, dann reicht es für { $names }!
    [1] Nur noch einer bei { $names }!
   *[other] Passt auf { $names } auf!
    }
shout-hot-dice = Heiße Würfel!
shout-big-blitz = Teurer { $bust }!
line-big-blitz = { $take ->
    [0] Autsch.
    [1] Das tut weh.
   *[other] Ein Wurf zu viel.
    }
shout-takes-lead = Tolle Aufholjagd!
line-takes-lead = Und plötzlich führt { $names }!
shout-last-turns = Letzte Runde!
shout-top-figure = 421!
shout-nenette = Nénette!
shout-first-safe = Fein raus!

## Changes to a round

entry-skip = ausgesetzt
undone = Zurückgenommen für { $name }: { $entry }.
undone-ending = Das Ende ist zurückgenommen: Es geht weiter.
corrected = Korrigiert für { $name }: { $to } statt { $from }.
restored = Die Korrektur ist zurückgenommen: Für { $name } gilt wieder { $entry }.
dealt-in = { $name } spielt jetzt mit.
dealt-out = Wer zuletzt dazukam, spielt diese Partie doch nicht mit.

## Choices, as advice gives them

choice-keep = { $count ->
    [0] alle drei neu würfeln
   *[other] { $dice } behalten und weiterwürfeln
}
choice-bank = mit { $dice } sichern
choice-take = von { $name } nehmen
choice-stop = stehen lassen
choice-pick-up = übernehmen
choice-fresh = neu anfangen
