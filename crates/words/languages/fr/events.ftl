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
face-dot = point
face-wild = Joker
holding-lcr = { $count } { $count ->
    [one] jeton
   *[other] jetons
}
holding-neighbor = { holding-lcr }
holding-blitz = { $count } { $count ->
    [one] point
   *[other] points
}
holding-421 = { holding-lcr }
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
does-passed = passe { $chips } { $chips ->
    [one] jeton
   *[other] jetons
} à { $side ->
    [left] gauche
   *[right] droite
} à { $to }
does-paid = met { $chips } { $chips ->
    [one] jeton
   *[other] jetons
} au pot
kid-does-paid = met { $chips } { $chips ->
    [one] jeton
   *[other] jetons
} au milieu
does-took = prend un jeton à { $from }
kid-does-took = prend un jeton à { $from }
does-took-pot = { $chips ->
    [0] trouve le pot vide
   *[other] rafle le pot de { $chips }
}
kid-does-took-pot = prend tout le milieu ({ $chips })
does-unmoved = ne déplace aucun jeton
kid-does-unmoved = ne déplace aucun jeton
does-voided = doit relancer, car deux joueurs finiraient à la fois
does-kept = garde { $dice } pour { $points } ({ $turn } dans ce tour)
does-hot-dice = a main pleine
does-banked = marque { $points }, soit { $total } en tout
does-held = { $count ->
    [0] reprend les trois dés
   *[other] garde { $dice }
}
does-made = fait { $figure }

## Whole sentences

event-tied = { $seats } sont à égalité{ $contest ->
    [first] {" "}et relancent.
    [win] {" "}: un barrage les départage.
    [best] {" "}pour la meilleure figure : rampeau, un lancer chacun.
   *[worst] {" "}pour la pire figure : rampeau, un lancer chacun.
}
event-starts = { $seat } commence.
event-last-holder = Il ne reste des jetons qu’à { $seat }, qui doit lancer sans L, C ni R pour gagner.
event-blitzed = { $points ->
    [0] Blitz ! Rien pour { $seat }.
   *[other] Blitz ! { $seat } perd { $points }.
}
event-final-round = { $seat } atteint l’objectif : un dernier tour chacun.
event-loaded = { $best } fait le mieux. { $seat } fait le moins bien et écope de { $tokens } { $tokens ->
    [one] jeton
   *[other] jetons
}.
kid-event-loaded = { $best } a les meilleurs dés, donc { $seat } en prend { $tokens } au milieu.
event-unloading = Le pot est vide : place à la décharge.
kid-event-unloading = Le milieu est vide : maintenant, donne tes jetons !
event-gave = { $seat } fait le mieux et se décharge de { $tokens } { $tokens ->
    [one] jeton
   *[other] jetons
} sur { $to }, qui fait le moins bien.
event-safe = { $seat } n’a plus de jetons et ne risque plus rien.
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

## Choices, as advice gives them

choice-keep = { $count ->
    [0] relancer les trois dés
   *[other] garder { $dice } et relancer
}
choice-bank = marquer avec { $dice }
choice-take = prendre à { $name }
choice-stop = s’arrêter
