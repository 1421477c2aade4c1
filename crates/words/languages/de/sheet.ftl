# This translation is model-written.

## The score sheet

which-rules = Welche Regeln?
score-sheet = Spielblock
cell-label = { $name }, Zug { $turn }: { $entry }
correct = Ändern
correct-to = Die richtigen Punkte
end-it-there = Dort beenden
typed-not-there = Der Tisch ist gerade nicht erreichbar.
typed-waits = Deine Eingabe wartet und wird von selbst eingetragen.
total-overtaken = Die Partie ist inzwischen weitergegangen. Schau auf den Block, bevor du das einträgst:
totals-too-late = Das wartete noch, als die letzte Partie endete, und steht vielleicht nicht auf ihrem Block:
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
bring-sheet = Einen Spielblock einfügen
sheet-help = Kopier die Zellen samt Namen aus der Tabelle und füg sie hier ein.
sheet-paste = Tabelle hier einfügen
sheet-file = Die Datei
sheet-cells = In den Zellen steht
sheet-open = An einem Tisch öffnen

## Just keeping the score, and ending on places

way-score = Nur Punkte zählen
way-score-help = Eure Würfel, eure Regeln. Der Block nimmt jede Zahl, und ihr sagt, wann Schluss ist.
how-no-referee = Es gibt keinen Schiedsrichter: Der Block nimmt alle Punkte, und ihr beendet die Partie selbst. Keine der folgenden Regeln wird durchgesetzt.
drop-referee = Nur Punkte zählen
drop-referee-offer = Ihr spielt anders?
drop-referee-confirm = Ohne Schiedsrichter weiterspielen? Die Punkte bleiben, und der Block nimmt jede Zahl. Chancen und Rückblick gibt es dann nicht, und für diese Partie lässt sich das nicht zurücknehmen.
referee-dropped = Ab jetzt gibt es keinen Schiedsrichter, und der Block nimmt jede Zahl.
minus = Minus
has-target = { $name } hat { $target } erreicht.
enter-places = Plätze eintragen
places-help = Beende die Partie jetzt mit einem Platz für jede Person. Plätze können geteilt werden, und keine Chips wechseln den Besitzer.
place-of = Platz von { $name }
places-done = Partie beenden
result-shared = { $names } teilen sich den ersten Platz!
