## A contest

contest = Turnier
run-contest = Ein Turnier leiten
run-contest-pitch = Viele Tische, Auslosung, Rangliste und Finale.
way-contest = Ein Turnier
way-contest-help = Für einen Saal: Gleich fügst du die Namen ein, dicecup lost die Tische aus und führt die Rangliste.
contest-round = Runde { $number }
contest-final = Das Finale
contest-table = Tisch { $number }
contest-people = Teilnehmende: { $present } von { $count } sind da
contest-names = Namen eintippen oder einfügen, einer pro Zeile
contest-tick = Die nächste Auslosung setzt alle mit Haken.
contest-format = Tische, Wertung und Uhr
option-size = Personen pro Tisch
option-ranking = Wertung nach
option-minutes = Minuten pro Runde, oder 0
measure-score = Gesamtpunkte
measure-places = Platzpunkte
place-points-help = Eine Runde gibt 100 Platzpunkte, wenn du alle am Tisch schlägst, sonst einen Anteil.
final-ranks-first = Oben stehen alle aus dem Finale, in dessen Reihenfolge. Die Zahlen sind die der Runden davor.
draw-round = Runde { $number } auslosen
draw-by-standings = Nach Rangliste setzen
seat-final = Die besten { $count } ins Finale
results-missing = { $count ->
    [one] Ein Tisch hat noch kein Ergebnis. Trotzdem weiter?
   *[other] { $count } Tische haben noch kein Ergebnis. Trotzdem weiter?
}
take-back-draw = Auslosung zurücknehmen
take-back-draw-confirm = Diese Auslosung zurücknehmen? Ihre Zettel und QR-Codes gelten dann nicht mehr.
swap-people = Zwei Personen tauschen
swap = Tauschen
start-clock = Uhr starten
stop-clock = Uhr anhalten
time-left = Restzeit
roll-off-question = Gleichstand ums Finale: Es wird ausgewürfelt. Wer hat gewonnen?
forget-roll-off = Stechen verwerfen
save-result = Speichern
result-is-in = gespeichert
result-not-saved = nicht gespeichert
contest-standings = Rangliste
contest-champion = { $count ->
    [one] Turniersieg
   *[other] Geteilter Turniersieg
}
contest-waiting = Die erste Runde ist noch nicht ausgelost.
contest-slips = Sitzplan und Zettel
contest-print = Drucken
share-contest = Link für Gäste
table-qr = QR-Code für diesen Tisch
table-qr-help = Scannt das, um am Handy zu zählen oder zu würfeln. Das Ergebnis kommt dann von selbst an.
pass-real = Eigene Würfel mitzählen
pass-virtual = Am Bildschirm würfeln
pass-open = Dieser Tisch spielt schon. Übernimm deinen Platz auf diesem Handy oder schau nur zu.
pass-go = Zum Tisch
pass-done = Das Ergebnis dieses Tisches ist da. Die Turnierleitung kann es berichtigen.
to-contest = Zum Turnier
refusal-no-contest = Dieser Tisch hat kein Turnier.
refusal-two-contests = Beide Bücher haben ein Turnier, und ein Buch fasst nur eines.
refusal-too-many-entrants = Ein Turnier fasst höchstens { $entrants } Personen.
refusal-too-many-rounds = Ein Turnier hat höchstens { $rounds } Runden vor dem Finale.
refusal-too-few-present = Eine Runde braucht mindestens zwei Anwesende.
refusal-final-is-seated = Das Finale ist gesetzt, danach folgt keine Runde mehr.
refusal-tie-at-cut = Um den letzten Finalplatz herrscht Gleichstand. Trag zuerst ein, wer das Stechen gewonnen hat.
refusal-has-result = Es gibt schon ein Ergebnis. Du kannst es berichtigen oder im Buch herausnehmen.
refusal-no-contest-table = Diesen Tisch gibt es im Turnier nicht. Vielleicht wurde neu ausgelost, frag die Turnierleitung.
refusal-other-people = Das sind nicht die Personen an diesem Tisch.
refusal-rules-are-set = Bis dieser Tisch sein Ergebnis hat, gelten Spiel und Regeln des Turniers.
draw-repeats = { $count ->
    [one] Ein Paar trifft sich erneut.
   *[other] Wiederholte Begegnungen: { $count }.
}
draw-seed = Dieselbe Auslosung ergibt sich mit --seed { $seed }.
error-draw-players = --players nimmt 2 bis { $most } Personen, als Zahl oder als Namen mit Kommas dazwischen
error-draw-twice = { $name } steht zweimal in der Liste
