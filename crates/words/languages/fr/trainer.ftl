# This translation is model-written.

## The trainer

trainer = L’entraîneur
trainer-pitch = Rejouez vos erreurs, et imprimez un aide-mémoire.
you = Vous
option-verdicts = Conseiller, après le coup
option-verdicts-help = Dit ce qu’a coûté votre dernier choix, et pourquoi.
verdict-right = Bien vu : { $played }.
cost-in-chance = { $points } points de pourcentage
last-choice = Votre dernier choix :
verdict-fine = Pour autant qu’on sache, rien de mieux que { $played }.
verdict-wrong = Mieux valait { $best } : { $margin } d’écart.
verdict-risk = { $whose ->
    [played] Vous risquiez
    *[best] Cela risque
    } { $points } sur { $dice } { $dice ->
    [one] dé, qui échoue
    *[other] dés, qui échouent
    } { $chance } du temps.
verdict-chances = Vos chances de { $goal ->
    [lose] ne pas perdre
    *[win] gagner
    } étaient de { $own }, au lieu de { $best }.
more-mistakes = { $count } de plus
try-again = Rejouer ce coup
next-drill = Suivant
drill-task = C’est à vous de choisir. Quel est le meilleur coup ?
drill-played = Dans votre partie, votre choix était : { $played }. Qu’y avait-il de mieux ?
mistakes-due = Erreurs qu’il vous reste à corriger :
progress = Vos progrès
progress-chance = Points de chance perdus par choix
progress-turns = En solo : tours perdus par choix
progress-points = En solo : points perdus par choix
progress-estimated = Certaines de ces notes sont des estimations.
progress-help = Chaque partie finie en seul joueur de cet appareil est notée ici, et ses erreurs reviennent en exercices. Plus c’est bas, mieux c’est.
play-graded = Jouer contre un robot, avec le conseiller
card = Un aide-mémoire à imprimer
no-card = Il n’y a d’aide-mémoire que pour le Blitz et sa famille.
card-title = { $game } : aide-mémoire
print = Imprimer
card-bank = Quand marquer
card-bank-text = Comptez les points du tour avec les meilleurs dés possibles, et les dés qui resteraient : tous, s’il n’en reste aucun. Marquez à partir de ce chiffre, si c’est permis.
card-opening = Pour marquer la première fois, il faut aussi { $points }.
card-minimum = On ne marque jamais moins de { $points }.
card-dice-left = Dés restants
card-risk = Risque de { $bust }
card-bank-from = Marquer dès
card-never = jamais
card-keep = Quoi garder
card-keep-text = Pour relancer : si tous les dés comptent, prenez-les tous. Sinon, prenez ceux qui rapportent le plus par dé, et le moins possible : un seul 1, plutôt que deux 1 ou un 1 et un 5.
card-keep-all = Tous les dés qui comptent : ces règles ne laissent pas le choix.
card-pick-up = Reprenez s’il reste au moins { $dice } dés, ou au moins { $points } points.
card-end = La fin de partie
card-end-text = Marquez dès que cela vous mène à { $target }. Si un adversaire a { $threat } ou plus et resterait devant, attendez { $times } fois le chiffre habituel.
card-last-turn = Si vous jouez le tout dernier tour, relancez jusqu’à passer devant, puis marquez.
card-fares = À deux, cet aide-mémoire gagne environ { $chance } des parties contre le meilleur jeu de dicecup. C’est une estimation, à { $error } points près, 95 fois sur 100.
