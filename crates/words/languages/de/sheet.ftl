# This translation is model-written.

## The score sheet

which-rules = Welche Regeln?
score-sheet = Spielblock
cell-label = { $name }, Zug { $turn }: { $entry }
correct = Ändern
correct-to = Die richtigen Punkte
no-points = Keine Punkte
skip-turn = Ausgesetzt
paper-more = Mehr
skip-player = { $name } überspringen
adjust-title = Strafe oder Bonus
adjust-points = Punkte
adjust-penalty = Abziehen
adjust-bonus = Dazugeben
latecomer = Jemand kommt dazu
latecomer-name = Name
deal-in = { $name } dazuholen
finish-now = Jetzt beenden
finish-confirm = Die Partie mit diesem Stand beenden? Wer die meisten Punkte hat, gewinnt.
turns-left = { $count ->
    [one] Letzte Runde
   *[other] Noch { $count } Runden
    }
pick-up = { $points } übernehmen, mit { $count } weiter
start-fresh = Neu anfangen
bank-minimum = Zum Sichern brauchst du { $least }
bring-sheet = Spielblock aus einer Tabelle holen
sheet-help = Eine Zeile mit Namen, dann eine Zeile pro Runde. Füg sie ein oder wähl eine CSV-Datei. Eine Spieldatei geht auch.
sheet-paste = Tabelle hier einfügen
sheet-file = Oder eine Datei
sheet-cells = In den Zellen steht
sheet-cells-are = { $cells ->
    [turn] Was der Zug brachte
    [running] Der Zwischenstand
   *[other] Im Zweifel nachfragen
    }
sheet-open = An einem Tisch öffnen
