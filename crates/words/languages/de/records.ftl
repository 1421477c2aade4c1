# This translation is model-written.

## The record book

records = Chronik
standings = Rangliste
option-name = Name des Tisches
option-name-help = Ein Tisch mit Namen bleibt erhalten, Sonntag für Sonntag.
since = Von
game-and-period = Spiel und Zeitraum
until = Bis
show = Zeigen
race-of-wins = Das Rennen: Siege bisher
rounds-axis = Partien
head-to-head = Direkter Vergleich
head-to-head-help = Wie oft die Person in der Zeile vor der anderen landete und wie oft dahinter.
every-round = Alle Partien
newer = Neuere
older = Ältere
review-of-past = Frühere Partie { $number } im Rückblick
download-standings = Rangliste als CSV
download-results = Ergebnisse als CSV
keep-the-book = Die Chronik führen
add-sheet = Frühere Partien aus Tabelle oder Datei nachtragen
add-totals = Frühere Partie mit Endstand nachtragen
past-added = Nachgetragene Partien:
strike-confirm = Diese Partie aus dem Buch streichen?
past-known = Schon in der Chronik:
past-unfinished = Weggelassen, weil ohne Ergebnis:
same-person = Zwei Namen, eine Person
same-person-confirm = { $from } als { $to } zählen? Das lässt sich nicht rückgängig machen.
name-that-goes = Dieser Name fällt weg
name-that-stays = Dieser Name bleibt
join-names = Zusammenlegen
host-link = Der private Link zur Spielleitung
host-link-help = Wer ihn öffnet, leitet den Tisch. Heb ihn auf, falls du dein Handy wechselst oder verlierst. Er wird nur einmal gezeigt, und ein neuer macht den alten ungültig.
host-link-make = Link erstellen
host-link-replace = Link ersetzen
joint-standings = Gesamtwertung
joint-standings-pitch = Eine Rangliste für mehrere Tische: für ein Turnier oder eine Schulklasse.
joint-standings-tables = Die Codes der Tische
joint-standings-help = Bis zu 64 Codes, mit Kommas oder Leerzeichen getrennt. Derselbe Name an zwei Tischen zählt als eine Person.
in-playing-order = Reihenfolge
interval = 95-%-Intervall
exact-odds = Exakte Chancen
estimated-odds = Geschätzte Chancen
