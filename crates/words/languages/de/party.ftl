# This translation is model-written.

## The party

tag-last-chip = letzter Chip!
kid-tag-last-chip = der letzte!
tag-one-to-go = noch einer!
tag-safe = fein raus
tag-in-trouble = in Gefahr
tag-two-busts = auf dünnem Eis
tag-leads = führt
up-soon = { $count ->
    [0] Gleich bist du dran!
    [one] Noch eine Person vor dir
   *[other] Noch { $count } vor dir
    }
idle-lcr = Du bist noch dabei: Von nebenan kann ein Chip kommen.
idle-neighbor = Das Stechen entscheidet.
idle-blitz = Dein Zug wird gerade gespielt.
idle-421 = Du bist fein raus. Lehn dich zurück!
your-picture = Dein Bild
react-laugh = Lachen
react-gasp = Staunen
react-heart = Herrlich
react-star = Bravo
react-tears = Tränen
option-reactions = Reaktionen
option-reactions-help = Wer wartet, kann ein Bild an alle Bildschirme schicken.
option-pace = Tempo
pace-name = { $pace ->
    [slow] Langsam
    [normal] Normal
    [quick] Schnell
    [fastest] Turbo
   *[auto] Automatisch
    }
option-roll-for-all = Für alle würfeln
option-roll-for-all-help = Der Tisch würfelt, ihr entscheidet nur noch.
switch-sound = Ton
switch-odds = Chancen hier anzeigen
switch-speech = Spiel vorlesen
switch-shake = Schütteln zum Würfeln
shake-denied = Dieses Gerät lässt dicecup kein Schütteln spüren, darum ist Schütteln zum Würfeln aus.
boldest = Am mutigsten
so-close = So knapp
award-boldest-text = würfelte bei { $figure } weiter
see-proof = Zum Nachweis
