# This translation is model-written.

## Why a table says no

refusal-stranger = Dieses Gerät hat keinen Platz an diesem Tisch: Sein Schlüssel fehlt oder gilt nicht mehr.
refusal-host-only = Das darf nur die Spielleitung.
refusal-owner-only = Das darf nur, wem der Tisch gehört. Wer die Spielleitung übernimmt, leitet das Spiel, kann aber die Chronik nicht ändern.
refusal-deleted = { table-gone }
refusal-not-yours = Das darf nur { $name } oder die Spielleitung.
refusal-locked = Die Spielleitung hat diesen Tisch gesperrt. Zuschauen kannst du trotzdem.
refusal-stale = Die Partie ist inzwischen weitergegangen. Schau noch einmal hin und spiel dann.
refusal-outdated = Das hat sich inzwischen geändert, deshalb ist nichts passiert. Schau noch einmal hin.
refusal-bid-pending = { $name } übernimmt schon die Spielleitung.
refusal-name-has-history = Hier hat schon jemand als { $name } gespielt, und am Namen hängen Ergebnisse und Schulden. Ist das dieselbe Person? Wenn nicht, wähl einen anderen Namen.
refusal-old-commit = Das ist nicht der Hash der nächsten Partie.
refusal-name-taken = Der Name { $name } ist an diesem Tisch vergeben. Wenn das dein Platz ist, bitte die Spielleitung, ihn dir zurückzugeben.
refusal-name-added-twice = Es können nicht zwei { $name } heißen. Wähl für eine der beiden Personen einen anderen Namen.
refusal-full = Der Tisch ist voll: Er hat bei diesem Spiel { $most } Plätze.
refusal-no-such-seat = Einen Platz mit dieser Nummer gibt es nicht.
refusal-in-play = Das geht erst nach der Partie.
refusal-no-round = Gerade läuft keine Partie.
refusal-real-dice = Diese Partie wird mit echten Würfeln gespielt: Gib die Augen ein.
refusal-virtual-dice = In dieser Partie würfelt der Tisch, da kann niemand die Augen vorgeben.
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen. Ein Wurf am Bildschirm und der Zug eines Bots gelten immer.
refusal-too-many-moves = Eine Partie hat hier höchstens { $most } Schritte. Die Spielleitung kann sie abbrechen.
refusal-round-changed-too-often = Plätze und Einstellungen lassen sich pro Partie { $most }-mal ändern. Fang erst eine neue an.
refusal-too-many-corrections = In einer Partie lässt sich höchstens { $most }-mal etwas korrigieren oder zurücknehmen. Ist sie zu Ende, lässt sich ihr Ergebnis noch korrigieren.
refusal-under-opening = { $reason }. Trag es als Zug ohne Punkte ein.
refusal-no-device = Nur eine Person mit Gerät kann den Tisch leiten.
refusal-file-too-long = Die laufende Partie ist zu lang: An diesem Tisch hat eine Partie höchstens { $most } Züge.
refusal-out-of-range = { $key } muss zwischen { $least } und { $most } liegen.
not-a-game-file = In Zeile { $line } steht „{ $text }“, und das gehört in keine Spieldatei. Speichere sie als reinen Text und prüf die Zeile.
refusal-bad-entropy = entropy muss aus 2 bis 64 Hex-Ziffern bestehen.
refusal-no-game = Ein neuer Tisch braucht ein Spiel, etwa lcr.
refusal-too-many-names = Ein Tisch merkt sich die Ergebnisse von höchstens { $most } Personen. Mach einen neuen auf.
refusal-players-have-seats = players gilt nur für einen neuen Tisch; danach setzt man sich selbst dazu.
refusal-not-correctable = Eintrag { $number } lässt sich nicht ändern: Das geht nur mit dem, was von Hand eingegeben wurde.
refusal-clash = Dann stimmt { $turn ->
        [0] Eintrag { $number } von { $name }
       *[other] Zug { $turn } von { $name }
    } nicht mehr: { $reason }. Korrigiere zuerst den.
refusal-ends-earlier = Damit wäre die Partie früher zu Ende gewesen. Die Spielleitung kann sie dort beenden; die Einträge danach entfallen dann.
refusal-not-on-paper = Später dazukommen geht nur, wenn mit echten Würfeln gespielt und aufgeschrieben wird.
refusal-keeps-referee = Nur eine Partie um Punkte mit Schiedsrichter, echten Würfeln und ohne Bots kann zum bloßen Aufschreiben wechseln.
refusal-no-stand-in = Mit echten Würfeln kann kein Bot für eine Person spielen. Die Spielleitung kann ihre Züge eintragen, oder sie setzt aus.
refusal-mid-turn = Lass erst diesen Zug zu Ende gehen.
refusal-rename-first = Ändere zuerst den Namen, und nimm die Person dann ins Spiel auf.
refusal-no-such-picture = Dieses Bild gibt es nicht; zur Wahl: { $pictures }.
refusal-wrong-key = Dieser Link zur Spielleitung ist falsch oder wurde ersetzt.
refusal-two-people = { $one } und { $other } können nicht dieselbe Person sein: Sie haben in derselben Partie gespielt oder haben beide einen Platz.
refusal-not-in-book = In der Chronik heißt niemand { $name }.
refusal-book-full = Die Chronik ist voll: Sie fasst bis zu { $most } Partien und { $megabytes } MB. Nichts darin geht verloren. Mach zum Weiterspielen einen neuen Tisch auf.
refusal-no-result = Keine dieser Partien hat ein Ergebnis.
refusal-no-such-round = In der Chronik dieses Tisches gibt es diese Partie nicht.
refusal-no-such-join = Diese beiden zählen nicht als eine Person.
refusal-alone = Zu einem Ergebnis gehören mindestens zwei Personen.
refusal-no-total = Bei { $name } fehlt etwas. Gib allen eine Summe oder allen einen Platz.
refusal-no-scores = In diesem Spiel gibt es keine Summen. Gib allen einen Platz.
refusal-other-seats = An dieser Partie nahmen { $count } Personen teil, also hat auch ihr Ergebnis so viele. Wer sie waren, kannst du ändern.
refusal-not-a-copy = Diese Datei ist keine Kopie aus dicecup.
refusal-cut-copy = Diese Kopie bricht vor dem Ende ab, darum wurde nichts übernommen. Lade oder sende sie noch einmal.
refusal-newer-copy = Diese Kopie stammt aus einem neueren dicecup. Aktualisiere dieses und versuch es noch einmal.
refusal-not-one-table = Diese Kopie enthält { $count } Tische. Sende sie einzeln.
refusal-bad-copy = Diese Kopie ist beschädigt oder wurde bearbeitet, darum wurde von diesem Tisch nichts übernommen. Der Fehler steht unter „{ $part }“.
refusal-other-book = Das ist die Kopie einer anderen Chronik. Sie kann einen eigenen Tisch öffnen oder mit dieser Chronik zusammengelegt werden.
refusal-two-rounds = Am Tisch und in der Kopie läuft je eine Partie. Wähle, welche weitergeht; die andere bleibt als unbeendet erhalten.
refusal-no-such-table = Es gibt keinen Tisch mit dem Code { $code }.

## Why the rules say no

at-line = Zeile { $line }: { $reason }
field = „{ $label }“

## Why the server says no

problem-no-table = Mit diesem Code gibt es keinen Tisch. Prüf ihn: Ein Code hat sechs Zeichen, Buchstaben und Ziffern.
problem-no-page = Unter dieser Adresse gibt es nichts.
problem-wrong-method = Diese Adresse nimmt diese Methode nicht an.
problem-foreign-origin = Diese Anfrage kommt von einer fremden Website.
problem-malformed = Die Anfrage lässt sich nicht lesen: { $detail }
problem-invalid = Die Anfrage passt nicht: { $detail }
problem-too-large = Das ist zu groß: Die Grenze liegt bei { $detail } Bytes.
problem-too-slow = Die Anfrage war zu lange unterwegs.
problem-switched-off = Das hat die Spielleitung ausgeschaltet.
problem-too-many-tables = Von dieser Adresse wurden zu viele Tische aufgemacht. Versuch es später noch einmal.
problem-too-many-guesses = Von dieser Adresse kamen zu viele falsche Codes. Versuch es in einer Minute noch einmal.
problem-too-many-changes = Von dieser Adresse kamen zu viele Änderungen. Versuch es in einer Minute noch einmal.
problem-too-many-sockets = Zu viele Bildschirme sind verbunden. Schließ einen und versuch es noch einmal.
problem-table-too-long = Mehr Schritte passen nicht an diesen Tisch. Lade seine Spieldatei herunter und mach einen neuen auf.
problem-busy = Der Server ist gerade mit ähnlichen Aufgaben beschäftigt. Versuch es gleich noch einmal.
problem-cannot-open = Dieser Computer lässt dicecup keine Verbindungen aus dem Netzwerk annehmen. Prüf die Firewall oder beende andere Server und versuch es noch einmal.
problem-storage = Der Server kommt gerade nicht an seine Datenbank, deshalb wurde nichts geändert. Versuch es gleich noch einmal.
problem-damaged = Die Daten dieses Tisches sind beschädigt. Sie bleiben erhalten: Wer den Server betreibt, kann sie sich ansehen.
