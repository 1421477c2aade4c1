# This translation is model-written.

## Copies

keep-copy-pitch-server = Eine Kopie der Tische, an denen du hier gespielt hast, mit deinen Hausregeln und deinem Training.
copy-making = Die Kopie wird erstellt …
copy-made = Die Kopie ist erstellt
copy-made-in-part = Die Kopie enthält nicht alles
copy-not-saved = Die Kopie wurde nicht gespeichert
file-ready = Die Datei ist fertig.
save-file = Speichern
copy-tables = Tische darin:
copy-left-out = Er fehlt in der Kopie.
copy-partial = Der Tisch war beschädigt, darum enthält die Kopie nur, was noch lesbar war.

## What came of a copy

copy-reading = Die Kopie wird übernommen …
copy-taken-in = Das hat die Kopie gebracht
copy-taken-in-part = Nicht alles aus der Kopie wurde übernommen
copy-refused = Die Kopie wurde nicht übernommen
copy-again = Heb die Datei auf. Wenn du sie noch einmal übernimmst, kommt nur dazu, was fehlt.
copy-new-table = Ein neuer Tisch.
copy-nothing-new = Nichts Neues.
copy-results-added = Neue Ergebnisse:
copy-results-changed = Geänderte Ergebnisse:
copy-results-taken-out = Übernommene, aber gestrichene Ergebnisse:
copy-doubles-found = Ergebnisse, die schon in der Chronik standen und einmal zählen:
copy-people-added = Neue Personen:
copy-people-changed = Umbenannte, zusammengelegte oder getrennte Personen:
copy-settlements-added = Neue Abrechnungen:
copy-rounds-set-aside = Als unbeendet aufbewahrte Partien:
copy-round-taken = Die laufende Partie aus der Kopie geht hier weiter.
copy-settings-changed = Einstellungen, nächstes Spiel oder Plätze haben sich geändert.
copy-cancelled = Unverändert, weil keine Partie gewählt wurde.
copy-not-listed = Dieser Browser konnte ihn nicht zu deinen letzten Tischen hinzufügen. Heb also den Link auf.
copy-rules-added = Neu:
copy-rules-changed = Geändert oder vergessen:
copy-grades-added = Neue Bewertungen:
copy-puzzles-added = Neue Rätseltage:
copy-mistakes-added = Neue Fehler zum Üben:
copy-mistakes-changed = Ausgebesserte Fehler:
copy-unreadable = Beschädigt und weggelassen:
not-stored = Das wurde nicht gespeichert: Dieser Browser hat keinen Platz mehr oder lässt dicecup nichts speichern.

## Two rounds in play

which-round = Welche Partie geht weiter?
round-at-table = Die Partie am Tisch
round-in-copy = Die Partie aus der Kopie
moves-so-far = Züge bisher:

## Copies on the Records page

copy-file = Die Datei der Kopie
join-books = Zwei Chroniken zusammenlegen
join-books-help = Personen, Ergebnisse und Schulden der anderen Chronik kommen in diese. Gleiche Namen zählen als eine Person, und eine Partie, die in beiden steht, zählt einmal.
other-book = Die andere Chronik
other-book-file = Oder eine aus einer Kopie
pick-book = Tisch wählen
join-books-button = Chroniken zusammenlegen
join-books-confirm = Die Chronik von { $table } mit dieser zusammenlegen? Das lässt sich nicht rückgängig machen.
books-joined = Die Chroniken sind zusammengelegt
books-not-joined = Die Chroniken wurden nicht zusammengelegt
delete-other = Den anderen Tisch löschen
delete-other-confirm = { $table } löschen? Die Ergebnisse bleiben in dieser Chronik.
other-deleted = Der andere Tisch ist gelöscht.
other-changed = Der andere Tisch hat sich seitdem geändert und wurde darum nicht gelöscht. Leg die Chroniken erst noch einmal zusammen.

## Setting up a game for people who have a book

book-offer = Ihr habt schon eine Chronik
book-offer-help = Spielt an diesem Tisch, dann zählt die Partie zu euren früheren. Wen du nicht genannt hast, setzt aus.
book-in-play = An diesem Tisch läuft noch eine Partie. Beende sie dort oder brich sie ab, dann zählt die nächste in derselben Chronik.
play-there = An diesem Tisch spielen
go-there = Zu diesem Tisch
play-apart = Neuen Tisch aufmachen
