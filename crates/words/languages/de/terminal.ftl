# This translation is model-written.

## The terminal

round-heading = Partie { $number }: { $game }
pot = Topf
tally = Bilanz
tally-name = Name
tally-played = Partien
tally-won = Siege
tally-lost = Verloren
tally-net = Chips
mean-place = Ø Rang
longest-streak = Serie
best-turn = Bester Zug
best-score = Rekord
round-total = { $count } { $count ->
    [one] Partie
   *[other] Partien
}
rounds-without-result = Ohne Ergebnis und daher nicht gezählt: { $count }. Bei Blitz beendet eine letzte Zeile result die Partie mit ihrem Stand.
remark-owns = hat { $value }
remark-figure = { $value }
remark-off-board = ohne Einstieg
remark-blitzes = { $value } { $value ->
    [one] Fehlwurf
   *[other] Fehlwürfe
}
remark-needs = braucht { $value }
remark-exactly = noch genau { $value }
remark-turn-points = { $value } im Zug
remark-to-beat = Vorlage: { $value }
remark-throws-left = noch { $value } { $value ->
    [one] Wurf
   *[other] Würfe
}
next-roll = { $name } ist mit { $count } { $count ->
    [one] Würfel
   *[other] Würfeln
} dran.
next-choice = { $name } hat die Wahl: { $choices }.
roll-for-first = Alle werfen einen Würfel: Der höchste Wurf fängt an.
ask-game = Welches Spiel? Nummer oder Name
ask-names = Wer spielt mit? Namen, mit Kommas getrennt
ask-bots = Wie viele Bots spielen mit? Enter für 2
ask-again = Noch eine Partie? Enter für ja, n für nein
ask-roll = { $name }: Enter wirft { $count } Würfel
ask-faces = { $name }: Gib { $count ->
    [one] deinen Würfel
   *[other] deine { $count } Würfel
} ein
ask-faces-or-total = { $name }: Gib die Summe des Zugs, blitz oder { $count ->
    [one] den Würfel
   *[other] die { $count } Würfel
} ein
ask-total = { $name }: Gib die Punkte des Zugs ein
play-offer-no-referee = Ihr spielt anders? Mit ohne-schiri wird nur aufgeschrieben.
play-offer-finish = { $name } hat { $target } erreicht. Mit ergebnis ist Schluss.
ask-choice = { $name }: Enter für { $default }, oder wähl einen Buchstaben
offer-keep = bisher { $points }, weiter mit { $count }
offer-bank = { $points } aufschreiben
offer-stop = { $figure } stehen lassen
offer-rethrow = { $count } neu würfeln
offer-pick-up = { $points } übernehmen, weiter mit { $count }
play-intro = Du kannst jederzeit hilfe eingeben.
play-help =
    Enter       tut, was in der Frage steht
    Buchstabe   trifft diese Wahl; oder gib einen Zug ein, etwa behalten 1 5, sichern, stehen oder nehmen Anna
    tipp        zeigt die Chance jeder Wahl
    zurück      nimmt einen Zug zurück, aber nie einen Wurf des Computers
    stand       zeigt, wie es steht
    regeln      zeigt, wie das Spiel geht
    abbrechen   beendet die Partie ohne Ergebnis
    ende        verlässt das Spiel
    Bei Blitz mit echten Würfeln: aussetzen, anpassen Anna -500, und ergebnis zum Beenden
    Mit echten Würfeln: plätze 2 1 2 beendet jedes Spiel, und ohne-schiri schreibt bei Blitz nur auf
play-saved = Gespeichert in { $file }. Zum Weiterspielen: dicecup play --from { $file } --save { $file }
play-no-hint = Hier gibt es nichts zu entscheiden.
hint-line = { $chance } { $goal ->
    [win] Siegchance
   *[lose] Chance, nicht zu verlieren
}
hint-turns = im Schnitt noch { $turns } Züge
hint-score = am Ende im Schnitt { $score } Punkte
hint-estimated = Diese Chancen sind geschätzt.
rules-more = Die Regeln eines Spiels: dicecup rules SPIEL
bot-name = { $strategy ->
    [best] Profi-Bot
    [casual] Lockerer Bot
    [random] Zufalls-Bot
   *[other] { $points }er-Bot
}

## What is typed: each word's spellings, the usual one first

word-keep = behalten, behalte, herauslegen
word-bank = sichern, sichere, aufschreiben
word-stop = stehen, stopp
word-take = nehmen, nimm
word-score = punkte, summe
word-abandon = abbrechen
word-roll = würfeln, wuerfeln, wurfeln, werfen
word-none = nichts, keine, keinen
word-undo = zurück, zurueck, zuruck
word-help = hilfe
word-hint = tipp
word-rules = regeln
word-board = stand
word-quit = ende, beenden
word-yes = ja, j
word-no = nein, n
word-skip = aussetzen
word-adjust = anpassen
word-result = ergebnis
word-places = plätze, plaetze
word-no-referee = ohne-schiri
word-pick-up = übernehmen, uebernehmen, ubernehmen
word-fresh = neu

## What goes wrong in a terminal

error = Fehler:
error-cannot-read = { $file } lässt sich nicht lesen
error-in-file = in { $file }
error-cannot-save = in { $file } lässt sich nicht speichern
error-cannot-copy = { $file } lässt sich nicht kopieren
error-not-found = diese Datei oder diesen Ordner gibt es nicht
error-not-allowed = der Zugriff wurde verweigert
error-disk-full = der Datenträger ist voll
error-not-a-file = das ist keine gewöhnliche Datei
error-save-exists = { $file } gibt es schon; zum Weiterspielen häng --from { $file } an, sonst speichere unter einem anderen Namen
error-save-needs-file = --save braucht eine Datei, nicht -
error-needs-game = nenn ein Spiel, etwa lcr, oder gib --from DATEI an
error-in-moves = Schritt { $number } von --moves
error-bots-too-late = --bots kommt zu spät, weil die Datei schon Züge enthält; ihre eigenen Bots spielen weiter
error-too-many-players = { $count } Personen sind zu viele
error-out-of-range = erlaubt ist eine Zahl von { $least } bis { $most }
error-long-line = eine Eingabezeile hat höchstens { $kibibytes } KiB
error-no-randomness = das Betriebssystem liefert keinen Zufall; nimm --seed
colon = {": "}

## Started with a double click

desktop-running =
    dicecup öffnet sich in deinem Browser. Falls nicht, ruf selbst { $url } auf.
    Lass dieses Fenster beim Spielen offen. Zum Beenden schließ es oder drück Strg+C. Nichts geht verloren: Deine Tische liegen in { $database }.
    Hilfe und weitere Befehle: dicecup --help
desktop-already-running = dicecup läuft schon in einem anderen Fenster. Es öffnet sich in deinem Browser unter { $url }.
desktop-press-enter = Drück Enter zum Schließen.
tables-none = In dieser Datenbank sind keine Tische.
tables-damaged = beschädigt
tables-deleted = gelöscht
