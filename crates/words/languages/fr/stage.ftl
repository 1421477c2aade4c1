## What the chips stand for. A `stake-` message is used where that is money, sweets or presents.

amount-sweets = { $count ->
    [one] { $count } bonbon
   *[other] { $count } bonbons
}
amount-presents = { $count ->
    [one] { $count } cadeau
   *[other] { $count } cadeaux
}
stake-does-took = vole { $amount } à { $from }
stake-does-took-pot = { $chips ->
    [0] trouve le pot vide
   *[other] rafle le pot de { $amount }
}
stake-event-last-holder = Il ne reste plus que { $seat }, qui doit lancer sans L, C ni R pour gagner.
stake-event-won = { $pot ->
    [0] { $seat } gagne !
   *[other] { $seat } gagne { $amount } !
}
stake-event-nobody-won = Plus personne n’a rien : personne ne gagne. Le pot de { $amount } reste pour la partie suivante.
stake-shout-last-chip = À sec !
stake-line-last-chip = Rien n’est perdu, { $names } !
stake-tag-last-chip = dernier !
stake-idle-lcr = Vous êtes encore en jeu : un voisin peut vous passer quelque chose.
stake-tap-a-player = { $count ->
    [one] Joker ! Touchez le joueur à voler.
   *[other] Deux Jokers ! Touchez le premier joueur à voler.
}
option-play-for = Jouer pour
play-for-chips = Des jetons
play-for-money = De l’argent
play-for-sweets = Des bonbons
play-for-presents = Des cadeaux
option-paid-first = Misé d’avance
option-paid-first-help = Chacun pose son argent sur la table, et personne ne doit rien ensuite.

## Picks and seats

pick-win = Désigner le gagnant
pick-lose = Désigner le perdant
your-pick = Votre choix
pick-help = Vous pouvez changer d’avis. Qui a vu juste le plus tôt reçoit un prix.
picked-by = Choix de { $names }
phone-gone = hors ligne
seat-order = Qui est assis où ?
seat-order-help = Touchez chacun dans l’ordre où il est assis, dans le sens des aiguilles d’une montre. Touchez un nom à nouveau pour le retirer.

## Awards

called-it = Bien vu
award-called-it-text = a désigné { $name } en premier
comeback = Neuf vies
award-comeback-text = a refait surface { $figure } fois
award-luckiest-text = avait les dés de son côté
award-so-close-text = y était presque

## By ear

you-hold = Vous avez { $holding }.
name-holds = { $name } a { $holding }.
heard-best = Ce qui marque : { $dice }, pour { $points }.
heard-picked = Choisi : { $dice }, pour { $points }. Cela fait { $turn } ce tour-ci.
heard-kept = Choisi : { $dice }.
heard-turn-points = Jusqu’ici ce tour : { $points }.
heard-dice = Sur la table : { $dice }.
heard-pot = Dans le pot : { $holding }.
kid-heard-pot = Au milieu : { $holding }.
tell-position = Annoncer la situation (touche : ?)
