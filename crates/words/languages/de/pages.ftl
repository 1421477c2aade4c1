# This translation is model-written.

## Every page

language-name = Deutsch
language = Sprache
tagline = Vier Würfelspiele für gesellige Runden: an einem Bildschirm, auf euren Handys oder mit eigenen Würfeln.
kid-tagline = Bilderwürfel, ganz ohne Lesen.
switch-theme = Hell oder dunkel
needs-script = Zum Spielen brauchst du JavaScript. Bitte schalte es für diese Seite ein.
sorry = Tut uns leid
go-home = Startseite
close = Schließen
done = Fertig
copy = Kopieren
copied = Kopiert.
forget = Vergessen
reconnecting = Verbinde neu …
offline = Der Tisch ist gerade nicht erreichbar. Versuch es gleich noch einmal.
table-gone = Dieser Tisch wurde gelöscht.
colophon = Kein Konto, kein Geld: Die Chips sind nur zum Zählen da. Übersetzt von einem Sprachmodell.
kid-colophon = Viel Spaß!

## Home

home-title = Setz dich dazu
kid-home-title = Komm, wir spielen!
continue = Weiterspielen
open-tables = Tische in diesem Netzwerk
recent-tables = Deine Tische und ihre Chronik
have-a-code = Hast du einen Code?
table-code = Tischcode
join = Beitreten
all-games = Alle Spiele
children-edition = Für Kinder
children-pitch = Bilderwürfel, große Knöpfe, nichts zu lesen.
odds-page = Die Chancen
odds-pitch = Welcher Platz ist der beste? Was ändert eine Hausregel?
upload = Datei öffnen
upload-pitch = Ein Spielblock aus einer Tabelle, eine Kopie oder eine Spieldatei.
upload-example = Eine Spieldatei ist reiner Text, etwa so:

## Setting up

way-screen = Ein Gerät
way-phones = Handys und TV
way-real = Echte Würfel
way-screen-help = Gebt dieses Gerät herum. Bots können mitspielen.
way-phones-help = Du bekommst einen QR-Code, und die anderen machen am eigenen Handy mit.
several-phones = Auf mehreren Handys spielen
way-real-help = Ihr würfelt selbst. Das Gerät achtet auf die Regeln und schreibt auf.
who-plays = Wer spielt mit?
your-name-if-playing = Dein Name, falls du mitspielst
player-number = Person { $number }
how-many = Wie viele seid ihr?
bots = Bots
bot-names = Pasch, Lotte, Knobel, Fritz, Frieda, Dusel, Kalle, Trudi
bot-number = Bot { $number }
bot-level = So spielt der Bot
bot-casual = Locker
bot-best = Atlas, Profi
bot-random = Drauflos
lets-play = Los geht’s
usual-rules = Übliche Regeln
save-rules = Speichern
rules-name = Name zum Speichern
rules-saved = Auf diesem Gerät gespeichert, für den nächsten Abend.
saved-rules = Gespeicherte Hausregeln
first-usual = Wie üblich
first-roll = Der höchste Wurf
table-settings = Einstellungen
usual-currency = €
option-odds = Live-Chancen
option-odds-help = Die Chancen aller Plätze, auf den Bildschirmen, die sie einblenden, und die Auszeichnungen.
option-hints = Coach
option-hints-help = Zeigt den besten Zug. Alle sehen, dass er an ist.
option-timer = Zeitlimit
timer-seconds = { $seconds ->
    [0] Aus
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
option-chip-value = Wert eines Chips
option-currency = Währungszeichen
option-rolls = Würfel, ab der nächsten Partie
rolls-virtual = Am Bildschirm
rolls-real = Echte Würfel
option-locked = Tisch sperren
option-locked-help = Wer neu dazukommt, kann nur zuschauen.
animal-cat = Katze
animal-frog = Frosch
animal-bear = Bär
animal-owl = Eule
animal-rabbit = Hase
animal-pig = Schwein
animal-fox = Fuchs
animal-mouse = Maus
animal-panda = Panda
animal-chick = Küken
animal-dog = Hund
animal-octopus = Krake

## The table

the-table = Der Tisch
your-controls = Dein Zug
round-number = Partie { $number }
hints-on = Tipps an
menu = Menü
scores = Stand
players = Wer spielt
host = Leitung
sits-out = setzt aus
winner = Gewonnen
kid-pot = Mitte
scan-to-join = QR-Code zu diesem Tisch
scan-or-visit = Scannen oder aufrufen:
welcome = Willkommen!
welcome-help = Gib unten deinen Namen ein und setz dich dazu.
needs-lan = Damit Handys mitmachen können, starte den Server mit --lan.
needs-network = Damit Handys mitmachen können, verbinde diesen Computer mit ihrem WLAN und lade die Seite neu.
let-phones-join = Handys zulassen
let-phones-join-help = Dann können alle in diesem Netzwerk die Tische sehen und sich dazusetzen, bis dicecup beendet wird. Wenn die Firewall fragt, erlaube es.
just-watch = Oder nur zuschauen, in der TV-Ansicht
your-name = Dein Name
sit-down = Mitspielen
i-am = Ich bin { $name }
i-am-confirm = Bist du { $name }? Dieses Gerät spielt dann für diesen Platz.
need-players = Es fehlen noch Leute: Dieses Spiel braucht { $least }.
too-many-players = Dieses Spiel hat { $most } Plätze: Einige müssen aussetzen.
ready-to-start = { $game } für { $count }: Es kann losgehen.
waiting-for-host = Gleich startet die Spielleitung { $game }.
start = Starten
next-round = Neue Partie
kid-next-round = Noch mal!
change-game = Spiel und Regeln
review = Rückblick
your-turn = Du bist dran
kid-your-turn = Du bist dran
turn-of = { $name } ist dran
roll-dice = { $count ->
    [one] Würfeln
   *[other] { $count } Würfel werfen
}
kid-roll-dice = Würfeln!
roll-for-me = Immer für mich würfeln
roll-for-name = Immer für { $name } würfeln
move-for = Für { $name } spielen
take-back = Ein Bot spielt für { $name }: wieder selbst spielen
you-play-next = Du hast einen Platz und spielst ab der nächsten Partie mit.
you-sit-out = Du setzt aus. Zum Mitspielen öffne im Menü „Wer spielt“.
away-host-throws = { $name } ist nicht da. Die Spielleitung würfelt stellvertretend oder beendet die Partie.
away-for-first = { $name } ist nicht da. Die Spielleitung würfelt stellvertretend aus, wer anfängt; danach wird { $name } übersprungen.
away-everybody = Niemand ist mehr da. Die Spielleitung kann jemanden wieder mitspielen lassen oder die Partie beenden.
undo = Rückgängig
by-host = { $told } (Von der Spielleitung gespielt.)
by-timer = { $told } (Zeit abgelaufen.)
claim-notice = { $name } übernimmt die Spielleitung in
own-claim-notice = Wenn die Spielleitung nicht widerspricht, übernimmst du in
cancel = Abbrechen
no-longer-host = Dieses Gerät leitet den Tisch nicht mehr.
bid-over = Du übernimmst nicht. Die Spielleitung bleibt, wie sie ist.
seat-gone = Ein Platz ist nicht mehr auf diesem Gerät: Die Spielleitung hat ihn entfernt oder auf ein anderes Handy verlegt.
next-lineup = Als Nächstes: { $names }.
next-sitting-out = Pause für: { $names }.
you-wait = In diesem Spiel ist noch kein Platz für dich. Sobald einer frei wird, bist du dabei.
waits = wartet auf Platz
lost-host = Ist das Gerät der Spielleitung weg? An einer Kopie des Tisches weiterspielen
close-seat = Umzug abbrechen
open-seat-alone = Umziehen, aber Leitung behalten
option-revalue = Auch für frühere Partien
option-revalue-help = Wert und Zeichen gelten dann für alle Partien, die noch nicht beglichen sind.
option-chip-value-format = Ein Betrag wie 2 oder 0,50
settled = Beglichen
paid = { $from } zahlte an { $to }
too-old = Dieser Browser ist zu alt für dicecup, die Seite funktioniert vielleicht nicht. Sie braucht mindestens iOS 15.4, Chrome 88 oder Firefox 115.
keep-hosting = Ich bin noch da
result-won = { $name } gewinnt!
result-lost = { $name } gibt einen aus
kid-result-lost = { $name } hat alle Marken!
result-nobody = Niemand gewinnt
result-abandoned = Partie abgebrochen
coach-best = Am besten: { $choice } ({ $chance })
coach-best-alone = Am besten: { $choice }
cost-in-turns = { $turns } Züge
cost-in-points = { $points } Pkt.
coach-top = { $method ->
    [exact] der beste Zug
   *[other] wohl der beste Zug
}
coach-equal = { $method ->
    [exact] genauso gut
   *[other] etwa gleich gut
}
coach-cost = kostet { $cost }
coach-thinking = Der Coach rechnet diese Regeln durch …
bot-thinking = { $name } rechnet diese Regeln durch …
odds-legend = { $goal ->
    [lose] Risiko zu verlieren
   *[win] Siegchance
}{ $method ->
    [exact] , exakt
   *[other] , geschätzt
}

## Real dice

erase = Löschen
turn-total = Punkte des Zugs
tap-faces = { $count ->
    [one] Tipp den Würfel ein
   *[other] Tipp die { $count } Würfel ein
}
enter-dice = Würfel
enter-total = Summe
score-it = Eintragen

## The boards

tap-a-player = { $count ->
    [one] Joker! Tipp an, von wem du einen Chip nimmst.
   *[other] Zwei Joker! Tipp an, von wem du den ersten Chip nimmst.
}
kid-tap-a-player = Ein Stern! Tipp jemanden an und nimm dir einen Chip.
roll-off = Stechen
blitz-shout = { $bust }!
banked = gesichert
this-turn = in diesem Zug
hot-dice = Heiße Würfel!
race-to = Ziel: { $target }
total = Summe
tap-scoring = Tipp Würfel an, die zählen, um sie herauszulegen.
tap-all-scoring = Tipp die Würfel an, die zählen.
take-points = für { $points } herauslegen
keep-and-roll = { $count ->
    [0] Alle neu würfeln
   *[other] Weiter mit { $count }
}
bank-points = { $points } sichern
bank-to-win = { $points } sichern, Sieg!
bank-needs = Zum Einstieg brauchst du { $least }
bank-hot = Heiße Würfel: Du musst weiterwürfeln
rampeau = Stechen
beat-this = Vorlage
tap-to-keep = Tipp die Würfel an, die du behalten willst.
all-kept = So behältst du alle drei.
rethrow = { $count ->
    [3] Alle neu würfeln
   *[other] { $count } neu würfeln
}
stop-on = Es bleibt: { $figure }
must-throw = Du musst { $count }-mal würfeln, wie vorgelegt
within-reach = Die besten erreichbaren Figuren und ihre Marken
aim-for = Noch drin
figures = Die Figuren, die beste zuerst
other-figures = Dann der Rest, je 1 wert, von der höchsten Zahl zur niedrigsten.

## The menu

invite = Leute einladen
link = Link
tv-view = TV-Ansicht
leave-tv-view = TV-Ansicht verlassen
download = Spieldatei herunterladen
take-over = Leitung übernehmen
abandon = Partie abbrechen
abandon-confirm = Diese Partie abbrechen? Sie bleibt dann ohne Ergebnis.
loopback-only = Handys können noch nicht mitmachen: Dieser Server antwortet nur dem eigenen Computer. Beende ihn und starte ihn mit --lan neu. Der Tisch bleibt erhalten.
cannot-connect = Handys kommen nicht rein?
cannot-connect-help =
    Bring alle Handys ins selbe WLAN wie den Computer, notfalls ohne mobile Daten.
    Ein Gäste-WLAN trennt die Geräte voneinander. Nimm das Hauptnetz oder den Hotspot eines Handys.
    Schalte jedes VPN aus, am Computer und an den Handys.
    Wenn die Firewall des Computers fragt, erlaube dicecup in privaten Netzwerken.
other-addresses = Dieser Computer ist in mehreren Netzwerken. Wenn die Handys nicht reinkommen, wähl eine andere seiner Adressen:
fair-dice = Sind die Würfel fair?
fair-promise = Vor jeder Partie zeigt der Tisch den Hash eines geheimen Startwerts, und jedes mitspielende Gerät mischt eigenen Zufall dazu. Daraus folgt jeder Wurf. Danach wird der Startwert aufgedeckt, und der Rückblick prüft jeden Würfel.
commit-now = Hash dieser Partie:
commit-next = Hash der nächsten Partie:

## Scores

no-results = Noch ist keine Partie zu Ende gespielt.
who-owes = Wer wem was schuldet
owes = { $from } schuldet { $to }
settle = Als beglichen abhaken
settle-confirm = Haben alle bezahlt? Die Schulden gehen zurück auf null.
look-back = Zurückblicken

## Seats

add-player = Noch jemand an diesem Gerät
add = Hinzufügen
add-bot = Bot dazuholen
new-name = Neuer Name
rename = Umbenennen
sit-out = Aussetzen
bring-in = Mitspielen
play-again = Noch einmal
more-in-play = { $count ->
    [one] Eine weitere laufende Partie
   *[other] { $count } weitere laufende Partien
}
about-minutes = etwa { $minutes } Min.
home-more = Mehr
give-to-bot = Bot spielen lassen
stop-bot = Bot anhalten
open-seat = Auf anderes Handy umziehen
seat-open = wartet auf das Handy
leaving = ist gegangen
bot-plays = Bot
make-host = Leitung geben
remove = Entfernen
remove-confirm = { $name } vom Tisch entfernen?
remove-confirm-skipped = { $name } vom Tisch entfernen? In dieser Partie wird { $name } dann übersprungen.
remove-confirm-host-throws = { $name } vom Tisch entfernen? In dieser Partie würfelt dann die Spielleitung stellvertretend oder beendet sie.
delete-table = Diesen Tisch löschen
delete-confirm = Diesen Tisch mit allen Partien und Punkten löschen? { $days } Tage lang kannst du ihn auf der Startseite unter „Gelöschte Tische“ zurückholen.
deleted-tables = Gelöschte Tische
deleted-help = Nur du kannst ihn noch sehen. { $days } Tage nach dem Löschen wird er endgültig entfernt.
restore-table = Zurückholen
erase-table = Jetzt endgültig entfernen
erase-confirm = Diesen Tisch endgültig entfernen? Nichts holt ihn dann zurück.
take-ownership = Tisch wieder übernehmen

## The review

review-title = Partie { $number } im Rückblick
back-to-table = Zurück zum Tisch
chances-over-time = { $goal ->
    [lose] Das Risiko zu verlieren, Schritt für Schritt
   *[win] Die Siegchance, Schritt für Schritt
}
move = Schritt
review-estimated = Die Zahlen dieses Rückblicks sind geschätzt.
review-error = Eine Chance kann um { $points } { $points ->
    [one] Prozentpunkt
   *[other] Prozentpunkte
} abweichen.
review-too-rough = Das ist zu viel, um den Verlauf der Chancen zu zeichnen.
turning-point = Der Wendepunkt
turning-point-text = { $goal ->
    [lose] Das Risiko zu verlieren
   *[win] Die Siegchance
} ging von { $before } auf { $after }.
see-move = Zu Schritt { $number }
luckiest = Glückspilz
unluckiest = Pechvogel
account = { $goal ->
    [lose] So entwickelte sich die Chance, nicht zu verlieren:
   *[win] So entwickelte sich die Siegchance:
}
account-start = Am Anfang
account-luck = Alle Würfe
account-skill = Eigene Züge
account-gifts = Züge der anderen
account-end = Am Ende
costliest = Wer welche Fehler machte
mistake-text = Gewählt: { $played }. Besser: { $best }. Das hat { $cost } gekostet.
no-mistake = Kein Fehler zu finden.
no-decision = Hatte nichts zu entscheiden.
replay = Wiederholung
move-of = Schritt { $number } von { $count }
move-before = Schritt zurück
move-after = Schritt vor
before-first-move = Vor dem ersten Schritt.
share = Link zum Rückblick
dice-checked = { $count ->
    [one] Der eine Wurf folgt
   *[other] Alle { $count } Würfe folgen
} aus dem Startwert, dessen Hash vor der Partie zu sehen war.
dice-imported = { $count } { $count ->
    [one] importierter Wurf ist
   *[other] importierte Würfe sind
} ungeprüft.
dice-unchecked = Diese Würfe waren echt oder importiert, da gibt es nichts zu prüfen.
dice-wrong = Diese Würfe folgen nicht aus dem Startwert.
device-agrees = Dieses Gerät hat den Hash vor der Partie gesehen und jeden Würfel selbst nachgerechnet.
device-contributed = Sein eigener Zufall steckt mit drin.
device-late = Dieses Gerät hat jeden Würfel nachgerechnet, den Hash aber vor der Partie nicht gesehen.
device-disagrees = Achtung: Das ist nicht das, was dieses Gerät vor der Partie gesehen oder beigesteuert hat.
faces-caption = Wie oft jede Seite fiel. Bei fairen Würfeln fällt eine Seite in 19 von 20 Partien { $least }- bis { $most }-mal.
face-outside = außerhalb der Spanne
fair-limit = Das beweist nicht, dass am Server niemand vorausgeschaut hat. Um ohne diese Seite zu prüfen, gib die Spieldatei an dicecup verify.
commit = Hash
seed = Startwert

## The odds page

odds-intro = Die Chance jedes Platzes und die Spieldauer, aus den Regeln berechnet.
game = Spiel
player-count = Personen
rules-a = Regeln A
rules-b = Regeln B
compare = Mit anderen Regeln vergleichen
stop-comparing = Vergleich beenden
work-out = Chancen berechnen
seat-number = Platz { $number }
player-total = { $count } { $count ->
    [one] Person
   *[other] Personen
}
chance-by-seat = { $goal ->
    [lose] Das Risiko zu verlieren, nach Platz
   *[win] Die Siegchance, nach Platz
}
fair-share = Fairer Anteil: { $share }
no-best-seat = Kein Platz ist erkennbar besser als ein anderer.
best-seats = { $count ->
    [one] Platz { $seats } ist der beste.
   *[other] Die Plätze { $seats } sind die besten und liegen praktisch gleichauf.
}
game-length = Die Spieldauer
turns = Züge
method-exact = Exakt.
method-estimated = Per Simulation geschätzt, auf { $error } genau (in 95 % der Fälle).
best-play = Alle spielen so gut, wie dicecup es kann.
no-winner-chance = In { $chance } der Fälle gewinnt niemand.
length-text = Im Schnitt { $mean } Züge; die Hälfte der Partien braucht höchstens { $median }. Das Diagramm beruht auf { $games } simulierten Partien.
download-csv = CSV herunterladen
download-chart = Diagramm herunterladen
share-odds = Link zu diesen Chancen
