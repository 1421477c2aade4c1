# This translation is model-written.

## Small words

list = { $others } et { $last }
either = { $others } ou { $last }
decimal-mark = ,
digit-group = {" "}
percent = { $number } %
under = moins de { $percent }
over = plus de { $percent }
money = { $amount } { $currency }
date = { $day } { $month } { $year }
months = janv., févr., mars, avr., mai, juin, juil., août, sept., oct., nov., déc.
bust = { $name ->
    [blitz] Blitz
    [farkle] Farkle
    [ten-turns] Farkle
    [zilch] Zilch
   *[other] Raté
    }
face-dot = point
face-wild = Joker
holding-lcr = { $count } { $count ->
    [one] jeton
   *[other] jetons
}
holding-blitz = { $count } { $count ->
    [one] point
   *[other] points
}
holding-421 = { holding-lcr }
some-chips = { $chips ->
    [1] un jeton
    [2] deux jetons
    [3] trois jetons
   *[other] { $chips } jetons
    }
figure = { $kind ->
    [aces] un brelan d’as
    [triple] un brelan de { $face }
    [two-aces] une fiche de { $face }
    [run] la suite { $digits }
   *[nenette] la nénette
}
figure-label = { $kind ->
    [aces] trois as
    [triple] brelan
    [two-aces] fiche
    [run] suite
   *[nenette] nénette
}
phase-loading = Charge
phase-unloading = Décharge

## What a player does. These follow the player's name, and join into one sentence.

does-rolled = obtient { $dice }
kid-does-rolled = lance
does-passed = { $take ->
    [0] passe { $amount } à { $to }
    [1] glisse { $amount } à { $to }
   *[other] cède { $amount } à { $to }
    }
does-paid = { $take ->
    [0] met { $amount } au pot
    [1] lâche { $amount } dans le pot
   *[other] laisse { $amount } au pot
    }
kid-does-paid = met { $amount } au milieu
does-paid-neighbor = { $take ->
    [0] évacue { $amount }
    [1] pose { $amount }
   *[other] écoule { $amount }
    }
kid-does-paid-neighbor = met { $amount } au milieu
does-took = { $take ->
    [0] vole un jeton à { $from }
    [1] chipe un jeton à { $from }
   *[other] pique un jeton à { $from }
    }
kid-does-took = prend un jeton à { $from }
does-took-pot = { $chips ->
    [0] trouve le pot vide
   *[other] rafle le pot de { $chips }
}
kid-does-took-pot = prend tout le milieu ({ $chips })
does-unmoved = { $take ->
    [0] garde tout
    [1] s’en tire sans rien perdre
   *[other] ne lâche rien
    }
kid-does-unmoved = garde tout
does-unmoved-neighbor = { $take ->
    [0] n’aide personne
    [1] rate tout le monde
   *[other] lance pour rien
    }
does-voided = doit relancer, car deux joueurs finiraient à la fois
does-kept = { $take ->
        [0] garde { $dice } pour { $turn }
        [1] met { $dice } de côté, avec { $turn } en jeu
       *[other] continue avec { $dice } et { $turn } en main
    }
does-banked = { $take ->
    [0] marque { $points }, soit { $total } en tout
    [1] empoche { $points } et passe à { $total }
   *[other] ajoute { $points } et monte à { $total }
    }
does-held = { $count ->
    [0] reprend les trois dés
   *[other] garde { $dice }
}
does-made = fait { $figure }
does-picked-up = reprend les { $points }, avec { $count } à lancer
does-started-fresh = repart de zéro
does-skipped = passe son tour

## Whole sentences

event-tied = { $seats } sont à égalité{ $contest ->
    [first] {" "}et relancent.
    [win] {" "}: un barrage les départage.
    [best] {" "}pour la meilleure figure : rampeau, un lancer chacun.
   *[worst] {" "}pour la pire figure : rampeau, un lancer chacun.
}
event-starts = { $seat } commence.
event-hot-dice = Tous les dés reviennent.
event-last-holder = Il ne reste des jetons qu’à { $seat }, qui doit lancer sans L, C ni R pour gagner.
event-blitzed = { $bust } ! { $points ->
    [0] { $take ->
    [0] Rien pour { $seat }.
    [1] { $seat } fait chou blanc.
   *[other] Pas de chance pour { $seat }.
    }
   *[other] { $take ->
    [0] { $seat } perd { $points }.
    [1] { $seat } dit adieu à { $points }.
   *[other] Cela coûte { $points } à { $seat }.
    }
    }
event-final-round = { $seat } atteint l’objectif : un dernier tour chacun.
event-loaded = { $take ->
    [0] { $best } gagne le coup, et { $seat } en prend { $tokens }.
    [1] { $seat } écope de { $tokens }, grâce à { $best }.
   *[other] Et { $tokens } pour { $seat }, de la part de { $best }.
    }
kid-event-loaded = { $best } a les meilleurs dés, donc { $seat } en prend { $tokens } au milieu.
event-unloading = Le pot est vide : place à la décharge.
kid-event-unloading = Le milieu est vide : maintenant, donne tes jetons !
event-gave = { $take ->
    [0] { $seat } se décharge de { $tokens } sur { $to }.
    [1] { $seat } gagne le coup et en refile { $tokens } à { $to }.
   *[other] { $to } en reçoit { $tokens } de { $seat }.
    }
event-safe = { $seat } est à l’abri !
event-won = { $pot ->
    [0] { $seat } gagne !
   *[other] { $seat } gagne et ramasse le pot de { $pot } !
}
kid-event-won = { $seat } gagne !
event-lost = { $seat } a tous les jetons et paie la tournée.
kid-event-lost = { $seat } a tous les jetons. Tous les autres gagnent !
event-nobody-won = Le dernier jeton est parti : personne ne gagne. Le pot de { $pot } reste pour la partie suivante.
kid-event-nobody-won = Tous les jetons sont au milieu. Personne ne gagne cette fois.
event-abandoned = La partie est abandonnée.
event-equal-turns = { $seat } atteint l’objectif. Les suivants ont encore leur tour.
event-penalised = Le troisième { $bust } de suite coûte { $points } : il reste { $total }.
event-sudden-win = Tous pareils !
event-adjusted = { $sign ->
    [plus] Une prime de { $points } porte { $seat } à { $total }.
   *[minus] Une pénalité de { $points } ramène { $seat } à { $total }.
    }
event-called = On s’arrête là.
event-placed = La partie s’arrête sur le classement donné.
event-shared-first = { $seats } se partagent la première place !
event-came-last = { $seat } finit à la dernière place.
does-scored = { $sign ->
    [plus] marque { $points } et passe à { $total }
   *[minus] perd { $points } et passe à { $total }
    }
earlier-wins = À égalité, le premier arrivé gagne.

## Moments: a shout on the felt, and for some a line after the move’s own

shout-last-chip = Plus un jeton !
kid-shout-last-chip = Tout est parti !
line-last-chip = { $take ->
    [0] Plus rien, mais on peut revenir, { $names } !
    [1] Patience, { $names } : un voisin peut en passer un.
   *[other] À sec, mais toujours en jeu, { $names } !
    }
shout-comeback = De retour !
line-comeback = { $take ->
    [0] Revoilà { $names } !
    [1] Une seconde chance pour { $names } !
   *[other] Il faudra compter avec { $names } !
    }
shout-final-two = Le duel !
line-final-two = Il ne reste que { $names }.
shout-jackpot = Jackpot !
shout-one-to-go = Plus qu’un !
line-one-to-go = { $take ->
    [0] Encore un, et c’est gagné pour { $names } !
    [1] Plus qu’un pour { $names } !
   *[other] Attention à { $names } !
    }
shout-hot-dice = Main pleine !
shout-big-blitz = Gros { $bust } !
line-big-blitz = { $take ->
    [0] Aïe.
    [1] Ça fait mal.
   *[other] Le lancer de trop.
    }
shout-takes-lead = Quelle remontée !
line-takes-lead = Et { $names } prend la tête !
shout-last-turns = Derniers tours !
shout-top-figure = 421 !
shout-nenette = Nénette !
shout-first-safe = À l’abri !

## Changes to a round

entry-skip = passé
undone = Annulé pour { $name } : { $entry }.
undone-ending = La fin est annulée : la partie continue.
corrected = Corrigé pour { $name } : { $to }, et non { $from }.
restored = La correction est annulée : { $name } retrouve { $entry }.
dealt-in = { $name } entre dans la partie.
dealt-out = La dernière personne arrivée ressort de cette partie.

## Choices, as advice gives them

choice-keep = { $count ->
    [0] relancer les trois dés
   *[other] garder { $dice } et relancer
}
choice-bank = marquer avec { $dice }
choice-take = prendre à { $name }
choice-stop = s’arrêter
choice-pick-up = reprendre
choice-fresh = repartir de zéro
