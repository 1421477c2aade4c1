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
mean-place = Place moyenne
longest-streak = Série
best-turn = Meilleur tour
best-score = Meilleur score
round-total = { $count } { $count ->
    [one] partie
   *[other] parties
}
rounds-without-result = Écartées faute de résultat : { $count }. Au Blitz, une dernière ligne result termine la partie sur ses scores.
remark-owns = a { $value }
remark-figure = { $value }
remark-off-board = n’a pas ouvert
remark-blitzes = { $value } { $value ->
    [one] raté
   *[other] ratés de suite
}
remark-needs = il faut { $value }
remark-exactly = encore { $value } pile
remark-turn-points = { $value } dans ce tour
remark-to-beat = à battre : { $value }
remark-throws-left = encore { $value } { $value ->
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
ask-total = { $name } : tapez les points du tour
play-offer-no-referee = Vous jouez autrement ? Tapez sans-arbitre pour juste compter les points.
play-offer-finish = { $name } a atteint { $target }. Tapez résultat pour finir.
ask-choice = { $name } : Entrée pour { $default }, ou choisissez une lettre
offer-keep = { $points } en cours, puis en lancer { $count }
offer-bank = marquer { $points }
offer-stop = rester sur { $figure }
offer-rethrow = en relancer { $count }
offer-pick-up = { $points } en main, puis en lancer { $count }
play-intro = Tapez aide à tout moment.
play-help =
    Entrée       fait ce que dit l’invite
    une lettre   fait ce choix ; ou tapez un coup, comme garder 1 5, marquer, rester ou prendre Anne
    conseil      montre les chances de chaque choix
    annuler      reprend un coup, mais jamais un lancer virtuel
    table        montre où en est chacun
    règles       montre comment jouer
    abandonner   termine la partie sans résultat
    quitter      quitte le jeu
    Au Blitz avec de vrais dés : passer, ajuster Anne -500, et résultat pour finir
    Avec de vrais dés : classement 2 1 2 termine tout jeu, et sans-arbitre compte juste les points du Blitz
play-saved = Enregistré dans { $file }. Pour reprendre : dicecup play --from { $file } --save { $file }
play-no-hint = Il n’y a pas de choix à faire ici.
hint-line = { $chance } de { $goal ->
    [win] gagner
   *[lose] ne pas perdre
}
hint-turns = encore { $turns } tours en moyenne
hint-score = un score final de { $score } en moyenne
hint-estimated = Ces chances sont des estimations.
rules-more = Pour les règles d’un jeu : dicecup rules JEU
bot-name = { $strategy ->
    [best] Robot expert
    [casual] Robot tranquille
    [random] Robot au hasard
   *[other] Robot à { $points }
}

## What is typed: each word’s spellings, the usual one first

word-keep = garder, garde
word-bank = marquer, marque
word-stop = rester, reste
word-take = prendre, prends
word-score = total
word-abandon = abandonner
word-roll = lancer, lance
word-none = rien, aucun
word-undo = annuler, annule
word-help = aide
word-hint = conseil
word-rules = règles, regles
word-board = table
word-quit = quitter, quitte
word-yes = oui, o
word-no = non, n
word-skip = passer, passe
word-adjust = ajuster, ajuste
word-result = résultat, resultat
word-places = classement
word-no-referee = sans-arbitre
word-pick-up = reprendre, reprends
word-fresh = repartir, repars

## What goes wrong in a terminal

error = erreur :
error-cannot-read = impossible de lire { $file }
error-in-file = dans { $file }
error-cannot-save = impossible d’enregistrer dans { $file }
error-cannot-copy = impossible de copier { $file }
error-not-found = ce fichier ou ce dossier n’existe pas
error-not-allowed = l’accès est refusé
error-disk-full = le disque est plein
error-not-a-file = ce n’est pas un fichier ordinaire
error-save-exists = { $file } existe déjà ; pour reprendre sa partie, ajoutez --from { $file }, ou enregistrez sous un autre nom
error-save-needs-file = --save demande un fichier, et non -
error-needs-game = nommez un jeu, comme lcr, ou donnez --from FICHIER
error-in-moves = coup { $number } de --moves
error-bots-too-late = --bots arrive trop tard, car le fichier contient des coups ; ses propres robots continuent
error-too-many-players = { $count } joueurs, c’est trop
error-out-of-range = il faut un nombre de { $least } à { $most }
error-long-line = une ligne fait au plus { $kibibytes } Kio
error-no-randomness = le système ne fournit pas de hasard ; utilisez --seed
colon = {" : "}

## Started with a double click

desktop-running =
    dicecup s’ouvre dans votre navigateur. Sinon, allez vous-même sur { $url }.
    Laissez cette fenêtre ouverte pendant le jeu. Pour arrêter, fermez-la ou tapez Ctrl-C. Rien n’est perdu : vos tables sont gardées dans { $database }.
    Pour l’aide et les autres commandes, lancez : dicecup --help
desktop-already-running = dicecup tourne déjà, dans une autre fenêtre. Il s’ouvre dans votre navigateur, sur { $url }.
desktop-press-enter = Appuyez sur Entrée pour fermer.
tables-none = Il n’y a aucune table dans cette base de données.
tables-damaged = endommagée
tables-deleted = supprimée
