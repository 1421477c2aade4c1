# This translation is model-written.

## The terminal

round-heading = Partie { $number } : { $game }
pot = Pot
tally = Bilan
tally-name = Joueur
tally-played = Jouées
tally-won = Gagnées
tally-lost = Perdues
tally-net = Jetons
owns = a { $numbers }
off-board = n’a pas ouvert
turn-points = { $points } dans ce tour
to-beat = à battre : { $figure }
throws-left = encore { $count } { $count ->
    [one] lancer
   *[other] lancers
}
next-roll = { $name } doit lancer { $count } { $count ->
    [one] dé
   *[other] dés
}.
next-choice = { $name } doit choisir : { $choices }.
roll-for-first = Un dé chacun : le plus fort commence.
ask-game = Quel jeu ? Un numéro ou un nom
ask-names = Qui joue ? Des noms séparés par des virgules
ask-bots = Combien de robots se joignent à vous ? Entrée pour 2
ask-again = Une autre partie ? Entrée pour oui, n pour non
ask-roll = { $name } : Entrée lance { $count } { $count ->
    [one] dé
   *[other] dés
}
ask-faces = { $name } : tapez { $count ->
    [one] le dé lancé
   *[other] les { $count } dés lancés
}
ask-faces-or-total = { $name } : tapez le total du tour, blitz, ou les { $count } dés
ask-choice = { $name } : Entrée pour { $default }, ou choisissez une lettre
offer-keep = { $points } en cours, puis en lancer { $count }
offer-bank = marquer { $points }
offer-stop = rester sur { $figure }
offer-rethrow = en relancer { $count }
play-intro = Tapez help à tout moment.
play-help =
    Entrée       fait ce que dit l’invite
    une lettre   fait ce choix ; ou tapez un coup, comme keep 1 5, bank, stop ou take Anne
    hint         montre les chances de chaque choix
    undo         reprend un coup, mais jamais un lancer virtuel
    board        montre où en est chacun
    rules        montre comment jouer
    abandon      termine la partie sans résultat
    quit         quitte
play-undone = Coup repris : { $move }.
play-saved = Enregistré dans { $file }. Pour reprendre : dicecup play --from { $file } --save { $file }
play-no-hint = Il n’y a pas de choix à faire ici.
hint-line = { $chance } de { $goal ->
    [win] gagner
   *[lose] ne pas perdre
}
hint-turns = encore { $turns } tours en moyenne
hint-estimated = Ces chances sont des estimations.
rules-more = Pour les règles d’un jeu : dicecup rules JEU
