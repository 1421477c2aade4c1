# This translation is model-written.

## The games

game-lcr = Gauche Centre Droite
game-lcr-wild = LCR Joker
game-neighbor = Aide ton voisin
game-blitz = Blitz
game-farkle = Farkle
game-10000 = 10 000
game-zilch = Zilch
game-tavern = Dés de taverne
game-cinq-mille = Cinq mille
game-ten-turns = Dix tours
game-421 = 421
pitch-lcr = Les dés font circuler vos jetons. Le dernier à en avoir gagne.
kid-pitch-lcr = Les flèches font passer tes jetons. Le dernier qui en a gagne.
pitch-lcr-wild = Les dés font circuler les jetons, un Joker en vole un. Le dernier à en avoir gagne.
kid-pitch-lcr-wild = Avec une étoile qui prend un jeton à un ami.
pitch-neighbor = Payez quand votre chiffre sort. Le premier à sec gagne.
kid-pitch-neighbor = Quand ton image sort, donne un jeton. Le premier qui n’en a plus gagne.
pitch-blitz = Lancez, puis marquez vos points ou tentez votre chance.
pitch-farkle = Lancez six dés et marquez vos points avant de les perdre. On joue jusqu’à 10 000.
pitch-10000 = Le dix mille : les carrés doublent, et le full compte.
pitch-zilch = 300 au moins pour marquer. Trois Zilch de suite coûtent 500.
pitch-tavern = Une course rapide à 4 000, où les petites suites comptent.
pitch-cinq-mille = À la française : cinq dés, et il faut tomber pile sur 5 000.
pitch-ten-turns = Dix tours chacun, et le meilleur score gagne.
pitch-421 = Le jeu du comptoir. Ne finissez pas avec tous les jetons.
player-range = { $least } à { $most } joueurs

## How to play: a paragraph a line, under the house rules in force

how-lcr =
    Chacun commence avec { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }. À votre tour, lancez un dé par jeton, trois au plus.
    Chaque L (left) passe un jeton à gauche, chaque R (right) à droite, chaque C au pot, au centre. Un point ne fait rien.
    { $wild ->
        [true] Pour un ou deux Jokers (W), prenez autant de jetons aux joueurs de votre choix. Trois Jokers { $three-wilds ->
            [win] gagnent aussitôt la partie.
           *[pot] raflent le pot, et la partie continue.
        }
       *[false] {""}
    }
    Sans jeton, vous passez votre tour mais restez en jeu : un voisin peut vous en passer un.
    { $finish ->
        [dots] Le dernier à avoir des jetons doit encore lancer sans L, C ni R pour gagner le pot. Si le dernier jeton va au pot, tout reste pour la partie suivante.
       *[last] Le dernier à avoir des jetons gagne et ramasse le pot.
    }
    Avec des dés ordinaires : { $meanings }.
kid-how-lcr =
    Lance les dés. Une flèche envoie un de tes jetons à l’ami de ce côté.
    Un panier en envoie un au milieu. Avec une fleur, tu le gardes.
    { $wild ->
        [true] Avec une étoile, tu prends un jeton à un ami.
       *[false] {""}
    }
    Plus de jetons ? Attends : un ami peut t’en envoyer un. Le dernier qui en a gagne !
how-neighbor =
    Chacun commence avec { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    } et possède des chiffres de 1 à 6 : trois à deux joueurs, deux à trois joueurs, sinon un seul.
    À votre tour, lancez trois dés. Pour chaque dé, le propriétaire du chiffre met un jeton au pot.
    { $safe-turns ->
        [true] À votre tour, vos propres chiffres ne vous coûtent rien.
       *[false] {""}
    }
    Le premier à ne plus avoir de jetons gagne et ramasse le pot.
    { $ties ->
        [rethrow] Un lancer qui ferait finir plusieurs joueurs est annulé et rejoué.
       *[roll-off] Si plusieurs joueurs finissent ensemble, le lanceur relance jusqu’à ce que les chiffres de l’un d’eux sortent le plus.
    }
kid-how-neighbor =
    Chacun a ses images. Lance trois dés.
    Quand ton image sort, un de tes jetons va au milieu.
    Le premier qui n’a plus de jetons gagne !
how-blitz =
    Lancez { $dice } dés. Mettez de côté { $keep ->
        [all] tous les dés qui comptent
       *[any] au moins un dé qui compte
    }, puis marquez les points du tour ou relancez les autres.
    Un 1 vaut 100 et un 5 vaut 50. Trois 1 valent { $three-ones }, et un autre brelan 100 fois sa face. Seuls les dés d’un même lancer se combinent.
    { $four-alike ->
        [0] {""}
       *[other] Quatre dés pareils valent { $four-alike }.
    }
    { $five-alike ->
        [0] {""}
       *[other] Cinq dés pareils valent { $five-alike }.
    }
    { $six-alike ->
        [0] {""}
       *[other] Six dés pareils valent { $six-alike }.
    }
    { $full-house ->
        [0] {""}
       *[other] Un full, soit un brelan et une paire, vaut { $full-house }.
    }
    { $by-face ->
        [false] {""}
       *[other] Six nombres à la suite valent pour les faces 1 à 6.
    }
    { $straight ->
        [0] {""}
       *[other] Une suite de tous les dés vaut { $straight }.
    }
    { $low-straight ->
        [0] {""}
       *[other] 1 2 3 4 5 vaut { $low-straight }.
    }
    { $high-straight ->
        [0] {""}
       *[other] 2 3 4 5 6 vaut { $high-straight }.
    }
    { $three-pairs ->
        [0] {""}
       *[other] Trois paires valent { $three-pairs }.
    }
    { $four-and-pair ->
        [0] {""}
       *[other] Un carré et une paire valent { $four-and-pair }.
    }
    { $two-triples ->
        [0] {""}
       *[other] Deux brelans valent { $two-triples }.
    }
    { $nothing ->
        [0] {""}
       *[other] Un lancer de tous les dés où rien d’autre ne compte vaut { $nothing }.
    }
    Un lancer où rien ne compte est un { $bust } : les points du tour sont perdus.
    { $three-blitzes ->
        [0] {""}
       *[other] Le troisième de suite coûte en plus { $three-blitzes }.
    }
    Quand tous les dés ont compté, c’est main pleine : vous { $hot-dice ->
        [forced] devez
       *[optional] pouvez
    } tous les relancer et continuer à cumuler.
    { $opening ->
        [0] {""}
       *[other] Il faut au moins { $opening } pour marquer la première fois. { $three-blitzes ->
            [0] {""}
           *[other] Si une pénalité vous ramène à 0, il faut de nouveau atteindre ce seuil.
        }
    }
    { $minimum ->
        [0] {""}
       *[other] Il faut toujours au moins { $minimum } pour marquer.
    }
    { $piggyback ->
        [false] {""}
       *[other] Quand un joueur a marqué, le suivant, s’il a ouvert, peut reprendre ses points et lancer les dés qui restaient.
    }
    { $sudden-win ->
        [any] Tous les dés pareils en un lancer gagnent aussitôt.
        [ones] Rien que des 1 en un lancer gagne aussitôt.
        [sixes] Rien que des 6 en un lancer gagne aussitôt.
       *[none] {""}
    }
    { $ending ->
        [turns] Chacun a { $turns } { $turns ->
            [one] tour
           *[other] tours
        }, et le meilleur score gagne.
        [exact-finish] Le premier à tomber pile sur { $target } gagne. On ne peut pas garder des dés qui feraient dépasser.
        [equal-turns] Dès qu’un joueur atteint { $target }, on finit le tour de table. Le meilleur score gagne.
        [final-round] Dès qu’un joueur atteint { $target }, les autres ont un dernier tour. Le meilleur score gagne.
       *[target] Le premier à { $target } gagne.
    }
how-421 =
    Il y a { $tokens } jetons, et personne n’en veut. À chaque coup, chacun fait une figure avec trois dés, lus du plus fort au plus faible.
    { $ladder ->
        [auto] La meilleure est 421, qui vaut { $top-value } jetons, puis 111, qui en vaut 7. Viennent ensuite { $order ->
            [aces-first] 611 et 666, 511 et 555
           *[triples-first] 666 et 611, 555 et 511
        }, etc., qui valent leur face ; puis les suites, qui valent 2 ; puis le reste, qui vaut 1 et se lit comme un nombre : 652 bat 643. La pire est 221, la nénette.
       *[own] Les figures de la maison, de la meilleure à la moins bonne, avec leurs jetons : { $ladder }. Le reste vaut 1 et se lit comme un nombre : 652 bat 643.
    }
    Trois dés pareils font un brelan ; un dé et deux as, une fiche.
    La charge : chacun lance une fois. La pire figure prend au pot autant de jetons que vaut la meilleure.
    La décharge commence quand le pot est vide. Le premier lance jusqu’à trois fois, en gardant les dés qu’il veut ; les autres lancent { $throws ->
        [exactly] exactement
       *[at-most] au plus
    } autant de fois. La meilleure figure donne sa valeur en jetons à la pire.
    { $tie-stake ->
        [figure] {""}
       *[other] Si la meilleure figure est partagée, un seul jeton est en jeu.
    }
    { $nenette ->
        [0] {""}
       *[other] Une nénette en coûte { $nenette } de plus.
    }
    La { $lead ->
        [worst] pire
       *[best] meilleure
    } figure ouvre le coup suivant. Sans jeton à la décharge, vous ne risquez plus rien. Qui finit avec tous les jetons a perdu.

## Rulings

rulings-lcr =
    À deux, la gauche et la droite sont la même personne.
    On paie d’abord L, C et R, puis les Jokers prennent leurs jetons, et l’on regarde seulement ensuite si la partie est finie.
rulings-neighbor =
    À quatre, le 5 et le 6 ne comptent pas ; à cinq, seul le 6. Un dé qui ne compte pas n’est pas relancé.
    Les dés d’un barrage ne déplacent aucun jeton.
rulings-blitz =
    Chaque dé mis de côté doit compter. Un brelan sauve un lancer sans 1 ni 5.
    Sans prime aux grandes séries, un quatrième ou cinquième dé pareil ne compte que comme 1 ou 5, et six dés pareils font deux brelans.
    Des dés qui se comptent de plusieurs façons valent le maximum. À égalité au dernier tour, le premier arrivé gagne.
rulings-421 =
    Si celui qui doit ouvrir est sorti, le suivant ouvre.
    Les égalités se règlent quand tous ont joué, par un rampeau d’un lancer chacun : d’abord pour la meilleure figure, puis pour la pire. Ces lancers ne changent jamais le nombre de jetons.

## House rules: a label, a line of help, and a label for each word

rule-players = Joueurs
help-players = Des noms séparés par des virgules, ou un nombre.
rule-first = Qui commence
help-first = Un numéro de place, un nom, ou roll : le plus fort dé commence.
rule-start = Handicap
help-start = Ce que chaque place a au départ, par exemple 3, 0, 2.
help-start-points = Le score de chaque place au départ, par exemple 500, 0, 1000.
rule-chips = Jetons par joueur
help-chips = Le nombre de jetons de chacun au départ.
rule-faces = Faces des dés
help-faces = Le sens de 1 à 6 : six signes parmi L, C, R et le point, dont un C au moins.
rule-finish = Fin de partie
help-finish = last : le dernier gagne. dots : il doit encore lancer sans L, C ni R.
value-finish-last = Le dernier à avoir des jetons gagne
value-finish-dots = Le dernier doit ne faire que des points
rule-pot = Jetons déjà au pot
help-pot = Les jetons qui sont au pot au départ.
rule-wild = Jouer avec un Joker
help-wild = Le premier point devient un Joker, qui prend un jeton à n’importe qui.
rule-three-wilds = Trois Jokers
help-three-wilds = pot : rafler le pot et continuer. win : gagner aussitôt.
value-three-wilds-pot = Raflent le pot, et l’on continue
value-three-wilds-win = Gagnent aussitôt
rule-safe-turns = Tours protégés
help-safe-turns = À votre tour, vos propres chiffres ne vous coûtent rien.
rule-ties = Si plusieurs finissent ensemble
help-ties = Si plusieurs finissent ensemble : un barrage (roll-off), ou on rejoue le lancer (rethrow).
value-ties-roll-off = Un barrage décide
value-ties-rethrow = Le lancer est rejoué
rule-target = Points pour gagner
help-target = Le score qui gagne.
rule-opening = Points pour ouvrir
help-opening = Le minimum pour marquer la première fois ; 0 pour aucun.
rule-dice = Nombre de dés
help-dice = Cinq dés ou six.
rule-keep = Dés à mettre de côté
help-keep = any : choisir parmi les dés qui comptent. all : tous les garder.
value-keep-any = Au choix, parmi ceux qui comptent
value-keep-all = Tous ceux qui comptent
rule-hot-dice = Main pleine
help-hot-dice = optional : on peut marquer sur une main pleine. forced : il faut relancer.
value-hot-dice-optional = On peut relancer
value-hot-dice-forced = On doit relancer
rule-final-round = Dernier tour
help-final-round = Dès qu’un joueur atteint l’objectif, les autres ont un dernier tour.
rule-three-ones = Trois 1 valent
help-three-ones = Les points de trois 1.
rule-big-sets = Quatre, cinq, six pareils
help-big-sets = Quatre, cinq, six pareils. double : 2, 4, 8 fois le brelan. flat : 1000, 2000, 3000.
value-big-sets-none = Pas de prime
value-big-sets-double = Le double à chaque dé
value-big-sets-flat = 1000, 2000, 3000
rule-straight = Une suite vaut
help-straight = Les points d’une suite de tous les dés ; 0 pour aucun.
rule-three-pairs = Trois paires valent
help-three-pairs = Les points de trois paires, à six dés ; 0 pour aucun.
rule-two-triples = Deux brelans valent
help-two-triples = Les points de deux brelans, à six dés ; 0 pour aucun.
rule-tokens = Jetons
help-tokens = Le nombre de jetons : 21, ou 11 pour une partie courte.
rule-top-value = Le 421 vaut
help-top-value = La valeur du 421. auto donne 10, ou 8 avec 11 jetons ou moins.
rule-order = Qui l’emporte
help-order = triples-first : 666 bat 611. aces-first : 611 bat 666, comme souvent en France.
value-order-triples-first = 666 bat 611
value-order-aces-first = 611 bat 666
rule-lead = Qui ouvre le coup suivant
help-lead = La meilleure figure (best) ou la pire (worst) ouvre le coup suivant.
value-lead-best = La meilleure figure
value-lead-worst = La pire figure
rule-throws = Après le premier
help-throws = at-most : les autres peuvent s’arrêter avant. exactly : ils ne le peuvent pas.
value-throws-at-most = Au plus autant de lancers
value-throws-exactly = Exactement autant de lancers
rule-nenette = Jetons en plus pour une nénette
help-nenette = Les jetons en plus pour la pire figure quand c’est 221.
rule-four-and-pair = Un carré et une paire valent
help-four-and-pair = Les points d’un carré avec une paire. auto : comme trois paires ; 0 pour aucun.
rule-four-alike = Quatre pareils valent
help-four-alike = Des points, x2 pour deux fois le brelan, ou +100 ; ou six valeurs, de 1 à 6.
rule-five-alike = Cinq pareils valent
help-five-alike = Des points, x3 pour trois fois le brelan, ou +200 ; ou six valeurs, de 1 à 6.
rule-six-alike = Six pareils valent
help-six-alike = Des points, x4 pour quatre fois le brelan, ou +300 ; ou six valeurs, de 1 à 6.
rule-low-straight = 1 2 3 4 5 vaut
help-low-straight = Les points de 1 2 3 4 5 ; 0 pour aucun.
rule-high-straight = 2 3 4 5 6 vaut
help-high-straight = Les points de 2 3 4 5 6 ; 0 pour aucun.
rule-full-house = Un full vaut
help-full-house = Des points, ou +250 pour le brelan plus autant ; 0 pour aucun.
rule-nothing = Un lancer sans rien vaut
help-nothing = Les points d’un lancer de tous les dés où rien d’autre ne compte ; 0 pour aucun.
rule-sudden-win = Gagne aussitôt
help-sudden-win = Un lancer de tous les dés, tous de cette face, gagne aussitôt.
rule-minimum = Minimum pour marquer
help-minimum = Le minimum pour marquer, à chaque tour ; 0 pour aucun.
rule-three-blitzes = Trois tours ratés de suite coûtent
help-three-blitzes = Ce que coûte un troisième Blitz de suite ; 0 pour rien.
rule-piggyback = Reprise des points
help-piggyback = Quand un joueur marque, le suivant, s’il a un score, peut reprendre ses points et ses dés. Avec de vrais dés, saisissez les faces.
rule-equal-turns = Autant de tours
help-equal-turns = Dès qu’un joueur atteint l’objectif, on finit le tour de table.
rule-exact-finish = Tomber pile
help-exact-finish = Seul l’objectif exact gagne.
rule-turns = Tours par joueur
help-turns = Au-dessus de 0 : chacun a autant de tours, et l’objectif ne compte pas.
rule-referee = Arbitre
help-referee = Désactivé : on compte juste les points. La feuille accepte tout nombre et n’applique aucune règle. Avec de vrais dés et sans robots.
rule-ladder = Les figures de la maison
help-ladder = De la meilleure à la moins bonne, avec leurs jetons, comme 421:8, 111:7, 611:6. auto : l’ordre habituel.
rule-tie-stake = Si la meilleure figure est partagée
help-tie-stake = figure : sa valeur est en jeu, comme toujours. one : un seul jeton.
value-sudden-win-none = Rien
value-sudden-win-any = Tous les dés pareils
value-sudden-win-ones = Rien que des 1
value-sudden-win-sixes = Rien que des 6
value-tie-stake-figure = Toute sa valeur
value-tie-stake-one = Un seul jeton
rule-date = Date
rule-ending = La fin de partie
value-ending-target = Le premier à l’objectif gagne
value-ending-final-round = Les autres ont un dernier tour
value-ending-equal-turns = On finit le tour de table
value-ending-exact-finish = Il faut tomber pile
value-ending-turns = Un nombre fixe de tours
group-scoring = Ce qui compte
group-turn = Marquer, main pleine et pénalités
how-to-play = Comment jouer
house-rules = Règles de la maison
rulings = Les points qui font débat
