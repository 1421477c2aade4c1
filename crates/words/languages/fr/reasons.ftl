# This translation is model-written.

## Setting a game up

reason-NotAGame = « { $text } » n’est pas un jeu ; { $hint }
reason-UnknownRule = { $game } n’a pas de réglage « { $text } » ; { $hint }
reason-GivenTwice = { $key } est donné deux fois ; une seule suffit
reason-BadValue = { $key } ne peut pas valoir « { $text } » ; il faut { $expected }
reason-BadFirst = { $key } doit désigner un joueur, ou une place de 1 à { $seats } : « { $text } » ne joue pas ; { $hint }
reason-BadStart = { $key } est impossible ainsi : { $fault }
reason-OpeningOverTarget = { $key } ne peut pas valoir { $opening } ; il ne faut pas plus de points pour ouvrir que pour gagner, soit { $target }
reason-NoDotForWild = { $wild } demande un point pour en faire le Joker, et { $key } { $faces } n’en a pas

## Players

reason-NoPlayers = il manque les joueurs ; il faut des noms ou un nombre
reason-PlayerCount = { $game } se joue de { $least } à { $most } joueurs, et non à { $count }
reason-OnePlayer = { $game } se joue de { $least } à { $most } joueurs, et non seul ; les noms se séparent par des virgules
reason-BadName = « { $text } » ne peut pas être un nom : { $fault }
reason-SameName = deux joueurs s’appellent { $name } ; il faut un nom à chacun
reason-NotAPlayer = « { $text } » ne joue pas ; { $hint }
reason-NotABot = « { $text } » n’est pas un robot ; { $hint }
reason-BotNeedsPoints = le robot { $bot } ne joue qu’au Blitz ; choisissez-en un autre
reason-TooManyBots = il y a plus de robots que les { $players } joueurs
reason-BotNamedTwice = { $name } figure deux fois parmi les robots

## Moves

reason-NotAMove = « { $text } » n’est pas un coup ; { $hint }
reason-NoSuchFace = aucun dé ne montre « { $text } » ; il faut { $expected }
reason-TooManyDice = « { $text } » fait trop de dés ; aucun jeu n’en a plus de 6
reason-RoundOver = la partie est finie, et aucun coup ne peut suivre
reason-OutOfTurn = c’est à { $due } de jouer, et non à { $mover }
reason-TotalNeedsRealDice = un tour entier ne se saisit qu’avec de vrais dés ; il faut un lancer
reason-IllegalMove = { $player } { $objection }
reason-IllegalChoice = { $player } { $objection } ; au choix : { $choices }

## Game files

reason-FileTooLong = le fichier est trop long ; un fichier de partie a au plus { $rounds } parties et { $moves } coups
reason-FileTooLarge = le fichier est trop gros ; un fichier de partie fait au plus { $mebibytes } Mio
reason-NewerFormat = le format { $format } vient d’un dicecup plus récent ; celui-ci lit le format { $known }
reason-NoHeader = il n’y a pas de partie ici ; il faut un en-tête, comme game = lcr
reason-HeaderWithoutGame = l’en-tête ne nomme aucun jeu ; il faut une ligne comme game = lcr
reason-UnknownKey = le réglage « { $text } » n’existe pas ; { $hint }
reason-NoEqualsSign = il manque un signe égal à « { $text } » ; il faut { $key } = et sa valeur
reason-KeyAfterMove = « { $text } » vient après le premier coup ; sa place est dans l’en-tête
reason-RoundUnfinished = la partie précédente n’est pas finie ; il faut son coup suivant, ou abandon
reason-FileHasMoves = { $text } ne peut plus changer, car le fichier contient des coups

## Hints

reason-DidYouMean = vouliez-vous dire { $word } ?
reason-DidYouMeanMove = vouliez-vous dire { $verb } ?
reason-ExpectedOneOf = au choix : { $words }
reason-RuleOfOtherGame = c’est une règle maison de { $game }
reason-BankAtRange = dans bank-at-N, N va de 0 à { $most }
reason-ExpectedMove = il faut les dés lancés, ou { $verbs }
reason-ExpectedAlone = { $verb } s’écrit seul
reason-ExpectedDiceToKeep = il manque les dés à garder, par exemple 4 2
reason-ExpectedPoints = il manque les points, par exemple 350
reason-ExpectedPlayer = il manque le nom du joueur à qui prendre
reason-NoBank = on ne marque des points qu’au Blitz

## What a value must be

reason-Number = un nombre de { $min } à { $max }
reason-Multiple = un multiple de { $step }, de { $min } à { $max }
reason-AutoOr = auto, ou { $values }
reason-OneOf = { $words }
reason-SixSigns = six signes parmi L, C, R et le point, dont au moins un C
reason-NumberEach = { $seats } nombres, un par place
reason-MoveCount = un nombre de coups
reason-Hash = 64 chiffres hexadécimaux
reason-Entropy = de 2 à 64 chiffres hexadécimaux
reason-Pips = des faces de 1 à 6
reason-PipsOrSigns = des chiffres ou des signes ({ $signs })

## What is wrong with a name

reason-ControlCharacter = il contient un caractère de contrôle
reason-Invisible = il contient un caractère invisible
reason-Empty = il est vide
reason-TooLong = il a plus de { $most } caractères
reason-Punctuation = un nom ne contient aucun des signes ,:;=#
reason-OuterQuote = il commence ou finit par un guillemet
reason-OnlyDigits = il n’a que des chiffres, comme un numéro de place

## What is wrong with a head start

reason-NotAMultiple = { $score } n’est pas un multiple de { $step }
reason-TargetReached = la partie serait déjà finie, car un joueur a les { $target } points
reason-NobodyHoldsChips = la partie serait déjà finie, car personne n’a de jetons
reason-OneHoldsChips = la partie serait déjà finie, car un seul joueur a des jetons
reason-OneHasNoChips = la partie serait déjà finie, car un joueur n’a pas de jetons
reason-OneHoldsAllTokens = la partie serait déjà finie, car un joueur a tous les jetons
reason-TooManyChips = un joueur commence avec { $most } jetons au plus
reason-TooManyTokens = cela fait { $held } jetons, et il n’y en a que { $tokens }

## What is wrong with a move. These follow the player’s name.

reason-WrongDiceCount = doit lancer { $due }, et non { $thrown }
reason-MustRoll = doit lancer { $due }, et n’a pas encore de choix à faire
reason-MustChoose = a d’abord un choix à faire
reason-NothingSetAside = doit mettre de côté au moins un dé qui marque
reason-NotThrown = ne peut pas mettre de côté { $dice } avec un lancer de { $throw }
reason-NotScoring = ne peut pas mettre de côté { $dice }, car chaque dé mis de côté doit marquer
reason-MustSetAsideAll = doit mettre de côté tous les dés qui marquent
reason-MustThrowHotDice = a la main pleine, et doit tout relancer
reason-UnderOpening = a besoin de { $least } pour ouvrir, et n’a que { $points }
reason-MidTurn = est en plein tour, or un total ou un Blitz vaut pour un tour entier ; il faut les dés lancés
reason-ScoreOfZero = ne peut pas marquer 0 ; un tour sans points s’écrit blitz
reason-BadTotal = ne peut pas marquer { $points } ; il faut un multiple de { $step }, jusqu’à { $most }
reason-NothingToTake = ne peut prendre qu’à un autre joueur qui a un jeton
reason-MustThrowAgain = doit lancer { $throws } fois, comme le premier
reason-KeepsAll = ne peut pas garder les trois dés et relancer
reason-NotInHand = ne peut pas garder { $dice } avec { $hand }
reason-OneDie = 1 dé
reason-Dice = { $count } dés
reason-DieForFirst = 1 dé pour savoir qui commence

## Score sheets, dates and entries on paper

reason-TwoDates = « { $text } » peut désigner deux jours ; il faut { $one } ou { $other }
reason-Date = un jour comme 2026-03-08 ou 8.3.2026
reason-ExpectedAdjustment = il faut un joueur et des points avec leur signe, par exemple Anne -500
reason-ExpectedScores = il faut ce mot seul, ou avec { $seats } scores, un par place
reason-ExpectedTotals = il faut des multiples de { $step }, jusqu’à { $most }
reason-SetScore = auto, des points comme 2000, de x1 à x20, ou +100 ; ou six de ces valeurs, de 1 à 6. Les points vont de 50 en 50, jusqu’à 100000
reason-PointsOrPlus = des points comme 1500, ou +250 ; de 50 en 50, jusqu’à 100000
reason-Ladder = auto, ou des figures différentes de 1 à 99 jetons chacune, comme 421:8, 111:7
reason-Rung = trois faces et 1 à 99 jetons, comme 421:8, au lieu de « { $text } »
reason-FigureOnce = chaque figure une seule fois, or { $figure } revient deux fois
reason-TooManyPoints = un joueur commence avec { $most } points au plus
reason-UnderMinimum = a besoin de { $least } pour marquer, et n’a que { $points }
reason-PastTarget = a besoin de { $room } pile pour gagner, et { $points }, c’est trop
reason-MustBank = tombe pile sur l’objectif, et ne peut que marquer
reason-BonusReachesTarget = ne peut pas atteindre les { $target } points par une prime
reason-LevelLeaders = partage le meilleur score : personne ne gagne encore
reason-NotSeated = ne correspond pas aux joueurs de cette partie

## Without a referee, and places

reason-VirtualDiceNeedReferee = sans arbitre on compte juste les points, il faut donc de vrais dés
reason-BotsNeedReferee = sans arbitre on compte juste les points, aucun robot ne peut donc jouer
reason-NoAnalysis = sans arbitre, les règles que suivent les joueurs sont inconnues ; il n’y a donc ni probabilités, ni conseil, ni simulation, ni analyse
reason-PlacesNeedRealDice = un classement ne se saisit qu’avec de vrais dés
reason-ExpectedWholeNumbers = il faut des nombres entiers de -{ $most } à { $most }
reason-ExpectedPlaces = il faut { $seats } places, une par joueur, à partir de 1
reason-BelowZero = personne ne peut commencer sous 0
reason-TooFarFromZero = peut marquer de -{ $most } à { $most } à la fois
reason-LossNeedsNoReferee = ne peut perdre des points en un tour que sans arbitre
reason-OnlyPoints = ne saisit que les points du tour, comme 350, puisqu’il n’y a pas d’arbitre
