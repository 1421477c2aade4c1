# This translation is model-written.

## The trainer

trainer = Das Training
trainer-pitch = Lern aus deinen Fehlern und druck dir einen Spickzettel.
you = Du
option-verdicts = Coach nach dem Zug
option-verdicts-help = Sagt, was deine letzte Wahl gekostet hat und warum.
verdict-right = Richtig gewählt: { $played }.
cost-in-chance = { $points } Prozentpunkte
last-choice = Deine letzte Wahl:
verdict-fine = Soweit erkennbar, war nichts besser als { $played }.
verdict-wrong = Um { $margin } besser: { $best }.
verdict-risk = { $whose ->
    [played] Du hast
   *[best] Damit werden
    } { $points } mit { $dice } { $dice ->
    [one] Würfel
   *[other] Würfeln
    } riskiert; das geht in { $chance } der Fälle schief.
verdict-chances = Deine { $goal ->
    [lose] Chance, nicht zu verlieren,
   *[win] Siegchance
    } lag bei { $own }; drin waren { $best }.
more-mistakes = { $count } mehr
try-again = Neuer Versuch
next-drill = Weiter
drill-task = Du bist dran. Was ist der beste Zug?
drill-played = Deine Wahl in der Partie: { $played }. Was war besser?
mistakes-due = Fehler, die du noch ausbügeln kannst:
progress = Dein Fortschritt
progress-chance = Verschenkte Prozentpunkte pro Entscheidung
progress-turns = Allein: verschenkte Züge pro Entscheidung
progress-points = Allein: verschenkte Punkte pro Entscheidung
progress-estimated = Einige dieser Werte sind geschätzt.
progress-help = Jede Partie, die du als einzige Person an diesem Gerät zu Ende spielst, wird hier bewertet, und ihre Fehler kommen als Übungen wieder. Je niedriger, desto besser.
play-graded = Mit Coach gegen einen Bot
card = Spickzettel zum Drucken
no-card = Einen Spickzettel gibt es nur für Blitz und seine Varianten.
card-title = Spickzettel für { $game }
print = Drucken
card-bank = Wann sichern?
card-bank-text = Zähl die Punkte des Zugs mit den wertvollsten Würfeln, die du herauslegen kannst, und die Würfel, die dann übrig wären: alle, wenn keiner übrig ist. Sichere ab diesem Wert, wenn du darfst.
card-opening = Zum Einstieg brauchst du außerdem { $points }.
card-minimum = Unter { $points } darfst du nie sichern.
card-dice-left = Würfel übrig
card-risk = Risiko: { $bust }
card-bank-from = Sichern ab
card-never = nie
card-keep = Was herauslegen?
card-keep-text = Wenn du weiterwürfelst und alle Würfel zählen, nimm alle. Sonst nimm die mit den meisten Punkten pro Würfel, und davon möglichst wenige: lieber eine 1 als zwei Einser oder eine 1 und eine 5.
card-keep-all = Alle Würfel, die zählen: Diese Regeln lassen dir keine Wahl.
card-pick-up = Übernimm, wenn mindestens { $dice } Würfel übrig { $dice ->
    [one] ist
   *[other] sind
} oder es um mindestens { $points } geht.
card-end = Das Endspiel
card-end-text = Sichere immer, wenn du damit { $target } erreichst. Hat jemand { $threat } oder mehr und läge weiter vor dir, warte auf das { $times }-Fache des üblichen Werts.
card-last-turn = Hast du den allerletzten Zug, würfle, bis du vorn liegst, und sichere dann.
card-fares = Zu zweit gewinnt dieser Spickzettel etwa { $chance } der Partien gegen das beste Spiel von dicecup. Das ist geschätzt, in 95 von 100 Fällen auf { $error } Prozentpunkte genau.
